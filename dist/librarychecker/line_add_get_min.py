# Library Checker line_add_get_min: Line Add Get Min
# https://judge.yosupo.jp/problem/line_add_get_min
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


# cplib/li_chao.py
class LiChaoTree:
    def __init__(self, low, high):
        self.low, self.high = low, high
        self.slopes = []
        self.intercepts = []
        self.children = []  # two a node; 0 for none

    def add(self, slope, intercept):
        slopes, intercepts, children = self.slopes, self.intercepts, self.children
        low, high, node = self.low, self.high, 0
        while node < len(slopes):
            middle = (low + high) >> 1
            if slope * middle + intercept < slopes[node] * middle + intercepts[node]:
                slope, slopes[node] = slopes[node], slope
                intercept, intercepts[node] = intercepts[node], intercept
            # The line that lost in the middle can win on one side only.
            if slope > slopes[node]:
                high, slot = middle, 2 * node
            else:
                low, slot = middle + 1, 2 * node + 1
            if low >= high:
                return
            node = children[slot] = children[slot] or len(slopes)
        slopes.append(slope)
        intercepts.append(intercept)
        children += 0, 0

    def minimum(self, x):
        slopes, intercepts, children = self.slopes, self.intercepts, self.children
        low, high, node = self.low, self.high, 0
        assert low <= x < high
        least = slopes[0] * x + intercepts[0]
        while True:
            middle = (low + high) >> 1
            if x < middle:
                high, node = middle, children[2 * node]
            else:
                low, node = middle + 1, children[2 * node + 1]
            if not node:
                return least
            y = slopes[node] * x + intercepts[node]
            if y < least:
                least = y


# solution.py
n, q = map(int, input().split())
lines = LiChaoTree(-(10**9), 10**9 + 1)
for _ in range(n):
    slope, intercept = map(int, input().split())
    lines.add(slope, intercept)
for _ in range(q):
    query = list(map(int, input().split()))
    if query[0] == 0:
        lines.add(query[1], query[2])
    else:
        write(str(lines.minimum(query[1])) + "\n")
