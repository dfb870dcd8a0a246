"""A full-size input for each solution in `solutions/`: what it is, and how to make its lines."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

Lines = Iterable[object]
N, BIG = 200_000, 10**9


def _row(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


def _numbers(random: Random, count: int, top: int) -> str:
    return _row(random.randint(1, top) for _ in range(count))


def _pairs(random: Random, count: int, top: int) -> list[str]:
    return [_row(sorted(random.sample(range(1, top + 1), 2))) for _ in range(count)]


def _path(n: int) -> list[str]:
    return [f"{v} {v + 1}" for v in range(1, n)]


def _weighted(random: Random, edges: Iterable[str]) -> Iterator[str]:
    return (f"{edge} {random.randint(1, BIG)}" for edge in edges)


def _text(random: Random, length: int, letters: str = "abcdefghijklmnopqrstuvwxyz") -> str:
    return "".join(random.choices(letters, k=length))


def _grid(random: Random, side: int, cells: str) -> Lines:
    return [f"{side} {side}", *(_text(random, side, cells) for _ in range(side))]


def _table(random: Random, rows: int, columns: int, top: int) -> list[str]:
    return [_numbers(random, columns, top) for _ in range(rows)]


def _roads(random: Random, n: int, m: int) -> Lines:
    return [f"{n} {m}", *_weighted(random, [*_path(n), *_pairs(random, m - n + 1, n)])]


INPUTS: dict[str, tuple[str, Callable[[Random], Lines]]] = {
    "subtree_sizes": ("a path of 2·10^5", lambda r: [N, _row(range(1, N))]),
    "flood_fill": ("500 by 500", lambda r: _grid(r, 500, ".........#")),
    "frog": ("10^5 stones", lambda r: [N // 2, _numbers(r, N // 2, 10**4)]),
    "longest_path": (
        "10^5 vertices",
        lambda r: [f"{N // 2} {N - 1}", *_path(N // 2), *_pairs(r, N // 2, N // 2)],
    ),
    "union_find": (
        "a chain of 10^5",
        lambda r: [f"{N // 2} {N - 1}", *_path(N // 2), *_pairs(r, N // 2, N // 2)],
    ),
    "queens": ("11 by 11", lambda r: [11]),
    "run_lengths": ("5·10^5 letters", lambda r: [_text(r, 500_000, "abc")]),
    "range_sums": (
        "2·10^5 queries",
        lambda r: [f"{N} {N}", _numbers(r, N, BIG), *_pairs(r, N, N)],
    ),
    "short_words": ("2·10^5 of 5 letters", lambda r: [N, *(_text(r, 5) for _ in range(N))]),
    "josephus": ("2·10^5 children", lambda r: [N]),
    "message_route": (
        "2·10^5 links",
        lambda r: [f"{N // 2} {N}", "1 2", *_pairs(r, N - 1, N // 2)],
    ),
    "islands": ("1000 by 1000", lambda r: _grid(r, 1000, "...#")),
    "connected_graphs": ("n = 3000", lambda r: [3000]),
    "binomials": (
        "10^5 queries",
        lambda r: [N // 2, *(_row(reversed(p.split())) for p in _pairs(r, N // 2, 10**6))],
    ),
    "coupons": ("n = 10^6", lambda r: [10**6]),
    "movie_festival": ("2·10^5 films", lambda r: [N, *_pairs(r, N, BIG)]),
    "ranking": (
        "2·10^5 teams",
        lambda r: [N, *(f"{(N - i) // 9} {i % 9 + BIG - i // 9}" for i in range(N))],
    ),
    "spanning_tree": ("2·10^5 roads", lambda r: _roads(r, N // 2, N)),
    "floyd": ("300 cities", lambda r: _roads(r, 300, 20_000)),
    "edit_distance": ("2000 by 2000", lambda r: [_text(r, 2000), _text(r, 2000)]),
    "knapsack": (
        "100 items, 10^5 sizes",
        lambda r: ["100 100000", *_weighted(r, (str(r.randint(1, 9999)) for _ in range(100)))],
    ),
    "vacation": ("2·10^5 by 3", lambda r: [f"{N} 3", *_table(r, N, 3, 10**4)]),
    "walks": ("60 vertices, k = 10^9", lambda r: [f"60 {BIG}", *_table(r, 60, 60, 2)]),
    "inversions": ("n = 7000", lambda r: [7000, _numbers(r, 7000, BIG)]),
    "reachable": ("5000 vertices", lambda r: ["5000 7000", *_pairs(r, 7000, 5000)]),
    "dijkstra": ("2·10^5 flights", lambda r: _roads(r, N // 2, N)),
    "digit_sums": ("n = 3000", lambda r: [3000, _numbers(r, 3000, 5000)]),
}
