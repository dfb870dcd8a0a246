"""collections"""

import collections
from typing import Any

import cpkit


def Counter(source: Any = None) -> Any:
    counts = cpkit.new_counter()
    if source is not None:
        counts.update(source)
    return counts


def defaultdict(factory: Any = None, source: Any = ()) -> Any:
    made: Any = collections.defaultdict(no_default if factory is None else factory)
    made.update(source)
    return made


def no_default() -> Any:
    raise KeyError


def deque(iterable: Any = (), maxlen: Any = None) -> Any:
    if maxlen is None:
        return collections.deque(iterable)
    if maxlen < 0:
        raise ValueError
    made = BoundedDeque(maxlen)
    made.extend(iterable)
    return made


class BoundedDeque:
    def __init__(self, maxlen: int) -> None:
        self._items: Any = collections.deque()
        self.maxlen = maxlen

    def _is_a_deque(self) -> None:
        pass

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Any:
        return iter(self._items)

    def __reversed__(self) -> Any:
        return reversed(self._items)

    def __getitem__(self, index: int) -> Any:
        return self._items[index]

    def __setitem__(self, index: int, item: Any) -> None:
        self._items[index] = item

    def __eq__(self, other: Any) -> Any:
        return self._items == (other._items if isinstance(other, BoundedDeque) else other)

    def __repr__(self) -> str:
        return f"deque({list(self._items)}, maxlen={self.maxlen})"

    def append(self, item: Any) -> None:
        self._items.append(item)
        if len(self._items) > self.maxlen:
            self._items.popleft()

    def appendleft(self, item: Any) -> None:
        self._items.appendleft(item)
        if len(self._items) > self.maxlen:
            self._items.pop()

    def extend(self, items: Any) -> None:
        for item in list(items) if isinstance(items, BoundedDeque) else items:
            self.append(item)

    def pop(self) -> Any:
        return self._items.pop()

    def popleft(self) -> Any:
        return self._items.popleft()

    def rotate(self, steps: int = 1) -> None:
        self._items.rotate(steps)

    def count(self, item: Any) -> int:
        return self._items.count(item)

    def clear(self) -> None:
        self._items.clear()


class Dict:
    """What a subclass of `dict` derives from. As in Python, no method goes through another."""

    def _prepare_base(self) -> None:
        self._table: Any = {}

    def __init__(self, source: Any = ()) -> None:
        cpkit.update_from(self._table, source)

    def _is_a_dict(self) -> None:
        pass

    def __len__(self) -> int:
        return len(self._table)

    def __iter__(self) -> Any:
        return iter(self._table)

    def __reversed__(self) -> Any:
        return reversed(self._table)

    def __contains__(self, key: Any) -> bool:
        return key in self._table

    def __getitem__(self, key: Any) -> Any:
        if hasattr(self, "__missing__") and key not in self._table:
            return self.__missing__(key)
        return self._table[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self._table[key] = value

    def __delitem__(self, key: Any) -> None:
        del self._table[key]

    def __eq__(self, other: Any) -> Any:
        return self._table == (other._table if isinstance(other, Dict) else other)

    def keys(self) -> Any:
        return self._table.keys()

    def values(self) -> Any:
        return self._table.values()

    def items(self) -> Any:
        return self._table.items()

    def get(self, key: Any, default: Any = None) -> Any:
        return self._table.get(key, default)

    def setdefault(self, key: Any, default: Any = None) -> Any:
        return self._table.setdefault(key, default)

    def pop(self, key: Any, *default: Any) -> Any:
        return self._table.pop(key, *default)

    def update(self, source: Any) -> None:
        cpkit.update_from(self._table, source)

    def clear(self) -> None:
        self._table.clear()


class OrderedDict(Dict):
    def __eq__(self, other: Any) -> Any:
        if isinstance(other, OrderedDict):
            return list(self._table.items()) == list(other._table.items())
        return super().__eq__(other)

    def popitem(self, last: Any = True) -> Any:
        if last or not self._table:
            return self._table.popitem()
        key = next(iter(self._table))
        return key, self._table.pop(key)

    def move_to_end(self, key: Any, last: Any = True) -> None:
        cpkit.require(last, "`move_to_end` is supported only towards the end", "use a deque")
        self._table[key] = self._table.pop(key)


class TupleWithNames:
    """The base of a named tuple. The normaliser writes the methods that know the names."""

    _values: Any

    def _is_a_tuple(self) -> None:
        pass

    def __len__(self) -> int:
        return len(self._values)

    def __iter__(self) -> Any:
        return iter(self._values)

    def __getitem__(self, index: Any) -> Any:
        return self._values[index]

    def __hash__(self) -> int:
        return hash(self._values)

    def __eq__(self, other: Any) -> Any:
        return self._values == plain(other)

    def __lt__(self, other: Any) -> Any:
        return self._values < plain(other)

    def __le__(self, other: Any) -> Any:
        return self._values <= plain(other)

    def __gt__(self, other: Any) -> Any:
        return self._values > plain(other)

    def __ge__(self, other: Any) -> Any:
        return self._values >= plain(other)

    def __add__(self, other: Any) -> Any:
        return self._values + plain(other)

    @classmethod
    def _make(cls, values: Any) -> Any:
        return cls(*values)


def plain(value: Any) -> Any:
    return value._values if isinstance(value, TupleWithNames) else value
