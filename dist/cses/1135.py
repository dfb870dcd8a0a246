# CSES 1135: Distance Queries
# https://cses.fi/problemset/task/1135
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


# cplib/tree.py
def root_tree(tree, root=0):
    parent = [-1] * len(tree)
    order = []
    pending = [root]
    for _ in tree:
        if not pending:
            break
        u = pending.pop()
        order.append(u)
        for v in tree[u]:
            if v != parent[u]:
                parent[v] = u
                pending.append(v)
    if pending or parent[root] >= 0 or parent.count(-1) > 1:
        raise ValueError(
            "not a tree: there is a cycle, or a vertex that cannot be reached"
        )
    return order, parent


# cplib/lca.py
class LCA:
    def __init__(self, tree, root=0):
        self.order, self.parent = order, parent = root_tree(tree, root)
        self.place = place = [0] * len(tree)
        self.depth = depth = [0] * len(tree)
        for i, u in enumerate(order[1:], 1):
            place[u] = i
            depth[u] = depth[parent[u]] + 1
        # Between two vertices in preorder, the earliest parent is their common ancestor.
        row = [place[parent[u]] for u in order[1:]]
        self.rows = [row]  # a sparse table of minima, inlined for speed
        half = 1
        while half < len(row):
            row = row[:]
            for i in range(len(row) - half):
                if row[i + half] < row[i]:
                    row[i] = row[i + half]
            del row[-half:]
            self.rows.append(row)
            half *= 2

    def lca(self, u, v):
        if u == v:
            return u
        left, right = self.place[u], self.place[v]
        if left > right:
            left, right = right, left
        level = (right - left).bit_length() - 1
        row = self.rows[level]
        return self.order[min(row[left], row[right - (1 << level)])]

    def distance(self, u, v):
        return self.depth[u] + self.depth[v] - 2 * self.depth[self.lca(u, v)]


# solution.py
n, q = map(int, input().split())
neighbours = [[] for _ in range(n)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    neighbours[a - 1].append(b - 1)
    neighbours[b - 1].append(a - 1)

tree = LCA(neighbours)
for _ in range(q):
    a, b = map(int, input().split())
    write(str(tree.distance(a - 1, b - 1)) + "\n")
