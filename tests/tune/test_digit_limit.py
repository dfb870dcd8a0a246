"""A bundle reads and prints ints of any length."""

import sys

import pytest

from tests.pack.bundling import alone, behaviour, bundle
from tests.support import write_files
from tests.tune.support import outcome, tuned

LONG = b"1" + b"0" * 5000 + b"\n"


@pytest.mark.parametrize(
    "program",
    [
        "print(int(input()))",
        "print(10**5000)",
        "x = 1\nfor _ in range(5000): x *= 10\nprint(f'{x}')",
        "from math import prod\nprint(prod(10 for _ in range(5000)))",
        "print(eval(input()))\nassert 'sys' not in dir()",
        "sys = hasattr = 10\nprint(pow(sys, 5000))",
        "import sys\nif len(sys.argv) > 1: sys.set_int_max_str_digits(0)\nprint(int(input()))",
    ],
)
def test_the_limit_is_lifted(program, tmp_path):
    assert outcome(sys.executable, tmp_path, tuned(program).source.text, LONG) == (LONG, 0)


@pytest.mark.parametrize("python", ["3.6", "pypy"])
@pytest.mark.parametrize("strategy", ["flat", "modules"])
def test_it_is_lifted_before_a_library_runs(strategy, python, tmp_path, interpreter):
    write_files(
        tmp_path, {"main.py": "import lib\nprint(lib.text)", "lib.py": "text = str(10**5000)"}
    )
    script = alone(bundle(tmp_path, strategy=strategy).text, tmp_path / "judge")
    assert behaviour(script, python=interpreter(python)) == (LONG, 0)


@pytest.mark.parametrize(
    "program",
    [
        "print(input().upper())",
        "import sys\nsys.set_int_max_str_digits(9000)\nprint(int(input()))",
        "import sys\nprint(sys.get_int_max_str_digits())",
    ],
)
def test_a_program_with_no_numbers_or_its_own_limit_is_left_alone(program):
    assert tuned(program).source.text == program
