# Library Checker unionfind: Unionfind
# https://judge.yosupo.jp/problem/unionfind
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


# cplib/dsu.py
class DSU:
    def __init__(self, n):
        self.parent = [-1] * n  # a root holds minus the size of its set
        self.count = n

    def find(self, a):
        assert a >= 0
        parent = self.parent
        root = a
        while parent[root] >= 0:
            root = parent[root]
        while a != root:
            parent[a], a = root, parent[a]
        return root

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        if a == b:
            return False
        parent = self.parent
        if parent[a] > parent[b]:
            a, b = b, a
        parent[a] += parent[b]
        parent[b] = a
        self.count -= 1
        return True

    def same(self, a, b):
        return self.find(a) == self.find(b)

    def size(self, a):
        return -self.parent[self.find(a)]

    def groups(self):
        members = [[] for _ in self.parent]
        for a in range(len(members)):
            members[self.find(a)].append(a)
        return [group for group in members if group]


# solution.py
n, q = map(int, input().split())
sets = DSU(n)
for _ in range(q):
    kind, u, v = map(int, input().split())
    if kind == 0:
        sets.union(u, v)
    else:
        write(str(int(sets.same(u, v))) + "\n")
