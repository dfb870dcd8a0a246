# Library Checker two_edge_connected_components: Two-Edge-Connected Components
# https://judge.yosupo.jp/problem/two_edge_connected_components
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


def print_row(values, sep=" ", end="\n"):
    values = values if type(values) is list else list(values)
    if len(values) < 2:
        write(str(values[0]) + end if values else end)
        return
    if len(values) > 1024:
        for i in range(0, len(values), 1024):
            print_row(values[i : i + 1024], sep, sep if i + 1024 < len(values) else end)
        return
    try:
        write(sep.join([str(value) for value in values]) + end)
    except Exception:
        print(*values, sep=sep, end=end)  # Fail as print does.


# cplib/lowlink.py
def _lowlinks(graph):
    parent = [-1] * len(graph)
    depth = [-1] * len(graph)
    order = []
    pending = list(range(len(graph)))
    while pending:
        u = pending.pop()
        if depth[u] < 0:
            depth[u] = depth[parent[u]] + 1 if parent[u] >= 0 else 0
            order.append(u)
            for v in graph[u]:
                if depth[v] < 0:
                    parent[v] = u
                    pending.append(v)
    low = depth[:]
    for u in reversed(order):
        tree_edge = parent[u]
        for v in graph[u]:
            if v == tree_edge:
                tree_edge = -1  # a second edge to the parent does count
            else:
                low[u] = min(low[u], low[v] if parent[v] == u else depth[v])
    return order, parent, depth, low


def two_edge_components(graph):
    order, parent, depth, low = _lowlinks(graph)
    components = []
    label = [0] * len(graph)
    for u in order:
        if low[u] == depth[u]:
            label[u] = len(components)
            components.append([u])
        else:
            label[u] = label[parent[u]]
            components[label[u]].append(u)
    return components


# solution.py
n, m = map(int, input().split())
neighbours = [[] for _ in range(n)]
for _ in range(m):
    a, b = map(int, input().split())
    neighbours[a].append(b)
    neighbours[b].append(a)

components = two_edge_components(neighbours)
print(len(components))
for component in components:
    print_row([len(component), *component])
