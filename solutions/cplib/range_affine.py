"""Ready-made lazy trees of ints: add to, assign or multiply a range; sum, minimum or maximum.

If adding is the only update, `cplib.range_add` is faster.
"""

from __future__ import annotations

import sys
from typing import Iterable

from cplib._affine_branching import BranchingTree
from cplib._affine_masked import MaskedMinTree, MaskedSumTree


class _RangeAffine:
    tree: BranchingTree | MaskedSumTree | MaskedMinTree
    n: int

    def add(self, left: int, right: int, delta: int) -> None:
        """Add delta to each of values[left:right]."""
        self.affine(left, right, 1, delta)

    def assign(self, left: int, right: int, value: int) -> None:
        """Replace each of values[left:right] by the value."""
        self.affine(left, right, 0, value)

    def affine(self, left: int, right: int, factor: int, offset: int) -> None:
        """Replace each x in values[left:right] by factor * x + offset."""
        raise NotImplementedError

    def get(self, i: int) -> int:
        """Return the value at i."""
        return self.query(i, i + 1)

    def query(self, left: int, right: int) -> int:
        """Return the result for values[left:right]."""
        raise NotImplementedError

    def query_all(self) -> int:
        """Return what `query` gives for the whole list."""
        return self.query(0, self.n)


class RangeAffineSum(_RangeAffine):
    """A list of ints that updates any range and sums any range, modulo `mod` if there is one.

    Time: O(n) to build; O(log n) for each method.

    >>> tree = RangeAffineSum([3, 1, 4, 1, 5], mod=100)
    >>> tree.affine(0, 3, 10, 1)
    >>> tree.assign(2, 4, 30)
    >>> tree.query(0, 2), tree.get(2), tree.query_all()
    (42, 30, 7)
    """

    def __init__(self, values: Iterable[int], mod: int | None = None) -> None:
        cells = list(values)
        self.n, self.mod = len(cells), mod
        if sys.implementation.name == "cpython":
            self.tree = BranchingTree(cells, True, mod)
        else:
            self.tree = MaskedSumTree(cells, mod)

    def affine(self, left: int, right: int, factor: int, offset: int) -> None:
        """Replace each x in values[left:right] by factor * x + offset."""
        assert 0 <= left <= right <= self.n
        if self.mod:
            factor, offset = factor % self.mod, offset % self.mod
        if left < right:
            self.tree.affine(left, right, factor, offset)

    def query(self, left: int, right: int) -> int:
        """Return the sum of values[left:right]."""
        assert 0 <= left <= right <= self.n
        total = self.tree.query(left, right) if left < right else 0
        return total % self.mod if self.mod else total


class _RangeAffineExtreme(_RangeAffine):
    sign = 1  # the tree holds minima of sign * value

    def __init__(self, values: Iterable[int]) -> None:
        cells = [self.sign * value for value in values]
        self.n = len(cells)
        if sys.implementation.name == "cpython":
            self.tree = BranchingTree(cells, False)
        else:
            self.tree = MaskedMinTree(cells)

    def affine(self, left: int, right: int, factor: int, offset: int) -> None:
        """Replace each x in values[left:right] by factor * x + offset, where factor >= 0."""
        assert 0 <= left <= right <= self.n and factor >= 0
        if left < right:
            self.tree.affine(left, right, factor, self.sign * offset)

    def query(self, left: int, right: int) -> int:
        """Return the minimum (or maximum) of values[left:right], which must not be empty."""
        assert 0 <= left < right <= self.n
        return self.sign * self.tree.query(left, right)


class RangeAffineMin(_RangeAffineExtreme):
    """A list of ints that updates any range and finds any range's minimum.

    Time: O(n) to build; O(log n) for each method.

    >>> tree = RangeAffineMin([3, 1, 4, 1, 5])
    >>> tree.assign(1, 4, 7)
    >>> tree.add(0, 2, 10)
    >>> tree.query(0, 3), tree.get(1), tree.query_all()
    (7, 17, 5)
    """


class RangeAffineMax(_RangeAffineExtreme):
    """A list of ints that updates any range and finds any range's maximum.

    Time: O(n) to build; O(log n) for each method.

    >>> tree = RangeAffineMax([3, 1, 4, 1, 5])
    >>> tree.assign(1, 4, 7)
    >>> tree.affine(0, 2, 2, 1)
    >>> tree.query(2, 5), tree.get(0), tree.query_all()
    (7, 7, 15)
    """

    sign = -1
