"""Aho-Corasick: searching a text for many patterns at once."""

from __future__ import annotations

from array import array
from typing import Iterable, Iterator


class AhoCorasick:
    """An automaton whose states are the patterns' prefixes, numbered as they first appear.

    State 0 is the empty prefix. For each state, `parent` drops its last letter, `link` is its
    longest proper suffix that is a state, and `matches` counts the patterns that it ends with.
    `ends[i]` is the state of pattern i, and `order` lists the states, shortest first.

    Requires: no pattern is empty.
    Time: O(states * distinct letters) to build, and 4 bytes for each; O(1) a letter of text.

    >>> finder = AhoCorasick(["he", "she", "e"])
    >>> finder.count("shehe"), list(finder.find_all("she"))
    ([2, 1, 2], [(0, 1), (1, 0), (2, 2)])
    """

    def __init__(self, patterns: Iterable[str]) -> None:
        self.patterns = list(patterns)
        assert all(self.patterns)
        letters = set("".join(self.patterns))
        self.codes = {letter: code for code, letter in enumerate(sorted(letters))}
        self.parent = [-1]
        self.ends: list[int] = []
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

    def step(self, state: int, letter: str) -> int:
        """Return the longest suffix of the state and the letter that is a state."""
        code = self.codes.get(letter, -1)
        return self.moves[state * len(self.codes) + code] if code >= 0 else 0

    def count(self, text: str) -> list[int]:
        """Return how often each pattern occurs, overlaps included, in O(len(text) + states)."""
        visits = [0] * len(self.link)
        state = 0
        for letter in text:
            state = self.step(state, letter)
            visits[state] += 1
        for state in reversed(self.order):
            visits[self.link[state]] += visits[state]
        return [visits[state] for state in self.ends]

    def find_all(self, text: str) -> Iterator[tuple[int, int]]:
        """Yield (start, pattern index) for each occurrence, by where it ends, longest first.

        It takes O(len(text) + states + occurrences).
        """
        ending_at: dict[int, list[int]] = {}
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

    def _add_prefixes(self) -> None:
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

    def _add_links(self) -> None:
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
