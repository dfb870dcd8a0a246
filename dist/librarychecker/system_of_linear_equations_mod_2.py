# Library Checker system_of_linear_equations_mod_2: System of Linear Equations (Mod 2)
# https://judge.yosupo.jp/problem/system_of_linear_equations_mod_2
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


# cplib/gf2.py
def gf2_solve(rows, targets, columns):
    assert len(rows) == len(targets)
    # The targets are one more column, at bit 0, whose unknown is 1 in the solution.
    leading = _echelon([row << 1 | y & 1 for row, y in zip(rows, targets)], columns + 1)
    if leading[0]:
        return None
    # Each free column, read downwards, is a vector. Strings are the quick way to transpose.
    width = columns + 1
    table = "".join(
        [format(row, "b").zfill(width) for row in reversed(_reduce(leading))]
    )
    free = [bit for bit in range(width) if not leading[bit]]
    vectors = [(int(table[columns - bit :: width], 2) | 1 << bit) >> 1 for bit in free]
    return vectors[0], vectors[1:]


def _echelon(rows, width):
    leading = [0] * width
    for row in rows:
        assert row >= 0 and row.bit_length() <= width
        while row:
            top = row.bit_length() - 1
            if not leading[top]:
                leading[top] = row
                break
            row ^= leading[top]
    return leading


def _reduce(leading):
    reduced = []
    tops = []
    for top, row in enumerate(leading):
        if row:
            digits = format(row, "b")
            for bit in tops:
                if digits[top - bit] == "1":
                    row ^= reduced[bit]
            tops.append(top)
        reduced.append(row)
    return reduced


# solution.py
n, m = map(int, input().split())
rows = [int(input(), 2) for _ in range(n)]
solved = gf2_solve(rows, list(map(int, input().strip())), m)
if solved is None:
    print(-1)
else:
    solution, basis = solved
    print(len(basis))
    for vector in [solution, *basis]:
        write(str(format(vector, "b").zfill(m)) + "\n")
