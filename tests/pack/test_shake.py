"""Unused code goes only where running it provably does nothing else, and cannot fail."""

import sys
from textwrap import dedent

import pytest

# None of these shows, but it takes more than its form to tell.
KEPT = {
    "factorials and inverses": """
        MOD, N = 10**9 + 7, 10**4
        kept = [1] * (N + 1)
        inv = [0, 1] + [0] * (N - 1)
        for i in range(2, N + 1):
            kept[i] = kept[i - 1] * i % MOD
            inv[i] = -(MOD // i) * inv[MOD % i] % MOD
        last = pow(kept[-1], MOD - 2, MOD)
        del i
        """,
    "a sieve": """
        N = 1000
        kept = [True] * (N + 1)
        kept[0] = kept[1] = False
        for p in range(2, int(N**0.5) + 1):
            if kept[p]:
                for q in range(p * p, N + 1, p):
                    kept[q] = False
        primes = [p for p in range(N + 1) if kept[p]]
        """,
    "Pascal's triangle": """
        kept = [[0] * 31 for _ in range(31)]
        for n in range(31):
            kept[n][0] = 1
            for k in range(1, n + 1):
                kept[n][k] = kept[n - 1][k - 1] + kept[n - 1][k]
        """,
    "a growing table": """
        kept = [1]
        for i in range(1, 100):
            kept.append(kept[-1] * i % 97)
        """,
    "a dict filled by a loop": "kept = {}\nfor i in range(9):\n    kept[i, i] = i * i",
    "a table made by a function": """
        def powers(n, base=2):
            table = [1] * n
            for i in range(1, n):
                table[i] = table[i - 1] * base
            return table
        kept = powers(50)
        """,
    "a decorator of the library's own": """
        from functools import wraps
        def memo(f):
            cache = {}
            @wraps(f)
            def wrapper(x):
                return cache.setdefault(x, f(x))
            return wrapper
        @memo
        def kept(x): return x
        """,
    "an instance that builds a table": """
        class Comb:
            MOD = 97
            def __init__(self, n):
                self.fact = [1] * (n + 1)
                self.fill(n)
            def fill(self, n):
                for i in range(1, n + 1):
                    self.fact[i] = self.fact[i - 1] * i % self.MOD
        Comb.LIMIT = 10
        kept = Comb(100)
        """,
    "lookup tables": """
        import math, re, string
        kept = {c: i for i, c in enumerate(string.ascii_lowercase)}, dict(zip("LR", [0, 1]))
        kept = math.acos(-1), re.compile("a+")
        """,
    "an enum": "from enum import Enum\nclass kept(Enum):\n    RED = 1",
}

DROPPED = {
    "constants": """
        import math, string, sys
        MOD, N = 10**9 + 7, 1 << 10
        half: int = (MOD + 1) // 2
        limits = float("inf"), -math.inf, 2 * math.pi, sys.maxsize, 1e-9, object()
        read = again = sys.stdin.readline
        others = lambda: 1 / 0, string.ascii_lowercase, sys.implementation.name == "pypy"
        """,
    "literal tables": """
        from collections import deque
        N = 10**5
        steps = [(0, 1), (-1, 0)]
        names = {"L": (0, -1), (N, 1): [steps]}, {1, 2}
        table = [0] * (N + 1)
        empty = set(), dict(), deque()
        """,
    "functions": """
        import functools
        from math import gcd
        from typing import List
        LIMIT = 5
        @functools.lru_cache(maxsize=None)
        def gcd(a: List[int], b=-LIMIT, *, key=min) -> "int": ...
        """,
    "classes": """
        from abc import ABC, abstractmethod
        from collections import namedtuple
        from dataclasses import dataclass, field
        from typing import Generic, NamedTuple, Optional, TypeVar
        T = TypeVar("T")
        Pair = namedtuple("Pair", "a b")
        class Base(ABC, Generic[T]):
            @property
            @abstractmethod
            def size(self): ...
            length = size
        @dataclass(order=True)
        class Data(Base):
            items: Optional[list] = field(default_factory=list)
        class Edge(NamedTuple):
            to: int | None
        class Error(ValueError): pass
        """,
}

