"""Comparing ints without a branch.

In a hot loop on PyPy, a branch that goes either way at random costs more than the arithmetic
that avoids it. On CPython, `min` is faster.
"""

from __future__ import annotations


def int_min(a: int, b: int) -> int:
    """Return the smaller of two ints, of any size.

    Time: O(1).

    >>> int_min(3, -5), int_min(10**30, 7)
    (-5, 7)
    """
    gap = a - b
    sign = gap >> 63  # 0 or -1, if the gap fits a machine word
    return b + (gap & sign) if sign == sign >> 1 else min(a, b)
