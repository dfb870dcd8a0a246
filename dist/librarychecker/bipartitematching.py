# Library Checker bipartitematching: Matching on Bipartite Graph
# https://judge.yosupo.jp/problem/bipartitematching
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


def print2(a, b):
    try:
        write(str(a) + " " + str(b) + "\n")
    except Exception:
        print(a, b)  # Fail as print does.


# cplib/matching.py
def bipartite_matching(graph, right_size):
    partner, owner = [-1] * len(graph), [-1] * right_size
    takers = []
    # A right vertex's price is at most the number of owners that must move to make room in it.
    price = [0] * right_size
    unmatched = list(range(len(graph)))
    bids = 0
    while unmatched:
        if bids > len(graph) + right_size:
            takers = takers or _takers(graph, right_size)
            price, bids = _exact_prices(takers, partner, owner), 0
        bids += len(unmatched)
        bidders, unmatched = unmatched, []
        for u in bidders:
            choice, cheapest, runner_up = -1, right_size, right_size
            for v in graph[u]:
                if price[v] < cheapest:
                    choice, cheapest, runner_up = v, price[v], cheapest
                elif price[v] < runner_up:
                    runner_up = price[v]
            if choice >= 0:
                rival = owner[choice]
                if rival >= 0:
                    partner[rival] = -1
                    unmatched.append(rival)
                partner[u], owner[choice], price[choice] = choice, u, runner_up + 1
    return partner


def _takers(graph, right_size):
    takers = [[] for _ in range(right_size)]
    for u, choices in enumerate(graph):
        for v in choices:
            takers[v].append(u)
    return takers


def _exact_prices(takers, partner, owner):
    hopeless = len(owner)
    price = [0 if u < 0 else hopeless for u in owner]
    queue = [v for v in range(len(owner)) if owner[v] < 0]
    for v in queue:
        for u in takers[v]:
            held = partner[u]
            if held >= 0 and price[held] == hopeless:
                price[held] = price[v] + 1
                queue.append(held)
    return price


# solution.py
left, right, m = map(int, input().split())
graph = [[] for _ in range(left)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)

partner = bipartite_matching(graph, right)
print(left - partner.count(-1))
for a, b in enumerate(partner):
    if b >= 0:
        print2(a, b)
