"""Functions and structs, of which those that come out alike are written once.

Inference makes a copy for each chain of calls, and most copies end up with the same types. Until
the copies are merged, a text refers to an entity by a placeholder.
"""

import re
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from bundler.native.emit.text import Names

_PLACEHOLDER = re.compile("\0(\\d+)\0")


class Line(NamedTuple):
    text: str
    origin: int | None = None  # a line of the Python

    def indented(self) -> "Line":
        return self._replace(text=f"  {self.text}" if self.text else "")


@dataclass(eq=False)
class Entity:
    number: int
    wanted_name: str
    source: Hashable  # only those from one definition are merged
    order: tuple[int, int]
    is_struct: bool
    lines: list[Line] = field(default_factory=list)
    locals: set[str] = field(default_factory=set)

    @property
    def placeholder(self) -> str:
        return f"\0{self.number}\0"


def merged(entities: list[Entity], names: Names, taken: set[str]) -> list[Entity]:
    """Return the entities that differ, with names in place of all placeholders."""
    texts = ["\n".join(line.text for line in each.lines) for each in entities]
    mentions = [list(map(int, _PLACEHOLDER.findall(text))) for text in texts]
    groups = _numbered(
        [(e.source, _PLACEHOLDER.sub("", t)) for e, t in zip(entities, texts, strict=True)]
    )
    while True:
        finer = _numbered(
            [(groups[i], *(groups[j] for j in each)) for i, each in enumerate(mentions)]
        )
        if finer == groups:
            break
        groups = finer
    kept = sorted((entities[first] for first in set(groups)), key=lambda e: (e.order, e.number))
    chosen: dict[int, str] = {}
    for entity in kept:
        users = [
            e
            for e, each in zip(entities, mentions, strict=True)
            if any(groups[j] == entity.number for j in each)
        ]
        hidden = {name for user in users for name in user.locals}
        chosen[entity.number] = entity.wanted_name = names.free(entity.wanted_name, taken | hidden)
        taken.add(entity.wanted_name)
    for entity in kept:
        entity.lines = [
            line._replace(text=_PLACEHOLDER.sub(lambda m: chosen[groups[int(m[1])]], line.text))
            for line in entity.lines
        ]
    return kept


def _numbered(keys: list[Hashable]) -> list[int]:
    """Give each key the index of the first that equals it."""
    first: dict[Hashable, int] = {}
    return [first.setdefault(key, index) for index, key in enumerate(keys)]
