"""Ready-made trees of ints: add to a range, and get a range's sum, minimum or maximum.

To assign or multiply as well, use `cplib.range_affine`.
"""

from __future__ import annotations

from itertools import accumulate
from typing import Iterable

from cplib.branchless import int_min


class RangeAddSum:
    """A list of ints that adds to any range and sums any range.

    Time: O(n) to build; O(log n) for each method.

    >>> tree = RangeAddSum([3, 1, 4, 1, 5])
    >>> tree.add(0, 3, 10)
    >>> tree.query(2, 4), tree.get(1), tree.query_all()
    (15, 11, 44)
    """

    def __init__(self, values: Iterable[int]) -> None:
        self.initial = [0, *accumulate(values)]
        self.n = len(self.initial) - 1
        # Two Fenwick trees: what was added to values[:i] is a linear function of i.
        self.slope = [0] * self.n
        self.intercept = [0] * self.n

    def add(self, left: int, right: int, delta: int) -> None:
        """Add delta to each of values[left:right]."""
        assert 0 <= left <= right <= self.n
        self._add_from(left, delta)
        self._add_from(right, -delta)

    def get(self, i: int) -> int:
        """Return the value at i."""
        return self.query(i, i + 1)

    def query(self, left: int, right: int) -> int:
        """Return the sum of values[left:right]."""
        assert 0 <= left <= right <= self.n
        return self._prefix(right) - self._prefix(left)

    def query_all(self) -> int:
        """Return the sum of all the values."""
        return self._prefix(self.n)

    def _add_from(self, i: int, delta: int) -> None:
        slope, intercept, n = self.slope, self.intercept, self.n
        skipped = delta * i
        while i < n:
            slope[i] += delta
            intercept[i] -= skipped
            i |= i + 1

    def _prefix(self, right: int) -> int:
        slope, intercept = self.slope, self.intercept
        rate, total = 0, self.initial[right]
        i = right - 1
        while i >= 0:
            rate += slope[i]
            total += intercept[i]
            i = (i & (i + 1)) - 1
        return rate * right + total


class _RangeAddExtreme:
    sign = 1  # the tree holds minima of sign * value

    def __init__(self, values: Iterable[int]) -> None:
        leaves = [self.sign * value for value in values]
        self.n = len(leaves)
        self.size = size = 1 << (self.n - 1).bit_length()
        # A node holds its minimum less its parent's, so nothing is ever pushed down. The
        # padding repeats the last value, and is added to along with it.
        self.tree = tree = [0] * size + leaves + leaves[-1:] * (size - self.n)
        for node in range(len(tree) // 2 - 1, 0, -1):
            tree[node] = least = int_min(tree[2 * node], tree[2 * node + 1])
            tree[2 * node] -= least
            tree[2 * node + 1] -= least

    def add(self, left: int, right: int, delta: int) -> None:
        """Add delta to each of values[left:right]."""
        assert 0 <= left <= right <= self.n
        self._add_from(left, self.sign * delta)
        self._add_from(right, -self.sign * delta)

    def get(self, i: int) -> int:
        """Return the value at i."""
        return self.query(i, i + 1)

    def query(self, left: int, right: int) -> int:
        """Return the minimum (or maximum) of values[left:right], which must not be empty."""
        assert 0 <= left < right <= self.n
        tree = self.tree
        left += self.size
        right += self.size - 1
        head, tail = tree[left], tree[right]
        while left ^ right > 1:
            # A sibling counts only if it is on the inner side: multiply by 0 or 1.
            head += int_min(tree[left ^ 1] - head, 0) * (~left & 1)
            tail += int_min(tree[right ^ 1] - tail, 0) * (right & 1)
            left >>= 1
            right >>= 1
            head += tree[left]
            tail += tree[right]
        least = int_min(head, tail)
        while left > 1:
            left >>= 1
            least += tree[left]
        return self.sign * least

    def query_all(self) -> int:
        """Return the minimum (or maximum) of all the values, in O(1)."""
        assert self.n
        return self.sign * self.tree[1]

    def _add_from(self, i: int, delta: int) -> None:
        if i == self.n:
            return
        tree = self.tree
        node, change = self.size + i, delta
        while node > 1:
            own = tree[node] + change
            sibling = tree[node ^ 1] + delta * (~node & 1)
            change = int_min(own, sibling)
            tree[node], tree[node ^ 1] = own - change, sibling - change
            node >>= 1
        tree[1] += change


class RangeAddMin(_RangeAddExtreme):
    """A list of ints that adds to any range and finds any range's minimum.

    Time: O(n) to build; O(log n) for each method.

    >>> tree = RangeAddMin([3, 1, 4, 1, 5])
    >>> tree.add(0, 3, 10)
    >>> tree.query(0, 3), tree.get(2), tree.query_all()
    (11, 14, 1)
    """


class RangeAddMax(_RangeAddExtreme):
    """A list of ints that adds to any range and finds any range's maximum.

    Time: O(n) to build; O(log n) for each method.

    >>> tree = RangeAddMax([3, 1, 4, 1, 5])
    >>> tree.add(0, 3, 10)
    >>> tree.query(3, 5), tree.get(1), tree.query_all()
    (5, 11, 14)
    """

    sign = -1
