"""Lazy segment tree: range queries under range updates."""

from __future__ import annotations

from typing import Callable, Generic, Iterable, TypeVar

T = TypeVar("T")
F = TypeVar("F")


class LazySegmentTree(Generic[T, F]):
    """A list that folds any range with `op` and applies an update to any range.

    `act(f, x)` is the value x after the update f. `compose(f, g)` is the update that does g
    and then f. `no_update` is the one that changes nothing. If an update needs a range's
    length, as adding to a sum does, keep the length in the value. For sums, minima and maxima of
    ints, `cplib.range_add` and `cplib.range_affine` have faster trees, ready made.

    Requires: `op` is associative, `identity` is neutral, and
    act(f, op(x, y)) == op(act(f, x), act(f, y)).
    Time: O(n) to build; O(1) for `query_all`; O(log n) for the other methods.

    >>> from operator import add
    >>> tree = LazySegmentTree([3, 1, 4, 1, 5], min, 10**18, add, add, 0)
    >>> tree.apply(0, 3, 10)
    >>> tree.query(0, 3), tree.max_right(0, lambda least: least > 5)
    (11, 3)
    """

    def __init__(
        self,
        values: Iterable[T],
        op: Callable[[T, T], T],
        identity: T,
        act: Callable[[F, T], T],
        compose: Callable[[F, F], F],
        no_update: F,
    ) -> None:
        leaves = list(values)
        self.n = len(leaves)
        self.height = (self.n - 1).bit_length()
        self.size = size = 1 << self.height
        self.op, self.identity = op, identity
        self.act, self.compose, self.no_update = act, compose, no_update
        self.lazy = [no_update] * (2 * size)  # what each node still owes its children
        self.tree = tree = [identity] * (2 * size)
        tree[size : size + self.n] = leaves
        for node in range(size - 1, 0, -1):
            tree[node] = op(tree[2 * node], tree[2 * node + 1])

    def get(self, i: int) -> T:
        """Return the value at i."""
        return self.query(i, i + 1)

    def set(self, i: int, value: T) -> None:
        """Replace the value at i."""
        assert 0 <= i < self.n
        self._push_above(self.size + i, self.height)
        self.tree[self.size + i] = value
        self._pull_above(self.size + i, self.height)

    def query(self, left: int, right: int) -> T:
        """Return the fold of values[left:right]; `identity` if that is empty."""
        assert 0 <= left <= right <= self.n
        if left == right:
            return self.identity
        tree, lazy, op, act, no_update = self.tree, self.lazy, self.op, self.act, self.no_update
        # Climb from both end leaves and apply what is owed on the way: nothing is pushed.
        left += self.size
        right += self.size - 1
        head = tree[left]
        if left != right:
            # One side at a time: PyPy compiles every combination of branches in a loop.
            levels = (left ^ right).bit_length() - 1
            top = left >> levels
            while left > top:
                if not left & 1:
                    head = op(head, tree[left + 1])
                left >>= 1
                if lazy[left] != no_update:
                    head = act(lazy[left], head)
            tail = tree[right]
            while right > top + 1:
                if right & 1:
                    tail = op(tree[right - 1], tail)
                right >>= 1
                if lazy[right] != no_update:
                    tail = act(lazy[right], tail)
            head = op(head, tail)
        while left > 1:
            left >>= 1
            if lazy[left] != no_update:
                head = act(lazy[left], head)
        return head

    def query_all(self) -> T:
        """Return the fold of all the values."""
        return self.tree[1]

    def apply(self, left: int, right: int, update: F) -> None:
        """Apply the update to each of values[left:right]."""
        assert 0 <= left <= right <= self.n
        if left == right:
            return
        left += self.size
        right += self.size - 1
        self._push_above(left, self.height)
        self._update(left, update)
        if left != right:
            levels = (left ^ right).bit_length() - 1
            self._push_above(right, levels)
            self._update(right, update)
            middle = right >> levels << levels
            start, end = left + 1, right
            while start < middle:
                width = start & -start
                self._update(start // width, update)
                start += width
            while middle < end:
                width = end & -end
                end -= width
                self._update(end // width, update)
            self._pull_above(right, levels)
        self._pull_above(left, self.height)

    def max_right(self, left: int, ok: Callable[[T], bool]) -> int:
        """Return the largest r with ok(query(left, r)).

        Requires: ok(identity), and once false, `ok` stays false as the range grows.
        """
        assert 0 <= left <= self.n
        if left == self.n:
            return left
        total, node = self.identity, self.size + left
        self._push_above(node, self.height)
        node //= node & -node  # the largest node that starts here
        while True:
            wider = self.op(total, self.tree[node])
            if ok(wider):
                total, node = wider, node + 1
                node //= node & -node
                if node == 1:
                    return self.n
            elif node < self.size:
                node *= 2
                self._push_above(node, 1)
            else:
                return node - self.size

    def min_left(self, right: int, ok: Callable[[T], bool]) -> int:
        """Return the smallest l with ok(query(l, right)); `ok` is as for `max_right`."""
        assert 0 <= right <= self.n
        if right == 0:
            return 0
        total, node = self.identity, self.size + right
        self._push_above(node - 1, self.height)
        node = node // (node & -node) - 1 or 1  # the largest node that ends here
        while True:
            wider = self.op(self.tree[node], total)
            if ok(wider):
                total, node = wider, node // (node & -node) - 1
                if node == 0:
                    return 0
            elif node < self.size:
                node = 2 * node + 1
                self._push_above(node, 1)
            else:
                return node + 1 - self.size

    def _update(self, node: int, update: F) -> None:
        self.tree[node] = self.act(update, self.tree[node])
        self.lazy[node] = self.compose(update, self.lazy[node])

    def _push_above(self, node: int, levels: int) -> None:
        tree, lazy, act, compose = self.tree, self.lazy, self.act, self.compose
        no_update = self.no_update
        while levels:
            above = node >> levels
            levels -= 1
            update = lazy[above]
            if update != no_update:
                lazy[above] = no_update
                child = 2 * above
                tree[child] = act(update, tree[child])
                lazy[child] = compose(update, lazy[child])
                child += 1
                tree[child] = act(update, tree[child])
                lazy[child] = compose(update, lazy[child])

    def _pull_above(self, node: int, levels: int) -> None:
        tree, op = self.tree, self.op
        top = node >> levels
        while node > top:
            node >>= 1
            tree[node] = op(tree[2 * node], tree[2 * node + 1])
