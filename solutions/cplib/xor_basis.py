"""A linear basis of ints under XOR."""

from __future__ import annotations

from typing import Iterable


class XorBasis:
    """All XORs of subsets of the non-negative ints added. `in` tests one; `len` is the rank.

    Time: O(bits) for each operation.

    >>> span = XorBasis([0b110, 0b011, 0b101])
    >>> len(span), 0b100 in span, span.maximum(), span.minimum(0b111)
    (2, False, 6, 1)
    """

    def __init__(self, values: Iterable[int] = ()) -> None:
        self.basis: list[int] = []  # in falling order, each with its own top bit
        for value in values:
            self.add(value)

    def add(self, value: int) -> bool:
        """Add the value, and return whether that made the span grow."""
        assert value >= 0
        value = self.minimum(value)
        if value:
            self.basis.append(value)
            self.basis.sort(reverse=True)
        return value > 0

    def minimum(self, start: int) -> int:
        """Return the least XOR of `start` with a subset, which may be empty."""
        for vector in self.basis:
            if start ^ vector < start:
                start ^= vector
        return start

    def maximum(self, start: int = 0) -> int:
        """Return the greatest XOR of `start` with a subset, which may be empty."""
        for vector in self.basis:
            if start ^ vector > start:
                start ^= vector
        return start

    def __contains__(self, value: int) -> bool:
        return self.minimum(value) == 0

    def __len__(self) -> int:
        return len(self.basis)
