"""Binary trie: a multiset of ints that finds the least and greatest XOR."""

from __future__ import annotations

from typing import Iterable


class XorTrie:
    """A multiset of ints >= 0, of any size. It supports `len` and `in`.

    Time: O(bits) for each method. Memory: O(1) for each value added.

    >>> items = XorTrie([0b001, 0b100, 0b110])
    >>> items.min_xor(0b111), items.max_xor(0b111), items.count_less(0b111, 4)
    (1, 6, 2)
    """

    def __init__(self, values: Iterable[int] = ()) -> None:
        # Only leaves and forks are nodes. Node 0 is the empty trie, and its slot 0 holds the root.
        self.children = [0, 0]  # two slots for each node
        self.bit = [-1]  # where a fork's values part; -1 for a leaf
        self.key = [-1]  # a value that agrees with all the node's values above that bit
        self.copies = [0]  # how many values are below the node
        for value in values:
            self.add(value)

    def add(self, value: int) -> None:
        """Insert one copy of the value."""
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

    def remove(self, value: int) -> None:
        """Remove one copy of the value, or raise KeyError."""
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

    def count(self, value: int) -> int:
        """Return the number of copies of the value."""
        leaf = self._nearest(value)
        return self.copies[leaf] if self.key[leaf] == value else 0

    def min_xor(self, x: int) -> int:
        """Return the least x ^ value, for x >= 0. The trie must not be empty."""
        assert x >= 0 and self.children[0]
        return x ^ self.key[self._nearest(x)]

    def max_xor(self, x: int) -> int:
        """Return the greatest x ^ value, for x >= 0. The trie must not be empty."""
        assert x >= 0 and self.children[0]
        return x ^ self.key[self._nearest(~x)]

    def count_less(self, x: int, limit: int) -> int:
        """Return the number of values with x ^ value < limit, for x >= 0."""
        assert x >= 0
        children, bit, key, copies = self.children, self.bit, self.key, self.copies
        total, node = 0, children[0]
        while bit[node] >= 0 and (key[node] ^ x ^ limit) >> (bit[node] + 1) == 0:
            slot = 2 * node + ((x ^ limit) >> bit[node] & 1)
            total += copies[children[slot ^ 1]] * (limit >> bit[node] & 1)
            node = children[slot]
        return total + copies[node] if key[node] ^ x < limit else total

    def _nearest(self, x: int) -> int:
        children, bit = self.children, self.bit
        node = children[0]
        while bit[node] >= 0:
            node = children[2 * node + (x >> bit[node] & 1)]
        return node

    def _new_node(self, bit: int, key: int, copies: int) -> int:
        self.children.append(0)
        self.children.append(0)
        self.bit.append(bit)
        self.key.append(key)
        self.copies.append(copies)
        return len(self.bit) - 1

    def __contains__(self, value: int) -> bool:
        return self.count(value) > 0

    def __len__(self) -> int:
        return self.copies[self.children[0]]
