"""Each folder in tests/cases is a program. Its bundle must print the same and exit the same."""

import sys
from functools import cache

import pytest

from bundler.diagnostics import UserError
from tests.pack.bundling import CASES, alone, behaviour, bundle
from tests.support import ROOT

NEEDS = {"syntax310": (3, 10), "syntax312": (3, 12)}
LEVELS = {"3.8": (3, 8), "3.11": (3, 11), "3.13": (3, 13), "pypy": (3, 9)}
FALL_BACK = {
    "class-dataclass-repr-of-clashing-names",
    "class-future-annotations-in-library-only",
    "class-string-annotations-resolved",
    "dynamic-getattr-by-input",
    "dynamic-globals-in-library",
    "dynamic-module-level-getattr",
    "dynamic-module-passed-as-value",
    "import-inside-function-runs-late",
    "import-library-raises-importerror",
    "syntax310-match-class-and-value-patterns",
    "text-multiline-string-indentation",
}


def needs(case):
    return NEEDS.get(case.name.partition("-")[0], (3, 8))


@cache
def bundles(case):
    return [bundle(case, runtime=runtime) for runtime in ("pypy", "cpython")]


@pytest.mark.parametrize(
    ("case", "python"),
    [
        pytest.param(case, python, id=f"{case.name}-{python}")
        for case in CASES
        for python, level in LEVELS.items()
        if needs(case) <= min(level, sys.version_info[:2])
    ],
)
def test_bundle_behaves_as_its_original(case, python, interpreter, tmp_path):
    stdin = (case / "input.txt").read_bytes() if (case / "input.txt").exists() else b""
    original = behaviour(case / "main.py", stdin, interpreter(python))
    for text in {built.text for built in bundles(case)}:
        assert behaviour(alone(text, tmp_path), stdin, interpreter(python)) == original
        assert "UNUSED_MARKER" not in text
    expected = "modules" if case.name in FALL_BACK else "flat"
    assert {built.strategy for built in bundles(case)} == {expected}


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="this Python can read the case")
def test_syntax_newer_than_the_tool_is_refused_as_such():
    with pytest.raises(UserError, match=r"generic\.py:1: .*newer than Python 3\.11"):
        bundle(ROOT / "tests" / "cases" / "syntax312-generic-class-and-alias")
