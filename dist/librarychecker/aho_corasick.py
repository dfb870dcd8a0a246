# Library Checker aho_corasick: Aho Corasick
# https://judge.yosupo.jp/problem/aho_corasick
# Bundled by cpkit.
# Includes cplib. Copyright (c) 2026 The cpkit developers. Licence: MIT.

import codecs
import io
import sys
from array import array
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


def print2(a, b):
    try:
        write(str(a) + " " + str(b) + "\n")
    except Exception:
        print(a, b)  # Fail as print does.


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
        words, size = [], 0
        for value in values:
            words.append(str(value))
            size += len(words[-1])
            if size > 65536:
                break
        else:
            write(sep.join(words) + end)
            return
    except Exception:
        pass
    print(*values, sep=sep, end=end)  # Too long to copy, or about to fail.


# cplib/aho_corasick.py
class AhoCorasick:
    def __init__(self, patterns):
        self.patterns = list(patterns)
        assert all(self.patterns)
        letters = set("".join(self.patterns))
        self.codes = {letter: code for code, letter in enumerate(sorted(letters))}
        self.parent = [-1]
        self.ends = []
        self.moves = array("i", [0]) * len(letters)  # a row for each state
        self._add_prefixes()
        self.link = [0] * len(self.parent)
        self.order = [0]
        self._add_links()
        self.matches = matches = [0] * len(self.parent)
        for state in self.ends:
            matches[state] += 1
        for state in self.order:
            matches[state] += matches[self.link[state]]

    def step(self, state, letter):
        code = self.codes.get(letter, -1)
        return self.moves[state * len(self.codes) + code] if code >= 0 else 0

    def count(self, text):
        visits = [0] * len(self.link)
        state = 0
        for letter in text:
            state = self.step(state, letter)
            visits[state] += 1
        for state in reversed(self.order):
            visits[self.link[state]] += visits[state]
        return [visits[state] for state in self.ends]

    def find_all(self, text):
        ending_at = {}
        for index, state in enumerate(self.ends):
            ending_at.setdefault(state, []).append(index)
        longest = [0] * len(self.link)  # each state's longest suffix that is a pattern
        for state in self.order:
            longest[state] = state if state in ending_at else longest[self.link[state]]
        state = 0
        for end, letter in enumerate(text, 1):
            state = self.step(state, letter)
            found = longest[state]
            while found:
                for index in ending_at[found]:
                    yield end - len(self.patterns[index]), index
                found = longest[self.link[found]]

    def _add_prefixes(self):
        codes, parent, moves = self.codes, self.parent, self.moves
        empty_row = moves[:]
        for pattern in self.patterns:
            state = 0
            for letter in pattern:
                slot = state * len(codes) + codes[letter]
                if not moves[slot]:
                    moves[slot] = len(parent)
                    parent.append(state)
                    moves += empty_row
                state = moves[slot]
            self.ends.append(state)

    def _add_links(self):
        link, moves, order, width = self.link, self.moves, self.order, len(self.codes)
        for state in order:
            row, fallback_row = state * width, link[state] * width
            for code in range(width):
                child = moves[row + code]
                if child:
                    link[child] = moves[fallback_row + code] if state else 0
                    order.append(child)
                else:
                    moves[row + code] = moves[fallback_row + code]


# solution.py
automaton = AhoCorasick([input().strip() for _ in range(int(input()))])
print(len(automaton.link))
for state in range(1, len(automaton.link)):
    print2(automaton.parent[state], automaton.link[state])
print_row(automaton.ends)
