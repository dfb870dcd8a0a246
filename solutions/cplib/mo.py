"""Mo's algorithm: answering range queries offline, by moving one window."""

from __future__ import annotations

from math import isqrt
from typing import Any, Callable, Sequence, TypeVar

T = TypeVar("T")


def mo_order(ranges: Sequence[tuple[int, int]]) -> list[int]:
    """Return the indices of q ranges in an order in which their ends move O(n sqrt(q)) in all.

    Time: O(q log q).

    >>> mo_order([(8, 9), (0, 7), (1, 2)])
    [2, 1, 0]
    """
    q = len(ranges)
    n = max((right for _, right in ranges), default=0) + 1
    width = n // (isqrt(2 * q // 3) + 1) + 1
    keys = []
    for i, (left, right) in enumerate(ranges):
        # The right end sweeps up through one block of left ends, and back through the next.
        block = left // width
        keys.append((block * n + (n - 1 - right if block & 1 else right)) * q + i)
    keys.sort()
    return [key % q for key in keys]


def mo_answers(
    ranges: Sequence[tuple[int, int]],
    add: Callable[[int], object],
    remove: Callable[[int], object],
    answer: Callable[[], T],
) -> list[T]:
    """Return `answer()` for each range, called when the window holds just that range's indices.

    The window starts empty. `add(i)` and `remove(i)` are called as i enters and leaves it. For
    the last bit of speed, write the four loops yourself around `mo_order`.

    Time: O(n sqrt(q)) calls, and O(q log q).

    >>> window = set()
    >>> mo_answers([(2, 5), (0, 3)], window.add, window.remove, lambda: sum(window))
    [9, 3]
    """
    answers: list[Any] = [None] * len(ranges)
    start = end = 0
    for k in mo_order(ranges):
        left, right = ranges[k]
        assert 0 <= left <= right
        for i in range(end, right):
            add(i)
        for i in range(start - 1, left - 1, -1):
            add(i)
        for i in range(end - 1, right - 1, -1):
            remove(i)
        for i in range(start, left):
            remove(i)
        start, end = left, right
        answers[k] = answer()
    return answers
