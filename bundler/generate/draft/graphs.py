"""Telling the edges of a tree or a graph from other pairs."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bundler.generate.draft.counts import Count, Slot
from bundler.generate.draft.fields import Field

_EDGE_NAMES = {("u", "v"), ("v", "u"), ("from_", "to"), ("fr", "to"), ("src", "dst")}
_INTERVAL_NAMES = {("l", "r"), ("lo", "hi"), ("left", "right"), ("start", "end"), ("li", "ri")}

Edges = list[tuple[int, int]]


class Graph(NamedTuple):
    vertices: Slot
    edges: Slot | None  # None for a tree
    first: int
    connected: bool
    directed: bool
    ascending: bool  # the smaller end is always written first
    is_surely_connected: bool = False  # the statement says so
    is_one_way: bool = False  # the statement says so, though no sample may show it
    is_acyclic: bool = False  # with its vertices numbered in any order
    has_loops: bool = False
    has_repeats: bool = False
    is_forest: bool = False
    has_chain: bool = False  # a path or a cycle passes through all its vertices


def named_as_interval(left: Field, right: Field) -> bool:
    names = (part.stated_name or part.own_name for part in (left, right))
    return tuple(map(str.lower, names)) in _INTERVAL_NAMES


def find_graph(
    u: Field, v: Field, rows: Count, vertices: Sequence[Slot], is_stated: bool
) -> Graph | None:
    """Say what graph the columns u and v make, on one of the candidates for its vertex count.

    `is_stated`: the statement speaks of a graph, so a loop or a repeat does not rule one out.
    """
    if not rows.slots or named_as_interval(u, v):
        return None
    fitting = [slot for slot in vertices if u.limits([slot]) and v.limits([slot])]
    is_tree = rows.form == "{} - 1" and rows.slots[0] in fitting
    others = [slot for slot in fitting if slot != rows.slots[0] and rows.form == "{}"]
    if not others and is_stated and rows.form == "{}":  # n vertices and n edges
        others = [slot for slot in fitting if slot == rows.slots[0]]
    if not (is_tree or others):
        return None
    n = rows.slots[0] if is_tree else others[0]
    graphs: dict[tuple[int, int], Edges] = defaultdict(list)
    for sighting, *edge in zip(u.sightings, u.numbers, v.numbers, strict=True):
        graphs[sighting.group, sighting.scope[n]].append((edge[0], edge[1]))
    first = min(1, *u.numbers, *v.numbers)
    if not first and not (u.stays_below(n) and v.stays_below(n)):
        return None
    if not is_stated and any(
        len({(a, b) for a, b in edges if a != b}) < len(edges) for edges in graphs.values()
    ):
        return None  # loops or repeats
    connected = all(_joins(edges) == size - 1 for (_, size), edges in graphs.items())
    directed = any(set(edges) & {(b, a) for a, b in edges} for edges in graphs.values())
    ascending = all(a < b for edges in graphs.values() for a, b in edges)
    if n == rows.slots[0] and not (is_tree or (connected and not directed)):
        return None
    if is_tree:
        return Graph(n, None, first, True, False, False) if connected else None
    if (
        ascending
        and not connected
        and (u.own_name, v.own_name) not in _EDGE_NAMES
        and not is_stated
    ):
        return None
    return Graph(n, rows.slots[0], first, connected, directed, ascending)


def _joins(edges: Edges) -> int:
    """Count the edges of a spanning forest."""
    parts: dict[int, set[int]] = {}
    joins = 0
    for edge in edges:
        small, large = sorted((parts.setdefault(end, {end}) for end in edge), key=len)
        if small is not large:
            large |= small
            parts.update(dict.fromkeys(small, large))
            joins += 1
    return joins
