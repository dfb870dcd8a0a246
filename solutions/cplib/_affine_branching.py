"""The tree behind `cplib.range_affine` on CPython, where branches and slices are cheap."""

from __future__ import annotations

from typing import Callable

_CELLS = 32  # in a block


class BranchingTree:
    # A leaf is a block of cells. `tree[node]` is right but for the ancestors' updates, and the
    # node owes its own update, x -> factor * x + offset, to its children or its cells.

    def __init__(self, values: list[int], summing: bool, mod: int | None = None) -> None:
        self.summing, self.mod = summing, mod
        self.fold: Callable[[list[int]], int] = sum if summing else min
        self.height = (max(len(values) - 1, 0) // _CELLS).bit_length()
        self.size = size = 1 << self.height
        self.cells = cells = values + [0] * (size * _CELLS - len(values))
        self.factors = [1] * (2 * size)
        self.offsets = [0] * (2 * size)
        blocks = [self.fold(cells[i : i + _CELLS]) for i in range(0, len(cells), _CELLS)]
        self.tree = tree = [0] * size + blocks
        for node in range(size - 1, 0, -1):
            tree[node] = self.fold(tree[2 * node : 2 * node + 2])

    def affine(self, left: int, right: int, factor: int, offset: int) -> None:
        first, last = self.size + left // _CELLS, self.size + (right - 1) // _CELLS
        for leaf in {first, last}:
            owed_factor, owed_offset = self._descend(leaf, first, last, factor, offset)
            start = (leaf - self.size) * _CELLS
            block = self._updated(self.cells[start : start + _CELLS], owed_factor, owed_offset)
            inside = slice(left - start if leaf == first else 0, right - start)
            block[inside] = self._updated(block[inside], factor, offset)
            self.cells[start : start + _CELLS] = block
            self._climb(leaf, self.fold(block))

    def query(self, left: int, right: int) -> int:
        first, last = self.size + left // _CELLS, self.size + (right - 1) // _CELLS
        if first == last:
            return self._fold_up(first, first, last, self.cells[left:right])
        head = self.cells[left : (left | (_CELLS - 1)) + 1]
        tail = self.cells[(right - 1) & -_CELLS : right]
        return self.fold(
            [self._fold_up(first, first, last, head), self._fold_up(last, first, last, tail)]
        )

    def _fold_up(self, node: int, first: int, last: int, cells: list[int]) -> int:
        """Fold some of a leaf's cells with the siblings between `first` and `last`."""
        tree, factors, offsets, mod = self.tree, self.factors, self.offsets, self.mod
        summing, total = self.summing, self.fold(cells)
        count = len(cells) if summing else 1
        for level in range(self.height):
            if factors[node] != 1 or offsets[node]:
                total = factors[node] * total + offsets[node] * count
                if mod:
                    total %= mod
            sibling = node ^ 1
            if first >> level < sibling < last >> level:
                if summing:
                    total += tree[sibling]
                    count += _CELLS << level
                elif tree[sibling] < total:
                    total = tree[sibling]
            node >>= 1
        return total

    def _descend(
        self, leaf: int, first: int, last: int, factor: int, offset: int
    ) -> tuple[int, int]:
        """Update the siblings between `first` and `last`; return what the leaf's cells are owed."""
        tree, factors, offsets, mod = self.tree, self.factors, self.offsets, self.mod
        summing, owed_factor, owed_offset = self.summing, 1, 0
        for level in range(self.height - 1, -1, -1):
            node = leaf >> level
            sibling = node ^ 1
            a, b = owed_factor, owed_offset
            if first >> level < sibling < last >> level:
                a, b = factor * a, factor * b + offset
            total = b * (_CELLS << level) if summing else b
            if a:
                total += a * tree[sibling]
                b += a * offsets[sibling]
                a *= factors[sibling]
            if mod:
                total, a, b = total % mod, a % mod, b % mod
            tree[sibling], factors[sibling], offsets[sibling] = total, a, b
            if owed_factor:
                owed_offset += owed_factor * offsets[node]
                owed_factor *= factors[node]
                if mod:
                    owed_factor, owed_offset = owed_factor % mod, owed_offset % mod
            factors[node], offsets[node] = 1, 0
        return owed_factor, owed_offset

    def _climb(self, node: int, total: int) -> None:
        tree, summing = self.tree, self.summing
        while node > 1:
            tree[node] = total
            if summing:
                total += tree[node ^ 1]
            elif tree[node ^ 1] < total:
                total = tree[node ^ 1]
            node >>= 1

    def _updated(self, cells: list[int], factor: int, offset: int) -> list[int]:
        if not factor:
            return [offset] * len(cells)
        if mod := self.mod:
            return [(factor * x + offset) % mod for x in cells]
        return [factor * x + offset for x in cells]
