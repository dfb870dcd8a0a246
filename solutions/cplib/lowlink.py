"""Bridges, cut vertices (articulation points) and two-edge-connected components.

List each undirected edge at both ends. Parallel edges, loops and several components are fine.
"""

from __future__ import annotations

from typing import Sequence


def _lowlinks(graph: Sequence[Sequence[int]]) -> tuple[list[int], ...]:
    """Return a DFS order; each vertex's parent and depth; the least depth its subtree links to."""
    parent = [-1] * len(graph)
    depth = [-1] * len(graph)
    order = []
    pending = list(range(len(graph)))
    while pending:
        u = pending.pop()
        if depth[u] < 0:
            depth[u] = depth[parent[u]] + 1 if parent[u] >= 0 else 0
            order.append(u)
            for v in graph[u]:
                if depth[v] < 0:
                    parent[v] = u
                    pending.append(v)
    low = depth[:]
    for u in reversed(order):
        tree_edge = parent[u]
        for v in graph[u]:
            if v == tree_edge:
                tree_edge = -1  # a second edge to the parent does count
            else:
                low[u] = min(low[u], low[v] if parent[v] == u else depth[v])
    return order, parent, depth, low


def bridges(graph: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
    """Return the edges whose removal splits a component, each as (u, v) with u < v.

    Time: O(n + m).

    >>> bridges([[1, 2], [0, 2], [0, 1, 3], [2]])
    [(2, 3)]
    """
    _, parent, depth, low = _lowlinks(graph)
    return [(min(u, v), max(u, v)) for v, u in enumerate(parent) if u >= 0 and low[v] == depth[v]]


def cut_vertices(graph: Sequence[Sequence[int]]) -> list[int]:
    """Return the vertices whose removal splits a component, in order.

    Time: O(n + m).

    >>> cut_vertices([[1, 2], [0, 2], [0, 1, 3], [2]])
    [2]
    """
    _, parent, depth, low = _lowlinks(graph)
    pieces = [int(u >= 0) for u in parent]
    for v, u in enumerate(parent):
        if u >= 0 and low[v] >= depth[u]:
            pieces[u] += 1
    return [u for u, count in enumerate(pieces) if count > 1]


def two_edge_components(graph: Sequence[Sequence[int]]) -> list[list[int]]:
    """Return the components that are left when the bridges are removed, as lists of vertices.

    Time: O(n + m).

    >>> [sorted(part) for part in two_edge_components([[1, 2], [0, 2], [0, 1, 3], [2]])]
    [[3], [0, 1, 2]]
    """
    order, parent, depth, low = _lowlinks(graph)
    components: list[list[int]] = []
    label = [0] * len(graph)
    for u in order:
        if low[u] == depth[u]:
            label[u] = len(components)
            components.append([u])
        else:
            label[u] = label[parent[u]]
            components[label[u]].append(u)
    return components
