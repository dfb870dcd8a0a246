"""`float("inf")` in a hot table of ints is reported on PyPy, and ordinary uses are not."""

import pytest

from bundler import gate
from bundler.program.request import Request
from tests.gate.support import brief, codes, target
from tests.tune.support import tuned

FLOYD = """
import math
n = int(input())
far = {far}
d = [[far] * n for _ in range(n)]
for k in range(n):
    for i in range(n):
        for j in {columns}:
            d[i][j] = min(d[i][j], d[i][k] + {step})
"""


def floyd(far='float("inf")', columns="range(n)", step="d[k][j]"):
    return FLOYD.format(far=far, columns=columns, step=step)


@pytest.mark.parametrize("far", ['float("inf")', '-float("INF")', "math.inf"])
def test_infinity_in_a_dense_table(far):
    assert brief(floyd(far)) == [("warning", "float-infinity", 3)]


def test_it_is_still_seen_once_the_rows_are_looked_up_early():
    text = tuned(floyd(), "pypy").source
    assert "d_i[j]" in text.text
    warnings = gate.check([text], Request(target("codeforces")))
    assert [warning.code for warning in warnings] == ["float-infinity"]


@pytest.mark.parametrize(
    "program",
    [floyd(far="10**18"), floyd(step="1"), floyd(step="k / 2"), floyd(columns="d[i]")],
    ids=["an int", "a count", "floats", "no range"],
)
def test_what_is_not_slow_or_not_hot(program):
    assert codes(program) == []


def test_cpython_boxes_every_number_anyway():
    assert codes(floyd(), "codeforces cpython") == []
