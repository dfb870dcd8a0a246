"""Binary search on a predicate."""

from __future__ import annotations

from typing import Callable


def first_true(low: int, high: int, predicate: Callable[[int], object]) -> int:
    """Return the least x in [low, high) for which the predicate holds, or high if none.

    Requires: low <= high, and the predicate is false up to some point and true from there on.
    Time: O(log(high - low)) calls.

    >>> first_true(0, 100, lambda x: x * x >= 50)
    8
    """
    while low < high:
        middle = (low + high) >> 1
        if predicate(middle):
            high = middle
        else:
            low = middle + 1
    return low


def first_true_float(
    low: float, high: float, predicate: Callable[[float], object], precision: float = 1e-9
) -> float:
    """Return the point of [low, high] at which the predicate turns true, or high if none.

    The result is late by at most `precision`, or by one step where floats are coarser.

    Requires: finite bounds, and a predicate as for `first_true`.
    Time: O(log((high - low) / precision)) calls.

    >>> round(first_true_float(0, 2, lambda x: x * x >= 2), 6)
    1.414214
    """
    while high - low > precision:
        middle = (low + high) / 2
        if not low < middle < high:
            break
        if predicate(middle):
            high = middle
        else:
            low = middle
    return high
