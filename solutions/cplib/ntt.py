"""The number-theoretic transform. To multiply polynomials, use `cplib.convolution`."""

from __future__ import annotations

NTT_MOD = 998244353

_roots_by_prime: dict[int, list[int]] = {}


def ntt(terms: list[int], size: int, prime: int = NTT_MOD) -> list[int]:
    """Return the polynomial's values at each x with x^size = 1.

    They are in bit-reversed order: entries 2i and 2i + 1 are at the square roots of entry i's x.

    Requires: size is a power of two that divides prime - 1, and is at least len(terms).
    Time: O(size log size).

    >>> ntt([1, 2], 4, 17)
    [3, 16, 10, 9]
    """
    assert len(terms) <= size
    roots = _cached_roots(size, prime)
    a = terms + [0] * (size - len(terms))
    levels = size.bit_length() - 1
    if levels & 1:
        _mix_halves(a)
    for shift in range((levels & -2) - 2, -1, -2):
        # Two levels at once, in one flat loop: PyPy is slow to enter short inner loops.
        step = 1 << shift
        for j in range(size >> 2):
            mod = NTT_MOD if prime == NTT_MOD else prime  # PyPy divides faster by a constant
            block = j >> shift
            i = j + 3 * (block << shift)
            w, x = a[i] % mod, a[i + step]
            y = a[i + 2 * step] * roots[block] % mod
            z = a[i + 3 * step] * roots[block] % mod
            first = (x + z) * roots[2 * block] % mod
            second = (x - z) * roots[2 * block + 1] % mod
            a[i], a[i + step] = w + y + first, w + y - first
            a[i + 2 * step], a[i + 3 * step] = w - y + second, w - y - second
    for i in range(size):
        a[i] %= prime
    return a


def inverse_ntt(values: list[int], prime: int = NTT_MOD) -> list[int]:
    """Return the terms of the polynomial for which `ntt` gives these values.

    Time: O(n log n).

    >>> inverse_ntt([3, 16, 10, 9], 17)
    [1, 2, 0, 0]
    """
    size = len(values)
    roots = _cached_roots(size, prime)
    a = values[:]
    levels = size.bit_length() - 1
    for shift in range(0, levels - 1, 2):
        step = 1 << shift
        for j in range(size >> 2):
            mod = NTT_MOD if prime == NTT_MOD else prime
            block = j >> shift
            i = j + 3 * (block << shift)
            w, x, y, z = a[i], a[i + step], a[i + 2 * step], a[i + 3 * step]
            first = (w - x) * roots[2 * block] % mod
            second = (y - z) * roots[2 * block + 1] % mod
            a[i], a[i + step] = (w + x + y + z) % mod, first + second
            a[i + 2 * step] = (w + x - y - z) * roots[block] % mod
            a[i + 3 * step] = (first - second) * roots[block] % mod
    if levels & 1:
        _mix_halves(a)
    # The roots stood in for their inverses, which leaves term i at index -i.
    scale = prime - (prime - 1) // size
    terms = [0] * size
    for i in range(size):
        terms[i] = a[-i] * scale % prime
    return terms


def _cached_roots(size: int, prime: int) -> list[int]:
    """Return the x of each even entry of `ntt`, or a longer list that starts with them."""
    assert size & (size - 1) == 0 and (prime - 1) % size == 0
    roots = _roots_by_prime.setdefault(prime, [1])
    while 2 * len(roots) < size:
        non_square = 2
        while pow(non_square, prime >> 1, prime) == 1:
            non_square += 1
        step = pow(non_square, (prime - 1) // (4 * len(roots)), prime)
        roots += [root * step % prime for root in roots]
    return roots


def _mix_halves(a: list[int]) -> None:
    half = len(a) >> 1
    for i in range(half):
        a[i], a[i + half] = a[i] + a[i + half], a[i] - a[i + half]