FAILS = {
    "index past the end": "t = [0] * 5\nfor i in range(6):\n    t[i] = i",
    "index that grows": "t = [0] * 5\nj = 0\nfor i in range(9):\n    t[j] = 1\n    j += 1",
    "index left by an inner loop": "t = [0]\nj = 0\nfor i in (1, 2):\n    t[j] = 1\n"
    "    for j in range(5): pass",
    "index taken from the table": "t = [1] * 3\nfor i in range(4):\n    t[0] = t[t[0]] + t[0]",
    "division by zero": "t = [10 // i for i in range(3)]",
    "no modular inverse": "t = pow(4, -1, 8)",
    "negative shift": "t = [1 << (2 - i) for i in range(4)]",
    "float overflow": "t = 10.0 ** 400",
    "float index": "t = [1, 2][4 / 2 - 1]",
    "zero step": "t = list(range(0, 5, 0))",
    "unhashable key": "t = {[1]: 2}",
    "bad unpacking": "a, b = [1, 2, 3]",
    "tuple assignment": "t = (1, 2)\nt[0] = 3",
    "undefined name": "t = missing",
    "name from a loop that never ran": "for i in range(0): x = 1\nt = x",
    "deleted name": "x = 1\ndel x\nt = x",
    "missing attribute": "import math\nt = math.nothing",
    "missing member": "from math import nothing",
    "failing default": "def f(x=1 // 0): pass",
    "annotation that is not defined yet": "class A:\n    def f(self) -> A: pass",
    "wrong arguments": "def f(a): return a\nt = f()",
    "failing constructor": "class A:\n    def __init__(s, n): s.t = [0][n]\nt = A(1)",
    "read-only property": "class A:\n    x = property(id)\n    def __init__(s): s.x = 1\nt = A()",
    "class attribute changed": "class A:\n    d = 1\n    def __init__(s): 1 // s.d\n"
    "A.d = 0\nt = A()",
    "bad pattern": "import re\nt = re.compile('(')",
    "too long a table": "t = [0] * 10**30",
    "table of a fractional length": "t = [0] * (4 / 2)",
    "table of a negated list": "t = -[0]",
    "union of nothing": "t = None | None",
    "attribute of a changed module": "import math\ndel math.pi\nt = math.pi",
    "builtin that is shadowed": "float = 1\nt = float('inf')",
    "name bound in a branch": "if len(''): x = 1\nt = x",
    "path from a later name": "t = root + '/a'\nroot = 'b'",
    "failed assertion": "assert 1 > 2",
    "short format": "t = '{1}'.format(0)",
    "list shrunk by a call": "t = [1]\ndef f(): t.pop()\nf()\nu = t[0]",
    "constant changed by a call": "d = 1\ndef f():\n    global d\n    d = 0\nf()\nu = 1 // d",
}

