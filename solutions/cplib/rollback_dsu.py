"""Disjoint sets whose unions can be undone."""

from __future__ import annotations


class RollbackDSU:
    """A partition of range(n), at first into n singletons; `count` is the number of sets.

    Time: O(n) to build; O(log n) for `find`, `union`, `same` and `size`; O(1) to undo a union.

    >>> sets = RollbackDSU(4)
    >>> start = sets.snapshot()
    >>> sets.union(0, 1), sets.union(1, 2), sets.size(0)
    (True, True, 3)
    >>> sets.undo()
    >>> sets.same(0, 1), sets.same(0, 2)
    (True, False)
    >>> sets.rollback(start)
    >>> sets.count
    4
    """

    def __init__(self, n: int) -> None:
        self.parent = [-1] * n  # a root holds minus the size of its set
        self.count = n
        # For each call of `union`: the root that was hung below another, or -1, and its entry.
        self.history: list[int] = []

    def find(self, a: int) -> int:
        """Return the representative of a's set."""
        assert a >= 0
        parent = self.parent
        while parent[a] >= 0:
            a = parent[a]
        return a

    def union(self, a: int, b: int) -> bool:
        """Join the sets of a and b, and return whether they were apart."""
        a, b = self.find(a), self.find(b)
        parent = self.parent
        if parent[a] > parent[b]:
            a, b = b, a
        self.history.append(-1 if a == b else b)
        self.history.append(parent[b])
        if a == b:
            return False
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

    def undo(self) -> None:
        """Take back the last call of `union` that still stands, even one that joined nothing."""
        entry, root = self.history.pop(), self.history.pop()
        if root >= 0:
            parent = self.parent
            parent[parent[root]] -= entry
            parent[root] = entry
            self.count += 1

    def snapshot(self) -> int:
        """Return the number of calls of `union` that still stand, for `rollback`."""
        return len(self.history) // 2

    def rollback(self, snapshot: int) -> None:
        """Undo every union since the snapshot."""
        assert 0 <= snapshot <= self.snapshot()
        for _ in range(self.snapshot() - snapshot):
            self.undo()
