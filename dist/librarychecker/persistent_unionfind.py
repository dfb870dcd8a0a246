# Library Checker persistent_unionfind: Persistent Unionfind
# https://judge.yosupo.jp/problem/persistent_unionfind
# Bundled by cpkit.
# Includes cplib. Copyright (c) 2026 The cpkit developers. Licence: MIT.

import codecs
import io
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
    pieces, data = [], True
    while data:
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


# cplib/rollback_dsu.py
class RollbackDSU:
    def __init__(self, n):
        self.parent = [-1] * n  # a root holds minus the size of its set
        self.count = n
        # For each call of `union`: the root that was hung below another, or -1, and its entry.
        self.history = []

    def find(self, a):
        assert a >= 0
        parent = self.parent
        while parent[a] >= 0:
            a = parent[a]
        return a

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        parent = self.parent
        if parent[a] > parent[b]:
            a, b = b, a
        self.history.append(-1 if a == b else b)
        self.history.append(parent[b])
        if a == b:
            return False
        parent[a] += parent[b]
        parent[b] = a
        self.count -= 1
        return True

    def same(self, a, b):
        return self.find(a) == self.find(b)

    def size(self, a):
        return -self.parent[self.find(a)]

    def undo(self):
        entry, root = self.history.pop(), self.history.pop()
        if root >= 0:
            parent = self.parent
            parent[parent[root]] -= entry
            parent[root] = entry
            self.count += 1

    def snapshot(self):
        return len(self.history) // 2

    def rollback(self, snapshot):
        assert 0 <= snapshot <= self.snapshot()
        for _ in range(self.snapshot() - snapshot):
            self.undo()


# solution.py
n, q = map(int, input().split())
queries = []
following = [[] for _ in range(q + 1)]  # the empty graph, version -1, is the last
for i in range(q):
    kind, version, u, v = map(int, input().split())
    queries.append((kind, u, v))
    following[version].append(i)

UNDO = -1
sets = RollbackDSU(n)
answers = [-1] * q
pending = following[-1]
while pending:
    i = pending.pop()
    if i == UNDO:
        sets.undo()
        continue
    kind, u, v = queries[i]
    if kind == 0:
        sets.union(u, v)
        pending.append(UNDO)
        pending += following[i]
    else:
        answers[i] = int(sets.same(u, v))
for answer in answers:
    if answer >= 0:
        write(str(answer) + "\n")
