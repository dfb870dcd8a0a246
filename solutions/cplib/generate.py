"""Random inputs for `gen.py`: small ones for `cp stress`, and the largest for `cp bench`.

Give `size` and `case_sizes` the statement's true bounds. Under `cp bench` they are at their
maximum, and the other functions take the shapes that setters use, such as sorted or a path.
Anywhere else they are small, and from their first call on, values often come from a narrow range.

Small inputs are drawn with `random.randint`, and smaller draws give simpler results, so
`cp stress` can shrink a failing one. As with `randint`, `low` and `high` are both included.
`first` is the number of the first vertex or item: pass 1 where a statement counts from 1.
"""

from __future__ import annotations

import os
import random
import sys
from bisect import bisect_right
from decimal import Decimal
from itertools import accumulate
from math import atan2, ceil, floor, gcd, isqrt
from typing import Iterable

from cplib._shapes import (
    SHAPE,
    TREE_SHAPES,
    may_tie,
    offer,
    ordered,
    rule_out_ties,
    scaled,
    shaped_array,
    shaped_distinct,
    shaped_int,
    shaped_lone_int,
    shaped_parent,
    shaped_size,
)

_SHORTEST_SHAPED = 5  # a shorter array is more likely a pair or a query, which must stay varied

# Each small size picks one for the values that follow it: how many values (0 for all of them),
# and whether they are the highest ones.
_WINDOWS = ((2, False), (4, False), (10, False), (30, False), (3, True), (0, False), (0, False))
_window = (0, False)


def avoid_ties() -> None:
    """From now on, draw values from their whole range: no narrow one, and no shape of equal ones.

    Over a wide range they are then unlikely to coincide, which meets most guarantees such as
    "no three points are in line" or "the answer is unique". It does not make that certain.

    Time: O(1).

    >>> avoid_ties()
    >>> len(set(random_array(5, 1, 10**18)))
    5
    """
    rule_out_ties()


def size(low: int, high: int, small: int | None = None) -> int:
    """Return high under `cp bench`, and otherwise a number near low, for a brute force to solve.

    That number grows with the seed in `sys.argv[1]`, up to low + 99, and is at most `small`.
    If an earlier size is as large as high, `cp bench` also tries this one inside its range.

    Time: O(1).

    >>> size(1, 200000) < 1000
    True
    """
    global _window
    if low > high:
        raise ValueError(f"there is no size from {low} to {high}")
    if SHAPE:
        return shaped_size(low, high)
    _window = _WINDOWS[random.randint(0, len(_WINDOWS) - 1)]
    most = high if small is None else max(low, min(small, high))
    return random.randint(low, min(most, low + _spread()))


def side(low: int, high: int, cells: int) -> int:
    """Return a `size` that a later one multiplies, as in m = size(1, cells // n).

    `cp bench` tries a square, and then this side at each of its ends.

    Time: O(1).

    >>> side(1, 10**6, cells=10**6) <= 1000
    True
    """
    square = max(low, min(high, isqrt(cells)))
    if not SHAPE or low > high:
        return size(low, min(high, max(square, 100)))
    if SHAPE == "uneven":
        return scaled(low, high)
    if low < high and offer("tall", "wide"):
        return scaled(low, high) if SHAPE == "tall" else min(high, max(low, 1))
    return scaled(low, square)


def _spread() -> int:
    """How far above its lower bound a small size may be."""
    seed = "".join(sys.argv[1:2])
    last = int(os.environ.get("CPKIT_GROW_UNTIL", "1500"))  # less, once the brute force is slow
    return 6 + min(int(seed) if seed.isdecimal() else 0, last) // 16


