# Library Checker point_set_range_composite: Point Set Range Composite
# https://judge.yosupo.jp/problem/point_set_range_composite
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


# cplib/segment_tree.py
class SegmentTree:
    def __init__(self, values, op, identity):
        leaves = list(values)
        self.n = len(leaves)
        self.size = size = 1 << (self.n - 1).bit_length()
        self.op, self.identity = op, identity
        self.tree = tree = [identity] * (2 * size)
        tree[size : size + self.n] = leaves
        for node in range(size - 1, 0, -1):
            tree[node] = op(tree[2 * node], tree[2 * node + 1])

    def get(self, i):
        assert 0 <= i < self.n
        return self.tree[self.size + i]

    def set(self, i, value):
        assert 0 <= i < self.n
        tree, op = self.tree, self.op
        node = self.size + i
        tree[node] = value
        while node > 1:
            value = op(tree[node & -2], tree[node | 1])
            node >>= 1
            tree[node] = value

    def query(self, left, right):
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

    def query_all(self):
        return self.tree[1]

    def max_right(self, left, ok):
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

    def min_left(self, right, ok):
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


# solution.py
MOD = 998244353
LOW = (1 << 30) - 1  # ax + b is a << 30 | b


def then(f, g):
    a = g >> 30
    return a * (f >> 30) % MOD << 30 | (a * (f & LOW) + (g & LOW)) % MOD


n, q = map(int, input().split())
functions = []
for _ in range(n):
    a, b = map(int, input().split())
    functions.append(a << 30 | b)

tree = SegmentTree(functions, then, 1 << 30)
for _ in range(q):
    kind, i, j, k = map(int, input().split())
    if kind == 0:
        tree.set(i, j << 30 | k)
    else:
        write(str(then(k, tree.query(i, j))) + "\n")
