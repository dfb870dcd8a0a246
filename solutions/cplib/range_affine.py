"""Ready-made lazy trees of ints: add to, assign or multiply a range; sum, minimum or maximum.

If adding is the only update, `cplib.range_add` is faster.
"""

from __future__ import annotations

from typing import Iterable

from cplib.branchless import int_min


class _RangeAffine:
    # A node's true value is tree[node] after its own update x -> factor * x + offset, and then
    # those of its ancestors. Where the loops choose a side they multiply by 0 or 1, since PyPy
    # is slow on a branch that goes either way.

    def __init__(self, leaves: list[int], mod: int | None) -> None:
        self.n, self.mod = len(leaves), mod
        self.height = (self.n - 1).bit_length()
        self.size = size = 1 << self.height
        self.tree = [0] * size + leaves + [0] * (size - self.n)
        self.factors = [1] * (2 * size)
        self.offsets = [0] * (2 * size)

    def add(self, left: int, right: int, delta: int) -> None:
        """Add delta to each of values[left:right]."""
        self.affine(left, right, 1, delta)

    def assign(self, left: int, right: int, value: int) -> None:
        """Replace each of values[left:right] by the value."""
        self.affine(left, right, 0, value)

    def affine(self, left: int, right: int, factor: int, offset: int) -> None:
        """Replace each x in values[left:right] by factor * x + offset."""
        assert 0 <= left <= right <= self.n
        if left == right:
            return
        if self.mod:
            factor, offset = factor % self.mod, offset % self.mod
        left += self.size
        right += self.size - 1
        levels = ((left ^ right) >> 1).bit_length()  # below the two children where the ends part
        self._descend(left >> levels, self.height - levels, 0, 1, 0)
        self._descend(left, levels, 1, factor, offset)
        if left != right:
            self._descend(right, levels, 0, factor, offset)
            self._pull_above(right, levels)
        self._pull_above(left, self.height)

    def get(self, i: int) -> int:
        """Return the value at i."""
        return self.query(i, i + 1)

    def query(self, left: int, right: int) -> int:
        """Return the result for values[left:right]."""
        raise NotImplementedError

    def query_all(self) -> int:
        """Return the result for all the values."""
        return self.query(0, self.n)

    def _pull_above(self, node: int, levels: int) -> None:
        """Recompute the ancestors, which `_descend` has left with no update of their own."""
        raise NotImplementedError

    def _descend(self, end: int, levels: int, side: int, factor: int, offset: int) -> None:
        """Push the updates off `end`'s ancestors; update it, and what hangs on one side."""
        factors, offsets, mod = self.factors, self.offsets, self.mod
        node = end >> levels
        owed_factor, owed_offset = factors[node], offsets[node]
        while levels:
            factors[node], offsets[node] = 1, 0
            levels -= 1
            node = end >> levels
            sibling = node ^ 1
            inside = (node ^ side) & 1
            scale = 1 + (factor - 1) * inside
            a, b = scale * owed_factor, scale * owed_offset + offset * inside
            owed_offset += owed_factor * offsets[node]
            owed_factor *= factors[node]
            if mod:
                a, b = a % mod, b % mod
                factors[sibling] = a * factors[sibling] % mod
                offsets[sibling] = (a * offsets[sibling] + b) % mod
                owed_factor, owed_offset = owed_factor % mod, owed_offset % mod
            else:
                factors[sibling] *= a
                offsets[sibling] = a * offsets[sibling] + b
        a, b = factor * owed_factor, factor * owed_offset + offset
        factors[end], offsets[end] = (a % mod, b % mod) if mod else (a, b)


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
        super().__init__([x % mod for x in values] if mod else list(values), mod)
        tree = self.tree
        for node in range(self.size - 1, 0, -1):
            total = tree[2 * node] + tree[2 * node + 1]
            tree[node] = total % mod if mod else total

    def query(self, left: int, right: int) -> int:
        """Return the sum of values[left:right]."""
        assert 0 <= left <= right <= self.n
        total = self._prefix(right) - self._prefix(left)
        return total % self.mod if self.mod else total

    def _prefix(self, right: int) -> int:
        if not right:
            return 0
        tree, factors, offsets, mod = self.tree, self.factors, self.offsets, self.mod
        node = self.size + right - 1
        total, count, width = tree[node], 1, 1
        while node:
            total = factors[node] * total + offsets[node] * count
            before = node - 1  # the sibling if the node is odd; above the root, an empty node
            inside = node & 1
            total += (factors[before] * tree[before] + offsets[before] * width) * inside
            if mod:
                total %= mod
            count += width * inside
            width *= 2
            node >>= 1
        return total

    def _pull_above(self, node: int, levels: int) -> None:
        tree, factors, offsets, mod = self.tree, self.factors, self.offsets, self.mod
        total = factors[node] * tree[node] + offsets[node]
        for level in range(levels):
            sibling = node ^ 1
            total += factors[sibling] * tree[sibling] + offsets[sibling] * (1 << level)
            if mod:
                total %= mod
            node >>= 1
            tree[node] = total


class _RangeAffineExtreme(_RangeAffine):
    sign = 1  # the tree holds minima of sign * value

    def __init__(self, values: Iterable[int]) -> None:
        super().__init__([self.sign * value for value in values], None)
        tree = self.tree
        for node in range(self.size - 1, 0, -1):
            tree[node] = int_min(tree[2 * node], tree[2 * node + 1])

    def affine(self, left: int, right: int, factor: int, offset: int) -> None:
        """Replace each x in values[left:right] by factor * x + offset, where factor >= 0."""
        assert factor >= 0
        super().affine(left, right, factor, self.sign * offset)

    def query(self, left: int, right: int) -> int:
        """Return the extreme of values[left:right], which must not be empty."""
        assert 0 <= left < right <= self.n
        tree, factors, offsets = self.tree, self.factors, self.offsets
        left += self.size
        right += self.size - 1
        head = factors[left] * tree[left] + offsets[left]
        tail = factors[right] * tree[right] + offsets[right]
        while left ^ right > 1:
            after, before = left ^ 1, right ^ 1
            head += int_min(factors[after] * tree[after] + offsets[after] - head, 0) * (after & 1)
            tail += int_min(factors[before] * tree[before] + offsets[before] - tail, 0) * (
                right & 1
            )
            left >>= 1
            right >>= 1
            head = factors[left] * head + offsets[left]
            tail = factors[right] * tail + offsets[right]
        least = int_min(head, tail)
        while left > 1:
            left >>= 1
            least = factors[left] * least + offsets[left]
        return self.sign * least

    def _pull_above(self, node: int, levels: int) -> None:
        tree, factors, offsets = self.tree, self.factors, self.offsets
        least = factors[node] * tree[node] + offsets[node]
        top = node >> levels
        while node > top:
            sibling = node ^ 1
            least = int_min(least, factors[sibling] * tree[sibling] + offsets[sibling])
            node >>= 1
            tree[node] = least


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
