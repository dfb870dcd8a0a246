"""Telling the parents of a rooted tree from other arrays and columns."""

import re
from collections.abc import Sequence

from bundler.generate.draft.evidence import runs
from bundler.generate.draft.fields import Field, Parents
from bundler.generate.draft.plan import Plan, records
from bundler.generate.draft.rules import INDEX
from bundler.generate.statement.reader import Statement

_KIN = re.compile(
    r"\b(?:parents?\b|father|boss|manager|mentor|supervis|superior|rooted|tree)", re.IGNORECASE
)
_ANY_ROOT = re.compile(r"\bif (?:\w+ )?\w+ is the root")
_FIRST_ROOT = re.compile(
    r"\broot(?:ed)?\b(?: \w+){1,5} [01]\b(?! if)|\b[01] is (?:always )?the root"
)
_TELLING = 3  # vertices


def find_parents(plan: Plan, statement: Statement) -> None:
    """Unless the statement speaks of a tree, only p_2 ... p_n with each p_i below i is one."""
    told = [c.sentence for c in statement.claims if _KIN.search(c.sentence.text)]
    edges = [part for rows in plan.loops if rows.graph for part in rows.own_fields[:2]]
    for part in plan.fields:
        is_plain = part.kind == "integer" and part.slot not in plan.sizes and part not in edges
        if not (is_plain and plan.is_many(part)) or plan.record_of(part).tag:
            continue
        count, arrays = plan.count_of(part), [[*map(int, run)] for run in runs(part) if run]
        if not count or count.form not in ("{}", "{} - 1") or not arrays:
            continue
        is_near = part.told and any(0 <= sentence.at - part.told.at <= 1 for sentence in told)
        is_index = plan.indexed(part) or len(plan.record_of(part).fields) == 1
        if _may_be_vertices(plan, part) and (
            is_near or (told and is_index and len(part.tokens) >= _TELLING)
        ):
            part.parents = _told_parents(plan, part, arrays, has_root=count.form == "{}")
            is_root_free = statement.has_words(_ANY_ROOT) and not statement.has_words(_FIRST_ROOT)
            if is_root_free and part.parents and count.form == "{}" and not part.parents.is_rising:
                part.parents = part.parents._replace(has_any_root=True)
        elif count.form == "{} - 1" and part.length and all(map(_are_earlier, arrays)):
            part.parents = Parents(1, None)
    for record in records(plan.items):
        found = [part for part in record.fields if part.parents]
        for part in found if found[1:] else ():  # two on a line are children
            part.parents = None


def _may_be_vertices(plan: Plan, part: Field) -> bool:
    """A bound that is a plain number speaks for weights or the like."""
    return all(top.names for top in plan.high_ends(part))


def _are_earlier(parents: Sequence[int]) -> bool:
    return all(1 <= parent <= at for at, parent in enumerate(parents, 1))


def _told_parents(
    plan: Plan, part: Field, arrays: Sequence[list[int]], has_root: bool
) -> Parents | None:
    mark = min(part.numbers) if has_root else None
    if mark not in (None, 0, -1):
        return None
    for first in (1, 0):
        whole = [array if has_root else [first - 1, *array] for array in arrays]
        top = first - 1 if mark is None else mark
        has_one_root = has_root or min(part.numbers) >= first
        if top < first and has_one_root and all(_is_forest(a, first, top) for a in whole):
            if (plan.bottom(part) or 0) > first:
                return None
            has_any_root = has_root and any(array[0] != mark for array in arrays)
            return Parents(first, mark, _must_rise(plan, part, whole, first), has_any_root)
    return None


def _must_rise(plan: Plan, part: Field, arrays: Sequence[list[int]], first: int) -> bool:
    """Samples often rise by chance. They count only if no bound says how high a parent may be."""
    tops = plan.high_ends(part)
    if any(INDEX in top.names for top in tops):
        return True
    return not tops and all(parent < v for a in arrays for v, parent in enumerate(a, first))


def _is_forest(parents: Sequence[int], first: int, top: int) -> bool:
    """`top` is the parent of a root."""
    children: dict[int, list[int]] = {}
    for vertex, parent in enumerate(parents, first):
        children.setdefault(parent, []).append(vertex)
    reached = [top]
    for vertex in reached:
        reached += children.get(vertex, [])
    return len(reached) == len(parents) + 1
