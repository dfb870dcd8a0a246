"""Linking and naming: programs that are easy to get wrong, each checked against its original."""

import sys

import pytest

STAYS_FLAT = {
    "builtin read before it is rebound": {
        "main.py": "from lib import mean\nsum = sum([1, 2])\nprint(sum, mean([2, 4]))",
        "lib.py": "def mean(a): return sum(a) // len(a)",
    },
    "builtin used before an import shadows it": {
        "main.py": "print(pow(2, 3))\nfrom lib import pow\nprint(pow(2, 3))",
        "lib.py": "def pow(a, b): return 'mine'",
    },
    "name used before its import": {
        "main.py": "import lib\ntry: x\nexcept NameError: print('no')\nfrom lib import x\nprint(x)",
        "lib.py": "x = 1",
    },
    "undefined name stays undefined": {
        "main.py": "import lib\nprint(lib.x)\ntry: print(x)\nexcept NameError: print('no')",
        "lib.py": "x = 1",
    },
    "module attribute set in a one-line function": {
        "main.py": "import lib\ndef f(): lib.x += 1\ndef g(x): lib.x = x\nf(); g(7); print(lib.x)",
        "lib.py": "x = 1",
    },
    "module attribute set after a local import": {
        "main.py": "def f():\n    import lib\n    lib.x += 1\n    return lib.x\nprint(f())",
        "lib.py": "x = 1",
    },
    "template that may rebind a builtin": {
        "main.py": "from lib import *\nfrom other import f\nprint(abs(-1), len('ab'), f())",
        "lib.py": "import sys\nif sys.argv: abs = str\nif not sys.argv: len = str",
        "other.py": "def f(): return abs(-2), len('a')",
    },
    "field markers under postponed annotations": {
        "main.py": "from lib import P\nCV = 0\nprint(P(1), CV)",
        "lib.py": "from __future__ import annotations\nfrom dataclasses import dataclass\n"
        "from typing import ClassVar as CV\n@dataclass\nclass P:\n    n: CV[P] = 3\n"
        "    x: int = 0",
    },
    "function around a dataclass clashes": {
        "main.py": "import lib\nmake = 1\nprint(lib.make(), make)",
        "lib.py": "import dataclasses\ndef make():\n    @dataclasses.dataclass\n    class N: pass\n"
        "    return N()",
    },
    "reflective modules that are hardly used": {
        "main.py": "from lib import default_timer\nprint(default_timer() > 0)",
        "lib.py": "import doctest\nfrom timeit import default_timer\n"
        "if __name__ == '__main__': doctest.testmod()",
    },
    "generic class subscripts itself": {
        "main.py": "from lib import A\nprint(A.make().x)",
        "lib.py": "from typing import Generic, TypeVar\nclass A(Generic[TypeVar('T')]):\n"
        "    x = 1\n    @classmethod\n    def make(cls): return cls[int]()",
    },
    "attribute that only another module defines": {
        "main.py": "import lib\nlib.late = 4\nprint(lib.get())",
        "lib.py": "def get(): return late",
    },
    "exception and loop names clash": {
        "main.py": "e = 1\nfrom lib import f\nprint(e, f())",
        "lib.py": "try: 1 / 0\nexcept (ZeroDivisionError) as e: print(e)\ndef f(): return 2",
    },
    "async and decorated definitions are renamed": {
        "main.py": "import lib\nf = g = 0\nprint(lib.f().close(), lib.g(), f, g)",
        "lib.py": "async  def f(): pass\n@(lambda x: x)\ndef \\\n g(): return 1",
    },
    "star import under a definition of the same name": {
        "main.py": "from math import *\nfrom lib import *\ndef lcm(a): return a\n"
        "for e in 1, 2: print(e, gcd(4), lcm(3), floor(2.5))",
        "lib.py": "def gcd(x): return -x",
    },
    "stdin is imported after it is replaced": {
        "main.py": "import io, sys\nsys.stdin = io.StringIO('x')\nfrom lib import f\nprint(f())",
        "lib.py": "from sys import stdin\ndef f(): return stdin.read()",
    },
    "library reads a setting made before its import": {
        "main.py": "import config\nconfig.N = 3\nfrom lib import table\nprint(table)",
        "config.py": "N = 1",
        "lib.py": "import config\ntable = [0] * config.N",
    },
    "library copies a list that was filled before its import": {
        "main.py": "from a import xs\nxs.append(2)\nfrom b import ys\nprint(ys)",
        "a.py": "xs = [1]",
        "b.py": "from a import xs\nys = list(xs)",
    },
    "import in a class body": {
        "main.py": "class A:\n    from lib import f\nprint(A.f())",
        "lib.py": "def f(): return 1",
    },
    "private global read inside a class": {
        "main.py": "import lib\n__x = 2\nclass A:\n    def f(self): return lib.get()\n"
        "print(A().f(), __x)",
        "lib.py": "__x = 1\ndef get(): return __x",
    },
    "dotted standard import serves another module": {
        "main.py": "import lib, xml\nprint(xml.dom.XML_NAMESPACE)",
        "lib.py": "import xml.dom",
    },
    "cycle broken inside a function": {
        "main.py": "from a import f\nprint(f())",
        "a.py": "from b import g\nK = 3\ndef f(): return g()",
        "b.py": "def g():\n    from a import K\n    return K",
    },
    "quoted field annotations": {
        "main.py": "from lib import P\ndef f(x: int): pass\nprint(P(1))",
        "lib.py": "from __future__ import annotations\nfrom dataclasses import dataclass\n"
        "@dataclass\nclass P:\n    x: Missing | None",
    },
    "reflection in code that is dropped": {
        "main.py": "from lib import f\nprint(f())",
        "lib.py": "def f(): return 1\ndef g():\n    import absent\n    return eval('1')",
    },
    "missing import that is caught": {
        "main.py": "from lib import f\ntry:\n    from absent import *\nexcept ImportError:\n"
        "    print(f())",
        "lib.py": "def f(): return 1",
    },
    "f-strings over several lines": {
        "main.py": "from lib import f\nn = 0\nprint(f(), n)",
        "lib.py": 'n = 5\ndef f():\n    return (f"é{n}" "{n}"\n  f"{ n = !s:>{n}} {(n)=}")',
    },
    "the importing of a literal standard module": {
        "main.py": "from lib import f\nprint(__import__('math').floor(f()))",
        "lib.py": "def f(): return 1.5",
    },
    "__all__ names submodules": {
        "main.py": "from pkg import *\nprint(one.x)",
        "pkg/__init__.py": "__all__ = ['one']",
        "pkg/one.py": "x = 1",
    },
    "a package's own name wins over its unloaded submodule": {
        "main.py": "import pkg\nprint(pkg.x)",
        "pkg/__init__.py": "x = 1",
        "pkg/x.py": "print('never')",
    },
}

