# Library Checker vertex_add_subtree_sum: Vertex Add Subtree Sum
# https://judge.yosupo.jp/problem/vertex_add_subtree_sum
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


def euler_tour(tree, root=0):
    order, parent = root_tree(tree, root)
    start = [0] * len(tree)
    size = [1] * len(tree)
    for place in range(len(tree) - 1, 0, -1):
        u = order[place]
        start[u] = place
        size[parent[u]] += size[u]
    return start, [start[u] + size[u] for u in range(len(tree))]


# solution.py
n, q = map(int, input().split())
values = parse_ints(input())
children = [[] for _ in range(n)]
for child, parent in enumerate(map(int, input().split()), 1):
    children[parent].append(child)

start, end = euler_tour(children)
in_preorder = [0] * n
for u in range(n):
    in_preorder[start[u]] = values[u]
sums = FenwickTree(in_preorder)
for _ in range(q):
    query = list(map(int, input().split()))
    u = query[1]
    if query[0] == 0:
        sums.add(start[u], query[2])
    else:
        write(str(sums.sum(start[u], end[u])) + "\n")
