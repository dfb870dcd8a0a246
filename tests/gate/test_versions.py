"""The version that the gate asks for is held against the interpreters themselves."""

import json
import os
import subprocess
import sys
import sysconfig

import pytest

from bundler import gate
from tests.gate.support import brief, check, source
from tests.support import ROOT, slow

NEEDS = {
    6: [
        "x = (1, *[2])\ndef f(): return (1, *x)",
        "def f(): return ((1), *[2], (3))",
        "for x in (*[1], 2): pass",
        "x: tuple = (1, 2)",
        "x: tuple = ()",
        "x = {(1, 2): 3}; x[(*[1], 2)]",
        "with (open(0)) as a, (open(1)) as b: pass",
        "with (\n  open(0)  # (\n): pass",
        "with (open(0)), (open(1)): pass",
        "for x in [1]:\n try: pass\n finally:\n  for y in [1]: continue",
        "import functools\n@functools.lru_cache(None)\ndef f(): pass",
        "x = 1; f'x={x} {x==1} {x!=1} {x>=1!r:>{x}} {{x=}} {x:=3} {dict(a=1)}'",
        "x = {'#': 1}; f\"{x['#']:#x}\\n\" '{' f'\\N{DIGIT ONE}' rf'\\{1}'",
        'f\'\'\'{"""a"""}{1 +\n 2}{f"{3}"}\'\'\'',
        "(f'{1}'  # it's a comment\n f'{2}')",
        "def f():\n x: list[int] = []\n y: int | None = None\nf()",
        "def f(x: 'list[int]'): pass",
        "from typing import List\ndef f(x: List[int]): pass",
        "list = [1]; list[0]; 1 | 2; {1} | {2}",
        "try: from math import lcm\nexcept ImportError: lcm = None\nlcm",
        "import math\nif hasattr(math, 'lcm'): math.lcm(1, 2)",
        "import math\nif not hasattr(math, 'lcm'): math.lcm = max\nmath.lcm(1, 2)",
        "import sys\nif sys.version_info >= (3, 9): import graphlib",
        "from math import *\ndef lcm(a, b): pass\nlcm(1, 2); gcd(1, 2)",
        "class A:\n def bit_count(self): pass\nA().bit_count()",
    ],
    7: [
        "from __future__ import annotations\ndef f(x: list[int] | None): pass",
        "max(" + "1, " * 256 + ")",
        "import dataclasses",
        "import time; time.perf_counter_ns()",
        "'a'.isascii()",
    ],
    8: [
        "(x := 1)",
        "{(x := 1)}; [1, 2][(x := 1)]",
        "def f(a, /): pass",
        "lambda a, /: 0",
        "x = 1; f'{x=}'",
        "x = 1; f'''{f\"{x = !r:3}\"}'''",
        "def f(): return 1, *[2]",
        "def f(): return (1), *[2], (3)",
        "def f(): yield 1, *[2]",
        "x: tuple = 1, 2",
        "for x in [1]:\n try: pass\n finally: continue",
        "pow(2, -1, 7)",
        "import math as m; m.comb(2, 1)",
        "from math import *; isqrt(4)",
        "from itertools import accumulate as a; a([], initial=0)",
        "from functools import lru_cache\n@lru_cache\ndef f(): pass",
    ],
    9: [
        "d = [id]\n@d[0]\ndef f(): pass",
        "with (open(0) as a, open(1) as b): pass",
        "with (\n  open(0) as a,\n): pass",
        "with ((open(0)), open(1)): pass",
        "for x in *[1], 2: pass",
        "x = (); x += *[1], 2",
        "{x := 1}",
        "{y := x for x in [1]}",
        "def f(x: list[int]): pass",
        "def f() -> dict[int, int]: pass",
        "x: tuple[int, ...] = ()",
        "class A:\n x: set[int]",
        "Graph = list[list[int]]",
        "from collections import deque; deque[int]",
        "from collections.abc import Iterable\ndef f(x: Iterable[int]): pass",
        "from functools import cache",
        "import graphlib",
        "import math; math.gcd(*[1, 2, 3])",
        "'a'.removeprefix('a')",
        "a = {}; a | {1: 2}",
    ],
    10: [
        "match 1:\n case 1: pass",
        "def f(x: int | None): pass",
        "class A: pass\ndef f(x: A | A): pass",
        "isinstance(1, int | str)",
        "(1).bit_count()",
        "zip([], strict=True)",
        "import bisect; bisect.bisect_left([], 1, key=abs)",
        "from itertools import pairwise",
        "from collections import Counter; c = Counter(); c.total()",
    ],
    11: [
        "try: pass\nexcept* ValueError: pass",
        "x = {(1, 2): 3}; x[*[1], 2]",
        "x = {(1,): 3}; x[*[1]]",
        "def f(*a: *[int]): pass",
        "int.from_bytes(b'a')",
        "import tomllib",
        "from typing import Self",
    ],
    12: [
        "type A = int",
        "def f[T](x: T): pass",
        "class A[*T, **P]: pass",
        'x = {"a": 1}; f"{x["a"]}"',
        'f"{""}"',
        'f"{" ".join([])}"',
        "f\"{'\\n'.join([])}\"",
        'f"{1 +\n 2}"',
        'f"""{1 # one\n}"""',
        'f"{1:{1:{1}}}"',
        'f"{1!r }"',
        "from itertools import batched",
    ],
    13: ["def f[T = int](): pass", "from math import fma"],
    14: [
        "class Node:\n def merge(self, other: Node): pass",
        "def f(a: List[int]): pass",
        "def f() -> Later: pass\nclass Later: pass",
        "x: 'int' | None = None",
        "try: pass\nexcept KeyError, ValueError: pass",
        "t'{1}'",
        "from heapq import heappush_max",
    ],
}
CASES = [(minor, text) for minor, texts in NEEDS.items() for text in texts]
RUN_EACH = """
import json, sys
def runs(text):
    try:
        exec(text, {"open": lambda number: __import__("io").StringIO()})
    except Exception:
        return False
    return True
print(json.dumps([runs(text) for text in json.load(sys.stdin)]))
"""
ASK_GATE = """
import json, sys
from bundler import gate
from bundler.program.text.source import Source
print(json.dumps([gate.needed_version([Source.generated(t)])[1] for t in json.load(sys.stdin)]))
"""


