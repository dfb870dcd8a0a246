"""cplib has no recursion module, but an archive may: the fixture is one that `cp init` wrote."""

import re
from pathlib import Path

import pytest

from bundler.archive.library.update import RELEASES, text_digest
from bundler.base.files import read_clean
from tests.support import write_files

MODULE = read_clean(Path(__file__).with_name("fixtures") / "recursion.py.txt")
COUNT = "def f(n):\n    return n and 1 + f(n - 1)\n"
ANSWER = "print(f(int(input())))\n"
CASE = {"samples/1.in": "5000\n", "samples/1.out": "5000\n"}


@pytest.fixture
def module(archive, cp):
    write_files(archive, {"solutions/cplib/recursion.py": MODULE})
    assert cp("init").returncode == 0
    return archive / "solutions/cplib/recursion.py"


def warnings(result):
    return re.findall(r"warning\[(.*?)\]", result.stderr)


def test_init_keeps_even_an_unedited_copy(module):
    assert text_digest(MODULE) in RELEASES.read_text()
    assert module.read_bytes() == MODULE


@pytest.mark.parametrize("decorators", ["@deep\n", "@deep\n@memo\n"])
def test_it_is_ordinary_library_code(module, problem, cp, decorators):
    text = f"from cplib.recursion import deep, memo\n{decorators}{COUNT}{ANSWER}"
    problem({"solution.py": text, **CASE})
    built = cp("build", "1A", "-o", "-")
    assert decorators in built.stdout and warnings(built) == []
    assert cp("test", "1A").returncode == 0


def test_memo_alone_is_rewritten_like_any_decorator(module, problem, cp):
    problem({"solution.py": f"from cplib.recursion import memo\n@memo\n{COUNT}{ANSWER}", **CASE})
    assert warnings(cp("build", "1A", "-o", "-")) == []
    assert cp("test", "1A").returncode == 0
