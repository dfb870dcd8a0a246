# Library Checker static_convex_hull: Static Convex Hull
# https://judge.yosupo.jp/problem/static_convex_hull
# Bundled by cpkit.

import codecs
import io
import os
import sys
from itertools import chain as chain_, repeat, starmap

# Helpers added by cpkit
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
        pieces.append(decoder.decode(data, final=not data))
        if "\n" in pieces[-1]:
            lines = "".join(pieces).split("\n")
            pieces = [lines.pop()]
            yield lines
    if any(pieces):
        yield ["".join(pieces)]


at_end = starmap(input, repeat(()))  # The built-in, which raises EOFError.
stdin_lines = chain_(chain_.from_iterable(read_blocks(sys.stdin)), at_end)
input, read_int = stdin_lines.__next__, map(int, stdin_lines).__next__


def print2(a, b):
    try:
        write(str(a) + " " + str(b) + "\n")
    except Exception:
        print(a, b)  # Fail as print does.


def rough_order(keys, sign):
    """Order the indices by the leading bits of keys made of ints, or return None for other keys."""
    kind, shift = type(keys[0]), len(keys).bit_length()
    is_row = kind is tuple or kind is list
    width = len(keys[0]) if is_row else 1
    for key in keys:
        if width > 5 or type(key) is not kind or is_row and len(key) != width:
            return None
    codes, room = [0] * len(keys), 61 - shift
    for field in range(width):
        column = [key[field] for key in keys] if is_row else keys
        for value in column:
            if type(value) is not int:
                return None
        low = min(column)
        bits = (max(column) - low).bit_length()
        kept = min(bits, room)
        room -= kept
        for i in range(len(keys) if kept else 0):
            codes[i] = (codes[i] << kept) + ((column[i] - low) >> (bits - kept))
    codes = [(sign * codes[i] << shift) + i for i in range(len(keys))]
    codes.sort()
    return [code & ((1 << shift) - 1) for code in codes]


def sort_by_ints(values, key=None, reverse=False):
    """Do what values.sort does. PyPy sorts ints much faster than anything else."""
    if len(values) > 3000:
        keys = values if key is None else list(map(key, values))
        order = rough_order(keys, -1 if reverse else 1)
        if order:
            values[:] = [values[i] for i in order]
    values.sort(key=key, reverse=reverse)


def sorted_by_ints(values, key=None, reverse=False):
    values = list(values)
    sort_by_ints(values, key, reverse)
    return values


# cplib/sequences.py
def argsort(values):
    if sys.implementation.name == "cpython" or any(
        type(value) is not int for value in values
    ):
        return sorted(range(len(values)), key=values.__getitem__)
    # PyPy sorts plain ints many times faster than it sorts by a key.
    shift = len(values).bit_length()
    packed = sorted([values[i] << shift | i for i in range(len(values))])
    return [entry & ((1 << shift) - 1) for entry in packed]


# cplib/convex_hull.py
def convex_hull(points):
    given = list(points)
    # Pairs are slow to compare, and once they are in order of x the sort compares few.
    ordered = sorted_by_ints([given[i] for i in argsort([x for x, _ in given])])
    if not ordered or ordered[0] == ordered[-1]:
        return ordered[:1]
    return _half_hull(ordered)[:-1] + _half_hull(reversed(ordered))[:-1]


def _half_hull(points):
    chain = []
    for point in points:
        x, y = point
        while len(chain) > 1:
            (ax, ay), (bx, by) = chain[-2], chain[-1]
            if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                break
            chain.pop()
        chain.append(point)
    return chain


# solution.py
for _ in range(int(input())):
    points = []
    for _ in range(read_int()):
        x, y = map(int, input().split())
        points.append((x, y))
    hull = convex_hull(points)
    write(str(len(hull)) + "\n")
    for x, y in hull:
        print2(x, y)
