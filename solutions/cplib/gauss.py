"""Gaussian elimination modulo a prime, on matrices held as lists of rows.

For the prime 2, `cplib.gf2` is much faster.
"""

from __future__ import annotations

from typing import Sequence


def matrix_rank(matrix: Sequence[Sequence[int]], prime: int) -> int:
    """Return the greatest number of independent rows.

    Time: O(rows * columns * rank).

    >>> matrix_rank([[1, 2], [3, 1]], 5), matrix_rank([[1, 2], [3, 1]], 7)
    (1, 2)
    """
    _, pivots, _ = _echelon(matrix, prime)
    return len(pivots)


def determinant(matrix: Sequence[Sequence[int]], prime: int) -> int:
    """Return the determinant of a square matrix.

    Time: O(n^3).

    >>> determinant([[1, 2], [3, 1]], 7)
    2
    """
    assert all(len(row) == len(matrix) for row in matrix)
    _, pivots, scale = _echelon(matrix, prime)
    return scale if len(pivots) == len(matrix) else 0


def matrix_inverse(matrix: Sequence[Sequence[int]], prime: int) -> list[list[int]] | None:
    """Return the inverse of a square matrix, or None if it has none.

    Time: O(n^3).

    >>> matrix_inverse([[1, 2], [3, 1]], 7), matrix_inverse([[1, 2], [3, 1]], 5)
    ([[4, 6], [2, 4]], None)
    """
    n = len(matrix)
    assert all(len(row) == n for row in matrix)
    beside_identity = [[*row, *[0] * i, 1, *[0] * (n - 1 - i)] for i, row in enumerate(matrix)]
    rows, pivots, _ = _echelon(beside_identity, prime)
    if pivots != list(range(n)):
        return None
    return _substitute_back(rows, pivots, range(n, 2 * n), prime)


def solve_linear(
    matrix: Sequence[Sequence[int]], targets: Sequence[int], prime: int
) -> tuple[list[int], list[list[int]]] | None:
    """Solve matrix * x = targets: return one x and a basis of what may be added to it, or None.

    Requires: there is at least one row, and a target for each.
    Time: O(rows * columns * rank + columns^2).

    >>> solve_linear([[1, 2]], [3], 7), solve_linear([[1], [1]], [0, 1], 7)
    (([3, 0], [[5, 1]]), None)
    """
    assert len(matrix) == len(targets)
    unknowns = len(matrix[0])
    rows, pivots, _ = _echelon([[*row, -y] for row, y in zip(matrix, targets)], prime)
    if unknowns in pivots:
        return None
    # The targets are one more free column, whose unknown is 1 in the solution.
    free = sorted(set(range(unknowns + 1)) - set(pivots))
    reduced = _substitute_back(rows, pivots, free, prime)
    vectors = []
    for k, column in enumerate(free):
        vector = [0] * (unknowns + 1)
        vector[column] = 1
        for row, pivot in zip(reduced, pivots):
            vector[pivot] = -row[k] % prime
        vectors.append(vector[:unknowns])
    return vectors[-1], vectors[:-1]


def _echelon(matrix: Sequence[Sequence[int]], prime: int) -> tuple[list[list[int]], list[int], int]:
    """Return the echelon form, the columns of its leading 1s, and the determinant's scale."""
    rows = [[x % prime for x in row] for row in matrix]
    width = len(rows[0]) if rows else 0
    assert all(len(row) == width for row in rows)
    pivots: list[int] = []
    scale = 1
    for column in range(width):
        rank = found = len(pivots)
        while found < len(rows) and not rows[found][column]:
            found += 1
        if found == len(rows):
            continue
        lead = rows[found][column]
        scale = scale * (lead if found == rank else -lead) % prime
        inverse = pow(lead, -1, prime)
        pivot_row = [x * inverse % prime for x in rows[found]]
        rows[found] = rows[rank]
        rows[rank] = pivot_row
        pivots.append(column)
        for row in rows[found + 1 :]:
            _subtract(row, pivot_row, row[column], column, prime)
    return rows, pivots, scale


def _substitute_back(
    rows: list[list[int]], pivots: list[int], columns: Sequence[int], prime: int
) -> list[list[int]]:
    """Return those columns of the reduced echelon form."""
    reduced = [[row[column] for column in columns] for row in rows[: len(pivots)]]
    for below in range(len(pivots) - 1, 0, -1):
        for above in range(below):
            _subtract(reduced[above], reduced[below], rows[above][pivots[below]], 0, prime)
    return reduced


def _subtract(row: list[int], other: list[int], times: int, start: int, prime: int) -> None:
    if times:
        times = prime - times
        for j in range(start, len(row)):
            row[j] = (row[j] + times * other[j]) % prime