FALLS_BACK = {
    "class printed": {"main.py": "from lib import A\nprint(A)", "lib.py": "class A: pass"},
    "named tuple's class printed": {
        "main.py": "from lib import P as Q\nprint(f'{Q}')",
        "lib.py": "import collections\nP = collections.namedtuple('P', 'x')",
    },
    "class printed from a loop": {
        "main.py": "from lib import A\nfor c in (A, int): print(c)",
        "lib.py": "class A: pass",
    },
    "type printed": {
        "main.py": "from lib import A\nt = type(A())\nprint(t)",
        "lib.py": "class A: pass",
    },
    "__module__": {"main.py": "from lib import f\nprint(f.__module__)", "lib.py": "def f(): 0"},
    "library's __name__": {"main.py": "import lib", "lib.py": "print(__name__)"},
    "solution's docstring": {"main.py": "'doc'\nimport lib\nprint(__doc__)", "lib.py": ""},
    "names of clashing functions": {
        "main.py": "import lib\ndef f(): pass\nprint(f.__name__, lib.f.__name__)",
        "lib.py": "def f(): pass",
    },
    "eval": {"main.py": "from lib import x\nprint(eval('x'))", "lib.py": "x = 1"},
    "globals of the solution": {
        "main.py": "from lib import x\nprint([n for n in globals() if n[0] != '_'])",
        "lib.py": "x = 1",
    },
    "library imports __main__": {
        "main.py": "n = 3\nimport lib",
        "lib.py": "import __main__\nprint(__main__.n)",
    },
    "half-loaded cycle": {
        "main.py": "import a",
        "a.py": "import b\nx = 1",
        "b.py": "try:\n    from a import x\nexcept ImportError:\n    print('not yet')",
    },
    "attribute error caught": {
        "main.py": "import lib\ntry: lib.x\nexcept AttributeError: print('no')",
        "lib.py": "def set():\n    global x\n    x = 1",
    },
    "submodule never imported": {
        "main.py": "import pkg\ndef f(): import pkg.sub\ntry: pkg.sub.x\nexcept: print(0)",
        "pkg/sub.py": "x = 1",
    },
    "submodule overwrites a name": {
        "main.py": "import pkg\nprint(pkg.x)\nimport pkg.x\nprint(pkg.x.y)",
        "pkg/__init__.py": "x = 1",
        "pkg/x.py": "y = 2",
    },
    "submodule overwrites another module": {
        "main.py": "import pkg.one\nprint(pkg.one.x)",
        "pkg/__init__.py": "import one",
        "pkg/one.py": "x = 1",
        "one.py": "x = 2",
    },
    "computed __all__": {
        "main.py": "from lib import *\nprint(x)",
        "lib.py": "x = 1\n__all__ = 'x'.split()",
    },
    "finaliser": {
        "main.py": "from lib import A\na = A()\na = None\nprint('end')",
        "lib.py": "class A:\n    def __del__(self): print('gone')",
    },
    "import by a literal name": {
        "main.py": "import importlib\nprint(importlib.import_module('lib').x)",
        "lib.py": "x = 1",
    },
    "import inside exec": {"main.py": "exec('import lib')", "lib.py": "print(1)"},
    "version probe behind a guard": {
        "main.py": "try:\n    import lib\nexcept ImportError:\n    print('old')",
        "lib.py": "from math import nothing_yet",
    },
    "every kind of quote": {
        "main.py": "from __future__ import annotations\nimport lib\nprint(vars(lib)['s'])",
        "lib.py": "s = '''\"\"\"\\\\''' + \"\\n\\\\\"  # \\",
    },
    "solution rebinds what the importer needs": {
        "main.py": "exec = compile = vars = type = sys = 0\nimport lib\nprint([lib][0].x)",
        "lib.py": "x = 1",
    },
}


