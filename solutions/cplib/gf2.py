"""Gaussian elimination modulo 2. A row or a vector is an int, whose bit j is column j."""

from __future__ import annotations

from typing import Sequence


def gf2_rank(rows: Sequence[int]) -> int:
    """Return the greatest number of independent rows.

    Time: O(rows * rank) XORs of rows.

    >>> gf2_rank([0b110, 0b011, 0b101])
    2
    """
    return sum(map(bool, _echelon(rows, max(rows, default=0).bit_length())))


def gf2_inverse(rows: Sequence[int]) -> list[int] | None:
    """Return the inverse of a square matrix, or None if it has none.

    Time: O(n^2) XORs of rows.

    >>> gf2_inverse([0b11, 0b01]), gf2_inverse([0b11, 0b11])
    ([2, 3], None)
    """
    n = len(rows)
    leading = _echelon([row << n | 1 << i for i, row in enumerate(rows)], 2 * n)
    if any(leading[:n]):
        return None
    return [row & ((1 << n) - 1) for row in _reduce(leading)[n:]]


def gf2_solve(
    rows: Sequence[int], targets: Sequence[int], columns: int
) -> tuple[int, list[int]] | None:
    """Find x so that each row & x has the parity of its target.

    Return one x and a basis of what may be XORed into it, or None if there is no solution.

    Time: O(rows * rank) XORs of rows, and O(columns^2).

    >>> gf2_solve([0b011, 0b110], [1, 0], 3), gf2_solve([1, 1], [0, 1], 1)
    ((6, [7]), None)
    """
    assert len(rows) == len(targets)
    # The targets are one more column, at bit 0, whose unknown is 1 in the solution.
    leading = _echelon([row << 1 | y & 1 for row, y in zip(rows, targets)], columns + 1)
    if leading[0]:
        return None
    # Each free column, read downwards, is a vector. Strings are the quick way to transpose.
    width = columns + 1
    table = "".join([format(row, "b").zfill(width) for row in reversed(_reduce(leading))])
    free = [bit for bit in range(width) if not leading[bit]]
    vectors = [(int(table[columns - bit :: width], 2) | 1 << bit) >> 1 for bit in free]
    return vectors[0], vectors[1:]


def _echelon(rows: Sequence[int], width: int) -> list[int]:
    """Return, for each bit, a combination of the rows that has it as its top bit, or 0."""
    leading = [0] * width
    for row in rows:
        assert row >= 0 and row.bit_length() <= width
        while row:
            top = row.bit_length() - 1
            if not leading[top]:
                leading[top] = row
                break
            row ^= leading[top]
    return leading


def _reduce(leading: list[int]) -> list[int]:
    """Clear each row's top bit from all the other rows."""
    reduced: list[int] = []
    tops: list[int] = []
    for top, row in enumerate(leading):
        if row:
            digits = format(row, "b")
            for bit in tops:
                if digits[top - bit] == "1":
                    row ^= reduced[bit]
            tops.append(top)
        reduced.append(row)
    return reduced
