# Library Checker scc: Strongly Connected Components
# https://judge.yosupo.jp/problem/scc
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


# cplib/scc.py
def scc_labels(graph):
    # Gabow's path-based search. A vertex's state is 0 until it is visited, then its place in
    # `open_vertices` (from 1), and at last minus the count of components closed so far.
    state = [0] * len(graph)
    open_vertices = []
    starts = []  # the places at which a component may begin
    closed = 0
    pending = list(range(len(graph)))
    while pending:
        u = pending.pop()
        if u < 0:  # the search leaves the vertex at place -u
            if starts[-1] == -u:
                start = starts.pop()
                closed += 1
                while len(open_vertices) >= start:
                    state[open_vertices.pop()] = -closed
        elif state[u]:
            while 0 < state[u] < starts[-1]:
                starts.pop()
        elif not graph[u]:
            closed += 1
            state[u] = -closed
        else:
            open_vertices.append(u)
            state[u] = place = len(open_vertices)
            starts.append(place)
            pending.append(-place)
            pending += graph[u]
    return [closed + label for label in state]


def scc(graph):
    labels = scc_labels(graph)
    components = [[] for _ in range(max(labels, default=-1) + 1)]
    for u, label in enumerate(labels):
        components[label].append(u)
    return components


# solution.py
n, m = map(int, input().split())
graph = [[] for _ in range(n)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)

components = scc(graph)
print(len(components))
for component in components:
    print_row([len(component), *component])
