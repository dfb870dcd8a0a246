"""Naming each field as the solution does, or else as a statement would."""

import keyword
from collections import Counter
from collections.abc import Sequence
from itertools import chain, count

from bundler.generate.draft.fields import Field
from bundler.generate.draft.plan import Item, Plan, Record, Rows, records

MAKERS = ("avoid_ties", "case_sizes", "lone_int", "row_sizes", "side", "size")  # besides random_*
# The draft itself uses these.
_RESERVED = {
    *MAKERS,
    "last_prime",
    "sizes",
    "random",
    "kind",
    "length",
    "cells",
    "cuts",
    "i",
    "item",
    "float",
    "enumerate",
}
_RESERVED |= {"len", "list", "map", "max", "min", "print", "range", "sorted", "zip", "re", "row"}
_RESERVED |= {"any", "set"}
_RESERVED |= set(keyword.kwlist)


def name_fields(plan: Plan) -> None:
    _Namer(plan).name_items(plan.items, set(_RESERVED), None)


class _Namer:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._own_names = {part.own_name for part in plan.fields}
        self._sizes, self._arrays, self._strings = iter("nmk"), iter("abcd"), iter("sp")
        self._others = iter("kxyz" if plan.sizes - {plan.case_count} else "nkxyz")

    def name_items(self, items: Sequence[Item], taken: set[str], rows: Rows | None) -> None:
        for item in items:
            if isinstance(item, Rows):
                self.name_items(item.body, set(taken), item)
                continue
            for record in records([item]):
                is_row = rows and rows is not self._plan.cases and len(rows.body) == 1
                usual = _column_names(record, rows) if rows and is_row else ""
                self._name_record(record, usual, set(taken) if record.tag else taken)

    def _name_record(self, record: Record, usual: str, taken: set[str]) -> None:
        uses = Counter(part.own_name for part in record.fields)
        for column, part in enumerate(record.fields):
            part.usual_name = usual[column : column + 1] or self._usual_name(part)
            own = [part.own_name] if uses[part.own_name] == 1 or part.length else []
            stated = (part.stated_name.lower(), part.stated_name)
            own += [name for name in stated if name not in self._own_names]
            usual_names = [part.usual_name, *["tests"] * (part.usual_name == "t")]
            spare = chain(usual_names, "xyzw", (f"x{number}" for number in count(1)))
            options = chain(own, (name for name in spare if name not in self._own_names))
            part.name = next(name for name in options if _is_free(name, taken))
            taken.add(part.name)
        bounding = {name for rule in self._plan.rules if len(rule.names) > 1 for name in rule.names}
        for part in self._plan.fields:
            bounding |= {each.key for each in (part.source, part.original, part.apart_from) if each}
        taken -= {part.name for part in record.fields if part.length and part.key not in bounding}

    def _usual_name(self, part: Field) -> str:
        if part.slot and part.slot == self._plan.case_count:
            return "t"
        if part.slot in self._plan.sizes:
            name = next(self._sizes, "k")
            return "q" if name != "n" and _is_query_count(part, self._plan.items) else name
        if part.length:
            return next(self._arrays, "x")
        return next(self._strings if part.kind == "string" else self._others, "x")


def _is_free(name: str, taken: set[str]) -> bool:
    return name.isidentifier() and name not in taken and not name.startswith("random_")


def _is_query_count(part: Field, items: Sequence[Item]) -> bool:
    """The last rows of an input are queries, unless they are edges."""
    last = items[-1]
    if not isinstance(last, Rows):
        return False
    if last.times and last.times.slots == (part.slot,):
        return not last.graph
    return _is_query_count(part, last.body)


def _column_names(record: Record, rows: Rows) -> str:
    if rows.graph:
        return "uvw"
    if any(part.length or part.kind != "integer" for part in record.fields):
        return ""
    if len(record.fields) < 2:
        return "x"
    left, right = record.fields[:2]
    return "lrxy" if all(map(int.__le__, left.numbers, right.numbers)) else "xyzw"
