"""Random programs behave alike tuned and plain. `run_many` tries as many as you like."""

import sys

import pytest

from tests.tune.cliffs.support import assert_random_programs_agree, assert_random_types_hold


def test_a_few_programs_agree():
    assert_random_programs_agree(sys.executable, "pypy", range(15))


def test_a_few_proved_types_hold():
    assert_random_types_hold(sys.executable, range(20))


@pytest.mark.slow
@pytest.mark.parametrize(("runtime", "rewrites"), [("pypy", 9), ("cpython", 7)])
def test_programs_agree_under_every_lever(runtime, rewrites, interpreter):
    python = interpreter("pypy" if runtime == "pypy" else "3.13")
    notes = assert_random_programs_agree(python, runtime, range(100, 220))
    assert len([note for note in notes if "main.py" not in note]) >= rewrites, notes


@pytest.mark.slow
def test_proved_types_hold():
    assert_random_types_hold(sys.executable, range(100, 250))
