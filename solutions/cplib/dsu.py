"""Disjoint sets (union-find)."""

from __future__ import annotations


class DSU:
    """A partition of range(n), at first into n singletons; `count` is the number of sets.

    Time: O(n) to build; amortised O(alpha(n)) for `find`, `union`, `same` and `size`.

    >>> sets = DSU(4)
    >>> sets.union(0, 2), sets.union(2, 0)
    (True, False)
    >>> sets.same(0, 2), sets.size(0), sets.count, sets.groups()
    (True, 2, 3, [[0, 2], [1], [3]])
    """

    def __init__(self, n: int) -> None:
        self.parent = [-1] * n  # a root holds minus the size of its set
        self.count = n

    def find(self, a: int) -> int:
        """Return the representative of a's set."""
        assert a >= 0
        parent = self.parent
        root = a
        while parent[root] >= 0:
            root = parent[root]
        while a != root:
            parent[a], a = root, parent[a]
        return root

    def union(self, a: int, b: int) -> bool:
        """Join the sets of a and b, and return whether they were apart."""
        a, b = self.find(a), self.find(b)
        if a == b:
            return False
        parent = self.parent
        if parent[a] > parent[b]:
            a, b = b, a
        parent[a] += parent[b]
        parent[b] = a
        self.count -= 1
        return True

    def same(self, a: int, b: int) -> bool:
        """Return whether a and b are in one set."""
        return self.find(a) == self.find(b)

    def size(self, a: int) -> int:
        """Return the size of a's set."""
        return -self.parent[self.find(a)]

    def groups(self) -> list[list[int]]:
        """Return every set as a sorted list, in O(n)."""
        members: list[list[int]] = [[] for _ in self.parent]
        for a in range(len(members)):
            members[self.find(a)].append(a)
        return [group for group in members if group]
