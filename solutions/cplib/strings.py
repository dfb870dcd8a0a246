"""Borders, matches (KMP, Z algorithm) and palindromes, in a str or any other sequence."""

from __future__ import annotations

from typing import Sequence


def prefix_function(text: Sequence[object]) -> list[int]:
    """Return, for each i, the length of the longest proper border of text[: i + 1].

    A border is a prefix that is also a suffix.

    Time: O(n).

    >>> prefix_function("abacaba")
    [0, 0, 1, 0, 1, 2, 3]
    """
    borders = [0] * len(text)
    length = 0
    for i in range(1, len(text)):
        letter = text[i]
        while length and text[length] != letter:
            length = borders[length - 1]
        if text[length] == letter:
            length += 1
            borders[i] = length
    return borders


def find_all(text: Sequence[object], pattern: Sequence[object]) -> list[int]:
    """Return every index at which the pattern starts in the text, overlaps included.

    Time: O(len(text) + len(pattern)).

    >>> find_all("ababa", "aba")
    [0, 2]
    """
    if not pattern:
        return list(range(len(text) + 1))
    borders = prefix_function(pattern)
    starts = []
    length, whole = 0, len(pattern)
    for end, letter in enumerate(text, 1):
        while length and pattern[length] != letter:
            length = borders[length - 1]
        if pattern[length] == letter:
            length += 1
            if length == whole:
                starts.append(end - whole)
                length = borders[-1]
    return starts


def z_function(text: Sequence[object]) -> list[int]:
    """Return, for each i, the length of the longest common prefix of text and text[i:].

    Time: O(n).

    >>> z_function("abacaba")
    [7, 0, 1, 0, 3, 0, 1]
    """
    n = len(text)
    z = [n] * n
    left = right = 0  # text[left:right] is the match that ends furthest right
    for i in range(1, n):
        if i < right and z[i - left] < right - i:
            z[i] = z[i - left]
            continue
        left = i
        if right < i:
            right = i
        while right < n and text[right] == text[right - i]:
            right += 1
        z[i] = right - i
    return z


def manacher(text: Sequence[object]) -> list[int]:
    """Return the length of the longest palindrome around each of the 2n - 1 centres.

    Entry 2i is centred on text[i], and entry 2i + 1 on the gap after it. So a non-empty
    text[l:r] is a palindrome exactly when entry l + r - 1 is at least r - l.

    Time: O(n).

    >>> manacher("abba")
    [1, 0, 1, 4, 1, 0, 1]
    """
    n = len(text)
    lengths = [0] * (2 * n - 1)
    best = right = 0  # the centre and the end of the palindrome that ends furthest right
    for centre in range(2 * n - 1):
        room = 2 * right - centre - 1
        if room <= 0:
            right = centre // 2 + 1
        elif lengths[2 * best - centre] < room:
            lengths[centre] = lengths[2 * best - centre]
            continue
        while right < n and right <= centre and text[right] == text[centre - right]:
            right += 1
        best = centre
        lengths[centre] = 2 * right - centre - 1
    return lengths
