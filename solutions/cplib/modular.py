"""Inverses, square roots and logarithms modulo a number."""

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
    """Return the least x >= 0 with x * x = square modulo the prime, or None (Tonelli-Shanks).

    Time: O(log^2 prime) multiplications.

    >>> sqrt_mod(2, 7), sqrt_mod(3, 7)
    (3, None)
    """
    square %= prime
    if square < 2:
        return square
    odd, twos = prime - 1, 0
    while not odd & 1:
        odd, twos = odd >> 1, twos + 1
    # Throughout, root^2 = square * error, and the error's order is a power of two.
    power = pow(square, odd >> 1, prime)
    root = power * square % prime
    error = power * root % prime
    unit = 0  # once needed, a number of order 2^twos
    while error != 1:
        order, power = 0, error
        while power != 1 and order < twos:
            order, power = order + 1, power * power % prime
        if order == twos:
            return None
        unit = unit or pow(_non_square(prime), odd, prime)
        for _ in range(twos - order - 1):
            unit = unit * unit % prime
        root = root * unit % prime
        unit = unit * unit % prime
        error = error * unit % prime
        twos = order
    return min(root, prime - root)


def _non_square(prime: int) -> int:
    candidate = 2
    while pow(candidate, prime >> 1, prime) == 1:
        candidate += 1
    return candidate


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
