# Library Checker range_affine_point_get: Range Affine Point Get
# https://judge.yosupo.jp/problem/range_affine_point_get
# Bundled by cpkit.
# Includes cplib. Copyright (c) 2026 The cpkit developers. Licence: MIT.

import codecs
import io
import os
import sys
from itertools import chain, repeat, starmap

# Helpers added by cpkit
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)


write = sys.stdout.write


def read_blocks(stream):
    """Yield the lines of stdin, a list at a time, as soon as they arrive."""
    decoder = codecs.getincrementaldecoder(stream.encoding)(stream.errors)
    if sys.platform == "win32":
        decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
    may_wait = not os.path.isfile(stream.fileno())
    pieces, data = [], True
    while data:
        if may_wait:
            sys.stdout.flush()
        data = stream.buffer.read1(8192)
        lines = decoder.decode(data, final=not data).split("\n")
        pieces.append(lines[0])
        if len(lines) > 1:
            lines[0] = "".join(pieces)
            pieces = [lines.pop()]
            yield lines
    if any(pieces):
        yield ["".join(pieces)]


at_end = starmap(input, repeat(()))  # The built-in, which raises EOFError.
input = chain(chain.from_iterable(read_blocks(sys.stdin)), at_end).__next__


def parse_ints(line):
    """Split a long line piece by piece, which takes less time and memory."""
    values, start = [], 0
    while start < len(line):
        stop = line.find(" ", start + 8192) + 1 or len(line)
        values += map(int, line[start:stop].split())
        start = stop
    return values


# cplib/lazy_segment_tree.py
class LazySegmentTree:
    def __init__(
        self,
        values,
        op,
        identity,
        act,
        compose,
        no_update,
    ):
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

    def get(self, i):
        return self.query(i, i + 1)

    def set(self, i, value):
        assert 0 <= i < self.n
        self._push_above(self.size + i, self.height)
        self.tree[self.size + i] = value
        self._pull_above(self.size + i, self.height)

    def query(self, left, right):
        assert 0 <= left <= right <= self.n
        if left == right:
            return self.identity
        tree, lazy, op, act, no_update = (
            self.tree,
            self.lazy,
            self.op,
            self.act,
            self.no_update,
        )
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

    def query_all(self):
        return self.tree[1]

    def apply(self, left, right, update):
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

    def max_right(self, left, ok):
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

    def min_left(self, right, ok):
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

    def _update(self, node, update):
        self.tree[node] = self.act(update, self.tree[node])
        self.lazy[node] = self.compose(update, self.lazy[node])

    def _push_above(self, node, levels):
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

    def _pull_above(self, node, levels):
        tree, op = self.tree, self.op
        top = node >> levels
        while node > top:
            node >>= 1
            tree[node] = op(tree[2 * node], tree[2 * node + 1])


# solution.py
MOD = 998244353
LOW = (1 << 30) - 1  # the update x -> bx + c is b << 30 | c


def first(x, y):
    return y if x < 0 else x


def act(update, x):
    return ((update >> 30) * x + (update & LOW)) % MOD


def compose(new, old):
    return (new >> 30) * (old >> 30) % MOD << 30 | act(new, old & LOW)


n, q = map(int, input().split())
tree = LazySegmentTree(parse_ints(input()), first, -1, act, compose, 1 << 30)
for _ in range(q):
    query = list(map(int, input().split()))
    if query[0] == 0:
        _, left, right, b, c = query
        tree.apply(left, right, b << 30 | c)
    else:
        write(str(tree.get(query[1])) + "\n")
