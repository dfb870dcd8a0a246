"""Heavy-light decomposition (HLD): paths and subtrees as ranges, and k-th ancestors."""

from __future__ import annotations

from typing import Sequence

from cplib.tree import root_tree


class HeavyLight:
    """A layout of a tree's vertices in which any path is O(log n) ranges.

    Keep vertex u's value at `place[u]` of a Fenwick or segment tree. Keep an edge's value at
    the place of its lower end, and pass `edges=True`. `parent`, `depth` and `size` are lists,
    and `vertex_at` is the inverse of `place`.

    Time: O(n) to build; O(1) for `subtree`; O(log n) for the other methods.

    >>> layout = HeavyLight([[1, 2], [0, 3], [0], [1]])
    >>> layout.place, layout.path(3, 2), layout.subtree(1)
    ([0, 1, 3, 2], [(3, 4), (0, 3)], (1, 3))
    >>> layout.ancestor(3, 2), layout.jump(3, 2, 1), layout.distance(3, 2)
    (0, 1, 3)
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
        self.depth = depth = [0] * len(tree)
        self.vertex_at = vertex_at = [root] * len(tree)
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
            depth[u] = depth[above] + 1
            vertex_at[place[u]] = u

    def lca(self, u: int, v: int) -> int:
        """Return the deepest vertex that is an ancestor of both, counting themselves."""
        place, top = self.place, self.top
        while top[u] != top[v]:
            if place[u] < place[v]:
                u, v = v, u
            u = self.parent[top[u]]
        return u if place[u] < place[v] else v

    def distance(self, u: int, v: int) -> int:
        """Return the number of edges between u and v."""
        return self.depth[u] + self.depth[v] - 2 * self.depth[self.lca(u, v)]

    def ancestor(self, u: int, k: int) -> int:
        """Return the vertex k >= 0 edges above u, or -1 if the root is nearer."""
        assert k >= 0
        depth, top = self.depth, self.top
        wanted = depth[u] - k
        if wanted < 0:
            return -1
        while depth[top[u]] > wanted:
            u = self.parent[top[u]]
        return self.vertex_at[self.place[u] - depth[u] + wanted]

    def jump(self, u: int, v: int, k: int) -> int:
        """Return the vertex k >= 0 edges from u on the way to v, or -1 if v is nearer."""
        meeting_depth = self.depth[self.lca(u, v)]
        up, down = self.depth[u] - meeting_depth, self.depth[v] - meeting_depth
        if k <= up:
            return self.ancestor(u, k)
        return self.ancestor(v, up + down - k) if k <= up + down else -1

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
