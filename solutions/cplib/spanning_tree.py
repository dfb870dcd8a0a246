"""Minimum spanning trees."""

from __future__ import annotations

from typing import Sequence

from cplib.dsu import DSU


def kruskal(n: int, edges: Sequence[tuple[int, int, int]]) -> list[int]:
    """Return the indices of the (u, v, weight) edges of a minimum spanning forest.

    They come lightest first. The graph is connected exactly when there are n - 1 of them.

    Time: O(n + m log m).

    >>> kruskal(3, [(0, 1, 5), (1, 2, 1), (0, 2, 2)])
    [1, 2]
    """
    weights = [weight for _, _, weight in edges]
    sets = DSU(n)
    chosen = []
    for index in sorted(range(len(edges)), key=weights.__getitem__):
        u, v, _ = edges[index]
        if sets.union(u, v):
            chosen.append(index)
            if sets.count == 1:
                break
    return chosen
