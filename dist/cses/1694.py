# CSES 1694: Download Speed
# https://cses.fi/problemset/task/1694
# Bundled by cpkit.
# Includes cplib. Copyright (c) 2026 The cpkit developers. Licence: MIT.

import codecs
import io
import sys
from itertools import chain, repeat, starmap

# Helpers added by cpkit
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)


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


# cplib/max_flow.py
class MaxFlow:
    def __init__(self, n):
        self.arcs = [[] for _ in range(n)]
        self.head = []  # arc ^ 1 is the reverse of arc
        self.room = []

    def add_edge(self, u, v, capacity):
        assert capacity >= 0
        arc = len(self.head)
        self.arcs[u].append(arc)
        self.arcs[v].append(arc + 1)
        self.head += v, u
        self.room += capacity, 0
        return arc >> 1

    def flow_on(self, edge):
        return self.room[2 * edge + 1]

    def flow(self, source, sink, limit=None):
        assert source != sink
        if limit is None:
            limit = sum(self.room[arc] for arc in self.arcs[source])
        total = 0
        while total < limit:
            level = self._levels(source, sink)
            if level[sink] < 0:
                break
            total += self._saturate(source, sink, level, limit - total)
        return total

    def min_cut(self, source):
        return [level >= 0 for level in self._levels(source, -1)]

    def _levels(self, source, sink):
        arcs, head, room = self.arcs, self.head, self.room
        level = [-1] * len(arcs)
        level[source] = 0
        queue = [source]
        for u in queue:
            deeper = level[u] + 1
            for arc in arcs[u]:
                if room[arc] and level[head[arc]] < 0:
                    v = head[arc]
                    level[v] = deeper
                    if v == sink:
                        return level
                    queue.append(v)
        return level

    def _saturate(self, source, sink, level, limit):
        # Search back from the sink: every vertex with a level leads on to the source.
        arcs, head, room = self.arcs, self.head, self.room
        tried = [0] * len(arcs)
        path = []
        total, u = 0, sink
        while True:
            if u == source:
                amount = min(limit - total, *[room[arc] for arc in path])
                total += amount
                for arc in path:
                    room[arc] -= amount
                    room[arc ^ 1] += amount
                if total == limit:
                    return total
                path, u = [], sink
            around, nearer = arcs[u], level[u] - 1
            for i in range(tried[u], len(around)):
                arc = around[i]
                if level[head[arc]] == nearer and room[arc ^ 1]:
                    tried[u] = i
                    path.append(arc ^ 1)
                    u = head[arc]
                    break
            else:
                if u == sink:
                    return total
                level[u] = -1
                u = head[path.pop()]


# solution.py
n, m = map(int, input().split())
network = MaxFlow(n)
for _ in range(m):
    a, b, speed = map(int, input().split())
    network.add_edge(a - 1, b - 1, speed)
print(network.flow(0, n - 1))
