"""Heavy-light decomposition: paths and subtrees as ranges of one list."""

from __future__ import annotations

from typing import Sequence

from cplib.tree import root_tree


class HeavyLight:
    """A layout of a tree's vertices in which any path is O(log n) ranges.

    Keep vertex u's value at `place[u]` of a Fenwick or segment tree. Keep an edge's value at
    the place of its lower end, and pass `edges=True`.

    Time: O(n) to build; O(log n) for `lca` and `path`; O(1) for `subtree`.

    >>> layout = HeavyLight([[1, 2], [0, 3], [0], [1]])
    >>> layout.place, layout.path(3, 2), layout.subtree(1)
    ([0, 1, 3, 2], [(3, 4), (0, 3)], (1, 3))
    """

    def __init__(self, tree: Sequence[Sequence[int]], root: int = 0) -> None:
        order, parent = root_tree(tree, root)
        self.parent = parent
        self.size = size = [1] * len(tree)
        heavy = [-1] * len(tree)
        for u in order[:0:-1]:
            above = parent[u]
            size[above] += size[u]
            if heavy[above] < 0 or size[u] > size[heavy[above]]:
                heavy[above] = u
        # A heavy child comes straight after its parent; light ones fill in from the far end.
        self.place = place = [0] * len(tree)
        self.top = top = list(range(len(tree)))
        end = size[:]
        for u in order[1:]:
            above = parent[u]
            if u == heavy[above]:
                place[u] = place[above] + 1
                top[u] = top[above]
            else:
                end[above] -= size[u]
                place[u] = end[above]
            end[u] += place[u]

    def lca(self, u: int, v: int) -> int:
        """Return the deepest vertex that is an ancestor of both, counting themselves."""
        place, top = self.place, self.top
        while top[u] != top[v]:
            if place[u] < place[v]:
                u, v = v, u
            u = self.parent[top[u]]
        return u if place[u] < place[v] else v

    def path(self, u: int, v: int, edges: bool = False) -> list[tuple[int, int]]:
        """Return ranges that cover the path from u to v, in no particular order.

        With `edges`, the common ancestor is left out, and the last range may be empty.
        """
        place, top = self.place, self.top
        ranges: list[tuple[int, int]] = []
        while True:
            if place[u] < place[v]:
                u, v = v, u
            if top[u] == top[v]:
                ranges.append((place[v] + edges, place[u] + 1))
                return ranges
            ranges.append((place[top[u]], place[u] + 1))
            u = self.parent[top[u]]

    def subtree(self, u: int) -> tuple[int, int]:
        """Return the range that covers u and its descendants; u is first."""
        return self.place[u], self.place[u] + self.size[u]
