"""Randomised hashes of substrings."""

from __future__ import annotations

import os
from functools import lru_cache
from typing import Sequence

_MOD_A = 2147483647
_MOD_B = 2147483629


@lru_cache(maxsize=None)
def _hash_bases() -> tuple[int, int]:
    first, second = (int.from_bytes(os.urandom(7), "little") for _ in range(2))
    return first % _MOD_A, second % _MOD_B


class RollingHash:
    """Hashes of the slices of a str, of bytes, or of a list of ints below 10^18 in size.

    Equal slices hash alike, also between two texts in one run. The bases are drawn anew for
    each run, so no test can be prepared against them: two different slices of length up to n
    collide with probability at most (n / 2^31)^2, and about 2^-62 in practice. Ints crafted
    to differ by multiples of a modulus can raise that to n / 2^31.

    Time: O(n) to build; O(1) a query.

    >>> text = RollingHash("abcab")
    >>> text.get(0, 2) == text.get(3, 5) == RollingHash("ab").get(0, 2) != text.get(1, 3)
    True
    """

    def __init__(self, text: str | Sequence[int]) -> None:
        # Two 31-bit moduli keep every product within a machine word, which PyPy needs.
        codes = [ord(letter) for letter in text] if isinstance(text, str) else text
        base_a, base_b = _hash_bases()
        self.prefix_a, self.power_a = self._tables(codes, base_a, _MOD_A)
        self.prefix_b, self.power_b = self._tables(codes, base_b, _MOD_B)

    def get(self, left: int, right: int) -> int:
        """Return the hash of text[left:right]."""
        assert 0 <= left <= right
        # The 1 acts as a leading letter, so that leading zeros count.
        a = self.prefix_a[right] + (1 - self.prefix_a[left]) * self.power_a[right - left]
        b = self.prefix_b[right] + (1 - self.prefix_b[left]) * self.power_b[right - left]
        return a % _MOD_A << 31 | b % _MOD_B

    @staticmethod
    def _tables(codes: Sequence[int], base: int, mod: int) -> tuple[list[int], list[int]]:
        prefixes, powers = [0] * (len(codes) + 1), [1] * (len(codes) + 1)
        prefix, power = 0, 1
        for i, code in enumerate(codes, 1):
            prefixes[i] = prefix = (prefix * base + code) % mod
            powers[i] = power = power * base % mod
        return prefixes, powers
