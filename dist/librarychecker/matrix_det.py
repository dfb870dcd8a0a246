# Library Checker matrix_det: Determinant of Matrix
# https://judge.yosupo.jp/problem/matrix_det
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


# cplib/gauss.py
def determinant(matrix, prime):
    assert all(len(row) == len(matrix) for row in matrix)
    _, pivots, scale = _echelon(matrix, prime)
    return scale if len(pivots) == len(matrix) else 0


def _echelon(matrix, prime):
    rows = [[x % prime for x in row] for row in matrix]
    width = len(rows[0]) if rows else 0
    assert all(len(row) == width for row in rows)
    pivots = []
    scale = 1
    for column in range(width):
        rank = found = len(pivots)
        while found < len(rows) and not rows[found][column]:
            found += 1
        if found == len(rows):
            continue
        lead = rows[found][column]
        scale = scale * (lead if found == rank else -lead) % prime
        inverse = pow(lead, -1, prime)
        pivot_row = [x * inverse % prime for x in rows[found]]
        rows[found] = rows[rank]
        rows[rank] = pivot_row
        pivots.append(column)
        for row in rows[found + 1 :]:
            _subtract(row, pivot_row, row[column], column, prime)
    return rows, pivots, scale


def _subtract(row, other, times, start, prime):
    if times:
        times = prime - times
        for j in range(start, len(row)):
            row[j] = (row[j] + times * other[j]) % prime


# solution.py
n = int(input())
matrix = [list(map(int, input().split())) for _ in range(n)]
print(determinant(matrix, 998244353))
