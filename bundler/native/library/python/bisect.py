"""bisect, with bounds, keys and sequences other than lists."""

import bisect
from typing import Any


def bisect_left(a: Any, x: Any, lo: int = 0, hi: Any = None, *, key: Any = None) -> int:
    if lo < 0:
        raise ValueError
    end = len(a) if hi is None else hi
    while lo < end:
        middle = (lo + end) // 2
        if (a[middle] if key is None else key(a[middle])) < x:
            lo = middle + 1
        else:
            end = middle
    return lo


def bisect_right(a: Any, x: Any, lo: int = 0, hi: Any = None, *, key: Any = None) -> int:
    if lo < 0:
        raise ValueError
    end = len(a) if hi is None else hi
    while lo < end:
        middle = (lo + end) // 2
        if x < (a[middle] if key is None else key(a[middle])):
            end = middle
        else:
            lo = middle + 1
    return lo


def bisect_(a: Any, x: Any, lo: int = 0, hi: Any = None, *, key: Any = None) -> int:
    return bisect_right(a, x, lo, hi, key=key)


def insort_left(a: Any, x: Any) -> None:
    a.insert(bisect.bisect_left(a, x), x)


def insort_right(a: Any, x: Any) -> None:
    a.insert(bisect.bisect_right(a, x), x)


def insort(a: Any, x: Any) -> None:
    insort_right(a, x)