def case_sizes(
    cases: int, low: int, high: int, total: int | None = None, small: int | None = None
) -> list[int]:
    """Return a `size(low, high, small)` for each of 1 to `cases` test cases, at most total in sum.

    `cp bench` tries both as few cases as make up the total, and as many as are allowed.

    Time: O(cases).

    >>> sizes = case_sizes(10**4, 1, 2 * 10**5, total=2 * 10**5)
    >>> len(sizes) <= 10**4 and sum(sizes) <= 2 * 10**5
    True
    """
    total = cases * high if total is None else total
    high = min(high, total)
    if cases < 1 or low > high:
        raise ValueError(f"there are no {cases} sizes from {low} to {high} with a sum of {total}")
    most = min(cases, total // low) if low > 0 else cases
    if not SHAPE:
        sizes = []
        for later in reversed(range(random.randint(1, min(most, 3)))):
            sizes.append(size(low, min(high, total - later * low), small))
            total -= sizes[-1]
        return sizes
    fewest = max(1, min(most, total // max(high, 1)))
    if fewest < most and offer("many-tiny"):
        share, extra = divmod(min(total, most * high), most)
        return [share + (case < extra) for case in range(scaled(1, most))]
    return [shaped_size(low, high)] * fewest


def row_sizes(rows: int, low: int, high: int, total: int) -> list[int]:
    """Return a `size(low, high)` for each of so many rows, at most total in sum.

    `cp bench` tries both equal shares, and a few rows that take all.

    Time: O(rows).

    >>> sum(row_sizes(1000, 0, 999, total=5000)) <= 5000
    True
    """
    share = min(high, total // max(1, rows))
    if not (share < high and offer("uneven")):
        return [size(low, share) for _ in range(rows)]
    return _unevenly(rows, low, high, total)


def _unevenly(n: int, low: int, high: int, total: int) -> list[int]:
    items, spare = [], total - n * low
    for _ in range(n):
        items.append(low + min(high - low, spare))
        spare -= items[-1] - low
    return items


def lone_int(low: int, high: int) -> int:
    """Return a number that counts nothing in the input, but that a program may count up to.

    It is like `size`, but `cp stress` also tries large ones if the brute force can take them, and
    `cp bench` also tries random ones, and low ones beside high ones.

    Time: O(1).

    >>> lone_int(1, 10**18) < 1000
    True
    """
    if SHAPE and low <= high:
        return shaped_lone_int(low, high)
    small = size(low, high)
    if not os.environ.get("CPKIT_LARGE"):
        return small
    bits = (high - low).bit_length()
    return random.randint(low, low + ((high - low) >> max(0, bits - random.randint(0, 2 * bits))))


def random_int(low: int, high: int) -> int:
    """Return one value. Unlike `random.randint`, it takes narrow ranges and shapes.

    Under `cp bench` every call may give the same, so do not call it until a value differs.

    Time: O(1).

    >>> random_int(7, 7)
    7
    """
    return shaped_int(low, high) if SHAPE else random.randint(*_narrowed(low, high))


def random_except(low: int, high: int, other: int, *others: int) -> int:
    """Return a `random_int` that is not `other`, nor one of `others`.

    Time: O(k log k), for k others.

    >>> random_except(1, 3, 1, 3)
    2
    """
    gaps = sorted({gap for gap in (other, *others) if low <= gap <= high})
    value = random_int(low, high - len(gaps))
    for gap in gaps:
        value += value >= gap
    return value


def random_decimal(low: float, high: float, places: int, padded: bool = True) -> str:
    """Return a number from low to high, with so many decimals, or fewer if not `padded`.

    Time: O(1).

    >>> random_decimal(0.5, 0.5, places=2)
    '0.50'
    """
    least, most = (Decimal(str(end)).scaleb(places) for end in (low, high))
    text = f"{Decimal(random_int(ceil(least), floor(most))).scaleb(-places):f}"
    return text if padded or not places else text.rstrip("0").rstrip(".")


def random_interval(low: int, high: int, strict: bool = False) -> tuple[int, int]:
    """Return l and r with low <= l <= r <= high; with `strict`, l < r.

    Time: O(1).

    >>> random_interval(1, 2, strict=True)
    (1, 2)
    """
    if offer("extreme") and low + strict <= high:
        return low, high
    left, right = sorted(random_array(2, low, high - strict))
    return left, right + strict


def random_intervals(n: int, low: int, high: int) -> list[tuple[int, int]]:
    """Return n intervals from left to right, with no point in common, not even an end.

    Time: O(n log n).

    >>> random_intervals(2, 1, 4)
    [(1, 2), (3, 4)]
    """
    ends = sorted(random_distinct(2 * n, low, high))
    return list(zip(ends[::2], ends[1::2]))


def random_array(n: int, low: int, high: int, total: int | None = None) -> list[int]:
    """Return n ints from low to high, at most total in sum.

    `cp bench` tries both equal shares of that total, and a few items that take all.

    Time: O(n).

    >>> random_array(3, 7, 7), sum(random_array(3, 1, 9, total=5)) <= 5
    ([7, 7, 7], True)
    """
    if total is not None and n * high > total:
        if offer("uneven") or (not SHAPE and random.randint(0, 2) == 2):
            items = _unevenly(n, low, high if SHAPE else random_int(low, high), total)
            return [items[at] for at in _shuffled(n)]
        high = total // n
    if SHAPE and n >= _SHORTEST_SHAPED:
        return shaped_array(n, low, high)
    low, high = _narrowed(low, high)
    return [random.randint(low, high) for _ in range(n)]


def random_distinct(n: int, low: int, high: int, taken: Iterable[int] = ()) -> list[int]:
    """Return n different ints from low to high, none of them `taken`.

    Raise ValueError if there are too few.

    Time: O(n log n), where n includes those taken.

    >>> sorted(random_distinct(3, 7, 10, taken=[8]))
    [7, 9, 10]
    """
    gaps = sorted({gap for gap in taken if low <= gap <= high})
    values = _distinct(n, low, high - len(gaps))
    closed = [gap - at for at, gap in enumerate(gaps)]  # where each is, with those below it gone
    return [value + bisect_right(closed, value) for value in values]


def _distinct(n: int, low: int, high: int) -> list[int]:
    if n > high - low + 1:
        raise ValueError(f"there are no {n} different ints from {low} to {high}")
    if n == 0:
        return []
    if SHAPE and n >= _SHORTEST_SHAPED:
        return shaped_distinct(n, low, high)
    rising = [value + at for at, value in enumerate(sorted(random_array(n, low, high - n + 1)))]
    return [rising[at] for at in _shuffled(n)]


def random_covering(n: int, low: int, high: int) -> list[int]:
    """Return n ints, with each from low to high at least once. Raise ValueError if n is too small.

    Time: O(n log n).

    >>> sorted(random_covering(3, 7, 9))
    [7, 8, 9]
    """
    if n < high - low + 1:
        raise ValueError(f"{n} ints cannot have each from {low} to {high}")
    values = [*range(low, high + 1), *random_array(n - (high - low + 1), low, high)]
    return ordered([values[at] for at in _shuffled(n)])


def random_matching(n: int, low: int, high: int) -> list[tuple[int, int]]:
    """Return n pairs in which no int comes twice. Each has its smaller one first.

    Time: O(n log n).

    >>> random_matching(1, 7, 8)
    [(7, 8)]
    """
    ends = random_distinct(2 * n, low, high)
    return [(min(pair), max(pair)) for pair in zip(ends[::2], ends[1::2])]


def random_pairs(n: int, xs: tuple[int, int], ys: tuple[int, int]) -> list[tuple[int, int]]:
    """Return n different pairs, given the low and high of each half.

    Time: O(n log n).

    >>> sorted(random_pairs(2, (7, 7), (1, 2)))
    [(7, 1), (7, 2)]
    """
    width = ys[1] - ys[0] + 1
    cells = random_distinct(n, 0, (xs[1] - xs[0] + 1) * width - 1)
    return [(xs[0] + cell // width, ys[0] + cell % width) for cell in cells]


def random_polygon(n: int, xs: tuple[int, int], ys: tuple[int, int]) -> list[tuple[int, int]]:
    """Return the n corners of a strictly convex polygon, anticlockwise.

    About 3 * width ** (2 / 3) corners fit. Raise ValueError if these do not.

    Time: O(n log n).

    >>> sorted(random_polygon(4, (0, 1), (0, 1)))
    [(0, 0), (0, 1), (1, 0), (1, 1)]
    """
    half, reach = (n + 1) // 2, isqrt(n) + 3
    steps = [(x, y) for x in range(-reach, reach) for y in range(1, reach) if gcd(x, y) == 1]
    steps = sorted([(1, 0), *steps], key=lambda step: abs(step[0]) + step[1])
    width, height = xs[1] - xs[0], ys[1] - ys[0]
    for spare in (3, 0):  # the shortest sides give the smallest polygon
        sides = [steps[at] for at in _shuffled(half + spare)[:half]]
        sides.sort(key=lambda side: atan2(side[1], side[0]))
        sides += [(-x, -y) for x, y in sides]
        across, up = (list(accumulate(axis))[:n] for axis in zip(*sides))
        left, bottom = min(across), min(up)
        room = min(width // max(1, max(across) - left), height // max(1, max(up) - bottom))
        if room:
            scale = random_int(1, room)
            return [
                (xs[0] + (x - left) * scale, ys[0] + (y - bottom) * scale)
                for x, y in zip(across, up)
            ]
    raise ValueError(f"no convex polygon with {n} corners fits in {width} by {height}")


def _narrowed(low: int, high: int) -> tuple[int, int]:
    count, highest = _window
    if not (may_tie() and 0 < count <= high - low):
        return low, high
    start = high if highest else max(low, -(count // 2))  # around 0, if the range has it
    start = min(start, high - count + 1)
    return start, start + count - 1


def random_string(n: int, alphabet: str = "abcdefghijklmnopqrstuvwxyz", needed: str = "") -> str:
    """Return n letters of the alphabet, with each of `needed` at least once.

    Time: O(n).

    >>> len(random_string(5, "ab")), random_string(1, "01", needed="1")
    (5, '1')
    """
    letters = [alphabet[i] for i in random_array(n, 0, len(alphabet) - 1)]
    if not set(needed) <= set(letters):
        for spot, letter in zip(random_distinct(len(needed), 0, n - 1), needed):
            letters[spot] = letter
    return "".join(letters)


def random_brackets(n: int, brackets: str = "()") -> str:
    """Return a balanced sequence of n brackets, or of n - 1 if n is odd.

    Time: O(n).

    >>> random_brackets(2)
    '()'
    """
    pairs = n // 2
    steps = ordered([1 if at < pairs else -1 for at in _shuffled(2 * pairs)])
    depths = [0, *accumulate(steps)]
    start = depths.index(min(depths))  # turned to start there, it never closes too many
    turned = steps[start:] + steps[:start]
    if SHAPE == "sorted":
        turned = [1, -1] * pairs
    return "".join(brackets[step < 0] for step in turned)


def random_text(n: int, alphabet: str = "abcdefghijklmnopqrstuvwxyz") -> str:
    """Return n characters: short words, with one space between them.

    Time: O(n).

    >>> len(random_text(20))
    20
    """
    letters, at = list(random_string(n, alphabet)), random.randint(1, 6)
    while at < n - 1:
        letters[at] = " "
        at += random.randint(2, 7)
    return "".join(letters)


def random_words(
    n: int, low: int, high: int, alphabet: str = "abcdefghijklmnopqrstuvwxyz"
) -> list[str]:
    """Return n different strings of low to high letters, or raise ValueError if there are too few.

    Time: O(n * high + n log n).

    >>> sorted(random_words(2, 1, 1, "ab"))
    ['a', 'b']
    """
    base = len(alphabet)
    width = next((w for w in range(1, high + 1) if base**w >= n), None)  # of the part that differs
    if width is None:
        raise ValueError(f"there are no {n} different strings of {high} letters")
    return [
        random_string(size(max(low, width), high) - width, alphabet)
        + "".join(alphabet[number // base**place % base] for place in range(width))
        for number in random_distinct(n, 0, base**width - 1)
    ]


def random_grid(
    height: int, width: int, alphabet: str, marks: str = "", wall: str = "", floor: str = ""
) -> list[str]:
    """Return the rows of a grid. Each of `marks` is put in one cell, and `wall` all around.

    `floor` fills every other row and both sides, so that it and the marks are all connected.

    Time: O(height * width).

    >>> random_grid(3, 3, ".", marks="S", wall="#")
    ['###', '#S#', '###']
    """
    rows, columns = height - 2 * len(wall), width - 2 * len(wall)
    cells = list(random_string(rows * columns, alphabet))
    for row in range(rows) if floor and columns else ():
        for column in (0, columns - 1) if row % 2 else range(columns):
            cells[row * columns + column] = floor
    for spot, mark in zip(random_distinct(len(marks), 0, len(cells) - 1), marks):
        cells[spot] = mark
    inside = ["".join(cells[row * columns : (row + 1) * columns]) for row in range(rows)]
    rim = [wall * width] * len(wall)
    return [*rim, *(wall + row + wall for row in inside), *rim]


def random_symmetric(n: int, low: int, high: int, diagonal: int | None = None) -> list[list[int]]:
    """Return an n by n matrix that equals its transpose, with `diagonal` on that if it is given.

    Time: O(n^2).

    >>> random_symmetric(2, 7, 7, diagonal=0)
    [[0, 7], [7, 0]]
    """
    values = iter(random_array(n * (n + 1) // 2, low, high))
    rows = [[next(values) for _ in range(i + 1)] for i in range(n)]
    for i, row in enumerate(rows):
        row[i] = row[i] if diagonal is None else diagonal
        row += [below[i] for below in rows[i + 1 :]]
    return rows


def random_permutation(n: int, first: int = 0) -> list[int]:
    """Return the n ints from `first` on, in a uniformly random order.

    Time: O(n).

    >>> sorted(random_permutation(3, first=1))
    [1, 2, 3]
    """
    return ordered(_shuffled(n, first))


def _shuffled(n: int, first: int = 0) -> list[int]:
    items = list(range(first, first + n))
    for i in range(n - 1):
        j = random.randint(i, n - 1)
        items[i], items[j] = items[j], items[i]
    return items


def random_tree(n: int, first: int = 0, reach: int | None = None) -> list[tuple[int, int]]:
    """Return the n - 1 edges of a tree, with its vertices numbered at random.

    Each new vertex joins one of the `reach` before it, or any: 1 gives a path, and a small
    number a deep tree.

    Time: O(n).

    >>> len(random_tree(5, first=1))
    4
    """
    reach = n if reach is None else reach
    if n > 2 and offer(*(TREE_SHAPES if reach >= n - 1 else ["path"])):
        name = [first, *_shuffled(n - 1, first + 1)]  # most solutions start from `first`
        return [(name[shaped_parent(v, n)], name[v]) for v in range(1, n)]
    name = _shuffled(n, first)
    return [(name[random.randint(max(0, v - reach), v - 1)], name[v]) for v in range(1, n)]


def random_parents(n: int, first: int = 0, rising: bool = True) -> list[int]:
    """Return the parent of each vertex but the root, `first`.

    If it is `rising`, a parent is less than its child.

    Time: O(n).

    >>> random_parents(2, first=1)
    [1]
    """
    if n > 2 and offer(*TREE_SHAPES):
        parents = [shaped_parent(v, n) for v in range(1, n)]
    else:
        parents = [random.randint(0, v - 1) for v in range(1, n)]
    if not rising:
        name = [0, *_shuffled(n - 1, 1)]
        renamed = {name[v]: name[parent] for v, parent in enumerate(parents, 1)}
        parents = [renamed[v] for v in range(1, n)]
    return [first + parent for parent in parents]


def random_rooted(n: int, first: int, mark: int) -> list[int]:
    """Return the parent of each vertex of a tree. The root may be any, and has `mark`.

    Time: O(n).

    >>> random_rooted(1, first=1, mark=-1)
    [-1]
    """
    name, parents = _shuffled(n), [mark] * n
    for v, parent in enumerate(random_parents(n), 1):
        parents[name[v]] = first + name[parent]
    return parents


def random_graph(
    n: int,
    m: int,
    first: int = 0,
    connected: bool = False,
    directed: bool = False,
    ring: bool = False,
    loops: bool = False,
    repeats: bool = False,
) -> list[tuple[int, int]]:
    """Return m edges, with `loops` and `repeats` only if asked. Raise ValueError if that cannot be.

    In a connected graph that is directed, all vertices can be reached from `first`. With `ring`,
    a cycle passes through them all, so that each can be reached from any other.

    Time: O(n + m log m).

    >>> sorted(sorted(edge) for edge in random_graph(3, 3))
    [[0, 1], [0, 2], [1, 2]]
    """
    is_closed = ring and n > (1 if directed else 2)
    fewest = max(0, n - 1) + is_closed if connected or ring else 0
    most = _pair_count(n, directed) + n * loops
    _check_edge_count(n, m, fewest, max(m, fewest) if repeats and most else most)
    if ring:
        name = _shuffled(n, first)
        edges = [(name[v], name[(v + 1) % n]) for v in range(fewest)]
    elif n > 2 and offer(*TREE_SHAPES):
        edges = list(zip(random_parents(n, first), range(first + 1, first + n)))[:m]
    elif connected and directed:
        name = [first, *_shuffled(n - 1, first + 1)]
        edges = [(name[parent], name[v]) for v, parent in enumerate(random_parents(n), 1)]
    else:
        edges = random_tree(n, first) if connected else []
    if repeats:
        return _with_any_edges(edges, n, m, first, loops)
    return _with_more_edges(edges, n, m, first, directed, loops)


def random_dag(
    n: int, m: int, first: int = 0, connected: bool = False, chain: bool = False
) -> list[tuple[int, int]]:
    """Return m directed edges with no cycle and no repeats, or raise ValueError if that cannot be.

    If it is connected, all vertices can be reached from `first`. With `chain`, a path from
    `first` to the last vertex passes through them all.

    Time: O(n + m log m).

    >>> sorted(random_dag(3, 2, chain=True))
    [(0, 1), (1, 2)]
    """
    _check_edge_count(n, m, max(0, n - 1) if connected or chain else 0, _pair_count(n, False))
    if chain:
        edges = [(v - 1, v) for v in range(1, n)]
    elif connected or (n > 2 and offer(*TREE_SHAPES)):
        edges = list(zip(random_parents(n), range(1, n)))[:m]
    else:
        edges = []
    start, stop = min(n, connected or chain), max(1, n - chain)  # the others keep their numbers
    name = [*range(start), *_shuffled(stop - start, start), *range(stop, n)]
    rising = map(sorted, _with_more_edges(edges, n, m, 0, directed=False))
    return [(first + name[u], first + name[v]) for u, v in rising]


def _check_edge_count(n: int, m: int, fewest: int, most: int) -> None:
    if not fewest <= m <= most:
        raise ValueError(f"such a graph on {n} vertices has {fewest} to {most} edges, not {m}")


def _pair_count(n: int, directed: bool) -> int:
    return n * (n - 1) if directed else n * (n - 1) // 2


def _with_any_edges(
    edges: list[tuple[int, int]], n: int, m: int, first: int, loops: bool
) -> list[tuple[int, int]]:
    while len(edges) < m:
        if edges and SHAPE in TREE_SHAPES:  # a repeat leaves the shape as it is
            edges.append(random.choice(edges))
        else:
            u, step = random.randint(0, n - 1), random.randint(0 if loops else 1, n - 1)
            edges.append((first + u, first + (u + step) % n))
    return [edges[i] for i in _shuffled(m)]


def _with_more_edges(
    edges: list[tuple[int, int]], n: int, m: int, first: int, directed: bool, loops: bool = False
) -> list[tuple[int, int]]:
    pairs = _pair_count(n, directed)
    taken = set(edges)
    # Shuffle the numbered pairs lazily. Drawing until a pair is new would never end when a
    # shrinker replays equal draws.
    moved: dict[int, int] = {}
    drawn = 0
    while len(edges) < m:
        # The first pairs join near neighbours, and so leave a path long.
        slot = drawn if SHAPE == "path" else random.randint(drawn, pairs + n * loops - 1)
        pair = moved.get(slot, slot)
        moved[slot] = moved.get(drawn, drawn)
        drawn += 1
        gap, start = divmod(pair, n) if pair < pairs else (-1, pair - pairs)  # loops come last
        u, v = first + start, first + (start + gap + 1) % n
        if (u, v) not in taken and (directed or (v, u) not in taken):
            edges.append((u, v))
    return [edges[i] for i in _shuffled(m)]
