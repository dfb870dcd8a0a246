"""A set of small ints (fast set) with predecessor and successor."""

from __future__ import annotations

from typing import Iterable, Iterator


class IntSet:
    """A set of ints in range(limit). It supports `len`, `in` and iteration in order.

    Time: O(limit / 32 + len(values)) to build; O(log limit), to base 32, for each method.

    >>> items = IntSet(100, [3, 70])
    >>> items.add(40)
    >>> items.at_least(4), items.at_most(40), items.at_most(2), list(items)
    (40, 40, -1, [3, 40, 70])
    """

    def __init__(self, limit: int, values: Iterable[int] = ()) -> None:
        self.limit, self.count = limit, 0
        # A level has a bit for each word of the level below, set unless that word is 0.
        self.levels = [[0] * (limit // 32 + 1)]
        while len(self.levels[-1]) > 1:
            self.levels.append([0] * (len(self.levels[-1]) // 32 + 1))
        for value in values:
            self.add(value)

    def add(self, value: int) -> None:
        """Insert the value, if it is not there."""
        assert 0 <= value < self.limit
        words = self.levels[0]
        word = words[value >> 5]
        words[value >> 5] = word | 1 << (value & 31)
        self.count += ~word >> (value & 31) & 1
        if not word:
            for level in range(1, len(self.levels)):
                value >>= 5
                self.levels[level][value >> 5] |= 1 << (value & 31)

    def discard(self, value: int) -> None:
        """Remove the value, if it is there."""
        if value in self:
            self.count -= 1
            for words in self.levels:
                words[value >> 5] ^= 1 << (value & 31)
                value >>= 5
                if words[value]:
                    break

    def at_least(self, x: int) -> int:
        """Return the least member that is x or more, or -1 if there is none."""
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

    def at_most(self, x: int) -> int:
        """Return the greatest member that is x or less, or -1 if there is none."""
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

    def __contains__(self, value: int) -> bool:
        return 0 <= value < self.limit and self.levels[0][value >> 5] >> (value & 31) & 1 == 1

    def __iter__(self) -> Iterator[int]:
        value = self.at_least(0)
        while value >= 0:
            yield value
            value = self.at_least(value + 1)

    def __len__(self) -> int:
        return self.count
