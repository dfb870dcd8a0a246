"""Lowest common ancestors in constant time."""

from __future__ import annotations

from typing import Sequence

from cplib.tree import root_tree


class LCA:
    """Ancestor and distance queries on a fixed tree; `parent` and `depth` are lists.

    Time: O(n log n) to build, and as much memory; O(1) a query.

    >>> tree = LCA([[1, 2], [0, 3], [0], [1]])
    >>> tree.lca(3, 2), tree.lca(3, 1), tree.distance(3, 2)
    (0, 1, 3)
    """

    def __init__(self, tree: Sequence[Sequence[int]], root: int = 0) -> None:
        self.order, self.parent = order, parent = root_tree(tree, root)
        self.place = place = [0] * len(tree)
        self.depth = depth = [0] * len(tree)
        for i, u in enumerate(order[1:], 1):
            place[u] = i
            depth[u] = depth[parent[u]] + 1
        # Between two vertices in preorder, the earliest parent is their common ancestor.
        row = [place[parent[u]] for u in order[1:]]
        self.rows = [row]  # a sparse table of minima, inlined for speed
        half = 1
        while half < len(row):
            row = row[:]
            for i in range(len(row) - half):
                if row[i + half] < row[i]:
                    row[i] = row[i + half]
            del row[-half:]
            self.rows.append(row)
            half *= 2

    def lca(self, u: int, v: int) -> int:
        """Return the deepest vertex that is an ancestor of both, counting themselves."""
        if u == v:
            return u
        left, right = self.place[u], self.place[v]
        if left > right:
            left, right = right, left
        level = (right - left).bit_length() - 1
        row = self.rows[level]
        return self.order[min(row[left], row[right - (1 << level)])]

    def distance(self, u: int, v: int) -> int:
        """Return the number of edges between u and v."""
        return self.depth[u] + self.depth[v] - 2 * self.depth[self.lca(u, v)]
