"""Wavelet matrix: order statistics of any range of a fixed list."""

from __future__ import annotations

from array import array
from bisect import bisect_left
from typing import Any, Generic, Sequence, TypeVar

from cplib.sequences import compress

T = TypeVar("T", bound=Any)


class WaveletMatrix(Generic[T]):
    """A fixed list of sortable values that finds the k-th smallest of any range.

    Time: O(n log n) to build, and as much memory; O(log n) a query.

    >>> table = WaveletMatrix([30, 10, 40, 10, 50])
    >>> table.kth_smallest(0, 3, 1), table.count_less(1, 5, 45)
    (30, 3)
    """

    def __init__(self, values: Sequence[T]) -> None:
        ranks, self.distinct = compress(values)
        self.n = n = len(ranks)
        # Each level sorts the ranks stably by one bit, from the top one down.
        self.levels = []  # for each level, the number of 1 bits before each position
        for bit in reversed(range(len(self.distinct).bit_length())):
            ones = array("i", [0]) * (n + 1)
            for i in range(n):
                ones[i + 1] = ones[i] + (ranks[i] >> bit & 1)
            self.levels.append(ones)
            moved, zeros = [0] * n, n - ones[n]
            for i in range(n):
                moved[_moved(i, ones[i], zeros, ranks[i] >> bit & 1)] = ranks[i]
            ranks = moved

    def kth_smallest(self, left: int, right: int, k: int) -> T:
        """Return sorted(values[left:right])[k], for k >= 0."""
        n = self.n
        assert 0 <= left <= left + k < right <= n
        rank = 0
        for ones in self.levels:
            ones_left, ones_right, zeros = ones[left], ones[right], n - ones[n]
            smaller = right - left - ones_right + ones_left
            bit = (smaller - k - 1) >> 63 & 1  # k >= smaller, with no branch
            rank = 2 * rank + bit
            k -= smaller * bit
            left = _moved(left, ones_left, zeros, bit)
            right = _moved(right, ones_right, zeros, bit)
        return self.distinct[rank]

    def count_less(self, left: int, right: int, limit: T) -> int:
        """Return how many of values[left:right] are less than the limit."""
        n = self.n
        assert 0 <= left <= right <= n
        rank = bisect_left(self.distinct, limit)
        count, shift = 0, len(self.levels)
        for ones in self.levels:
            ones_left, ones_right, zeros = ones[left], ones[right], n - ones[n]
            shift -= 1
            bit = rank >> shift & 1
            count += (right - left - ones_right + ones_left) * bit
            left = _moved(left, ones_left, zeros, bit)
            right = _moved(right, ones_right, zeros, bit)
        return count


def _moved(position: int, ones_before: int, zeros: int, bit: int) -> int:
    """Return where a position goes on the next level: among the zeros, or the ones after them."""
    return (zeros + ones_before) * bit + (position - ones_before) * (1 - bit)
