# Library Checker range_add_range_min: Range Add Range Min
# https://judge.yosupo.jp/problem/range_add_range_min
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


# cplib/branchless.py
def int_min(a, b):
    gap = a - b
    sign = gap >> 63  # 0 or -1, if the gap fits a machine word
    return b + (gap & sign) if sign == sign >> 1 else min(a, b)


# cplib/range_add.py
class _RangeAddExtreme:
    sign = 1  # the tree holds minima of sign * value

    def __init__(self, values):
        leaves = [self.sign * value for value in values]
        self.n = len(leaves)
        self.size = size = 1 << (self.n - 1).bit_length()
        # A node holds its minimum less its parent's, so nothing is ever pushed down. The
        # padding repeats the last value, and is added to along with it.
        self.tree = tree = [0] * size + leaves + leaves[-1:] * (size - self.n)
        for node in range(len(tree) // 2 - 1, 0, -1):
            tree[node] = least = int_min(tree[2 * node], tree[2 * node + 1])
            tree[2 * node] -= least
            tree[2 * node + 1] -= least

    def add(self, left, right, delta):
        assert 0 <= left <= right <= self.n
        self._add_from(left, self.sign * delta)
        self._add_from(right, -self.sign * delta)

    def get(self, i):
        return self.query(i, i + 1)

    def query(self, left, right):
        assert 0 <= left < right <= self.n
        tree = self.tree
        left += self.size
        right += self.size - 1
        head, tail = tree[left], tree[right]
        while left ^ right > 1:
            # A sibling counts only if it is on the inner side: multiply by 0 or 1.
            head += int_min(tree[left ^ 1] - head, 0) * (~left & 1)
            tail += int_min(tree[right ^ 1] - tail, 0) * (right & 1)
            left >>= 1
            right >>= 1
            head += tree[left]
            tail += tree[right]
        least = int_min(head, tail)
        while left > 1:
            left >>= 1
            least += tree[left]
        return self.sign * least

    def query_all(self):
        assert self.n
        return self.sign * self.tree[1]

    def _add_from(self, i, delta):
        if i == self.n:
            return
        tree = self.tree
        node, change = self.size + i, delta
        while node > 1:
            own = tree[node] + change
            sibling = tree[node ^ 1] + delta * (~node & 1)
            change = int_min(own, sibling)
            tree[node], tree[node ^ 1] = own - change, sibling - change
            node >>= 1
        tree[1] += change


class RangeAddMin(_RangeAddExtreme):
    pass


# solution.py
n, q = map(int, input().split())
tree = RangeAddMin(parse_ints(input()))
for _ in range(q):
    query = list(map(int, input().split()))
    if query[0] == 0:
        tree.add(query[1], query[2], query[3])
    else:
        write(str(tree.query(query[1], query[2])) + "\n")
