# Library Checker sort_points_by_argument: Sort Points by Argument
# https://judge.yosupo.jp/problem/sort_points_by_argument
# Bundled by cpkit.
# Includes cplib. Copyright (c) 2026 The cpkit developers. Licence: MIT.

import codecs
import io
import sys
from functools import cmp_to_key
from itertools import chain, repeat, starmap
from math import atan2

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


# cplib/geometry.py
def sort_by_angle(points):
    # Floats get it nearly right, and leave the exact sort about n of its slow comparisons.
    ordered = sorted(points, key=lambda point: atan2(point[1], point[0]))
    ordered.sort(key=cmp_to_key(_compare_angles))
    return ordered


def _compare_angles(a, b):
    return _sector(a) - _sector(b) or a[1] * b[0] - a[0] * b[1]


def _sector(point):
    x, y = point
    return -1 if y < 0 else 1 if y > 0 or x < 0 else 0


# solution.py
points = []
for _ in range(int(input())):
    x, y = map(int, input().split())
    points.append((x, y))
for x, y in sort_by_angle(points):
    print2(x, y)
