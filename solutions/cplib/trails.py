"""Cycles and Euler trails in a graph of (u, v) edges. Loops and parallel edges are fine.

Each result is a pair of lists: vertices, and the indices of the edges that lead from each vertex
to the next.
"""

from __future__ import annotations

from typing import Sequence


def find_cycle(
    n: int, edges: Sequence[tuple[int, int]], directed: bool = False
) -> tuple[list[int], list[int]] | None:
    """Return a cycle that repeats no vertex or edge, or None. Its last edge leads to its start.

    Time: O(n + m).

    >>> edges = [(0, 1), (1, 2), (0, 2)]
    >>> find_cycle(3, edges), find_cycle(3, edges, directed=True)
    (([0, 1, 2], [0, 1, 2]), None)
    """
    first, following, target = _arcs(n, edges, directed)
    on_path = [False] * n
    for root in range(n):
        u, path = root, [-1]  # the arcs from the root to u, after a stand-in for none
        while path:
            arc = first[u]
            if arc < 0:  # a vertex that is entered again has no arcs left, and so ends here too
                on_path[u] = False
                u = target[path.pop() ^ 1]
                continue
            on_path[u] = True
            first[u] = following[arc]
            if arc ^ 1 != path[-1]:
                path.append(arc)
                u = target[arc]
                if on_path[u]:
                    vertices = [target[arc ^ 1] for arc in path[1:]]
                    start = vertices.index(u)
                    return vertices[start:], [arc >> 1 for arc in path[start + 1 :]]
    return None


def euler_trail(
    n: int, edges: Sequence[tuple[int, int]], directed: bool = False, start: int | None = None
) -> tuple[list[int], list[int]] | None:
    """Return a trail that takes every edge once, from `start` if it is given, or None.

    It has m + 1 vertices. It ends where it starts whenever some trail does.

    Requires: n >= 1.
    Time: O(n + m).

    >>> euler_trail(3, [(1, 2), (0, 1)]), euler_trail(3, [(0, 1), (2, 1)], directed=True)
    (([0, 1, 2], [1, 0]), None)
    """
    surplus = [0] * n  # of edges out over edges in; in an undirected graph, its parity
    for u, v in edges:
        surplus[u] += 1
        surplus[v] -= 1
    starts = [u for u in range(n) for _ in range(surplus[u] if directed else surplus[u] & 1)]
    if start is None:
        start = starts[0] if starts else edges[0][0] if edges else 0
    if len(starts) > (1 if directed else 2) or (starts and start not in starts):
        return None

    # Hierholzer's method: walk until stuck, and emit the arcs while backing up.
    first, following, target = _arcs(n, edges, directed)
    taken = [False] * len(edges)
    path: list[int] = []
    trail = []
    u = start
    while path or first[u] >= 0:
        arc = first[u]
        if arc < 0:
            trail.append(path.pop())
            u = target[trail[-1] ^ 1]
        else:
            first[u] = following[arc]
            if not taken[arc >> 1]:
                taken[arc >> 1] = True
                path.append(arc)
                u = target[arc]
    if len(trail) < len(edges):
        return None
    trail.reverse()
    return [start] + [target[arc] for arc in trail], [arc >> 1 for arc in trail]


def _arcs(n: int, edges: Sequence[tuple[int, int]], directed: bool) -> tuple[list[int], ...]:
    """Return linked lists of arcs: each vertex's first, and each arc's next and its target.

    Edge i is arc 2i, and backwards it is arc 2i + 1. -1 ends a list, and has a spare entry.
    """
    first = [-1] * n
    following = [-1] * (2 * len(edges))
    target = [0] * (2 * len(edges) + 2)
    for i in range(len(edges) - 1, -1, -1):
        u, v = edges[i]
        assert 0 <= u < n and 0 <= v < n
        target[2 * i], target[2 * i + 1] = v, u
        following[2 * i], first[u] = first[u], 2 * i
        if not directed:
            following[2 * i + 1], first[v] = first[v], 2 * i + 1
    return first, following, target
