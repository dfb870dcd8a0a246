# Library Checker set_xor_min: Set Xor-Min
# https://judge.yosupo.jp/problem/set_xor_min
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


# cplib/xor_trie.py
class XorTrie:
    def __init__(self, values=()):
        # Only leaves and forks are nodes. Node 0 is the empty trie, and its slot 0 holds the root.
        self.children = [0, 0]  # two slots for each node
        self.bit = [-1]  # where a fork's values part; -1 for a leaf
        self.key = [-1]  # a value that agrees with all the node's values above that bit
        self.copies = [0]  # how many values are below the node
        for value in values:
            self.add(value)

    def add(self, value):
        assert value >= 0
        children, bit, key, copies = self.children, self.bit, self.key, self.copies
        slot, node = 0, children[0]
        while (key[node] ^ value) >> (bit[node] + 1) == 0:
            copies[node] += 1
            if bit[node] < 0:
                return
            slot = 2 * node + (value >> bit[node] & 1)
            node = children[slot]
        children[slot] = leaf = self._new_node(-1, value, 1)
        if node:
            parting = (key[node] ^ value).bit_length() - 1
            children[slot] = fork = self._new_node(parting, value, copies[node] + 1)
            slot = 2 * fork + (value >> parting & 1)
            children[slot], children[slot ^ 1] = leaf, node

    def remove(self, value):
        if value not in self:
            raise KeyError(value)
        children, bit, copies = self.children, self.bit, self.copies
        fork_slot, slot, node = 0, 0, children[0]
        while bit[node] >= 0:
            copies[node] -= 1
            fork_slot, slot = slot, 2 * node + (value >> bit[node] & 1)
            node = children[slot]
        copies[node] -= 1
        if not copies[node]:
            children[fork_slot] = children[slot ^ 1]

    def count(self, value):
        leaf = self._nearest(value)
        return self.copies[leaf] if self.key[leaf] == value else 0

    def min_xor(self, x):
        assert x >= 0 and self.children[0]
        return x ^ self.key[self._nearest(x)]

    def max_xor(self, x):
        assert x >= 0 and self.children[0]
        return x ^ self.key[self._nearest(~x)]

    def count_less(self, x, limit):
        assert x >= 0
        children, bit, key, copies = self.children, self.bit, self.key, self.copies
        total, node = 0, children[0]
        while bit[node] >= 0 and (key[node] ^ x ^ limit) >> (bit[node] + 1) == 0:
            slot = 2 * node + ((x ^ limit) >> bit[node] & 1)
            total += copies[children[slot ^ 1]] * (limit >> bit[node] & 1)
            node = children[slot]
        return total + copies[node] if key[node] ^ x < limit else total

    def _nearest(self, x):
        children, bit = self.children, self.bit
        node = children[0]
        while bit[node] >= 0:
            node = children[2 * node + (x >> bit[node] & 1)]
        return node

    def _new_node(self, bit, key, copies):
        self.children.append(0)
        self.children.append(0)
        self.bit.append(bit)
        self.key.append(key)
        self.copies.append(copies)
        return len(self.bit) - 1

    def __contains__(self, value):
        return self.count(value) > 0

    def __len__(self):
        return self.copies[self.children[0]]


# solution.py
items = XorTrie()
for _ in range(int(input())):
    kind, x = map(int, input().split())
    if kind == 2:
        write(str(items.min_xor(x)) + "\n")
    elif kind == 0 and x not in items:
        items.add(x)
    elif kind == 1 and x in items:
        items.remove(x)
