# Library Checker cycle_detection: Cycle Detection (Directed)
# https://judge.yosupo.jp/problem/cycle_detection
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


# cplib/trails.py
def find_cycle(n, edges, directed=False):
    first, following, target = _arcs(n, edges, directed)
    on_path = [False] * n
    for root in range(n):
        u, path = root, [-1]  # the arcs from the root to u, after a stand-in for none
        while path:
            arc = first[u]
            if (
                arc < 0
            ):  # a vertex that is entered again has no arcs left, and so ends here too
                on_path[u] = False
                u = target[path.pop() ^ 1]
                continue
            on_path[u] = True
            first[u] = following[arc]
            if arc ^ 1 != path[-1]:
                path.append(arc)
                u = target[arc]
                if on_path[u]:
                    vertices = [target[arc ^ 1] for arc in path[1:]]
                    start = vertices.index(u)
                    return vertices[start:], [arc >> 1 for arc in path[start + 1 :]]
    return None


def _arcs(n, edges, directed):
    first = [-1] * n
    following = [-1] * (2 * len(edges))
    target = [0] * (2 * len(edges) + 2)
    for i in range(len(edges) - 1, -1, -1):
        u, v = edges[i]
        assert 0 <= u < n and 0 <= v < n
        target[2 * i], target[2 * i + 1] = v, u
        following[2 * i], first[u] = first[u], 2 * i
        if not directed:
            following[2 * i + 1], first[v] = first[v], 2 * i + 1
    return first, following, target


# solution.py
n, m = map(int, input().split())
edges = []
for _ in range(m):
    u, v = map(int, input().split())
    edges.append((u, v))

cycle = find_cycle(n, edges, directed=True)
if cycle is None:
    print(-1)
else:
    _, indices = cycle
    print(len(indices))
    for index in indices:
        write(str(index) + "\n")
