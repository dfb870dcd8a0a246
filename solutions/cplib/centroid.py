"""Centroid decomposition of a tree, whose adjacency lists have each edge at both of its ends.

A centroid splits its part of the tree into branches of at most half the size, which are split in
turn. So each vertex is in O(log n) parts, and each path passes through the centroid of the
smallest part that holds it.
"""

from __future__ import annotations

from typing import Iterator, Sequence

from cplib.tree import root_tree


def centroid_tree(tree: Sequence[Sequence[int]]) -> tuple[list[int], list[int]]:
    """Return the centroids, each before those of its branches, and each one's parent centroid.

    The first is a centroid of the whole tree, and its parent is -1.

    Time: O(n log n).

    >>> centroid_tree([[1], [0, 2], [1, 3], [2, 4], [3]])
    ([2, 1, 3, 0, 4], [1, 2, -1, 2, 3])
    """
    preorder, above = root_tree(tree)
    size = [1] * len(tree)  # of each subtree, as its part is rooted now; 0 once removed
    for u in preorder[:0:-1]:
        size[above[u]] += size[u]
    parent = [-1] * len(tree)
    order = [0]  # holds a part's root until its centroid is found
    for i, u in enumerate(order):
        splitter, total = parent[u], size[u]
        while True:
            for v in tree[u]:
                if 2 * size[v] > total:
                    size[u] = total - size[v]
                    u = v
                    break
            else:
                break
        order[i], parent[u], size[u] = u, splitter, 0
        for v in tree[u]:
            if size[v]:
                parent[v] = u
                order.append(v)
    assert len(order) == len(tree), "each edge must be listed at both of its ends"
    return order, parent


def centroid_branches(
    tree: Sequence[Sequence[int]],
) -> Iterator[tuple[int, list[list[int]], list[int], list[int]]]:
    """Yield (centroid, branches, depth, parent) for each part, in the order of `centroid_tree`.

    A branch lists its vertices, nearest first. For each u of the part, `depth[u]` is its distance
    from the centroid and `parent[u]` its neighbour on the way there. Those two lists are
    overwritten for the next part.

    Time: O(n log n) in all.

    >>> parts = centroid_branches([[1], [0, 2], [1, 3], [2, 4], [3]])
    >>> next(parts)
    (2, [[1, 0], [3, 4]], [2, 1, 0, 1, 2], [1, 2, -1, 2, 3])
    """
    remaining = [list(neighbours) for neighbours in tree]
    depth, parent = [0] * len(tree), [-1] * len(tree)
    for centroid in centroid_tree(tree)[0]:
        depth[centroid], parent[centroid] = 0, -1
        branches = []
        for start in remaining[centroid]:
            remaining[start].remove(centroid)
            depth[start], parent[start] = 1, centroid
            branch = [start]
            for u in branch:
                for v in remaining[u]:
                    if v != parent[u]:
                        depth[v], parent[v] = depth[u] + 1, u
                        branch.append(v)
            branches.append(branch)
        yield centroid, branches, depth, parent
