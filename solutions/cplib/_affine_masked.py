"""The trees behind `cplib.range_affine` on PyPy, which is slow on a branch that goes either way.

The loops use a mask instead: ((low - i) & (i - high)) >> 63 is -1 if low < i < high, or else 0.
"""

from __future__ import annotations

from cplib.branchless import int_min

_BLOCK_BITS = 4
_BLOCK = 1 << _BLOCK_BITS


def _as_constant(mod: int) -> int:
    # PyPy turns division by a constant into a product, so a loop asks for this on every turn.
    if mod == 998244353:
        return 998244353
    return 1000000007 if mod == 1000000007 else mod


class _MaskedTree:
    # A leaf is a block of values, which a plain loop handles faster than four more levels would.
    # What a node holds is true only after its own update, x -> factor * x + offset, and then
    # those of its ancestors; the root holds nothing.

    def __init__(self, values: list[int], mod: int | None) -> None:
        self.mod = mod
        self.height = (max(len(values) - 1, 0) // _BLOCK).bit_length()
        self.size = size = 1 << self.height
        self.cells = values + [0] * (size * _BLOCK - len(values))
        self.tree = [0] * (2 * size)
        self.factors = [1] * (2 * size)
        self.offsets = [0] * (2 * size)

    def affine(self, left: int, right: int, factor: int, offset: int) -> None:
        first = self.size + (left >> _BLOCK_BITS)
        last = self.size + ((right - 1) >> _BLOCK_BITS)
        self._descend(first, first, last, factor, offset)
        self._climb(first, left, right, factor, offset)
        if first != last:
            self._descend(last, first, last, factor, offset)
            self._climb(last, left, right, factor, offset)

    def _descend(self, leaf: int, first: int, last: int, factor: int, offset: int) -> None:
        """Push updates down to the leaf, and update the siblings between `first` and `last`."""
        factors, offsets, mod = self.factors, self.offsets, self.mod
        node, owed_factor, owed_offset = 1, 1, 0
        level = self.height
        while level:
            factors[node], offsets[node] = 1, 0
            level -= 1
            node = leaf >> level
            sibling = node ^ 1
            inside = (((first >> level) - sibling) & (sibling - (last >> level))) >> 63
            scale = 1 + ((factor - 1) & inside)
            a, b = scale * owed_factor, scale * owed_offset + (offset & inside)
            if mod:
                mod = _as_constant(mod)
                a, b = a % mod, b % mod
            a, b = a * factors[sibling], a * offsets[sibling] + b
            owed_offset += owed_factor * offsets[node]
            owed_factor *= factors[node]
            if mod:
                a, b = a % mod, b % mod
                owed_factor, owed_offset = owed_factor % mod, owed_offset % mod
            factors[sibling], offsets[sibling] = a, b
        factors[leaf], offsets[leaf] = owed_factor, owed_offset

    def _climb(self, leaf: int, left: int, right: int, factor: int, offset: int) -> None:
        """Give the block what it is owed and the new update, and recompute its ancestors."""
        raise NotImplementedError


class MaskedSumTree(_MaskedTree):
    def __init__(self, values: list[int], mod: int | None) -> None:
        super().__init__(values, mod)
        cells, tree = self.cells, self.tree
        for i in range(len(cells)):  # a cell holds the sum of its block up to there
            total = cells[i] + cells[i - 1] if i % _BLOCK else cells[i]
            cells[i] = total % mod if mod else total
        tree[self.size :] = cells[_BLOCK - 1 :: _BLOCK]
        for node in range(self.size - 1, 0, -1):
            total = tree[2 * node] + tree[2 * node + 1]
            tree[node] = total % mod if mod else total

    def query(self, left: int, right: int) -> int:
        return self._sum_through(right - 1) - self._sum_through(left - 1)

    def _sum_through(self, i: int) -> int:
        if i < 0:
            return 0
        tree, factors, offsets, mod = self.tree, self.factors, self.offsets, self.mod
        node, total, width = self.size + (i >> _BLOCK_BITS), self.cells[i], _BLOCK
        while node > 1:
            total = factors[node] * total + offsets[node] * ((i & (width - 1)) + 1)
            sibling = node ^ 1
            total += (factors[sibling] * tree[sibling] + offsets[sibling] * width) & -(node & 1)
            if mod:
                total %= _as_constant(mod)
            width *= 2
            node >>= 1
        return total

    def _climb(self, leaf: int, left: int, right: int, factor: int, offset: int) -> None:
        tree, factors, offsets, mod = self.tree, self.factors, self.offsets, self.mod
        a, b = factors[leaf], offsets[leaf]
        factors[leaf], offsets[leaf] = 1, 0
        more_a, more_b = (factor - 1) * a, (factor - 1) * b + offset
        if mod:
            more_a, more_b = more_a % mod, more_b % mod
        cells, i = self.cells, (leaf - self.size) * _BLOCK
        end, total, before = i + _BLOCK, 0, 0
        while i < end:
            inside = ((left - 1 - i) & (i - right)) >> 63
            total += (a + (more_a & inside)) * (cells[i] - before) + b + (more_b & inside)
            if mod:
                total %= _as_constant(mod)
            before, cells[i] = cells[i], total
            i += 1
        node, width = leaf, _BLOCK
        while node > 1:
            tree[node] = total
            sibling = node ^ 1
            total += factors[sibling] * tree[sibling] + offsets[sibling] * width
            if mod:
                total %= _as_constant(mod)
            width *= 2
            node >>= 1


class MaskedMinTree(_MaskedTree):
    def __init__(self, values: list[int]) -> None:
        super().__init__(values, None)
        cells, tree = self.cells, self.tree
        tree[self.size :] = [min(cells[i : i + _BLOCK]) for i in range(0, len(cells), _BLOCK)]
        for node in range(self.size - 1, 0, -1):
            tree[node] = int_min(tree[2 * node], tree[2 * node + 1])

    def query(self, left: int, right: int) -> int:
        cells, tree, factors, offsets = self.cells, self.tree, self.factors, self.offsets
        right -= 1
        head, tail = cells[left], cells[right]
        head_end, tail_start = min(right, left | (_BLOCK - 1)), max(left, right & -_BLOCK)
        while left < head_end or tail_start < right:
            left -= (left - head_end) >> 63
            right += (tail_start - right) >> 63
            head, tail = int_min(head, cells[left]), int_min(tail, cells[right])
        left = self.size + (left >> _BLOCK_BITS)
        right = self.size + (right >> _BLOCK_BITS)
        while left > 1:
            head = factors[left] * head + offsets[left]
            tail = factors[right] * tail + offsets[right]
            sibling = left ^ 1
            inside = ((left - sibling) & (sibling - right)) >> 63
            head += int_min(factors[sibling] * tree[sibling] + offsets[sibling] - head, 0) & inside
            sibling = right ^ 1
            inside = ((left - sibling) & (sibling - right)) >> 63
            tail += int_min(factors[sibling] * tree[sibling] + offsets[sibling] - tail, 0) & inside
            left >>= 1
            right >>= 1
        return int_min(head, tail)

    def _climb(self, leaf: int, left: int, right: int, factor: int, offset: int) -> None:
        tree, factors, offsets = self.tree, self.factors, self.offsets
        a, b = factors[leaf], offsets[leaf]
        factors[leaf], offsets[leaf] = 1, 0
        more_a, more_b = (factor - 1) * a, (factor - 1) * b + offset
        cells, i = self.cells, (leaf - self.size) * _BLOCK
        end = i + _BLOCK
        least = a * cells[i] + b + abs(more_a * cells[i] + more_b)  # at least the new cells[i]
        while i < end:
            inside = ((left - 1 - i) & (i - right)) >> 63
            cells[i] = value = (a + (more_a & inside)) * cells[i] + b + (more_b & inside)
            least = int_min(least, value)
            i += 1
        node = leaf
        while node > 1:
            tree[node] = least
            sibling = node ^ 1
            least = int_min(least, factors[sibling] * tree[sibling] + offsets[sibling])
            node >>= 1
