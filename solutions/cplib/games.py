"""Impartial games: mex and Grundy values."""

from __future__ import annotations

from typing import Iterable, Sequence


def mex(values: Iterable[int]) -> int:
    """Return the least non-negative integer that is not among the values.

    Time: O(n).

    >>> mex([0, 1, 1, 3])
    2
    """
    values = list(values)
    present = [False] * (len(values) + 1)
    for value in values:
        if 0 <= value < len(values):
            present[value] = True
    return present.index(False)


def grundy_values(moves: Sequence[Iterable[int]]) -> list[int]:
    """Return the Grundy value of each position; 0 means that the player to move loses.

    Requires: `moves[p]` lists the positions one move from p, and each is less than p.
    Time: O(positions + moves).

    >>> grundy_values([[], [0], [0, 1], [1, 2]])
    [0, 1, 2, 0]
    """
    values: list[int] = []
    for targets in moves:
        values.append(mex(values[target] for target in targets))
    return values


class OctalGame:
    """The Grundy values of a take-and-break game on heaps, for heaps of any size.

    In a code such as "0.07", the k-th digit after the point says what may be left of a heap
    once k tokens are taken from it: the sum of 1 (nothing), 2 (one heap) and 4 (two heaps).

    The table grows on demand until the Guy-Smith theorem proves a period. From then on
    `period` is not 0, and `grundy(n) == grundy(n + period)` for every n >= `start`.

    Time: O(1) to construct.

    >>> kayles = OctalGame("0.77")
    >>> kayles.grundy(10**18), kayles.period, kayles.start
    (1, 12, 71)
    """

    def __init__(self, code: str) -> None:
        whole, point, digits = code.partition(".")
        if whole not in ("", "0") or not point:
            raise ValueError(f"an octal code looks like '0.07', not {code!r}")
        self.digits = [int(digit, 8) for digit in digits]
        self.values = [0]
        self.start = self.period = 0

    def grundy(self, n: int) -> int:
        """Return the Grundy value of a heap of n >= 0 tokens.

        Time: O(1) once the period is proved; O(n^2) in all for a game that shows none.
        """
        values = self.values
        while n >= len(values) and not self.period:
            values.append(mex(self._options(len(values))))
            if len(values) % 32 == 0:
                self._prove_period()
        if n >= len(values):
            n = self.start + (n - self.start) % self.period
        return values[n]

    def _options(self, n: int) -> list[int]:
        values = self.values
        options = []
        for taken, digit in enumerate(self.digits[:n], 1):
            rest = n - taken
            if digit & (2 if rest else 1):
                options.append(values[rest])
            if digit & 4:
                options += [values[a] ^ values[rest - a] for a in range(1, rest // 2 + 1)]
        return options

    def _prove_period(self) -> None:
        # Guy-Smith: if g(n + p) = g(n) for s <= n < 2s + p + t, where s >= 1 and a move
        # takes at most t tokens, then it holds for every n >= s.
        values = self.values
        for period in range(1, len(values) // 2):
            start = len(values) - period
            while start and values[start - 1] == values[start - 1 + period]:
                start -= 1
            if 2 * (max(start, 1) + period) + len(self.digits) <= len(values):
                self.start, self.period = start, period
                return
