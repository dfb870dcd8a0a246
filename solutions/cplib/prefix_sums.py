"""Rectangle sums on a fixed grid. For one dimension, use `itertools.accumulate`."""

from __future__ import annotations

from typing import Sequence


class PrefixSums2D:
    """A fixed grid of numbers that sums any rectangle.

    Requires: the rows have one length.
    Time: O(rows * columns) to build; O(1) a query.

    >>> PrefixSums2D([[1, 2, 3], [4, 5, 6]]).sum(0, 1, 2, 3)
    16
    """

    def __init__(self, grid: Sequence[Sequence[int]]) -> None:
        sums = [0] * (len(grid[0]) + 1 if grid else 1)
        self.sums = [sums]
        for row in grid:
            sums = sums[:]
            running = 0
            for column, value in enumerate(row, 1):
                running += value
                sums[column] += running
            self.sums.append(sums)

    def sum(self, top: int, left: int, bottom: int, right: int) -> int:
        """Return the sum over rows [top, bottom) and columns [left, right)."""
        assert 0 <= top <= bottom and 0 <= left <= right
        upper, lower = self.sums[top], self.sums[bottom]
        return lower[right] - lower[left] - upper[right] + upper[left]
