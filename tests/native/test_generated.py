"""Random programs against PyPy. CPKIT_NATIVE_SEEDS=FIRST:END chooses those of the slow test."""

import json
import os

import pytest

from tests.native import generate
from tests.native.support import USUAL_BUILD, Outcome, assert_same, compiled, on_pypy

FIRST, END = map(int, os.environ.get("CPKIT_NATIVE_SEEDS", "0:40").split(":"))
BATCH = min((END - FIRST) // 2, 250)
RUN_EACH = """
import contextlib, io, json, sys
module, seeds = json.load(sys.stdin)
code, outcomes = compile(module, "module", "exec"), []
for seed in seeds:
    sys.stdin, status, error = io.StringIO(str(seed)), 0, ""
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            exec(code, {})
        except Exception as raised:
            status, error = 1, type(raised).__name__
    outcomes.append([output.getvalue(), status, error])
print(json.dumps(outcomes))
"""


def differences(seeds, may_catch, build=USUAL_BUILD):
    """Yield a report for each program that does not do what it does on PyPy."""
    module = generate.module(seeds, may_catch)
    reference = on_pypy(RUN_EACH, json.dumps([module, list(seeds)]).encode())
    assert not reference.status, reference.stderr
    with compiled(module, build) as binary:
        for seed, (stdout, *ending) in zip(seeds, json.loads(reference.stdout), strict=True):
            try:
                for ints in ("both", "unbounded"):
                    outcome = binary.run(b"%d\n" % seed, ints=ints)
                    assert_same(outcome, Outcome(stdout.encode(), *ending))
            except AssertionError as error:
                yield f"{generate.program(seed, may_catch)}{error}"


@pytest.mark.slow
@pytest.mark.parametrize("first", range(FIRST, END, BATCH))
def test_random_programs_do_what_they_do_on_pypy(first):
    reports = list(differences(range(first, first + BATCH), may_catch=first // BATCH % 2))
    assert not reports, "\n\n".join(reports)
