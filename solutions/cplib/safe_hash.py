"""A dict, a set and a counter for int keys that crafted input cannot slow down.

An int is its own hash, so a test can choose keys that all collide in a builtin dict or set.
These store each key XORed with a random salt. They keep insertion order, so the salt never
shows in a program's output. The protection is for keys of up to 64 bits, and ends where the
keys reach a builtin container, as in `set(d)` or `d.keys() & other`.
"""

from __future__ import annotations

import os
from collections.abc import Mapping, MutableMapping, MutableSet
from typing import Any, Iterable, Iterator

# mypy: disable-error-code="type-arg"


def _new_salt() -> int:
    return int.from_bytes(os.urandom(7), "little")


class SafeDict(MutableMapping):
    """A mutable mapping from ints to anything, with the usual methods of one.

    Time: expected O(1) an operation, whatever the keys.

    >>> first_seen = SafeDict({7: "a"})
    >>> first_seen.setdefault(7, "b"), first_seen.get(8), dict(first_seen)
    ('a', None, {7: 'a'})
    """

    def __init__(self, items: Mapping[int, Any] | Iterable[tuple[int, Any]] = ()) -> None:
        self.salt = _new_salt()
        self.salted: dict[int, Any] = {}
        self.update(items)

    def __getitem__(self, key: int) -> Any:
        try:
            return self.salted[key ^ self.salt]
        except KeyError:
            raise KeyError(key) from None

    def __setitem__(self, key: int, value: Any) -> None:
        self.salted[key ^ self.salt] = value

    def __delitem__(self, key: int) -> None:
        if key not in self:
            raise KeyError(key)
        del self.salted[key ^ self.salt]

    def __contains__(self, key: Any) -> bool:
        return key ^ self.salt in self.salted

    def __iter__(self) -> Iterator[int]:
        return (key ^ self.salt for key in self.salted)

    def __len__(self) -> int:
        return len(self.salted)

    def __eq__(self, other: object) -> bool:
        # The inherited method would copy both sides into builtin dicts.
        if not isinstance(other, Mapping):
            return NotImplemented
        return len(self) == len(other) and all(k in other and other[k] == self[k] for k in self)

    def __repr__(self) -> str:
        return repr(list(self.items()))

    def get(self, key: int, default: Any = None) -> Any:
        """Return the key's value, or the default."""
        return self.salted.get(key ^ self.salt, default)

    def setdefault(self, key: int, default: Any = None) -> Any:
        """Return the key's value, first storing the default if there is none."""
        return self.salted.setdefault(key ^ self.salt, default)

    def copy(self) -> SafeDict:
        """Return a shallow copy, in O(size)."""
        return type(self)(self)

    def popitem(self) -> tuple[int, Any]:
        """Remove and return the newest key and its value, or raise KeyError."""
        key, value = self.salted.popitem()
        return key ^ self.salt, value


class SafeCounter(SafeDict):
    """A `SafeDict` that counts the given ints, and reads a missing key as 0.

    Time: expected O(1) an operation, whatever the keys.

    >>> counts = SafeCounter([5, 3, 5])
    >>> counts[4] += 1
    >>> counts[9], counts.most_common(2)
    (0, [(5, 2), (3, 1)])
    """

    def __getitem__(self, key: int) -> Any:
        return self.salted.get(key ^ self.salt, 0)

    def update(self, keys: Iterable[int] = ()) -> None:  # type: ignore[override]
        """Count each of the keys once more, or add the counts of a mapping."""
        salted, salt = self.salted, self.salt
        pairs = keys.items() if isinstance(keys, Mapping) else ((key, 1) for key in keys)
        for key, count in pairs:
            salted[key ^ salt] = salted.get(key ^ salt, 0) + count

    def pop(self, key: int, default: Any = 0) -> Any:
        """Remove the key and return its count, or the default."""
        return self.salted.pop(key ^ self.salt, default)

    def most_common(self, n: int | None = None) -> list[tuple[int, int]]:
        """Return the n largest (key, count) pairs, or all of them, in O(size log size)."""
        return sorted(self.items(), key=lambda item: -item[1])[:n]


class SafeSet(MutableSet):
    """A mutable set of ints, with `|`, `&`, `-`, `^` and `<=` in place of `union` and its kin.

    Time: expected O(1) for each element handled, whatever the elements.

    >>> seen = SafeSet([3, 1, 3])
    >>> seen.add(2)
    >>> 1 in seen, list(seen - SafeSet([1]))
    (True, [3, 2])
    """

    def __init__(self, keys: Iterable[int] = ()) -> None:
        self.salt = salt = _new_salt()
        self.salted = dict.fromkeys(key ^ salt for key in keys)

    def __contains__(self, key: Any) -> bool:
        return key ^ self.salt in self.salted

    def __iter__(self) -> Iterator[int]:
        return (key ^ self.salt for key in self.salted)

    def __len__(self) -> int:
        return len(self.salted)

    def __repr__(self) -> str:
        return repr(list(self))

    def add(self, key: int) -> None:
        """Insert the key."""
        self.salted[key ^ self.salt] = None

    def update(self, keys: Iterable[int]) -> None:
        """Insert each of the keys."""
        for key in keys:
            self.add(key)

    def copy(self) -> SafeSet:
        """Return a copy, in O(size)."""
        return SafeSet(self)

    def discard(self, key: int) -> None:
        """Remove the key if it is present."""
        self.salted.pop(key ^ self.salt, None)

    def pop(self) -> int:
        """Remove and return the newest key, or raise KeyError."""
        return self.salted.popitem()[0] ^ self.salt
