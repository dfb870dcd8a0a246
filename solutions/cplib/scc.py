"""Strongly connected components."""

from __future__ import annotations

from typing import Sequence


def scc_labels(graph: Sequence[Sequence[int]]) -> list[int]:
    """Number the components from 0, so that no edge leads to a lower number.

    Time: O(n + m).

    >>> scc_labels([[1], [0], [0]])
    [1, 1, 0]
    """
    # Gabow's path-based search. A vertex's state is 0 until it is visited, then its place in
    # `open_vertices` (from 1), and at last minus the count of components closed so far.
    state = [0] * len(graph)
    open_vertices: list[int] = []
    starts: list[int] = []  # the places at which a component may begin
    closed = 0
    pending = list(range(len(graph)))
    while pending:
        u = pending.pop()
        if u < 0:  # the search leaves the vertex at place -u
            if starts[-1] == -u:
                start = starts.pop()
                closed += 1
                while len(open_vertices) >= start:
                    state[open_vertices.pop()] = -closed
        elif state[u]:
            while 0 < state[u] < starts[-1]:
                starts.pop()
        elif not graph[u]:
            closed += 1
            state[u] = -closed
        else:
            open_vertices.append(u)
            state[u] = place = len(open_vertices)
            starts.append(place)
            pending.append(-place)
            pending += graph[u]
    return [closed + label for label in state]


def scc(graph: Sequence[Sequence[int]]) -> list[list[int]]:
    """Return the components in topological order, each as a sorted list of vertices.

    Time: O(n + m).

    >>> scc([[1], [0], [0]])
    [[2], [0, 1]]
    """
    labels = scc_labels(graph)
    components: list[list[int]] = [[] for _ in range(max(labels, default=-1) + 1)]
    for u, label in enumerate(labels):
        components[label].append(u)
    return components
