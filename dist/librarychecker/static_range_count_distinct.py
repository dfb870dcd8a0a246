# Library Checker static_range_count_distinct: Static Range Count Distinct
# https://judge.yosupo.jp/problem/static_range_count_distinct
# Bundled by cpkit.
# Includes cplib. Copyright (c) 2026 The cpkit developers. Licence: MIT.

import codecs
import io
import sys
from itertools import chain, repeat, starmap
from math import isqrt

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


def parse_ints(line):
    """Split a long line piece by piece, which takes less time and memory."""
    values, start = [], 0
    while start < len(line):
        stop = line.find(" ", start + 8192) + 1 or len(line)
        values += map(int, line[start:stop].split())
        start = stop
    return values


# cplib/mo.py
def mo_order(ranges):
    q = len(ranges)
    n = max((right for _, right in ranges), default=0) + 1
    width = n // (isqrt(2 * q // 3) + 1) + 1
    keys = []
    for i, (left, right) in enumerate(ranges):
        # The right end sweeps up through one block of left ends, and back through the next.
        block = left // width
        keys.append((block * n + (n - 1 - right if block & 1 else right)) * q + i)
    keys.sort()
    return [key % q for key in keys]


# cplib/sequences.py
def compress(values):
    ranks = [0] * len(values)
    distinct = []
    for i in argsort(values):
        if not distinct or distinct[-1] != values[i]:
            distinct.append(values[i])
        ranks[i] = len(distinct) - 1
    return ranks, distinct


def argsort(values):
    if sys.implementation.name == "cpython" or any(
        type(value) is not int for value in values
    ):
        return sorted(range(len(values)), key=values.__getitem__)
    # PyPy sorts plain ints many times faster than it sorts by a key.
    shift = len(values).bit_length()
    packed = sorted([values[i] << shift | i for i in range(len(values))])
    return [entry & ((1 << shift) - 1) for entry in packed]


# solution.py
n, q = map(int, input().split())
ranks, _ = compress(parse_ints(input()))
ranges = []
for _ in range(q):
    left, right = map(int, input().split())
    ranges.append((left, right))

before, after, last = [-1] * n, [n] * n, [-1] * n
for i, rank in enumerate(ranks):
    before[i], last[rank] = last[rank], i
    if before[i] >= 0:
        after[before[i]] = i


def count_below(places, start, end, limit):
    count = 0
    for i in range(start, end):
        count -= (places[i] - limit) >> 63
    return count


answers = [0] * q
start = end = distinct = 0
for k in mo_order(ranges):
    left, right = ranges[k]
    distinct += count_below(before, end, right, start) - count_below(
        before, right, end, start
    )
    distinct += start - left
    distinct += count_below(after, start, left, right) - count_below(
        after, left, start, right
    )
    start, end, answers[k] = left, right, distinct
for answer in answers:
    write(str(answer) + "\n")
