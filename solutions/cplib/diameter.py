"""The longest path in a tree."""

from __future__ import annotations

from typing import Sequence

from cplib.shortest_paths import path_to
from cplib.tree import root_tree


def diameter(tree: Sequence[Sequence[int]]) -> list[int]:
    """Return the vertices of a longest path. Its middle is the tree's centre.

    Time: O(n).

    >>> diameter([[1, 2], [0, 3], [0], [1]])
    [3, 1, 0, 2]
    """
    order, parent = root_tree(tree)
    return _longest_path(order, parent, [1] * len(tree))[1]


def weighted_diameter(n: int, edges: Sequence[tuple[int, int, int]]) -> tuple[int, list[int]]:
    """Return the weight and the vertices of a heaviest path in a tree of (u, v, weight) edges.

    Weights may be negative; a single vertex is a path of weight 0.

    Time: O(n).

    >>> weighted_diameter(4, [(0, 1, 5), (0, 2, 1), (0, 3, 4)])
    (9, [1, 0, 3])
    """
    # Peel leaves, with no adjacency lists: a leaf's one edge is the XOR of those that it has left.
    degree, parent, weight = [0] * n, [0] * n, [0] * n
    for u, v, length in edges:
        degree[u] += 1
        degree[v] += 1
        parent[u] ^= v
        parent[v] ^= u
        weight[u] += length
        weight[v] += length
    peeled = [u for u in range(1, n) if degree[u] == 1]
    for u in peeled:
        above = parent[u]
        degree[above] -= 1
        parent[above] ^= u
        weight[above] -= weight[u]
        if above and degree[above] == 1:
            peeled.append(above)
    if degree[0] or not len(peeled) == len(edges) == n - 1:
        raise ValueError("not a tree: there is a cycle, or a vertex that cannot be reached")
    parent[0] = -1
    return _longest_path([0, *reversed(peeled)], parent, weight)


def _longest_path(order: list[int], parent: list[int], weight: list[int]) -> tuple[int, list[int]]:
    height = [0] * len(order)
    deepest = list(range(len(order)))
    best = first = last = 0
    for u in order[:0:-1]:
        above, reach = parent[u], height[u] + weight[u]
        if height[above] + reach > best:
            best, first, last = height[above] + reach, deepest[above], deepest[u]
        if reach > height[above]:
            height[above], deepest[above] = reach, deepest[u]
    up, down = path_to(parent, first), path_to(parent, last)
    shared = 0
    while shared < min(len(up), len(down)) and up[shared] == down[shared]:
        shared += 1
    return best, up[shared:][::-1] + down[shared - 1 :]
