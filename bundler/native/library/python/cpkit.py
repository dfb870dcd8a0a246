"""What inference calls on its own account."""

from collections import Counter
from typing import Any

import cpkit


def nothing(*args: Any) -> None:
    pass


def advance(stream: Any) -> Any:
    while True:
        try:
            item = stream.__next__()
        except StopIteration:
            return
        yield item


def by_index(source: Any) -> Any:
    i = 0
    while True:
        try:
            item = source[i]
        except (IndexError, StopIteration):
            return
        yield item
        i += 1


def at_least(source: Any, count: int) -> Any:
    values = list(source)
    if len(values) < count:
        raise ValueError
    return values


def zip_all(sources: Any) -> Any:
    streams = [iter(source) for source in sources]
    while streams:
        row = []
        for stream in streams:
            for item in stream:
                row.append(item)
                break
            else:
                return
        yield tuple(row)


def split_ints(text: Any) -> Any:
    words = text.split()
    return map(int, words)


def hook_equal(a: Any, b: Any) -> bool:
    return bool(a == b)


def hook_less(a: Any, b: Any) -> bool:
    return bool(a < b)


def hook_hash(a: Any) -> int:
    return int(a.__hash__())


def hook_str(a: Any) -> str:
    return "" + (a.__str__() if hasattr(a, "__str__") else a.__repr__())


def hook_repr(a: Any) -> str:
    return "" + a.__repr__()


def opened_read() -> str:
    return cpkit.read_opened()


def opened_readline() -> str:
    return cpkit.read_opened_line()


def opened_readlines() -> list[str]:
    return list(lines(opened_readline))


def opened_close() -> None:
    pass


def lines(readline: Any) -> Any:
    while line := readline():
        yield line


def kin_equal(a: Any, b: Any) -> bool:
    """Compare a set with a frozenset or with keys, or two kinds of dict."""
    if isinstance(a, dict) and isinstance(b, dict):
        if isinstance(a, Counter) and isinstance(b, Counter):  # as from Python 3.10 on
            return all(a[key] == b[key] for key in a) and all(a[key] == b[key] for key in b)
        return len(a) == len(b) and all(key in b and a[key] == b[key] for key in a)
    if isinstance(a, (bytes, bytearray)):
        return bytes(a) == bytes(b)
    cpkit.require(hasattr(a, "isdisjoint") and hasattr(b, "isdisjoint"), "these cannot be compared")
    return len(a) == len(b) and all(item in b for item in a)


def attribute_numerator(number: int) -> int:
    return number | 0


def attribute_denominator(number: int) -> int:
    return number & 0 | 1
