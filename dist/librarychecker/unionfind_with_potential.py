# Library Checker unionfind_with_potential: Unionfind with Potential
# https://judge.yosupo.jp/problem/unionfind_with_potential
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


# cplib/weighted_dsu.py
class WeightedDSU:
    def __init__(self, n, mod=None):
        self.parent = [-1] * n  # a root holds minus the size of its set
        self.excess = [0] * n  # x[a] - x[parent[a]]
        self.count, self.mod = n, mod

    def find(self, a):
        assert a >= 0
        parent, excess = self.parent, self.excess
        root, total = a, 0
        while parent[root] >= 0:
            total += excess[root]
            root = parent[root]
        while a != root:
            excess[a], total = total, total - excess[a]
            parent[a], a = root, parent[a]
        return root

    def relate(self, a, b, difference):
        root_a, root_b = self.find(a), self.find(b)
        gap = self._reduced(
            difference - self.excess[a] + self.excess[b]
        )  # between the roots
        if root_a == root_b:
            return gap == 0
        parent = self.parent
        if parent[root_a] < parent[root_b]:
            root_a, root_b, gap = root_b, root_a, -gap
        parent[root_b] += parent[root_a]
        parent[root_a] = root_b
        self.excess[root_a] = gap
        self.count -= 1
        return True

    def difference(self, a, b):
        return (
            self._reduced(self.excess[a] - self.excess[b]) if self.same(a, b) else None
        )

    def same(self, a, b):
        return self.find(a) == self.find(b)

    def size(self, a):
        return -self.parent[self.find(a)]

    def _reduced(self, value):
        return value % self.mod if self.mod else value


# solution.py
n, q = map(int, input().split())
known = WeightedDSU(n, 998244353)
for _ in range(q):
    query = list(map(int, input().split()))
    if query[0] == 0:
        write(str(int(known.relate(query[1], query[2], query[3]))) + "\n")
    else:
        difference = known.difference(query[1], query[2])
        write(str(-1 if difference is None else difference) + "\n")
