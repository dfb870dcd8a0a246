"""Each cliff's lever applies to the plain form, and keeps away from code that could tell."""

import sys
import tomllib
from functools import cache
from pathlib import Path

import pytest

from bundler import gate
from bundler.program.request import Request
from bundler.tune import tune
from tests.gate.support import codes, target
from tests.tune.cliffs.support import eager, outcomes
from tests.tune.support import outcome, source, tuned

FIXTURES = Path(__file__).parent.with_name("fixtures")
CASES = tomllib.loads((FIXTURES / "cliffs.toml").read_text("utf-8"))


@cache
def tuned_case(name):
    return tuned(CASES[name]["program"], CASES[name].get("runtime", "pypy"))


@pytest.mark.parametrize("name", CASES)
def test_rewrite_is_made_or_withheld(name):
    case, result = CASES[name], tuned_case(name)
    assert [text for text in case.get("has", ()) if text not in result.source.text] == []
    assert [text for text in case.get("lacks", ()) if text in result.source.text] == []
    assert case.get("note", "") in "\n".join(result.notes)


@pytest.mark.parametrize("python", ["3.6", "3.13", "pypy"])
def test_every_case_behaves_as_its_source(python, interpreter):
    plain = outcomes(interpreter(python), [case["program"] for case in CASES.values()])
    texts = [tuned_case(name).source.text for name in CASES]
    for each in texts, list(map(eager, texts)):
        fast = outcomes(interpreter(python), each)
        assert dict(zip(CASES, fast, strict=True)) == dict(zip(CASES, plain, strict=True))
    assert [status for _, status in plain] == [case.get("status", 0) for case in CASES.values()]


@pytest.mark.parametrize(
    ("name", "code", "is_cured"),
    [
        ("string", "string-concat", True),
        ("string-read-in-the-loop", "string-concat", False),
        ("queue", "pop-front", True),
        ("queue-popped-by-functions", "pop-front", True),
        ("queue-with-another-name", "pop-front", False),
    ],
)
def test_only_a_cured_trap_loses_its_warning(name, code, is_cured):
    assert set(codes(CASES[name]["program"])) == {code}
    left = gate.check([tuned_case(name).source], Request(target("codeforces")))
    assert [warning.code for warning in left] == ([] if is_cured else [code])


@pytest.mark.parametrize("name", CASES)
def test_added_lines_point_into_the_source(name):
    result = tuned_case(name).source
    for text, place in zip(result.lines, result.origins, strict=True):
        if any(word in text for word in ("_pieces", "total +=", "d_i =", "first =", "> 4000")):
            assert place, text


@pytest.mark.parametrize(("where", "is_made"), [("spoj", False), ("cses cpython", True)])
def test_an_inverse_is_left_alone_where_pow_has_none(where, is_made):
    result = tune(source(CASES["inverse"]["program"]), [], Request(target(where)))
    assert ("inverse(" in result.source.text) == is_made


OWN_STREAM = """
import os, sys
from io import IOBase
class Writer(IOBase):
    def __init__(self):
        self.pieces = []
        self.write = self.pieces.append
    def flush(self, write=os.write):
        write(1, "".join(self.pieces).encode())
        self.pieces.clear()
{} = Writer()
print("first")
for i in range(3):
    {}.write(str(i))
"""


@pytest.mark.parametrize(("holder", "is_moved"), [("sys.stdout", True), ("out", False)])
def test_top_level_moves_beside_a_stream_only_if_it_outlives_main(holder, is_moved, tmp_path):
    program = OWN_STREAM.format(holder, holder)
    text = tuned(program).source.text
    assert ("def main():" in text) == is_moved
    assert outcome(sys.executable, tmp_path, text) == outcome(sys.executable, tmp_path, program)
