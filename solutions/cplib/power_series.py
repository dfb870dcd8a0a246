"""Formal power series (FPS) modulo 998244353, as lists of terms from the constant up.

Each function returns the first n terms, by default as many as it was given; n <= 2^22.
"""

from __future__ import annotations

import sys
from typing import Sequence

from cplib.convolution import convolve
from cplib.modular import inverses
from cplib.ntt import NTT_MOD, inverse_ntt, ntt


def series_inverse(f: Sequence[int], n: int | None = None) -> list[int]:
    """Return 1 / f.

    Requires: f[0] is not 0.
    Time: O(n log n).

    >>> series_inverse([1, -1, -1], 7)
    [1, 1, 2, 3, 5, 8, 13]
    """
    terms = _first_terms(f, n)
    inverse = [pow(f[0], -1, NTT_MOD)] if terms else []
    while len(inverse) < len(terms):
        size = 2 * len(inverse)
        inverse += _more_of_inverse(_Factor(terms[:size], size), _Factor(inverse, size))
    return inverse[: len(terms)]


def series_log(f: Sequence[int], n: int | None = None) -> list[int]:
    """Return the logarithm of f.

    Requires: f[0] is 1.
    Time: O(n log n).

    >>> series_log([1, 2, 2])
    [0, 2, 0]
    """
    terms = _first_terms(f, n)
    if not terms:
        return []
    assert terms[0] == 1
    # x (log f)' = x f' / f. Half of 1 / f gives half of that, and then the rest from the error.
    half = 1 << ((len(terms) - 1) >> 1).bit_length()
    slope = _times_index(_first_terms(terms, 2 * half))
    inverse = _Factor(series_inverse(terms, half), 2 * half)
    low = inverse.times(slope[:half])[:half]
    reached = _Factor(terms, 2 * half).times(low)
    error = [(slope[i] - reached[i]) % NTT_MOD for i in range(half, 2 * half)]
    quotient = low + inverse.times(error)
    reciprocal = inverses(len(terms), NTT_MOD)
    return [quotient[i] * reciprocal[i] % NTT_MOD for i in range(len(terms))]


def series_exp(f: Sequence[int], n: int | None = None) -> list[int]:
    """Return e to the power f.

    Requires: f[0] is 0.
    Time: O(n log n).

    >>> series_exp([0, 6], 4)
    [1, 6, 18, 36]
    """
    terms = _first_terms(f, n)
    assert not any(terms[:1])
    slope = _times_index(terms)
    reciprocal = inverses(2 * len(terms), NTT_MOD)
    power, inverse = [1], [1]
    while len(power) < len(terms):
        # Newton's step: power *= 1 + f - log(power). The error's derivative is that of f less
        # power' / power, and its low half is zero.
        half = len(power)
        known, divider = _Factor(power, 2 * half), _Factor(inverse, 2 * half)
        error = divider.times(known.times(slope[: 2 * half])[half:])
        error = [error[i] * reciprocal[half + i] % NTT_MOD for i in range(half)]
        power = power + known.times(error)[:half]
        if len(power) < len(terms):
            inverse += _more_of_inverse(_Factor(power, 2 * half), divider)
    return power[: len(terms)]


class _Factor:
    """A polynomial that is transformed once, for several products of `size` terms."""

    def __init__(self, terms: list[int], size: int) -> None:
        self.size = size
        self.values = terms if sys.implementation.name == "cpython" else ntt(terms, size)

    def times(self, terms: list[int]) -> list[int]:
        return self.times_factor(_Factor(terms, self.size))

    def times_factor(self, other: _Factor) -> list[int]:
        """Return the product. Terms from `size` on may wrap round and spoil the first ones."""
        a, b = self.values, other.values
        if sys.implementation.name == "cpython":  # where `convolve` is faster than a transform
            return _first_terms(convolve(a, b), self.size)
        product = [0] * self.size
        for i in range(self.size):
            product[i] = a[i] * b[i] % NTT_MOD
        return inverse_ntt(product)


def _more_of_inverse(f: _Factor, inverse: _Factor) -> list[int]:
    """Given the first half of 1 / f, return the second."""
    half = f.size // 2
    error = f.times_factor(inverse)[half:]
    return [-x % NTT_MOD for x in inverse.times(error)[:half]]


def _first_terms(f: Sequence[int], n: int | None) -> list[int]:
    n = len(f) if n is None else n
    assert n >= 0
    return [x % NTT_MOD for x in f[:n]] + [0] * (n - len(f))


def _times_index(terms: list[int]) -> list[int]:
    return [i * terms[i] % NTT_MOD for i in range(len(terms))]
