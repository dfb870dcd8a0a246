# Library Checker jump_on_tree: Jump on Tree
# https://judge.yosupo.jp/problem/jump_on_tree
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


# cplib/heavy_light.py
class HeavyLight:
    def __init__(self, tree, root=0):
        order, parent = root_tree(tree, root)
        self.parent = parent
        self.size = size = [1] * len(tree)
        heavy = [-1] * len(tree)
        for u in order[:0:-1]:
            above = parent[u]
            size[above] += size[u]
            if heavy[above] < 0 or size[u] > size[heavy[above]]:
                heavy[above] = u
        # A heavy child comes straight after its parent; light ones fill in from the far end.
        self.place = place = [0] * len(tree)
        self.top = top = list(range(len(tree)))
        self.depth = depth = [0] * len(tree)
        self.vertex_at = vertex_at = [root] * len(tree)
        end = size[:]
        for u in order[1:]:
            above = parent[u]
            if u == heavy[above]:
                place[u] = place[above] + 1
                top[u] = top[above]
            else:
                end[above] -= size[u]
                place[u] = end[above]
            end[u] += place[u]
            depth[u] = depth[above] + 1
            vertex_at[place[u]] = u

    def lca(self, u, v):
        place, top = self.place, self.top
        while top[u] != top[v]:
            if place[u] < place[v]:
                u, v = v, u
            u = self.parent[top[u]]
        return u if place[u] < place[v] else v

    def distance(self, u, v):
        return self.depth[u] + self.depth[v] - 2 * self.depth[self.lca(u, v)]

    def ancestor(self, u, k):
        assert k >= 0
        depth, top = self.depth, self.top
        wanted = depth[u] - k
        if wanted < 0:
            return -1
        while depth[top[u]] > wanted:
            u = self.parent[top[u]]
        return self.vertex_at[self.place[u] - depth[u] + wanted]

    def jump(self, u, v, k):
        meeting_depth = self.depth[self.lca(u, v)]
        up, down = self.depth[u] - meeting_depth, self.depth[v] - meeting_depth
        if k <= up:
            return self.ancestor(u, k)
        return self.ancestor(v, up + down - k) if k <= up + down else -1

    def path(self, u, v, edges=False):
        place, top = self.place, self.top
        ranges = []
        while True:
            if place[u] < place[v]:
                u, v = v, u
            if top[u] == top[v]:
                ranges.append((place[v] + edges, place[u] + 1))
                return ranges
            ranges.append((place[top[u]], place[u] + 1))
            u = self.parent[top[u]]

    def subtree(self, u):
        return self.place[u], self.place[u] + self.size[u]


# solution.py
n, q = map(int, input().split())
neighbours = [[] for _ in range(n)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    neighbours[a].append(b)
    neighbours[b].append(a)

tree = HeavyLight(neighbours)
for _ in range(q):
    s, t, k = map(int, input().split())
    write(str(tree.jump(s, t, k)) + "\n")
