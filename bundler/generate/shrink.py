"""Making a failing input small while it stays valid.

The input itself is never edited. The generator is run again on smaller random draws, so whatever
comes out is an input that it could have made.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

_PATIENCE = 20.0  # seconds
_MOST_SPLICES = 24
_MOST_HALVINGS = 8
_RESTARTS = 150
_TINY, _FRESH_TRIES = 6, 20  # at such lengths, new values have a fair chance of failing too
_SHORT = 40  # draws; up to here, the thorough passes are cheap


class Generated(NamedTuple):
    input: bytes
    draws: tuple[int, ...]
    bounds: tuple[int, ...]  # each draw is below its bound

    @property
    def size(self) -> tuple[int, int, int, tuple[int, ...]]:
        return len(self.input.split()), len(self.input), len(self.draws), self.draws


# From the draws to replay, and a salt for those that follow; None if the generator fails on them.
Replay = Callable[[Sequence[int], int], Generated | None]


class _OutOfTime(Exception):
    pass


class Shrinker:
    def __init__(self, start: Generated, replay: Replay, fails: Callable[[bytes], bool]) -> None:
        self.best = start
        self._replay, self._fails = replay, fails
        self._known = {start.input: True}
        self._salts = count(1)
        self._deadline = time.monotonic() + _PATIENCE

    def shrink(self) -> None:
        """Improve `best` until nothing helps, or patience ends."""
        try:
            before = None
            while before != self.best:
                before = self.best
                for step in (self._shorten, self._lower):
                    for index in self._indices():
                        step(index)
                if before == self.best and len(before.draws) > _TINY:
                    self._start_afresh()
        except _OutOfTime:
            return

    def _start_afresh(self) -> None:
        """Another branch of the generator may go smaller than this one can."""
        for _ in range(_RESTARTS):
            if self._accept(self._generate((), next(self._salts))):
                return

    def _indices(self) -> Iterator[int]:
        index = 0
        while index < len(self.best.draws):
            yield index
            index += 1

    def _shorten(self, index: int) -> None:
        """If a draw is a length, lower it, and choose which of the later draws to lose."""
        old = self.best
        if not old.draws[index]:
            return
        least = self._generate((*old.draws[:index], 0, *old.draws[index + 1 :]))
        if least and least.bounds == old.bounds and least.size[0] >= old.size[0]:
            self._accept(least)  # just a value
            return
        while any(self._shorten_to(index, smaller) for smaller in _below(self.best.draws[index])):
            if index >= len(self.best.draws):
                return

    def _shorten_to(self, index: int, value: int) -> bool:
        old = self.best
        head, tail = (*old.draws[:index], value), old.draws[index + 1 :]
        cut = self._generate(head + tail)
        if cut is None or cut.size[:2] >= old.size[:2]:  # no shorter, whichever draws follow
            return False
        if self._accept(cut):
            return True
        lost = len(old.draws) - len(cut.draws)
        gaps = _spread(len(tail) - lost) if lost > 0 else ()
        attempts = [(tail[:at] + tail[at + lost :], 0) for at in gaps]
        # A later part, such as one test among many, may fail by itself.
        bounds = old.bounds[index + 1 :]
        starts = [at for at in range(1, len(tail)) if bounds[at] == bounds[0]]
        attempts += [(tail[starts[at] :], 0) for at in _spread(len(starts))]
        if value < _TINY:
            attempts += [((), next(self._salts)) for _ in range(_FRESH_TRIES)]
        return any(self._accept(self._generate(head + rest, salt)) for rest, salt in attempts)

    def _lower(self, index: int) -> None:
        """Bring a draw down by halves, alone or with its equals."""
        value = self.best.draws[index]
        if len(self.best.draws) <= _SHORT:
            equals = [at for at, other in enumerate(self.best.draws) if other == value]
            if len(equals) > 1 and equals[0] == index:
                self._descend(equals)
        self._descend([index])

    def _descend(self, indices: Sequence[int]) -> None:
        def attempt(value: int) -> bool:
            draws = [value if at in indices else old for at, old in enumerate(self.best.draws)]
            return self._accept(self._generate(draws))

        if indices[-1] >= len(self.best.draws):
            return
        high, middle = self.best.draws[indices[0]], self.best.bounds[indices[0]] // 2
        if not high or attempt(0):
            return
        # The middle of a range such as -10**9..10**9 is its shortest number.
        if attempt(middle) or (high > middle and attempt(middle + 1)):
            high = self.best.draws[indices[0]]
        low = 0
        while high - low > 1:
            half = (low + high) // 2
            low, high = (low, half) if attempt(half) else (half, high)

    def _generate(self, draws: Sequence[int], salt: int = 0) -> Generated | None:
        if time.monotonic() > self._deadline:
            raise _OutOfTime
        return self._replay(draws, salt)

    def _accept(self, candidate: Generated | None) -> bool:
        if candidate is None or candidate.size >= self.best.size:
            return False
        if candidate.input not in self._known:
            self._known[candidate.input] = self._fails(candidate.input)
        if self._known[candidate.input]:
            self.best = candidate
        return self._known[candidate.input]


def _below(value: int) -> list[int]:
    """Smaller values, the boldest first."""
    halves = (value - (value >> shift) for shift in range(1, _MOST_HALVINGS))
    candidates = dict.fromkeys((0, 1, 2, *halves, value - 1))
    return [smaller for smaller in candidates if 0 <= smaller < value]


def _spread(length: int) -> range:
    """A few evenly spaced positions below `length`."""
    return range(0, length, length // _MOST_SPLICES + 1)
