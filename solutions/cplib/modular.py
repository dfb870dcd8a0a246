"""Inverses, square roots and discrete logarithms (baby-step giant-step) modulo a number."""

from __future__ import annotations

from math import gcd, isqrt


def inverses(limit: int, prime: int) -> list[int]:
    """Return the inverse of each number in range(limit), modulo the prime; 0 gets 0.

    Requires: limit <= prime.
    Time: O(limit).

    >>> inverses(5, 7)
    [0, 1, 4, 5, 2]
    """
    assert limit <= prime
    inverse = list(range(limit))
    for i in range(2, limit):
        inverse[i] = -(prime // i) * inverse[prime % i] % prime
    return inverse


def sqrt_mod(square: int, prime: int) -> int | None:
    """Return the least x >= 0 with x * x = square modulo the prime, or None (Cipolla).

    Time: expected O(log prime) multiplications.

    >>> sqrt_mod(2, 7), sqrt_mod(3, 7)
    (3, None)
    """
    square %= prime
    if square < 2:
        return square
    if pow(square, prime >> 1, prime) != 1:
        return None
    t = 0
    while pow((t * t - square) % prime, prime >> 1, prime) <= 1:
        t += 1
    # With r an imagined root of t^2 - square, which has none, the answer is (t + r)^((p + 1) / 2).
    r_squared, x, y = (t * t - square) % prime, 1, 0
    for bit in format((prime + 1) >> 1, "b"):
        x, y = (x * x + y * y % prime * r_squared) % prime, 2 * x * y % prime
        if bit == "1":
            x, y = (x * t + y * r_squared) % prime, (x + y * t) % prime
    return min(x, prime - x)


def discrete_log(base: int, target: int, mod: int) -> int | None:
    """Return the least k >= 0 with base^k = target modulo any number, or None; 0^0 is 1.

    Time: O(sqrt(mod)), and as much memory.

    >>> discrete_log(2, 3, 13), discrete_log(2, 0, 8), discrete_log(2, 3, 8)
    (4, 3, None)
    """
    base, target = base % mod, target % mod
    # The powers enter their cycle within log2(mod) steps. From there on they are multiples of
    # `common`, and the base can be inverted modulo what is left.
    power, lead = 1 % mod, mod.bit_length()
    for k in range(lead):
        if power == target:
            return k
        power = power * base % mod
    common = gcd(power, mod)
    if target % common:
        return None
    mod //= common
    stride = isqrt(mod) + 1
    baby_steps = {}
    target %= mod
    for steps in range(1, stride + 1):
        target = target * base % mod
        baby_steps[target] = steps
    power, giant_step = power % mod, pow(base, stride, mod)
    for strides in range(1, stride + 1):
        power = power * giant_step % mod
        if power in baby_steps:
            return lead + strides * stride - baby_steps[power]
    return None
