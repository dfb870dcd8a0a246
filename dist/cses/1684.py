# CSES 1684: Giant Pizza
# https://cses.fi/problemset/task/1684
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


# cplib/two_sat.py
def two_sat(n, clauses):
    size = 2 * n
    implies = [[] for _ in range(size)]  # ~i indexes from the end
    for a, b in clauses:
        assert -n <= a < n and -n <= b < n
        implies[~a].append(b % size)
        implies[~b].append(a % size)
    labels = scc_labels(implies)
    if any(labels[i] == labels[~i] for i in range(n)):
        return None
    return [labels[i] > labels[~i] for i in range(n)]


# solution.py
def literal(sign, topping):
    index = int(topping) - 1
    return index if sign == "+" else ~index


n, m = map(int, input().split())
wishes = []
for _ in range(n):
    sign_a, a, sign_b, b = input().split()
    wishes.append((literal(sign_a, a), literal(sign_b, b)))

pizza = two_sat(m, wishes)
print("IMPOSSIBLE" if pizza is None else " ".join("+" if on else "-" for on in pizza))
