"""Wavelet matrix: order statistics of any range of a fixed list."""

from __future__ import annotations

from bisect import bisect_left
from typing import Any, Generic, Sequence, TypeVar

from cplib.sequences import compress

T = TypeVar("T", bound=Any)


class WaveletMatrix(Generic[T]):
    """A fixed list of sortable values that finds the k-th smallest of any range.

    Time: O(n log n) to build; O(log n) a query. Memory: O(n).

    >>> table = WaveletMatrix([30, 10, 40, 10, 50])
    >>> table.kth_smallest(0, 3, 1), table.count_less(1, 5, 45)
    (30, 3)
    """

    def __init__(self, values: Sequence[T]) -> None:
        ranks, self.distinct = compress(values)
        self.n = n = len(ranks)
        # Each level sorts the ranks stably by one bit, from the top one down.
        self.zeros: list[int] = []  # how many 0 bits each level has
        self.levels: list[list[int]] = []
        for bit in reversed(range(len(self.distinct).bit_length())):
            # A word has 32 positions' bits, and above them the number of 1s before those.
            # Counting bits is faster than a count for each position, which overflows the cache.
            words = [0] * (n // 32 + 1)
            for i in range(n):
                words[i >> 5] |= (ranks[i] >> bit & 1) << (i & 31)
            ones = 0
            for k, word in enumerate(words):
                words[k] |= ones << 32
                ones += _count_bits(word)
            self.levels.append(words)
            moved, zeros, ones = [0] * n, n - ones, 0
            for i in range(n):
                moved[_moved(i, ones, zeros, ranks[i] >> bit & 1)] = ranks[i]
                ones += ranks[i] >> bit & 1
            self.zeros.append(zeros)
            ranks = moved

    def kth_smallest(self, left: int, right: int, k: int) -> T:
        """Return sorted(values[left:right])[k], for k >= 0."""
        assert 0 <= left <= left + k < right <= self.n
        rank = 0
        for level in range(len(self.levels)):
            words, zeros = self.levels[level], self.zeros[level]
            ones_left, ones_right = _ones_before(words, left), _ones_before(words, right)
            smaller = right - left - ones_right + ones_left
            bit = (smaller - k - 1) >> 63 & 1  # k >= smaller, with no branch
            rank = 2 * rank + bit
            k -= smaller * bit
            left = _moved(left, ones_left, zeros, bit)
            right = _moved(right, ones_right, zeros, bit)
        return self.distinct[rank]

    def count_less(self, left: int, right: int, limit: T) -> int:
        """Return how many of values[left:right] are less than the limit."""
        assert 0 <= left <= right <= self.n
        rank = bisect_left(self.distinct, limit)
        count, shift = 0, len(self.levels)
        for level in range(len(self.levels)):
            words, zeros = self.levels[level], self.zeros[level]
            ones_left, ones_right = _ones_before(words, left), _ones_before(words, right)
            shift -= 1
            bit = rank >> shift & 1
            count += (right - left - ones_right + ones_left) * bit
            left = _moved(left, ones_left, zeros, bit)
            right = _moved(right, ones_right, zeros, bit)
        return count


def _moved(position: int, ones_before: int, zeros: int, bit: int) -> int:
    """Return where a position goes on the next level: among the zeros, or the ones after them."""
    return (zeros + ones_before) * bit + (position - ones_before) * (1 - bit)


def _ones_before(words: list[int], position: int) -> int:
    word = words[position >> 5]
    return (word >> 32) + _count_bits(word & ((1 << (position & 31)) - 1))


def _count_bits(x: int) -> int:
    x -= x >> 1 & 0x55555555
    x = (x & 0x33333333) + (x >> 2 & 0x33333333)
    return ((x + (x >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24 & 255
