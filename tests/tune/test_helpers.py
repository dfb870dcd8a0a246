"""Helpers stand under one heading, and lose a branch only where no run can reach it."""

import re
import sys

import pytest

from tests.support import write_files
from tests.tune.support import outcome, tuned

HEADING = "# Helpers added by cpkit"
ALL_KINDS = """\
def depth(n):
    return n and 1 + depth(n - 1)
for _ in range(2):
    print(depth(int(input())), pow(3, 65535, 65537))
"""
MANY = "a = [i * 7919 % 4001 - 2000 for i in range(4000)]\n"
READS = "a = [input() for i in 'ab']\n"
SIZE_CHECK, TYPE_CHECK = "65536", "type("

# A program; a part of a helper; whether the program can reach that part.
BRANCHES = [
    ("print(*[int(x) for x in input().split()])", SIZE_CHECK, False),
    (f"{MANY}print(*a, 0.5, None, True, sep=',')\nprint(*a[:0])", SIZE_CHECK, False),
    (f"{MANY}a[2000] = 10**4000\nprint(*a)", SIZE_CHECK, False),
    (f"{MANY}a[5] = 'x'\nprint(*a)", SIZE_CHECK, True),
    (f"{MANY}print(*a)\nprint(*input())", SIZE_CHECK, True),
    (f"{MANY}print(*a)\nfor i in a: print(i, (i, i), sep='')", SIZE_CHECK, True),
    ("for i in range(3): print(i, i, sep='-')", "1024", False),
    ("for i in range(3): print(i, i, sep='-')\nprint(*range(3000))", "1024", True),
    ("import sys\nfor i in 'ab': print(input(), sys.stdin.readline())", "prompt", False),
    ("for i in 'ab': print(input(i))", "prompt", True),
    (f"import math\n{READS}print(a)", "flush", False),
    (f"{READS}def show(): print(a)\nshow()", "flush", False),
    (f"print('?')\n{READS}", "flush", True),
    ("for i in 'ab':\n    a = input()\n    print(a)", "flush", True),
    (f"def ask(): print('?')\nask()\n{READS}", "flush", True),
    (f"from sys import stdout\nstdout.write('?')\n{READS}", "flush", True),
    (f"import pprint\npprint.pp(1)\n{READS}", "flush", True),
    (f"def read(): return input()\n{READS}print(a)\nread()", "flush", True),
    (f"read = input\n{READS}print(a)\nread()", "flush", True),
    ("a = (input() for i in 'ab')\nfor x in a: print(x)", "flush", True),
    ("for i in range(3): print(pow(i, 65535, 65537))", TYPE_CHECK, False),
    ("for i in 0, True, 2.0: print(pow(i, 65535, 65537))", TYPE_CHECK, True),
]


@pytest.mark.parametrize(("program", "part", "is_reached"), BRANCHES)
def test_only_a_branch_that_cannot_be_reached_goes(program, part, is_reached, tmp_path):
    text = tuned(program, "pypy").source.text
    assert HEADING in text and (part in text) == is_reached
    stdin = b"1 2\n3 4\n5\n6\n"
    expected = outcome(sys.executable, tmp_path, program, stdin)
    for each in {text, tuned(program, "cpython").source.text}:
        assert outcome(sys.executable, tmp_path, each, stdin) == expected


@pytest.mark.parametrize("runtime", ["pypy", "cpython"])
@pytest.mark.parametrize(
    ("opening", "between"),
    [
        ("", []),
        ('"""About it."""\n', []),
        ('"""About it."""\nimport math\nmath.pi\n', []),
        ("from lib import f\nf()\n", ["# lib.py"]),
        ("import lib\ngetattr(lib, input())\n", []),  # under the modules strategy
    ],
)
def test_the_helpers_have_one_heading_and_the_solution_its_own(
    archive, cp, runtime, opening, between
):
    write_files(archive, {"a.py": opening + ALL_KINDS, "lib.py": "def f():\n    pass\n"})
    built = cp("build", "a.py", "--judge", "codeforces", "--runtime", runtime, "-o", "-")
    code = built.stdout.partition("Bundled by cpkit.")[2]
    assert re.findall(r"^# (?:Helpers.*|\w+\.py)$", code, re.M) == [HEADING, *between, "# a.py"]
    helpers, solution = code.partition(HEADING)[2].split("# a.py")
    assert all(f"def {name}(" in helpers for name in ("read_blocks", "inverse", "print2"))
    assert "def depth(" in solution
