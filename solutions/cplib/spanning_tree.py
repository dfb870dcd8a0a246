"""Minimum spanning trees (MST)."""

from __future__ import annotations

from typing import Sequence

from cplib.dsu import DSU


def kruskal(n: int, edges: Sequence[tuple[int, int, int]]) -> list[int]:
    """Return the indices of the (u, v, weight) edges of a minimum spanning forest.

    They come lightest first. The graph is connected exactly when there are n - 1 of them.

    Requires: int weights. Only their order matters, so squared lengths will do.
    Time: O(n + m log m).

    >>> kruskal(3, [(0, 1, 5), (1, 2, 1), (0, 2, 2)])
    [1, 2]
    """
    m = len(edges)
    # Plain ints sort much faster than tuples or by key.
    keys = [weight * m + index for index, (_, _, weight) in enumerate(edges)]
    keys.sort()
    sets = DSU(n)
    chosen = []
    for key in keys:
        index = key % m
        u, v, _ = edges[index]
        if sets.union(u, v):
            chosen.append(index)
            if sets.count == 1:
                break
    return chosen
