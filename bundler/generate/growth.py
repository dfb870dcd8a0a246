"""Estimating a run that is too slow to wait for, from runs at smaller sizes."""

import math
from collections.abc import Callable
from itertools import pairwise

_DIVISORS = (4096, 128, 64, 32, 16, 8, 4, 2)
_FURTHEST = 16  # from a run that is more times smaller than this, errors grow too large
_TELLING = 0.04  # seconds, here and below, above the time that the smallest input takes
_ENOUGH = 1.0
_AGREEMENT = 0.25  # between two measured powers


def estimate(time_at: Callable[[int], float | None], at_least: float) -> float | None:
    """`time_at(d)` times a run with every size divided by d, or gives None if that run fails.

    Give seconds only if the last two doublings grew alike, and lead past `at_least`.
    """
    times: dict[int, float] = {}
    for divisor in _DIVISORS:
        if (seconds := time_at(divisor)) is None:
            break
        times[divisor] = seconds
        if seconds - min(times.values()) > _ENOUGH:
            break
    if len(times) < 4 or min(times) > _FURTHEST:
        return None
    work = [seconds - min(times.values()) for seconds in times.values()][-3:]
    if min(work) < _TELLING:
        return None
    earlier, power = (math.log2(after / before) for before, after in pairwise(work))
    full: float = work[-1] * min(times) ** power
    return full if abs(power - earlier) <= _AGREEMENT and full >= at_least else None
