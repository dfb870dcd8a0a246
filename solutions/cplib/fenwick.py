"""Fenwick tree (binary indexed tree, BIT): range sums under point updates."""

from __future__ import annotations

from typing import Iterable


class FenwickTree:
    """A list of numbers that sums any range. Give it the values, or a length for zeros.

    Time: O(n) to build; O(log n) for each method.

    >>> tree = FenwickTree([3, 1, 4, 1])
    >>> tree.add(1, 10)
    >>> tree.sum(1, 3), tree.prefix(2), tree.search(14)
    (15, 14, 2)
    """

    def __init__(self, values: int | Iterable[int]) -> None:
        self.tree = tree = [0] * values if isinstance(values, int) else list(values)
        self.n = n = len(tree)
        for i in range(n):
            above = i | (i + 1)
            if above < n:
                tree[above] += tree[i]

    def add(self, i: int, delta: int) -> None:
        """Add delta to the value at i."""
        tree, n = self.tree, self.n
        assert 0 <= i < n
        while i < n:
            tree[i] += delta
            i |= i + 1

    def prefix(self, right: int) -> int:
        """Return the sum of values[:right]."""
        assert right >= 0
        tree = self.tree
        total = 0
        while right:
            last = right - 1
            total += tree[last]
            right &= last
        return total

    def sum(self, left: int, right: int) -> int:
        """Return the sum of values[left:right]."""
        assert left <= right
        return self.prefix(right) - self.prefix(left)

    def search(self, limit: int) -> int:
        """Return the largest r with prefix(r) <= limit, if no value or limit is negative.

        When the values are counts, `search(k)` is the k-th smallest item, from 0.
        """
        tree, n = self.tree, self.n
        last = -1
        step = 1 << n.bit_length() >> 1
        while step:
            ahead = last + step
            if ahead < n and tree[ahead] <= limit:
                limit -= tree[ahead]
                last = ahead
            step >>= 1
        return last + 1
