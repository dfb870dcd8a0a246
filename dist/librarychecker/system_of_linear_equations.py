# Library Checker system_of_linear_equations: System of Linear Equations
# https://judge.yosupo.jp/problem/system_of_linear_equations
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


def parse_ints(line):
    """Split a long line piece by piece, which takes less time and memory."""
    values, start = [], 0
    while start < len(line):
        stop = line.find(" ", start + 8192) + 1 or len(line)
        values += map(int, line[start:stop].split())
        start = stop
    return values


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


# cplib/gauss.py
def solve_linear(matrix, targets, prime):
    assert len(matrix) == len(targets)
    unknowns = len(matrix[0])
    rows, pivots, _ = _echelon([[*row, -y] for row, y in zip(matrix, targets)], prime)
    if unknowns in pivots:
        return None
    # The targets are one more free column, whose unknown is 1 in the solution.
    free = sorted(set(range(unknowns + 1)) - set(pivots))
    reduced = _substitute_back(rows, pivots, free, prime)
    vectors = []
    for k, column in enumerate(free):
        vector = [0] * (unknowns + 1)
        vector[column] = 1
        for row, pivot in zip(reduced, pivots):
            vector[pivot] = -row[k] % prime
        vectors.append(vector[:unknowns])
    return vectors[-1], vectors[:-1]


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


def _substitute_back(rows, pivots, columns, prime):
    reduced = [[row[column] for column in columns] for row in rows[: len(pivots)]]
    for below in range(len(pivots) - 1, 0, -1):
        for above in range(below):
            _subtract(
                reduced[above], reduced[below], rows[above][pivots[below]], 0, prime
            )
    return reduced


def _subtract(row, other, times, start, prime):
    if times:
        times = prime - times
        for j in range(start, len(row)):
            row[j] = (row[j] + times * other[j]) % prime


# solution.py
n, m = map(int, input().split())
matrix = [list(map(int, input().split())) for _ in range(n)]
solved = solve_linear(matrix, parse_ints(input()), 998244353)
if solved is None:
    print(-1)
else:
    solution, basis = solved
    print(len(basis))
    for vector in [solution, *basis]:
        print_row(vector)