@pytest.mark.parametrize("name", STAYS_FLAT)
def test_stays_flat(name, exact):
    assert exact(STAYS_FLAT[name]).forced_by is None


@pytest.mark.parametrize("name", FALLS_BACK)
def test_falls_back_and_says_where(name, exact):
    assert exact(FALLS_BACK[name], "modules").forced_by.place.line


@pytest.mark.parametrize("read", ["import pkg.one\ny = pkg.one.x", "import pkg\ny = pkg.late.x"])
def test_a_half_loaded_package_lacks_its_modules(read, exact):
    files = {
        "main.py": "import pkg",
        "pkg/__init__.py": "import pkg.one\nimport early as late",
        "pkg/one.py": "import early\nx = 1\nimport reader",
        "early.py": "x = 1",
        "reader.py": read,
    }
    assert exact(files, "modules", status=1).forced_by.place.path.name == "reader.py"


@pytest.mark.parametrize("deep", ["import sys\nif not sys.argv: x = 1", "x = 1\ndel x"])
def test_a_star_passes_on_only_what_is_bound(deep, exact):
    files = {"main.py": "from lib import x", "lib.py": "from deep import *", "deep.py": deep}
    assert exact(files, "modules", status=1)


def test_a_lone_file_needs_no_fallback(exact):
    assert "def unused" in exact({"main.py": "def unused(): 0\nprint(eval('unused()'))"}).text


def test_the_solution_keeps_its_names_and_comments(exact):
    main = """\
        # My idea.
        from lib import f

        # Never called.
        def unused(): pass

        MOD = 5  # small
        print(f(), MOD)
        # The end.
        """
    lib = "# Copyright me\n\nimport sys\n# A prime.\nMOD = 7\ndef f(): return MOD\n"
    code = exact({"main.py": main, "lib.py": lib}).text.partition("cpkit.\n\n")[2]
    assert [line for line in code.splitlines() if line] == [
        "# lib.py",
        "# Copyright me",
        "# A prime.",
        "lib_MOD = 7",
        "def f():",
        "    return lib_MOD",
        "# main.py",
        "# My idea.",
        "MOD = 5  # small",
        "print(f(), MOD)",
        "# The end.",
    ]


def test_every_capture_pattern_can_be_renamed(exact):
    lib = """\
        match [1, {"k": 2, "l": 3}, 4, 5]:
            case [(1) as a, {"k": (b), **c}, *d]:
                print(a, b, c, d)
        match {}:
            case {**e}:
                print(e)
        """
    main = "a = b = c = d = e = 0\nimport lib\nprint(a, b, c, d, e)"
    assert "**lib_c" in exact({"main.py": main, "lib.py": lib}).text


@pytest.mark.skipif(sys.version_info < (3, 12), reason="needs Python 3.12's f-strings")
def test_a_rename_reaches_into_nested_fstrings(exact):
    lib = 'n = 5\nprint(f"{f"{n}":>{n}} {\n n\n}")'
    assert "lib_n" in exact({"main.py": "n = 1\nimport lib\nprint(n)", "lib.py": lib}).text
