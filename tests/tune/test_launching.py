"""Files in place of the standard streams, and the big stack."""

import sys

import pytest

from tests.support import run_python
from tests.tune.support import outcome, save, tuned

DOUBLE = "from sys import stdin\nfor line in stdin:\n    print(2 * int(line))\n"
DEPTH = """
from __future__ import division
import sys
thread = failures = 0
def depth(n):
    return n and max(map(depth, [n - 1])) + 1
print(depth(2000), __name__, thread, failures)
"""


@pytest.mark.parametrize("fast_io", [True, False])
@pytest.mark.parametrize("name", ["sort.in", 'it\'s "é"\\n.in'])
def test_each_stream_is_redirected_on_its_own(name, fast_io, tmp_path):
    (tmp_path / name).write_text("1\n2\n")
    reading = tuned(DOUBLE, input_file=name, fast_io=fast_io).source.text
    assert outcome(sys.executable, tmp_path, reading, b"9") == (b"2\n4\n", 0)
    writing = tuned(DOUBLE, output_file=name, fast_io=fast_io).source.text
    assert outcome(sys.executable, tmp_path, writing, b"9") == (b"", 0)
    assert (tmp_path / name).read_text() == "18\n"


@pytest.mark.parametrize(
    "program",
    [
        "import sys\nsys.stdin = open('a.in')\nsys.stdout = open('a.out', 'w')\nprint(input())",
        "out = open('a.out', 'w')\nout.write(open('a.in').read())\nprint('debugging')",
        "def main():\n with open('a.out', 'w') as f: print(input(), file=f)\n print('log')\nmain()",
        "import sys\nif len(sys.argv) > 1: sys.stdout = open('a.out', 'w')\nprint(input())",
        "print(0)\nname = './a' + '.out'\nif name: print(input(), file=open(name, 'a'))\nprint(1)",
        "n = input()\nif n == '7':\n    print(n)\n    raise SystemExit\nopen('a.out', 'w')",
        "open('a.out').close()\nopen('other', 'w').close()\nprint(input())",
        "name = 'a'\nopen(name + '.out', 'w').write(open(0).read())",
    ],
)
@pytest.mark.parametrize("stack_size", [None, 16])
def test_a_solution_may_open_the_files_itself(program, stack_size, tmp_path):
    (tmp_path / "a.in").write_text("7\n")
    result = tuned(program, input_file="a.in", output_file="a.out", stack_size=stack_size)
    assert outcome(sys.executable, tmp_path, result.source.text)[1] == 0
    assert (tmp_path / "a.out").read_text() == "7\n"


@pytest.mark.parametrize("python", ["3.6", "3.8", "3.13", "pypy"])
def test_big_stack(python, tmp_path, interpreter):
    text = tuned(DEPTH, stack_size=64).source.text
    assert outcome(interpreter(python), tmp_path, text) == (b"2000 __main__ 0 0\n", 0)


@pytest.mark.parametrize(
    ("ending", "status", "message"),
    [("sys.exit(7)", 7, b""), ("exit('why')", 1, b"why"), ("[].pop()", 1, b"[].pop()")],
)
def test_big_stack_keeps_the_exit_status_and_the_traceback(ending, status, message, tmp_path):
    script = save(tmp_path, tuned(DEPTH + ending, stack_size=64).source.text)
    result = run_python(sys.executable, script)
    assert (result.stdout, result.returncode) == (b"2000 __main__ 0 0\n", status)
    assert message in result.stderr


def test_a_star_import_cannot_upset_the_big_stack(tmp_path):
    (tmp_path / "lib.py").write_text("failures = thread = sys = threading = None")
    text = tuned("from lib import *\nraise SystemExit(3)", stack_size=16).source.text
    assert outcome(sys.executable, tmp_path, text) == (b"", 3)


def test_windows_refuses_a_stack_of_256_mb():
    assert "stack_size(255 << 20)" in tuned(DEPTH, os="windows", stack_size=512).source.text
