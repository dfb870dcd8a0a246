# Library Checker predecessor_problem: Predecessor Problem
# https://judge.yosupo.jp/problem/predecessor_problem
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


# cplib/int_set.py
class IntSet:
    def __init__(self, limit, values=()):
        self.limit, self.count = limit, 0
        # A level has a bit for each word of the level below, set unless that word is 0.
        self.levels = [[0] * (limit // 32 + 1)]
        while len(self.levels[-1]) > 1:
            self.levels.append([0] * (len(self.levels[-1]) // 32 + 1))
        for value in values:
            self.add(value)

    def add(self, value):
        assert 0 <= value < self.limit
        words = self.levels[0]
        word = words[value >> 5]
        words[value >> 5] = word | 1 << (value & 31)
        self.count += ~word >> (value & 31) & 1
        if not word:
            for level in range(1, len(self.levels)):
                value >>= 5
                self.levels[level][value >> 5] |= 1 << (value & 31)

    def discard(self, value):
        if value in self:
            self.count -= 1
            for words in self.levels:
                words[value >> 5] ^= 1 << (value & 31)
                value >>= 5
                if words[value]:
                    break

    def at_least(self, x):
        if x >= self.limit:
            return -1
        x = max(x, 0)
        levels = self.levels
        for level in range(len(levels)):
            word = levels[level][x >> 5] >> (x & 31)
            if word:
                x += (word & -word).bit_length() - 1
                while level:
                    level -= 1
                    word = levels[level][x]
                    x = 32 * x + (word & -word).bit_length() - 1
                return x
            x = (x >> 5) + 1
        return -1

    def at_most(self, x):
        x = min(x, self.limit - 1)
        levels, level = self.levels, 0
        while x >= 0:
            word = levels[level][x >> 5] & ((2 << (x & 31)) - 1)
            if word:
                x = (x & -32) + word.bit_length() - 1
                while level:
                    level -= 1
                    x = 32 * x + levels[level][x].bit_length() - 1
                return x
            x = (x >> 5) - 1
            level += 1
        return -1

    def __contains__(self, value):
        return (
            0 <= value < self.limit
            and self.levels[0][value >> 5] >> (value & 31) & 1 == 1
        )

    def __iter__(self):
        value = self.at_least(0)
        while value >= 0:
            yield value
            value = self.at_least(value + 1)

    def __len__(self):
        return self.count


# solution.py
n, q = map(int, input().split())
bits = input()
items = IntSet(n)
for i in range(n):
    if bits[i] == "1":
        items.add(i)
for _ in range(q):
    kind, k = map(int, input().split())
    if kind == 0:
        items.add(k)
    elif kind == 1:
        items.discard(k)
    elif kind == 2:
        write(str(int(k in items)) + "\n")
    elif kind == 3:
        write(str(items.at_least(k)) + "\n")
    else:
        write(str(items.at_most(k)) + "\n")
