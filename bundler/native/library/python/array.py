"""array, for ints and doubles. The items are kept in a list."""

from typing import Any

import cpkit


def array(typecode: str, initializer: Any = ()) -> Any:
    cpkit.require(typecode in "bBhHiIlLqQd", "this type of array is not supported", "use a list")
    cpkit.require(
        not isinstance(initializer, (bytes, bytearray, str)),
        "an array cannot be made from raw bytes",
        "pass it a list",
    )
    return Array(typecode, [stored(typecode, item) for item in initializer])


def stored(typecode: str, item: Any) -> Any:
    if typecode == "d":
        return item * 1.0
    bits = 8 if typecode in "bB" else 16 if typecode in "hH" else 32 if typecode in "iI" else 64
    number = item | 0
    if typecode in "bhilq":
        fits = -1 <= number >> (bits - 1) <= 0
    else:
        fits = number >= 0 and number >> (bits - 1) <= 1
    if not fits:
        raise OverflowError
    return number


class Array:
    def __init__(self, typecode: str, items: Any) -> None:
        self.typecode, self._items = typecode, items

    def _items_of(self, other: Any) -> Any:
        if not isinstance(other, Array) or other.typecode != self.typecode:
            raise TypeError
        return other._items

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Any:
        return iter(self._items)

    def __getitem__(self, index: Any) -> Any:
        found = self._items[index]
        return Array(self.typecode, found) if isinstance(index, slice) else found

    def __setitem__(self, index: Any, item: Any) -> None:
        cpkit.require(
            not isinstance(index, slice), "this assigns a slice of an array", "use a list"
        )
        self._items[index] = stored(self.typecode, item)

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, Array) and self._items == other._items

    def __lt__(self, other: Any) -> bool:
        return self._items < other._items

    def __add__(self, other: Any) -> Any:
        return Array(self.typecode, self._items + self._items_of(other))

    def __iadd__(self, other: Any) -> Any:
        self._items += self._items_of(other)
        return self

    def __mul__(self, times: int) -> Any:
        return Array(self.typecode, self._items * times)

    def __rmul__(self, times: int) -> Any:
        return self * times

    def __imul__(self, times: int) -> Any:
        self._items *= times
        return self

    def append(self, item: Any) -> None:
        self._items.append(stored(self.typecode, item))

    def extend(self, items: Any) -> None:
        if isinstance(items, Array):
            self._items += self._items_of(items)
        else:
            for item in items:
                self.append(item)

    def pop(self, index: int = -1) -> Any:
        return self._items.pop(index)

    def count(self, item: Any) -> int:
        return self._items.count(item)

    def index(self, item: Any) -> int:
        return self._items.index(item)

    def reverse(self) -> None:
        self._items.reverse()

    def tolist(self) -> Any:
        return self._items[:]
