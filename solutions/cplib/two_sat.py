"""2-satisfiability (2-SAT)."""

from __future__ import annotations

from typing import Iterable

from cplib.scc import scc_labels


def two_sat(n: int, clauses: Iterable[tuple[int, int]]) -> list[bool] | None:
    """Return values for n variables that satisfy every clause, or None if there are none.

    A clause (a, b) says "a or b". The literal `i` means that variable i is true, and `~i`
    that it is false. So (a, a) forces a, and (~a, b) says that a implies b.

    Time: O(n + clauses).

    >>> two_sat(2, [(0, 1), (~0, ~0)]), two_sat(1, [(0, 0), (~0, ~0)])
    ([False, True], None)
    """
    size = 2 * n
    implies: list[list[int]] = [[] for _ in range(size)]  # ~i indexes from the end
    for a, b in clauses:
        assert -n <= a < n and -n <= b < n
        implies[~a].append(b % size)
        implies[~b].append(a % size)
    labels = scc_labels(implies)
    if any(labels[i] == labels[~i] for i in range(n)):
        return None
    return [labels[i] > labels[~i] for i in range(n)]
