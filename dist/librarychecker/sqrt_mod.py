# Library Checker sqrt_mod: Sqrt Mod
# https://judge.yosupo.jp/problem/sqrt_mod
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


# cplib/modular.py
def sqrt_mod(square, prime):
    square %= prime
    if square < 2:
        return square
    if pow(square, prime >> 1, prime) != 1:
        return None
    t = 0
    while pow((t * t - square) % prime, prime >> 1, prime) <= 1:
        t += 1
    # With r an imagined root of t^2 - square, which has none, the answer is (t + r)^((p + 1) / 2).
    r_squared, x, y = (t * t - square) % prime, 1, 0
    for bit in format((prime + 1) >> 1, "b"):
        x, y = (x * x + y * y % prime * r_squared) % prime, 2 * x * y % prime
        if bit == "1":
            x, y = (x * t + y * r_squared) % prime, (x + y * t) % prime
    return min(x, prime - x)


# solution.py
for _ in range(int(input())):
    y, p = map(int, input().split())
    root = sqrt_mod(y, p)
    write(str(-1 if root is None else root) + "\n")
