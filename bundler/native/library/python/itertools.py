"""itertools. Where Python takes an iterator or a copy at once, an outer function does so too."""

from typing import Any

import cpkit


def count(start: Any = 0, step: Any = 1) -> Any:
    while True:
        yield start
        start = start + step


def repeat(object: Any, times: Any = None) -> Any:
    while times is None:
        yield object
    for _ in range(times):
        yield object


def cycle(iterable: Any) -> Any:
    seen = []
    for item in iterable:
        seen.append(item)
        yield item
    while seen:
        yield from seen


def accumulate(iterable: Any, func: Any = None, *, initial: Any = None) -> Any:
    stream = iter(iterable)
    if initial is None:
        for first in stream:
            total = first
            break
        else:
            return
    else:
        total = initial
    yield total
    for item in stream:
        total = total + item if func is None else func(total, item)
        yield total


def chain(*iterables: Any) -> Any:
    for iterable in iterables:
        yield from iterable


def chain_from_iterable(iterables: Any) -> Any:
    for iterable in iterables:
        yield from iterable


def compress(data: Any, selectors: Any) -> Any:
    return (item for item, is_wanted in zip(data, selectors) if is_wanted)


def takewhile(predicate: Any, iterable: Any) -> Any:
    for item in iterable:
        if not predicate(item):
            return
        yield item


def dropwhile(predicate: Any, iterable: Any) -> Any:
    is_dropping = True
    for item in iterable:
        is_dropping = is_dropping and bool(predicate(item))
        if not is_dropping:
            yield item


def filterfalse(function: Any, iterable: Any) -> Any:
    return (item for item in iterable if not (item if function is None else function(item)))


def starmap(function: Any, iterable: Any) -> Any:
    return (function(*row) for row in iterable)


def pairwise(iterable: Any) -> Any:
    stream = iter(iterable)
    for last in stream:
        for item in stream:
            yield last, item
            last = item
        return


def islice(iterable: Any, first: Any, *others: Any) -> Any:
    start = 0 if len(others) == 0 or first is None else first
    stop = first if len(others) == 0 else others[0]
    step = 1 if len(others) < 2 or others[1] is None else others[1]
    if start < 0 or step < 1 or (stop is not None and stop < 0):
        raise ValueError
    return sliced(iter(iterable), start, stop, step)


def sliced(stream: Any, wanted: int, stop: Any, step: int) -> Any:
    limit = None if stop is None else max(stop, wanted)
    if limit == 0:
        return
    for place, item in enumerate(stream):
        if place == wanted and (stop is None or place < stop):
            yield item
            wanted += step
        if place + 1 == limit:
            return


def zip_longest(first: Any, second: Any, *, fillvalue: Any = None) -> Any:
    left, right = iter(first), iter(second)
    for item in left:
        yield item, next(right, fillvalue)
    for item in right:
        yield fillvalue, item


class Groups:
    def __init__(self, stream: Any, key: Any) -> None:
        self.stream, self.key = stream, key
        self.ahead: Any = []  # the key and the item that have been read and not given out
        self.number = 0

    def has_item(self) -> bool:
        if not self.ahead:
            for item in self.stream:
                self.ahead.append((item if self.key is None else self.key(item), item))
                break
        return bool(self.ahead)

    def members(self, label: Any, number: int) -> Any:
        while number == self.number and self.has_item() and self.ahead[0][0] == label:
            yield self.ahead.pop()[1]


def groupby(iterable: Any, key: Any = None) -> Any:
    groups = Groups(iter(iterable), key)
    while groups.has_item():
        label = groups.ahead[0][0]
        yield label, groups.members(label, groups.number)
        groups.number += 1
        while groups.has_item() and groups.ahead[0][0] == label:
            groups.ahead.pop()


def product(*iterables: Any, repeat: int = 1) -> Any:
    if repeat < 0:
        raise ValueError
    if cpkit.is_known(len(iterables) == 2 and repeat == 1):
        return pairs(list(iterables[0]), list(iterables[1]))
    return rows([list(iterable) for iterable in iterables] * repeat)


def pairs(firsts: Any, seconds: Any) -> Any:
    return ((first, second) for first in firsts for second in seconds)


def rows(pools: Any) -> Any:
    places = [0] * len(pools)
    while all(pools):
        yield tuple([pool[place] for pool, place in zip(pools, places)])
        i = len(pools) - 1
        while i >= 0 and places[i] == len(pools[i]) - 1:
            places[i] = 0
            i -= 1
        if i < 0:
            return
        places[i] += 1


def combinations(iterable: Any, r: int) -> Any:
    if r < 0:
        raise ValueError
    return ascending(list(iterable), r, 1)


def combinations_with_replacement(iterable: Any, r: int) -> Any:
    if r < 0:
        raise ValueError
    return ascending(list(iterable), r, 0)


def ascending(pool: Any, r: int, gap: int) -> Any:
    places = [i * gap for i in range(r)]
    if r and places[-1] >= len(pool):
        return
    while True:
        if cpkit.is_known(r == 2):
            yield pool[places[0]], pool[places[1]]
        else:
            yield tuple([pool[place] for place in places])
        i = r - 1
        while i >= 0 and places[i] + (r - i - 1) * gap == len(pool) - 1:
            i -= 1
        if i < 0:
            return
        places[i] += 1
        for j in range(i + 1, r):
            places[j] = places[j - 1] + gap


def permutations(iterable: Any, r: Any = None) -> Any:
    pool = list(iterable)
    if r is not None and r < 0:
        raise ValueError
    return arrangements(pool, len(pool) if r is None else r)


def arrangements(pool: Any, r: int) -> Any:
    n = len(pool)
    places = list(range(n))
    while r <= n:
        yield tuple([pool[places[i]] for i in range(r)])
        reverse_from(places, r)
        i = n - 2
        while i >= 0 and places[i] > places[i + 1]:
            i -= 1
        if i < 0:
            return
        j = n - 1
        while places[j] < places[i]:
            j -= 1
        places[i], places[j] = places[j], places[i]
        reverse_from(places, i + 1)


def reverse_from(places: list[int], i: int) -> None:
    j = len(places) - 1
    while i < j:
        places[i], places[j] = places[j], places[i]
        i, j = i + 1, j - 1


def tee(iterable: Any, n: int = 2) -> Any:
    if n < 0:
        raise ValueError
    stream = iter(iterable)
    seen: Any = []
    return tuple([replayed(stream, seen) for _ in range(n)])


def replayed(stream: Any, seen: Any) -> Any:
    place = 0
    while True:
        if place == len(seen):
            for item in stream:
                seen.append(item)
                break
            else:
                return
        yield seen[place]
        place += 1
