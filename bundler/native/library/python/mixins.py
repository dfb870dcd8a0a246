"""collections.abc: the methods that a mapping or a set gets from the few that it defines."""

from typing import Any

import cpkit


class View:
    """`keys()`, `values()` or `items()`"""

    def __init__(self, mapping: Any, entry: Any) -> None:
        self._mapping, self._entry = mapping, entry

    def __len__(self) -> int:
        return len(self._mapping)

    def __iter__(self) -> Any:
        for key in self._mapping:
            yield self._entry(key)

    def __eq__(self, other: Any) -> Any:
        cpkit.require(False, "this view of a mapping cannot be compared", "make a list of it")


class Mapping:
    def __contains__(self: Any, key: Any) -> bool:
        try:
            self[key]
        except KeyError:
            return False
        return True

    def __eq__(self, other: Any) -> Any:
        if not isinstance(other, Mapping):
            return NotImplemented
        return dict(self.items()) == dict(other.items())

    def get(self: Any, key: Any, default: Any = None) -> Any:
        try:
            return self[key]
        except KeyError:
            return default

    def keys(self) -> Any:
        return View(self, lambda key: key)

    def values(self: Any) -> Any:
        return View(self, lambda key: self[key])

    def items(self: Any) -> Any:
        return View(self, lambda key: (key, self[key]))


class MutableMapping(Mapping):
    def pop(self: Any, key: Any, default: Any = ...) -> Any:
        try:
            value = self[key]
        except KeyError:
            if default is ...:
                raise
            return default
        del self[key]
        return value

    def popitem(self: Any) -> Any:
        for key in self:
            value = self[key]
            del self[key]
            return key, value
        raise KeyError

    def clear(self) -> None:
        try:
            while True:
                self.popitem()
        except KeyError:
            pass

    def update(self: Any, other: Any = ()) -> None:
        cpkit.update_from(self, other)

    def setdefault(self: Any, key: Any, default: Any = None) -> Any:
        try:
            return self[key]
        except KeyError:
            self[key] = default
        return default


class Set:
    def _from_iterable(self: Any, items: Any) -> Any:
        return type(self)(items)

    def _as_set(self, items: Any) -> Any:
        return items if is_set(items) else self._from_iterable(items)

    def __le__(self: Any, other: Any) -> Any:
        if not is_set(other):
            return NotImplemented
        return len(self) <= len(other) and all(item in other for item in self)

    def __ge__(self: Any, other: Any) -> Any:
        if not is_set(other):
            return NotImplemented
        return len(self) >= len(other) and all(item in self for item in other)

    def __lt__(self: Any, other: Any) -> Any:
        return len(self) < len(other) and self <= other if is_set(other) else NotImplemented

    def __gt__(self: Any, other: Any) -> Any:
        return len(self) > len(other) and self >= other if is_set(other) else NotImplemented

    def __eq__(self: Any, other: Any) -> Any:
        return len(self) == len(other) and self <= other if is_set(other) else NotImplemented

    def __and__(self: Any, other: Any) -> Any:
        return self._from_iterable(item for item in other if item in self)

    def __or__(self: Any, other: Any) -> Any:
        return self._from_iterable(both(self, other))

    def __sub__(self: Any, other: Any) -> Any:
        excluded = self._as_set(other)
        return self._from_iterable(item for item in self if item not in excluded)

    def __xor__(self, other: Any) -> Any:
        second = self._as_set(other)
        return (self - second) | (second - self)

    def isdisjoint(self: Any, other: Any) -> bool:
        return not any(item in self for item in other)


class MutableSet(Set):
    def remove(self: Any, value: Any) -> None:
        if value not in self:
            raise KeyError
        self.discard(value)

    def pop(self: Any) -> Any:
        for value in self:
            self.discard(value)
            return value
        raise KeyError

    def clear(self) -> None:
        try:
            while True:
                self.pop()
        except KeyError:
            pass

    def __ior__(self: Any, other: Any) -> Any:
        for value in other:
            self.add(value)
        return self

    def __iand__(self: Any, other: Any) -> Any:
        for value in self - other:
            self.discard(value)
        return self

    def __isub__(self: Any, other: Any) -> Any:
        if other is self:
            self.clear()
        else:
            for value in other:
                self.discard(value)
        return self

    def __ixor__(self: Any, other: Any) -> Any:
        if other is self:
            self.clear()
            return self
        for value in self._as_set(other):
            if value in self:
                self.discard(value)
            else:
                self.add(value)
        return self


def is_set(value: Any) -> bool:
    return isinstance(value, Set)


def both(first: Any, second: Any) -> Any:
    yield from first
    yield from second