SHOWS = {
    "filled through an alias": "seen = [0] * 3\nalias = seen\nfor i in range(3):\n    alias[i] = i",
    "filled through a row": "seen = [[0], [0]]\nrows = [[0] for _ in range(2)]\nseen = rows\n"
    "row = rows[1]\nrow[0] = 5",
    "filled by a function": "seen = []\ndef add(x): seen.append(x)\nunused = add(1)",
    "registered by a decorator": "seen = []\ndef add(f): seen.append(1)\n@add\ndef unused(): pass",
    "registered by a base": "seen = []\nclass A:\n    def __init_subclass__(c): seen.append(1)\n"
    "class Unused(A): pass",
    "registered by a descriptor": "seen = []\nclass D:\n"
    "    def __set_name__(s, c, n): seen.append(n)\nd = D()\nclass Unused: x = d",
    "made by an enum": "import enum\nseen = []\nclass Unused(enum.Enum):\n    A = 1\n"
    "    def __init__(self, v): seen.append(v)",
    "counted by a constructor": "class A:\n    n = 0\n    def __init__(s): A.n += 1\n"
    "x = A()\nseen = A.n",
    "set on an instance": "class A: pass\na = A()\nb = a\nb.x = 1\nseen = vars(a)",
    "zip advanced": "it = zip([1], [2])\nunused = list(it)\nseen = list(it)",
    "registered by a hook that is set later": "seen = []\nclass A: pass\n"
    "A.__init_subclass__ = classmethod(lambda c: seen.append(1))\nclass Unused(A): pass",
    "asked by isinstance": "import abc\nclass A(abc.ABC): pass\nclass Unused(A):\n"
    "    @classmethod\n    def __subclasshook__(c, other): return True\nseen = isinstance(1, A)",
    "generator closed with its list": "seen = []\ndef g():\n    try: yield\n"
    "    finally: seen.append(1)\nx = []\nx.append(g())\nnext(x[0])\nx = None",
    "standard decorator replaced": "import functools\nseen = []\n"
    "functools.cache = lambda f: seen.append(1)\n@functools.cache\ndef unused(): pass",
    "iterator advanced": "it = iter([1, 2])\nunused = list(it)\nseen = list(it)",
    "default dict touched": "import collections\nseen = collections.defaultdict(int)\nx = seen[1]",
    "generator closed": "seen = []\ndef g():\n    try: yield\n    finally: seen.append(1)\n"
    "x = g()\nnext(x)\nx = None",
}


@pytest.mark.parametrize("name", DROPPED)
def test_is_dropped(name, exact):
    lib = dedent(DROPPED[name]) + "\nused = 1"
    built = exact({"main.py": "from lib import used\nprint(used)", "lib.py": lib})
    assert built.text.partition("cpkit.\n")[2].split() == [
        *("#", "lib.py", "used", "=", "1", "#", "main.py", "print(used)")
    ]


@pytest.mark.parametrize("name", KEPT)
def test_any_other_form_is_kept_and_the_definition_beside_it_goes(name, exact):
    lib = dedent(KEPT[name]) + "\nused = 1\ndef unused(): pass"
    built = exact({"main.py": "from lib import used\nprint(used)", "lib.py": lib})
    assert "kept" in built.text and "unused" not in built.text


def test_a_name_that_only_a_loop_binds_is_imported_from_its_module(exact):
    lib = "for seen in range(4): pass"
    assert exact({"main.py": "from lib import seen\nprint(seen)", "lib.py": lib}, "modules")


@pytest.mark.parametrize("name", FAILS)
def test_unused_code_that_fails_still_fails(name, exact):
    if name == "annotation that is not defined yet" and sys.version_info >= (3, 14):
        pytest.skip("this Python evaluates an annotation only when asked to")
    assert exact({"main.py": "import lib\nprint('reached')", "lib.py": FAILS[name]}, status=1)


@pytest.mark.parametrize("name", SHOWS)
def test_an_indirect_effect_is_kept(name, exact):
    assert exact({"main.py": "from lib import seen\nprint(seen)", "lib.py": SHOWS[name]})


def test_a_class_stays_if_subclasses_are_listed(exact):
    main = "class A: pass\nclass Unused(A): pass\nprint(len(A.__subclasses__()))"
    assert "Unused" in exact({"main.py": main}).text


def test_a_literal_table_goes_while_its_filled_neighbour_stays(exact):
    lib = """\
        gone = [0] * 9
        kept = [0] * 9
        for i in range(9):
            kept[i] = -i
        """
    built = exact({"main.py": "from lib import kept\nprint(kept)", "lib.py": lib})
    assert "gone" not in built.text


def test_the_work_of_the_solution_itself_is_never_dropped(exact):
    built = exact({"main.py": "big = [0] * 1000\nfor i in range(9): pass\nUNUSED = 5"})
    assert "big" in built.text and "range(9)" in built.text and "UNUSED" not in built.text
