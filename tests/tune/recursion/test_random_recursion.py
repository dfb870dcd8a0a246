"""Random recursive programs, tuned, do what they would do untuned on a big stack.

For a long run: CPKIT_RECURSION_SEEDS=5000 pytest -n0 -m slow tests/tune/recursion -k random
"""

import os
import sys

import pytest

from tests.support import pythons
from tests.tune.recursion.random_programs import program
from tests.tune.recursion.support import traces, tuned_for

SEEDS = int(os.environ.get("CPKIT_RECURSION_SEEDS", 30))
BATCH = 100


def check(seeds, interpreters):
    sources = [program(seed) for seed in seeds]
    results = [tuned_for(source, "pypy") for source in sources]
    cured = [index for index, each in enumerate(results) if not any(each.outcomes.values())]
    assert len(cured) >= len(seeds) * 0.7
    for python in interpreters:
        expected = traces(python, [sources[index] for index in cured], "big stack")
        actual = traces(python, [results[index].source.text for index in cured])
        for index, wanted, got in zip(cured, expected, actual, strict=True):
            # From 3.12 on, no stack is enough for some sources; PyPy refuses a few starred targets.
            if wanted[-1] not in ("RecursionError", "SyntaxError"):
                assert got == wanted, f"seed {seeds[index]} on {python}"


def test_a_few_random_programs():
    check(range(-8, 0), [sys.executable])


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, SEEDS, BATCH))
def test_many_random_programs(first):
    interpreters = [path for name, path in pythons().items() if name not in ("3.6", "3.7")]
    check(range(first, min(first + BATCH, SEEDS)), interpreters)
