# Library Checker staticrmq: Static RMQ
# https://judge.yosupo.jp/problem/staticrmq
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


def parse_ints(line):
    """Split a long line piece by piece, which takes less time and memory."""
    values, start = [], 0
    while start < len(line):
        stop = line.find(" ", start + 8192) + 1 or len(line)
        values += map(int, line[start:stop].split())
        start = stop
    return values


# cplib/sparse_table.py
class SparseTable:
    def __init__(self, values, op):
        self.op = op
        row = list(values)
        self.rows = [row]  # rows[k][i] is the fold of values[i : i + 2**k]
        half = 1
        while half < len(row):
            row = [op(row[i], row[i + half]) for i in range(len(row) - half)]
            self.rows.append(row)
            half *= 2

    def query(self, left, right):
        assert 0 <= left < right
        level = (right - left).bit_length() - 1
        row = self.rows[level]
        return self.op(row[left], row[right - (1 << level)])


# solution.py
n, q = map(int, input().split())
table = SparseTable(parse_ints(input()), min)
for _ in range(q):
    left, right = map(int, input().split())
    write(str(table.query(left, right)) + "\n")
