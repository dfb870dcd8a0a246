"""Whole programs, one for each family of features. `NAME.in` is the input of `NAME.py`."""

import pytest

from tests.native.support import FIXTURES, assert_same_as_pypy
from tests.support import slow

PROGRAMS = FIXTURES / "programs"
EVERYDAY = ["hostile_text", "variables"]
OTHERS = sorted({path.stem for path in PROGRAMS.glob("*.py")} - {*EVERYDAY})


@pytest.mark.parametrize("name", [*EVERYDAY, *slow(*OTHERS)])
def test_a_program_does_what_it_does_on_pypy(name):
    given = PROGRAMS / f"{name}.in"
    stdin = given.read_bytes() if given.exists() else b""
    assert assert_same_as_pypy((PROGRAMS / f"{name}.py").read_text("utf-8"), stdin).stdout
