# CodeChef BIGPIZA: Socializing Game around Pizza
# https://www.codechef.com/problems/BIGPIZA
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
stdin_lines = chain(chain.from_iterable(read_blocks(sys.stdin)), at_end)
input, read_int = stdin_lines.__next__, map(int, stdin_lines).__next__


# cplib/games.py
def mex(values):
    values = list(values)
    present = [False] * (len(values) + 1)
    for value in values:
        if 0 <= value < len(values):
            present[value] = True
    return present.index(False)


class OctalGame:
    def __init__(self, code):
        whole, point, digits = code.partition(".")
        if whole not in ("", "0") or not point:
            raise ValueError(f"an octal code looks like '0.07', not {code!r}")
        self.digits = [int(digit, 8) for digit in digits]
        self.values = [0]
        self.start = self.period = 0

    def grundy(self, n):
        values = self.values
        while n >= len(values) and not self.period:
            values.append(mex(self._options(len(values))))
            if len(values) % 32 == 0:
                self._prove_period()
        if n >= len(values):
            n = self.start + (n - self.start) % self.period
        return values[n]

    def _options(self, n):
        values = self.values
        options = []
        for taken, digit in enumerate(self.digits[:n], 1):
            rest = n - taken
            if digit & (2 if rest else 1):
                options.append(values[rest])
            if digit & 4:
                options += [
                    values[a] ^ values[rest - a] for a in range(1, rest // 2 + 1)
                ]
        return options

    def _prove_period(self):
        # Guy-Smith: if g(n + p) = g(n) for s <= n < 2s + p + t, where s >= 1 and a move
        # takes at most t tokens, then it holds for every n >= s.
        values = self.values
        for period in range(1, len(values) // 2):
            start = len(values) - period
            while start and values[start - 1] == values[start - 1 + period]:
                start -= 1
            if 2 * (max(start, 1) + period) + len(self.digits) <= len(values):
                self.start, self.period = start, period
                return


# solution.py
# A chord takes two points and leaves up to two groups that no later chord can join.
game = OctalGame("0.07")

for _ in range(int(input())):
    n = read_int()
    write("Arjuna\n" if game.grundy(n) else "Bhima\n")
