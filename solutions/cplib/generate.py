"""Random inputs for `gen.py`.

Everything is drawn with `random.randint`, and smaller draws give simpler results, so
`cp stress` can shrink a failing input. As with `randint`, `low` and `high` are both included.
`first` is the number of the first vertex or item: pass 1 where a statement counts from 1.
"""

from __future__ import annotations

import random


def random_array(n: int, low: int, high: int) -> list[int]:
    """Return n ints from low to high.

    Time: O(n).

    >>> random_array(3, 7, 7)
    [7, 7, 7]
    """
    return [random.randint(low, high) for _ in range(n)]


def random_string(n: int, alphabet: str = "abcdefghijklmnopqrstuvwxyz") -> str:
    """Return n letters of the alphabet.

    Time: O(n).

    >>> len(random_string(5, "ab"))
    5
    """
    return "".join(alphabet[i] for i in random_array(n, 0, len(alphabet) - 1))


def random_permutation(n: int, first: int = 0) -> list[int]:
    """Return the n ints from `first` on, in a uniformly random order.

    Time: O(n).

    >>> sorted(random_permutation(3, first=1))
    [1, 2, 3]
    """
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
    name = random_permutation(n, first)
    reach = n if reach is None else reach
    return [(name[random.randint(max(0, v - reach), v - 1)], name[v]) for v in range(1, n)]


def random_graph(
    n: int, m: int, first: int = 0, connected: bool = False, directed: bool = False
) -> list[tuple[int, int]]:
    """Return m edges with no loops and no repeats, or raise ValueError if that is impossible.

    A connected graph that is directed has a vertex from which all others can be reached.

    Time: O(n + m log m).

    >>> sorted(sorted(edge) for edge in random_graph(3, 3))
    [[0, 1], [0, 2], [1, 2]]
    """
    edges = random_tree(n, first) if connected else []
    pairs = n * (n - 1) if directed else n * (n - 1) // 2
    if not len(edges) <= m <= pairs:
        raise ValueError(f"such a graph on {n} vertices has {len(edges)} to {pairs} edges, not {m}")
    taken = set(edges)
    # Shuffle the numbered pairs lazily. Drawing until a pair is new would never end when a
    # shrinker replays equal draws.
    moved: dict[int, int] = {}
    drawn = 0
    while len(edges) < m:
        slot = random.randint(drawn, pairs - 1)
        gap, start = divmod(moved.get(slot, slot), n)
        moved[slot] = moved.get(drawn, drawn)
        drawn += 1
        u, v = first + start, first + (start + gap + 1) % n
        if (u, v) not in taken and (directed or (v, u) not in taken):
            edges.append((u, v))
    return [edges[i] for i in random_permutation(m)]
