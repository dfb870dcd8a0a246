"""A translation holds every piece of the runtime that it needs, however little else it uses."""

import os
import re
import subprocess

import pytest

from tests.native.support import FIXTURES, needed, translated

# The variables of fixtures/alone.txt. `one` is 1, but is not known to be.
VALUES = {
    "i": "one", "f": "one + 0.5", "b": "one > 0", "n": "one if one else 0.5",
    "e": "one if one else 1e999", "r": "2**one", "y": "one if one else None",
    "z": "one if one else 'ab'", "c": "chr(one)", "s": "'ab' if one else ''", "w": "b'ab'",
    "v": "bytearray()", "a": "[one]", "q": "deque([one])", "t": "one, one", "u": "tuple([one])",
    "d": "{one: one}", "k": "defaultdict(int)", "m": "{one}", "g": "range(one)", "o": "Node()",
    "it": "iter([one])",
}  # fmt: skip
OPENING = """\
import bisect, heapq, math, sys
from collections import Counter, defaultdict, deque
class Node:
    def __lt__(self, other): return True
    def __repr__(self): return "node"
one = 0
one = 1 if len([one]) else 0
"""
SHARES = 4
# Each compile is slow, so CI tries one share of the lines. CPKIT_NATIVE_SHARES asks for more.
TRIED = int(os.environ.get("CPKIT_NATIVE_SHARES", "1"))


def statements():
    """A line such as `-<i f>` stands for `-i` and `-f`."""
    for line in (FIXTURES / "alone.txt").read_text("utf-8").splitlines():
        before, *rest = re.split(r"<([\w ]+)>", line)
        options, behind = rest or ("", "")
        yield from (f"{before}{option}{behind}" for option in options.split(" "))


def program(statement):
    names = dict.fromkeys(re.findall(r"\w+", statement))
    starts = [f"{name} = {VALUES[name]}\n" for name in names if name in VALUES]
    return f"{OPENING}{''.join(starts)}{statement}\n"


def complaints(chosen):
    """Compile the translations as one text, each in a namespace of its own."""
    parts = [
        f"#undef py\n#undef main\n#define py py{number}\n"
        f"#define main() x{number}; void f{number}()\n"
        f'#line 1 "{statement}"\n{translated(program(statement))}'
        for number, statement in enumerate(chosen)
    ]
    command = [needed("g++"), "-std=c++20", "-Wall", "-fsyntax-only", "-x", "c++", "-"]
    return subprocess.run(command, input="".join(parts), capture_output=True, text=True).stderr


@pytest.mark.slow
@pytest.mark.parametrize("share", range(TRIED))
def test_an_operation_compiles_alone(share):
    assert not complaints(list(statements())[share::SHARES])
