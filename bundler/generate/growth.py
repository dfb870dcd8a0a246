"""Estimating a run that is too slow to wait for, from runs at smaller sizes."""

import math
from collections.abc import Callable
from typing import NamedTuple

_FIRST_DIVISOR = 4096
_NOISE = 0.02  # seconds, here and below, above the time that the smallest input takes
_TELLING = 0.06
_ENOUGH = 0.4
_POWERS = (1, 1.5, 2, 3)
_STEEPEST = 3.6


class Estimate(NamedTuple):
    seconds: float  # infinite where time grows too steeply to say
    power: float  # time grows like n to this power


def estimate(time_at: Callable[[int], float | None], at_least: float) -> Estimate | None:
    """`time_at(d)` times a run with every size divided by d, or gives None if that run fails.

    The full run is known to take `at_least` seconds; an estimate below that is not given.
    """
    times: dict[int, float] = {}
    divisor = _FIRST_DIVISOR
    while divisor > 1 and (seconds := time_at(divisor)) is not None:
        times[divisor] = seconds
        work = seconds - min(times.values())
        if work > _ENOUGH:
            break
        divisor //= 4 if work < _NOISE and divisor > 16 else 2
    if len(times) < 2:
        return None
    start_up = min(times.values())
    (smaller, before), (larger, after) = [(d, t - start_up) for d, t in times.items()][-2:]
    if after < _TELLING:
        return None
    power = math.log(after / max(before, _NOISE), smaller / larger)
    if power > _STEEPEST:
        return Estimate(math.inf, power)
    # Caches and the JIT's warm-up bend the curve, so a measured 2.3 is far more likely to be 2.
    power = min(_POWERS, key=lambda usual: abs(usual - power))
    seconds = start_up + after * larger**power
    return Estimate(max(seconds, at_least), power) if seconds > 0.7 * at_least else None
