"""A queue with a running aggregate (SWAG), as for the minimum or gcd of a sliding window."""

from __future__ import annotations

from typing import Callable, Generic, TypeVar

T = TypeVar("T")


class FoldQueue(Generic[T]):
    """A first-in, first-out queue that folds its items with `op`. It supports `len`.

    Requires: `op` is associative, not necessarily commutative, and `identity` is neutral.
    Time: amortised O(1) for each method.

    >>> window = FoldQueue(max, 0)
    >>> for value in (5, 1, 3):
    ...     window.append(value)
    >>> window.fold(), window.popleft(), window.fold()
    (5, 5, 3)
    """

    def __init__(self, op: Callable[[T, T], T], identity: T) -> None:
        self.op, self.identity = op, identity
        self.front: list[T] = []  # the older items, with the oldest last
        self.front_folds = [identity]  # entry k folds the k newest of them
        self.back: list[T] = []
        self.back_fold = identity

    def append(self, value: T) -> None:
        """Add the value as the newest item."""
        self.back.append(value)
        self.back_fold = self.op(self.back_fold, value)

    def popleft(self) -> T:
        """Remove and return the oldest item, or raise IndexError."""
        folds = self.front_folds
        if not self.front:
            self.front, self.back, self.back_fold = self.back[::-1], [], self.identity
            for value in self.front:
                folds.append(self.op(value, folds[-1]))
        oldest = self.front.pop()
        folds.pop()
        return oldest

    def fold(self) -> T:
        """Return the fold of the items from oldest to newest; `identity` if there are none."""
        return self.op(self.front_folds[-1], self.back_fold)

    def __len__(self) -> int:
        return len(self.front) + len(self.back)
