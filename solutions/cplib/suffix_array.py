"""Suffix arrays by induced sorting (SA-IS), and their longest common prefixes."""

from __future__ import annotations

from itertools import accumulate
from typing import Any, Sequence

from cplib.sequences import compress


def suffix_array(text: Sequence[Any]) -> list[int]:
    """Return the start of each non-empty suffix, in the suffixes' sorted order.

    Requires: a str, or any sequence whose items can be sorted.
    Time: O(n) for a str, after its alphabet is sorted; O(n log n) otherwise.

    >>> suffix_array("banana")
    [5, 3, 1, 0, 4, 2]
    """
    if isinstance(text, str):
        rank = {letter: i for i, letter in enumerate(sorted(set(text)))}
        return _sort_suffixes([rank[letter] for letter in text], len(rank))
    codes, alphabet = compress(text)
    return _sort_suffixes(codes, len(alphabet))


def _sort_suffixes(codes: list[int], letters: int) -> list[int]:  # cpkit: shallow
    n = len(codes)
    if letters == n:
        order = [0] * n
        for i, code in enumerate(codes):
            order[code] = i
        return order

    # A suffix rises if it is less than the next. Each letter has two buckets, an even one for
    # its falling suffixes and an odd one for its rising ones.
    bucket = [2 * code for code in codes]
    for i in range(n - 2, -1, -1):
        if bucket[i] < bucket[i + 1]:
            bucket[i] += 1
    sizes = [0] * (2 * letters + 1)
    for b in bucket:
        sizes[b + 1] += 1
    bounds = list(accumulate(sizes))
    valleys = [i for i in range(1, n) if bucket[i] & 1 and not bucket[i - 1] & 1]

    # One pass sorts the pieces between valleys. Name them, and sort that shorter text.
    number = [-1] * n
    for k, i in enumerate(valleys):
        number[i] = k
    ends = [*valleys[1:], n]
    names = [0] * len(valleys)
    count = 0
    previous: list[int] = []
    for i in _induce(bucket, bounds, valleys):
        k = number[i]
        if k >= 0:
            piece = bucket[i : ends[k] + 1]
            if piece != previous:
                count += 1
                previous = piece
            names[k] = count - 1
    return _induce(bucket, bounds, [valleys[k] for k in _sort_suffixes(names, count)])


def _induce(bucket: list[int], bounds: list[int], valleys: list[int]) -> list[int]:
    order = [0] * len(bucket)
    free = bounds[:]
    for i in [*valleys, len(bucket) - 1]:
        order[free[bucket[i]]] = i
        free[bucket[i]] += 1
    for i in order:
        if i:
            b = bucket[i - 1]
            if not b & 1:
                order[free[b]] = i - 1
                free[b] += 1
    free = bounds[1:]
    for i in reversed(order):
        if i:
            b = bucket[i - 1]
            if b & 1:
                free[b] -= 1
                order[free[b]] = i - 1
    return order


def lcp_array(text: Sequence[object], order: Sequence[int]) -> list[int]:
    """Return the longest common prefix of each two neighbours in the suffix array `order`.

    Time: O(n).

    >>> lcp_array("banana", suffix_array("banana"))
    [1, 3, 0, 0, 2]
    """
    n = len(text)
    following = [n] * n
    for k in range(n - 1):
        following[order[k]] = order[k + 1]
    common = [0] * n
    length = 0
    for i, j in enumerate(following):
        room = n - (i if i > j else j)
        while length < room and text[i + length] == text[j + length]:
            length += 1
        common[i] = length
        if length:
            length -= 1
    return [common[i] for i in order[:-1]]
