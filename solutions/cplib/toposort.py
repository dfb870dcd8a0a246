"""Topological order of a directed graph."""

from __future__ import annotations

from typing import Sequence


def topological_sort(graph: Sequence[Sequence[int]]) -> list[int] | None:
    """Return the vertices so that every edge points forward, or None if there is a cycle.

    Time: O(n + m).

    >>> topological_sort([[], [0], [1, 0]]), topological_sort([[1], [0]])
    ([2, 1, 0], None)
    """
    waiting = [0] * len(graph)
    for neighbours in graph:
        for v in neighbours:
            waiting[v] += 1
    order = [v for v in range(len(graph)) if not waiting[v]]
    for u in order:
        for v in graph[u]:
            waiting[v] -= 1
            if not waiting[v]:
                order.append(v)
    return order if len(order) == len(graph) else None
