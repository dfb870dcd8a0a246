"""The Chinese remainder theorem."""

from __future__ import annotations

from typing import Sequence


def crt(remainders: Sequence[int], moduli: Sequence[int]) -> tuple[int, int] | None:
    """Solve x = remainders[i] (mod moduli[i]) for all i, or return None if they conflict.

    The result is (x, lcm): the least solution that is not negative, and the period.

    Requires: the moduli are positive; they need not be coprime.
    Time: O(n log lcm).

    >>> crt([2, 3], [4, 5]), crt([0, 1], [4, 6])
    ((18, 20), None)
    """
    assert len(remainders) == len(moduli)
    x, period = 0, 1
    for remainder, modulus in zip(remainders, moduli):
        # Extended Euclid, since PyPy's pow(a, -1, m) is slow: period * factor = common (mod m).
        common, rest, factor, next_factor = modulus, period % modulus, 0, 1
        while rest:
            quotient = common // rest
            common, rest = rest, common - quotient * rest
            factor, next_factor = next_factor, factor - quotient * next_factor
        gap = (remainder - x) % modulus
        if gap % common:
            return None
        growth = modulus // common
        x += gap // common * factor % growth * period
        period *= growth
    return x, period
