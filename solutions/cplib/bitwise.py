"""Transforms (SOS DP, FWHT) and convolutions of lists that are indexed by bit masks.

Every list has 2^bits entries. Without a modulus the results are exact.
"""

from __future__ import annotations

from typing import Callable, Sequence


def subset_sums(values: Sequence[int], inverse: bool = False) -> list[int]:
    """Return, for each mask, the sum of the values at its subsets; `inverse` undoes that.

    These are the zeta and Mobius transforms.

    Time: O(n log n).

    >>> subset_sums([1, 2, 3, 4]), subset_sums([1, 3, 4, 10], inverse=True)
    ([1, 3, 4, 10], [1, 2, 3, 4])
    """
    sums = list(values)
    sign = -1 if inverse else 1
    for bit in _bits(len(sums)):
        for pair in range(len(sums) >> 1):
            without = pair + (pair & -bit)
            sums[without + bit] += sign * sums[without]
    return sums


def superset_sums(values: Sequence[int], inverse: bool = False) -> list[int]:
    """Return, for each mask, the sum of the values at its supersets; `inverse` undoes that.

    Time: O(n log n).

    >>> superset_sums([1, 2, 3, 4])
    [10, 6, 7, 4]
    """
    return subset_sums(values[::-1], inverse)[::-1]


def xor_transform(values: Sequence[int]) -> list[int]:
    """Return the Walsh-Hadamard transform. Done twice, it multiplies each value by n.

    Time: O(n log n).

    >>> xor_transform([1, 2, 3, 4])
    [10, -2, -4, 0]
    """
    sums = list(values)
    for bit in _bits(len(sums)):
        for pair in range(len(sums) >> 1):
            without = pair + (pair & -bit)
            x, y = sums[without], sums[without + bit]
            sums[without], sums[without + bit] = x + y, x - y
    return sums


def or_convolve(a: Sequence[int], b: Sequence[int], mod: int | None = None) -> list[int]:
    """Return c with c[k] the sum of a[i] * b[j] where i | j == k.

    Time: O(n log n).

    >>> or_convolve([1, 2], [3, 4])
    [3, 18]
    """
    sums = subset_sums(_products(subset_sums, a, b, mod), inverse=True)
    return sums if mod is None else [x % mod for x in sums]


def and_convolve(a: Sequence[int], b: Sequence[int], mod: int | None = None) -> list[int]:
    """Return c with c[k] the sum of a[i] * b[j] where i & j == k.

    Time: O(n log n).

    >>> and_convolve([1, 2], [3, 4])
    [13, 8]
    """
    return or_convolve(a[::-1], b[::-1], mod)[::-1]


def xor_convolve(a: Sequence[int], b: Sequence[int], mod: int | None = None) -> list[int]:
    """Return c with c[k] the sum of a[i] * b[j] where i ^ j == k.

    Time: O(n log n).

    >>> xor_convolve([1, 2], [3, 4]), xor_convolve([1, 2], [3, 4], mod=4)
    ([11, 10], [3, 2])
    """
    n = len(a)
    if mod is not None and mod & 1:
        scale = pow(n, -1, mod)
        return [x % mod * scale % mod for x in xor_transform(_products(xor_transform, a, b, mod))]
    # n has no inverse, so keep enough of each number to divide it by n.
    sums = xor_transform(_products(xor_transform, a, b, mod and mod * n))
    return [x // n if mod is None else x // n % mod for x in sums]


def _bits(n: int) -> list[int]:
    assert n > 0 and n & (n - 1) == 0, "the length must be a power of two"
    return [1 << level for level in range(n.bit_length() - 1)]


def _products(
    transform: Callable[[Sequence[int]], list[int]],
    a: Sequence[int],
    b: Sequence[int],
    mod: int | None,
) -> list[int]:
    assert len(a) == len(b)
    a, b = transform(a), transform(b)
    for i in range(len(a)):
        a[i] = a[i] * b[i] if mod is None else a[i] % mod * (b[i] % mod) % mod
    return a
