"""Sieves: primes, least prime factors, Euler's phi and the Mobius function."""

from __future__ import annotations

from math import isqrt


def primes_below(limit: int) -> list[int]:
    """Return the primes less than the limit, in order.

    Time: O(limit log log limit). Memory: limit / 2 bytes, besides the result.

    >>> primes_below(13)
    [2, 3, 5, 7, 11]
    """
    if limit <= 2:
        return []
    size = limit // 2
    odd_is_prime = bytearray(b"\1") * size  # entry i stands for 2i + 1
    odd_is_prime[0] = 0
    for p in range(3, isqrt(limit - 1) + 1, 2):
        if odd_is_prime[p // 2]:
            first = p * p // 2
            odd_is_prime[first::p] = bytes(len(range(first, size, p)))
    return [2] + [2 * i + 1 for i in range(size) if odd_is_prime[i]]


def smallest_prime_factors(limit: int) -> list[int]:
    """Return the least prime factor of each number in range(limit); 0 and 1 get themselves.

    Time: O(limit log log limit).

    >>> smallest_prime_factors(10)
    [0, 1, 2, 3, 2, 5, 2, 7, 2, 3]
    """
    factor = list(range(limit))
    for p in reversed(primes_below(isqrt(limit) + 1)):
        factor[p * p :: p] = [p] * len(range(p * p, limit, p))
    return factor


def totients(limit: int) -> list[int]:
    """Return Euler's phi of each n in range(limit): how many of 1..n are coprime to n.

    Time: O(limit log log limit).

    >>> totients(10)
    [0, 1, 1, 2, 2, 4, 2, 6, 4, 6]
    """
    phi = smallest_prime_factors(limit)  # overwritten from the left
    for n in range(2, limit):
        p = phi[n]
        rest = n // p
        phi[n] = phi[rest] * (p - 1 if rest % p else p)
    return phi


def mobius(limit: int) -> list[int]:
    """Return mu of each n in range(limit): (-1)^k if n is a product of k distinct primes, or 0.

    Time: O(limit log log limit).

    >>> mobius(10)
    [0, 1, -1, -1, 0, -1, 1, -1, 0, 0]
    """
    mu = smallest_prime_factors(limit)  # overwritten from the left
    for n in range(2, limit):
        p = mu[n]
        rest = n // p
        mu[n] = -mu[rest] if rest % p else 0
    return mu
