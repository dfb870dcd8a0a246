"""Disjoint sets that know the differences between their members (potentials)."""

from __future__ import annotations


class WeightedDSU:
    """What is known of n unknown numbers x from their differences, modulo `mod` if given.

    With mod=2 it tells whether a graph is still bipartite. `count` is the number of sets.

    Time: O(n) to build; amortised O(alpha(n)) for each method.

    >>> known = WeightedDSU(4)
    >>> known.relate(0, 1, 5), known.relate(1, 2, -2), known.relate(0, 2, 4)
    (True, True, False)
    >>> known.difference(2, 0), known.difference(0, 3), known.size(1)
    (-3, None, 3)
    """

    def __init__(self, n: int, mod: int | None = None) -> None:
        self.parent = [-1] * n  # a root holds minus the size of its set
        self.excess = [0] * n  # x[a] - x[parent[a]]
        self.count, self.mod = n, mod

    def find(self, a: int) -> int:
        """Return the representative of a's set."""
        assert a >= 0
        parent, excess = self.parent, self.excess
        root, total = a, 0
        while parent[root] >= 0:
            total += excess[root]
            root = parent[root]
        while a != root:
            excess[a], total = total, total - excess[a]
            parent[a], a = root, parent[a]
        return root

    def relate(self, a: int, b: int, difference: int) -> bool:
        """Record that x[a] - x[b] is the difference. If it cannot be, return False instead."""
        root_a, root_b = self.find(a), self.find(b)
        gap = self._reduced(difference - self.excess[a] + self.excess[b])  # between the roots
        if root_a == root_b:
            return gap == 0
        parent = self.parent
        if parent[root_a] < parent[root_b]:
            root_a, root_b, gap = root_b, root_a, -gap
        parent[root_b] += parent[root_a]
        parent[root_a] = root_b
        self.excess[root_a] = gap
        self.count -= 1
        return True

    def difference(self, a: int, b: int) -> int | None:
        """Return x[a] - x[b], or None if it is not known."""
        return self._reduced(self.excess[a] - self.excess[b]) if self.same(a, b) else None

    def same(self, a: int, b: int) -> bool:
        """Return whether a and b are in one set."""
        return self.find(a) == self.find(b)

    def size(self, a: int) -> int:
        """Return the size of a's set."""
        return -self.parent[self.find(a)]

    def _reduced(self, value: int) -> int:
        return value % self.mod if self.mod else value
