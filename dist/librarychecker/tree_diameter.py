# Library Checker tree_diameter: Tree Diameter
# https://judge.yosupo.jp/problem/tree_diameter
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


# cplib/shortest_paths.py
def path_to(parent, target):
    path = []
    while target >= 0:
        path.append(target)
        target = parent[target]
    return path[::-1]


# cplib/diameter.py
def weighted_diameter(n, edges):
    # Peel leaves, with no adjacency lists: a leaf's one edge is the XOR of those that it has left.
    degree, parent, weight = [0] * n, [0] * n, [0] * n
    for u, v, length in edges:
        degree[u] += 1
        degree[v] += 1
        parent[u] ^= v
        parent[v] ^= u
        weight[u] += length
        weight[v] += length
    peeled = [u for u in range(1, n) if degree[u] == 1]
    for u in peeled:
        above = parent[u]
        degree[above] -= 1
        parent[above] ^= u
        weight[above] -= weight[u]
        if above and degree[above] == 1:
            peeled.append(above)
    if degree[0] or not len(peeled) == len(edges) == n - 1:
        raise ValueError(
            "not a tree: there is a cycle, or a vertex that cannot be reached"
        )
    parent[0] = -1
    return _longest_path([0, *reversed(peeled)], parent, weight)


def _longest_path(order, parent, weight):
    height = [0] * len(order)
    deepest = list(range(len(order)))
    best = first = last = 0
    for u in order[:0:-1]:
        above, reach = parent[u], height[u] + weight[u]
        if height[above] + reach > best:
            best, first, last = height[above] + reach, deepest[above], deepest[u]
        if reach > height[above]:
            height[above], deepest[above] = reach, deepest[u]
    up, down = path_to(parent, first), path_to(parent, last)
    shared = 0
    while shared < min(len(up), len(down)) and up[shared] == down[shared]:
        shared += 1
    return best, up[shared:][::-1] + down[shared - 1 :]


# solution.py
n = int(input())
edges = []
for _ in range(n - 1):
    a, b, weight = map(int, input().split())
    edges.append((a, b, weight))

total, path = weighted_diameter(n, edges)
print(total, len(path))
print_row(path)
