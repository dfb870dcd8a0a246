"""The convex hull of points in the plane."""

from __future__ import annotations

from typing import Iterable

from cplib.sequences import argsort


def convex_hull(points: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """Return the hull's corners anticlockwise, starting from the least (x, y).

    Repeated points and points within an edge are left out, so points on one line give its
    two ends. It is exact for ints.

    Time: O(n log n).

    >>> convex_hull([(0, 0), (2, 0), (1, 1), (0, 2), (1, 0)])
    [(0, 0), (2, 0), (0, 2)]
    """
    given = list(points)
    # Pairs are slow to compare, and once they are in order of x the sort compares few.
    ordered = sorted([given[i] for i in argsort([x for x, _ in given])])
    if not ordered or ordered[0] == ordered[-1]:
        return ordered[:1]
    return _half_hull(ordered)[:-1] + _half_hull(reversed(ordered))[:-1]


def _half_hull(points: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    chain: list[tuple[int, int]] = []
    for point in points:
        x, y = point
        while len(chain) > 1:
            (ax, ay), (bx, by) = chain[-2], chain[-1]
            if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                break
            chain.pop()
        chain.append(point)
    return chain
