# Library Checker point_add_range_sum: Point Add Range Sum
# https://judge.yosupo.jp/problem/point_add_range_sum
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


# cplib/fenwick.py
class FenwickTree:
    def __init__(self, values):
        self.tree = tree = [0] * values if isinstance(values, int) else list(values)
        self.n = n = len(tree)
        for i in range(n):
            above = i | (i + 1)
            if above < n:
                tree[above] += tree[i]

    def add(self, i, delta):
        tree, n = self.tree, self.n
        assert 0 <= i < n
        while i < n:
            tree[i] += delta
            i |= i + 1

    def prefix(self, right):
        assert right >= 0
        tree = self.tree
        total = 0
        while right:
            last = right - 1
            total += tree[last]
            right &= last
        return total

    def sum(self, left, right):
        assert left <= right
        return self.prefix(right) - self.prefix(left)

    def search(self, limit):
        tree, n = self.tree, self.n
        last = -1
        step = 1 << n.bit_length() >> 1
        while step:
            ahead = last + step
            if ahead < n and tree[ahead] <= limit:
                limit -= tree[ahead]
                last = ahead
            step >>= 1
        return last + 1


# solution.py
n, q = map(int, input().split())
tree = FenwickTree(parse_ints(input()))
for _ in range(q):
    kind, a, b = map(int, input().split())
    if kind == 0:
        tree.add(a, b)
    else:
        write(str(tree.sum(a, b)) + "\n")
