"""Sparse table: constant-time range queries (RMQ) on a fixed list."""

from __future__ import annotations

from typing import Callable, Generic, Iterable, TypeVar

T = TypeVar("T")


class SparseTable(Generic[T]):
    """A fixed list that folds any range with `op`.

    Requires: `op` is associative and op(x, x) == x, as for min, max, gcd, `&` and `|`.
    Time: O(n log n) to build, and as much memory; O(1) a query.

    >>> SparseTable([3, 1, 4, 1, 5], max).query(0, 4)
    4
    """

    def __init__(self, values: Iterable[T], op: Callable[[T, T], T]) -> None:
        self.op = op
        row = list(values)
        self.rows = [row]  # rows[k][i] is the fold of values[i : i + 2**k]
        half = 1
        while half < len(row):
            row = [op(row[i], row[i + half]) for i in range(len(row) - half)]
            self.rows.append(row)
            half *= 2

    def query(self, left: int, right: int) -> T:
        """Return the fold of values[left:right], which must not be empty."""
        assert 0 <= left < right
        level = (right - left).bit_length() - 1
        row = self.rows[level]
        return self.op(row[left], row[right - (1 << level)])
