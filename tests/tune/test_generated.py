"""Random programs, tuned and plain, behave alike, however they are spaced and bracketed.

CPKIT_TEST_EXAMPLES=5000 makes a long run of it, from a fresh seed.
"""

import sys

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.layouts import layouts
from tests.pack.programs import PROPERTY_SETTINGS
from tests.support import pythons
from tests.tune.support import outcome, tuned

# Some are builtins, and some are names that the layer would like to have.
NAMES = st.sampled_from(["a", "b", "c", "write", "main", "len", "max", "chain"])
PRELUDES = [
    "",
    "import sys\ninput = sys.stdin.readline\n",
    "from sys import stdin\ninput = lambda: stdin.readline().rstrip()\n",
    "from itertools import *\n",
    "import sys\nsys.stdin.readline()\n",
]
# A bundle prints 10**5000 where its source would fail; that difference is meant.
NO_DIGIT_LIMIT = "getattr(__import__('sys'), 'set_int_max_str_digits', abs)(0)\n"
ATOMS = st.sampled_from(
    [
        *("input()", "int(input())", "input().split()", "list(map(int, input().split()))"),
        *("1", "'s'", "(1, 2)", "'é'", "10**5000", "pile", "pile.pop()", "peek()", "print(0)"),
        *("depth(3)", "{1: 'a', 0: 2}", "{3, 1}", "[int(x) for x in input().split()]"),
    ]
)
VALUES = st.recursive(
    ATOMS | NAMES,
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            ["[{}, {}]", "({} if {} else 0)", "[{} for _ in [{}]]", "(lambda: {})()", "(c := {})"]
        ),
        inner,
        inner,
    ),
    max_leaves=3,
)
ARGUMENTS = st.lists(VALUES | st.sampled_from(["*pile", "*input()", "*[]"]), max_size=5)
OPTIONS = st.sampled_from([[], [], ["end=''"], ["sep=','"], ["sep='', end='!'"], ["flush=True"]])
SIMPLE = st.one_of(
    st.builds(lambda values, options: f"print({', '.join(values + options)})", ARGUMENTS, OPTIONS),
    st.builds("{} = {}".format, NAMES, VALUES),
    st.builds("{}, {} = map(int, input().split())".format, NAMES, NAMES),
    st.builds(str.format, st.sampled_from(["print({})", "del {}", "{} += 1"]), NAMES),
    st.builds("def h(): return {}\nprint(h())".format, VALUES),
    st.just("import sys; sys.stdin = open('in.txt')"),
)
SHELLS = [
    "for b in range(2):\n{}",
    "if pile:\n{}",
    "try:\n{}\nexcept EOFError:\n    print('eof')",
    "try:\n{}\nexcept Exception:\n    print('failed')",
    "def f():\n{}\nf()",
    "def g():\n    global a\n{}\ng()",
    "class K:\n{}",
]


def indented(statements):
    return "\n".join("    " + line for statement in statements for line in statement.split("\n"))


STATEMENTS = st.recursive(
    SIMPLE,
    lambda inner: st.builds(
        str.format, st.sampled_from(SHELLS), st.lists(inner, min_size=1, max_size=3).map(indented)
    ),
    max_leaves=5,
)
LINES = st.lists(st.sampled_from(["1 2", "1 2", "3", "3", "", "x y", "4 5\r", "é"]), min_size=6)


@st.composite
def programs(draw):
    start = "pile = [1, 2, 3]\ndef peek(): return a\na = b = c = write = 0\n"
    start += draw(st.sampled_from(["depth = abs\n", "def depth(n): return n and depth(n - 1)\n"]))
    guard = draw(st.sampled_from(["if True:\n{}", SHELLS[3]]))
    statements = draw(st.lists(STATEMENTS, min_size=3, max_size=6))
    loop = indented(guard.format(indented([statement])) for statement in statements)
    return f"{draw(st.sampled_from(PRELUDES))}{start}for i in range(3):\n{loop}\n    print(i, b)\n"


def is_python(program):
    try:
        compile(program, "main.py", "exec")
    except SyntaxError:  # such as `:=` in a comprehension's iterable
        return False
    return True


@pytest.mark.slow
@PROPERTY_SETTINGS
@given(programs(), LINES, st.sampled_from(["cpython", "pypy"]))
def test_tuning_is_invisible(tmp_path_factory, program, lines, runtime):
    assume(is_python(program))
    assume(not ("import stdin" in program and "open(" in program))  # which rules out fast IO
    python = pythons().get(runtime, sys.executable)
    folder, stdin = tmp_path_factory.mktemp("generated"), "\n".join(lines).encode()
    (folder / "in.txt").write_bytes(b"7 8\r\n9\n" + stdin)
    expected = outcome(python, folder, NO_DIGIT_LIMIT + program, stdin)
    for layout in layouts(program):
        fast = tuned(layout, runtime).source.text
        assert fast != layout
        assert outcome(python, folder, fast, stdin) == expected, fast
