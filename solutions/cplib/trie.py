"""Trie: a multiset of strings that counts by prefix."""

from __future__ import annotations

from typing import Iterable


class Trie:
    """A multiset of strings. It supports `len` and `in`.

    Time: O(len(word)) for each method.

    >>> words = Trie(["car", "cart", "dog"])
    >>> words.count_prefix("car"), words.count("car"), "ca" in words
    (2, 1, False)
    """

    def __init__(self, words: Iterable[str] = ()) -> None:
        self.children: list[dict[str, int]] = [{}]  # node 0 is the empty prefix
        self.passing = [0]  # how many words start with each node's prefix
        self.copies: dict[str, int] = {}
        for word in words:
            self.add(word)

    def add(self, word: str) -> None:
        """Insert one copy of the word."""
        self.copies[word] = self.copies.get(word, 0) + 1
        children, passing = self.children, self.passing
        node = 0
        passing[0] += 1
        for letter in word:
            following = children[node]
            if letter in following:
                node = following[letter]
                passing[node] += 1
            else:
                node = following[letter] = len(children)
                children.append({})
                passing.append(1)

    def remove(self, word: str) -> None:
        """Remove one copy of the word, or raise KeyError."""
        self.copies[word] -= 1
        if not self.copies[word]:
            del self.copies[word]
        node = 0
        self.passing[0] -= 1
        for letter in word:
            node = self.children[node][letter]
            self.passing[node] -= 1

    def count(self, word: str) -> int:
        """Return the number of copies of the word."""
        return self.copies.get(word, 0)

    def count_prefix(self, prefix: str) -> int:
        """Return the number of words that start with the prefix."""
        children = self.children
        node = 0
        for letter in prefix:
            node = children[node].get(letter, 0)
            if not node:
                return 0
        return self.passing[node]

    def __contains__(self, word: str) -> bool:
        return word in self.copies

    def __len__(self) -> int:
        return self.passing[0]