def answers(python, program, cases):
    texts = [text for _, text in cases]
    env = os.environ | {"PYTHONPATH": sysconfig.get_path("purelib")}  # cpkit's dependencies
    reply = subprocess.check_output(
        [python, "-c", program], input=json.dumps(texts), text=True, cwd=ROOT, env=env
    )
    return dict(zip(texts, json.loads(reply), strict=True))


@pytest.mark.parametrize("minor", [11, *slow(12, 13, 14)])
def test_needed_version(interpreter, minor):
    cases = [case for case in CASES if case[0] <= minor]
    found = answers(interpreter(f"3.{minor}"), ASK_GATE, cases)
    assert found == {text: needed for needed, text in cases}


@pytest.mark.parametrize("minor", NEEDS)
def test_the_cases_run_from_that_version_on(interpreter, minor):
    found = answers(interpreter(f"3.{minor}"), RUN_EACH, CASES)
    assert found == {text: needed <= minor for needed, text in CASES}


def test_needed_version_covers_every_source():
    assert gate.needed_version([source("(x := 1)"), source("import graphlib")]) == (3, 9)


def test_new_syntax_is_refused_with_the_line_and_a_way_out():
    (error,) = check("x = 1\nmatch x:\n    case 1: pass\n", "cses")
    assert str(error) == (
        "solution.py:2: error[new-syntax]: the match statement needs Python 3.10, and CSES runs "
        'PyPy 3.9\n  hint: use if and elif, or set runtime = "cpython" in problem.toml; '
        "--force builds it anyway"
    )


@pytest.mark.parametrize(
    ("where", "expected"),
    [("codechef", [("warning", "new-syntax", 1)]), ("codeforces", []), ("generic", [])],
)
def test_only_a_confirmed_version_refuses(where, expected):
    assert brief("match 1:\n    case 1: pass\n", where) == expected


@pytest.mark.parametrize(
    ("text", "where", "says"),
    [
        ("import itertools\nitertools.pairwise", "cses", "itertools.pairwise needs Python 3.10"),
        ("from fractions import gcd", "codeforces", "fractions.gcd was removed in Python 3.9"),
        ("from fractions import *\ngcd(1, 2)", "codeforces", "removed in Python 3.9"),
        ("import collections as c\nc.Iterable", "codeforces", "removed in Python 3.10"),
        ("import imp", "codeforces cpython", "imp was removed in Python 3.12"),
        ("import sys\nsys.getsizeof(1)", "codeforces", "does not work on PyPy"),
        ("try:\n    while 1: (1).bit_count()\nexcept: pass", "cses", ".bit_count() needs"),
    ],
)
def test_a_missing_name_warns(text, where, says):
    (warning,) = check(text, where)
    assert (warning.severity, warning.code) == ("warning", "missing-name")
    assert says in warning.message


@pytest.mark.parametrize(
    "text",
    [
        "from fractions import *\nfrom math import *\ngcd(1, 2)",
        "from mine import *\nfrom itertools import *\npairwise([])",
        "import graphlib, tomllib",
    ],
)
def test_a_name_from_elsewhere_does_not_warn(text):
    assert check(text, "cses", inlined=["mine", "tomllib"]) == []


def test_the_table_matches_this_python():
    from importlib import import_module

    from bundler.program.stdlib import lifetimes

    for name, (since, removed, is_everywhere, _) in lifetimes().items():
        module, _, attribute = name.rpartition(".")
        if is_everywhere and module in ("math", "itertools", "functools", "typing", "collections"):
            expected = since <= sys.version_info < (removed or (4, 0))
            assert hasattr(import_module(module), attribute) == expected, name
