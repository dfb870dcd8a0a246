# Codeforces 1719A: Chip Game
# https://codeforces.com/contest/1719/problem/A
# Bundled by cpkit.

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

# solution.py
for _ in range(int(input())):
    n, m = map(int, input().split())
    # Every move is odd, so the number of moves has the parity of the whole distance.
    write("Burenka\n" if (n + m) % 2 else "Tonya\n")
