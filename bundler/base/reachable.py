"""Graph search, for modules, variables and syntax nodes alike."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

V = TypeVar("V", bound=Hashable)


def reachable(roots: Iterable[V], neighbours: Callable[[V], Iterable[V]]) -> list[V]:
    """List the roots and all that they lead to, each once, nearest first."""
    found = list(dict.fromkeys(roots))
    seen = set(found)
    for vertex in found:
        fresh = dict.fromkeys(each for each in neighbours(vertex) if each not in seen)
        seen.update(fresh)
        found += fresh
    return found
