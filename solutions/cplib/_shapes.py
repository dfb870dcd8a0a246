"""What `cplib.generate` makes under `cp bench`: the shapes that problem setters use.

`cp bench` runs a generator once on "random", and learns from the file CPKIT_OFFERS which other
shapes that generator's calls can take. It then asks for each by name in CPKIT_SHAPE.
"""

from __future__ import annotations

import os
import random
from itertools import islice
from math import isqrt
from typing import Iterator

SHAPE = os.environ.get("CPKIT_SHAPE", "")  # empty outside `cp bench`
TREE_SHAPES = ("path", "star", "caterpillar", "binary-tree")
_TIED_SHAPES = {"all-equal", "all-lowest", "extreme", "anti-hash", "low-high", "high-low"}

_may_tie = True
_offered: set[str] = set()
_lone_ints = 0  # how many have taken an end
_largest_size = 0  # so far


def offer(*shapes: str) -> bool:
    """Tell `cp bench` that these shapes can be made here. Return whether it asks for one."""
    if not _may_tie and not _TIED_SHAPES.isdisjoint(shapes):
        return False
    if SHAPE and not _offered.issuperset(shapes):
        _offered.update(shapes)
        with open(os.environ.get("CPKIT_OFFERS", os.devnull), "a") as file:
            print(*shapes, file=file)
    return SHAPE in shapes


def rule_out_ties() -> None:
    global _may_tie
    _may_tie = False


def may_tie() -> bool:
    return _may_tie


def scaled(low: int, high: int) -> int:
    offer("full-size")
    divisor = int(os.environ.get("CPKIT_DIVISOR", "1"))  # more, to estimate a slow run's time
    return max(low, min(high, high // divisor))


def shaped_size(low: int, high: int) -> int:
    """A size that an earlier one may bound, as n bounds k, is also tried inside its range."""
    global _largest_size
    top = scaled(low, high)
    inside = {
        "middle-size": (top - low) // 2,
        "root-size": isqrt(top - low),
        "least-size": 0,
    }
    if low < top <= _largest_size + 1 and _largest_size and offer(*inside):
        return low + inside[SHAPE]
    _largest_size = max(_largest_size, top)
    return top


def shaped_int(low: int, high: int) -> int:
    if low < high and offer("all-equal", "all-lowest", "extreme"):
        return {"all-equal": high, "all-lowest": low}.get(SHAPE, random.choice((low, high)))
    return random.randint(low, high)


def shaped_lone_int(low: int, high: int) -> int:
    """It is highest in most shapes, as the capacity of a knapsack must be."""
    global _lone_ints
    high = scaled(low, high)
    if not may_tie():
        return random.randint(high - (high - low) // 4, high)
    if low == high or not offer("random-numbers", "low-high", "high-low"):
        return high
    if SHAPE == "random-numbers":
        return random.randint(low, high)
    ends = (low, high) if SHAPE == "low-high" else (high, low)
    end = ends[_lone_ints % 2]
    _lone_ints += 1
    return end


def shaped_array(n: int, low: int, high: int) -> list[int]:
    if low < high and offer("all-equal", "all-lowest"):
        return [high if SHAPE == "all-equal" else low] * n
    if low + 1 < high and offer("extreme"):
        return random.choices((low, high), k=n)
    start, stop = max(low, 0), min(high, 2**60)  # here an int is its own hash
    if n >= 1000 and stop - start >= 4096 and offer("anti-hash"):
        return colliding_keys(n, start, stop)
    if 0 < high - low < 2**40:  # several times as fast, but a float has only 53 bits
        return ordered(random.choices(range(low, high + 1), k=n))
    return ordered([random.randint(low, high) for _ in range(n)])


def shaped_distinct(n: int, low: int, high: int) -> list[int]:
    """Equal values become neighbours, so "all-equal" gives the n highest."""
    base = shaped_array(n, low, high - n + 1)
    values = [value + at for at, value in enumerate(sorted(base))]
    random.shuffle(values)
    return ordered(values)


def ordered(values: list[int]) -> list[int]:
    if len(values) > 1 and offer("sorted", "reversed"):
        values.sort(reverse=SHAPE == "reversed")
    return values


def shaped_parent(v: int, n: int) -> int:
    """Return the parent of v in a tree of the shape asked for, whose root is 0."""
    spine = (n + 1) // 2
    if SHAPE == "caterpillar" and v >= spine:
        return v - spine
    return {"star": 0, "binary-tree": (v - 1) // 2}.get(SHAPE, v - 1)


def colliding_keys(n: int, low: int, high: int) -> list[int]:
    """Return keys that fill the slots where a table looks for one more key, then that key often.

    The keys are few enough that the table has no more than `slots` slots, and a smaller table
    looks in the same places modulo its size.
    """
    slots = 2 ** ((high - low).bit_length() - 1)
    victim = low + slots
    each = min(n // 2, slots // 4) // 3
    cpython_dict, cpython_set = _probes(victim, slots, 5, 1), _probes(victim, slots, 5, 10)
    pypy_dict_and_set = _probes(victim, slots, 0, 1)
    searches = (cpython_dict, cpython_set, pypy_dict_and_set)
    keys = [low + (slot - low) % slots for search in searches for slot in islice(search, each)]
    return keys + [victim] * (n - len(keys))


def _probes(key: int, slots: int, first_shift: int, neighbours: int) -> Iterator[int]:
    slot, perturbation = key, key >> first_shift
    while True:
        yield from range(slot, slot + neighbours)
        slot = (5 * slot + 1 + perturbation) % slots
        perturbation >>= 5
