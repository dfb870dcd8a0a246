# Library Checker eulerian_trail_undirected: Eulerian Trail (Undirected)
# https://judge.yosupo.jp/problem/eulerian_trail_undirected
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


# cplib/trails.py
def euler_trail(n, edges, directed=False, start=None):
    surplus = [0] * n  # of edges out over edges in; in an undirected graph, its parity
    for u, v in edges:
        surplus[u] += 1
        surplus[v] -= 1
    starts = [
        u for u in range(n) for _ in range(surplus[u] if directed else surplus[u] & 1)
    ]
    if start is None:
        start = starts[0] if starts else edges[0][0] if edges else 0
    if len(starts) > (1 if directed else 2) or (starts and start not in starts):
        return None

    # Hierholzer's method: walk until stuck, and emit the arcs while backing up.
    first, following, target = _arcs(n, edges, directed)
    taken = [False] * len(edges)
    path = []
    trail = []
    u = start
    while path or first[u] >= 0:
        arc = first[u]
        if arc < 0:
            trail.append(path.pop())
            u = target[trail[-1] ^ 1]
        else:
            first[u] = following[arc]
            if not taken[arc >> 1]:
                taken[arc >> 1] = True
                path.append(arc)
                u = target[arc]
    if len(trail) < len(edges):
        return None
    trail.reverse()
    return [start] + [target[arc] for arc in trail], [arc >> 1 for arc in trail]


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
for _ in range(int(input())):
    n, m = map(int, input().split())
    edges = []
    for _ in range(m):
        u, v = map(int, input().split())
        edges.append((u, v))
    trail = euler_trail(n, edges)
    if trail is None:
        write("No\n")
    else:
        vertices, indices = trail
        write("Yes\n")
        print_row(vertices)
        print_row(indices)
