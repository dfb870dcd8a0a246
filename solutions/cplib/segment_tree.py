"""Segment tree: range queries under point updates."""

from __future__ import annotations

from typing import Callable, Generic, Iterable, TypeVar

T = TypeVar("T")


class SegmentTree(Generic[T]):
    """A list that folds any range with `op`.

    Requires: `op` is associative, not necessarily commutative, and `identity` is neutral.
    Time: O(n) to build; O(1) for `get` and `query_all`; O(log n) for the other methods.

    >>> tree = SegmentTree([3, 1, 4, 1, 5], max, 0)
    >>> tree.set(1, 2)
    >>> tree.query(0, 2), tree.max_right(0, lambda top: top < 4)
    (3, 2)
    """

    def __init__(self, values: Iterable[T], op: Callable[[T, T], T], identity: T) -> None:
        leaves = list(values)
        self.n = len(leaves)
        self.size = size = 1 << (self.n - 1).bit_length()
        self.op, self.identity = op, identity
        self.tree = tree = [identity] * (2 * size)
        tree[size : size + self.n] = leaves
        for node in range(size - 1, 0, -1):
            tree[node] = op(tree[2 * node], tree[2 * node + 1])

    def get(self, i: int) -> T:
        """Return the value at i."""
        assert 0 <= i < self.n
        return self.tree[self.size + i]

    def set(self, i: int, value: T) -> None:
        """Replace the value at i."""
        assert 0 <= i < self.n
        tree, op = self.tree, self.op
        node = self.size + i
        tree[node] = value
        while node > 1:
            value = op(tree[node & -2], tree[node | 1])
            node >>= 1
            tree[node] = value

    def query(self, left: int, right: int) -> T:
        """Return the fold of values[left:right]; `identity` if that is empty."""
        assert 0 <= left <= right <= self.n
        tree, op = self.tree, self.op
        head = tail = self.identity
        left += self.size
        right += self.size
        # Step from node to node, not from level to level, so that there is nothing to branch on.
        width = left & -left
        while left + width <= right:
            head = op(head, tree[left // width])
            left += width
            width = left & -left
        while left < right:
            width = right & -right
            right -= width
            tail = op(tree[right // width], tail)
        return op(head, tail)

    def query_all(self) -> T:
        """Return the fold of all the values."""
        return self.tree[1]

    def max_right(self, left: int, ok: Callable[[T], bool]) -> int:
        """Return the largest r with ok(query(left, r)).

        Requires: ok(identity), and once false, `ok` stays false as the range grows.
        """
        assert 0 <= left <= self.n
        if left == self.n:
            return left
        tree, op, size = self.tree, self.op, self.size
        total, node = self.identity, size + left
        while True:
            node //= node & -node  # the largest node that starts here
            wider = op(total, tree[node])
            if not ok(wider):
                break
            total, node = wider, node + 1
            if node & (node - 1) == 0:
                return self.n
        while node < size:
            node *= 2
            wider = op(total, tree[node])
            if ok(wider):
                total, node = wider, node + 1
        return node - size

    def min_left(self, right: int, ok: Callable[[T], bool]) -> int:
        """Return the smallest l with ok(query(l, right)); `ok` is as for `max_right`."""
        assert 0 <= right <= self.n
        if right == 0:
            return 0
        tree, op, size = self.tree, self.op, self.size
        total, node = self.identity, size + right
        while True:
            node = node // (node & -node) - 1 or 1  # the largest node that ends here
            wider = op(tree[node], total)
            if not ok(wider):
                break
            total = wider
            if node & (node - 1) == 0:
                return 0
        while node < size:
            node = 2 * node + 1
            wider = op(tree[node], total)
            if ok(wider):
                total, node = wider, node - 1
        return node + 1 - size
