"""Paths and cycles in a directed graph, given as each vertex's targets."""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Mapping
from typing import TypeVar

V = TypeVar("V", bound=Hashable)


def cycles(edges: Mapping[V, list[V]]) -> list[set[V]]:
    """Group the vertices that can reach themselves: those of one group can reach each other."""
    finished: list[V] = []
    seen: set[V] = set()
    stack = [(vertex, False) for vertex in edges]
    while stack:
        vertex, is_done = stack.pop()
        if is_done:
            finished.append(vertex)
        elif vertex not in seen:
            seen.add(vertex)
            stack += [(vertex, True), *((target, False) for target in edges.get(vertex, ()))]
    callers: dict[V, list[V]] = defaultdict(list)
    for vertex, targets in edges.items():
        for target in targets:
            callers[target].append(vertex)
    groups, grouped = [], set[V]()
    for vertex in reversed(finished):
        group = reach(callers, [vertex], avoiding=grouped)
        grouped |= group
        if len(group) > 1 or (group and vertex in edges.get(vertex, ())):
            groups.append(group)
    return groups


def reach(edges: Mapping[V, list[V]], roots: Iterable[V], avoiding: Container[V] = ()) -> set[V]:
    stack, seen = list(roots), set[V]()
    while stack:
        if (vertex := stack.pop()) not in seen and vertex not in avoiding:
            seen.add(vertex)
            stack += edges.get(vertex, ())
    return seen
