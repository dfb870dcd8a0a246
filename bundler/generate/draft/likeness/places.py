"""Points, intervals and shapes that must not meet."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bundler.generate.draft.evidence import counterexample, runs
from bundler.generate.draft.fields import Field
from bundler.generate.draft.likeness.columns import OF_REPEATS
from bundler.generate.draft.plan import Plan, Rows, records
from bundler.generate.draft.rules import Rule

_OF_OVERLAPS = re.compile(r"overlap|disjoint|intersect|touch|same time|i\+1", re.IGNORECASE)
_OF_TIES = re.compile(
    r"\b(?:no|not|none|never|at most one)\b[^.]{0,200}"
    r"(?:same (?:point|coordinates|line|distance|circle)"
    r"|coincide|col+inear|common point|parallel|boundary|on (?:a|the|any) (?:line|edge|segment))",
    re.IGNORECASE,
)


def keep_places_apart(plan: Plan, unread: str) -> None:
    decimals = [part for part in plan.fields if part.kind == "decimal" and plan.is_many(part)]
    has_real_points = len(decimals) > 1 and OF_REPEATS.search(unread)  # nothing else parts them
    plan.avoids_ties = bool(_OF_TIES.search(unread) or has_real_points)
    for rows in plan.loops if _OF_OVERLAPS.search(unread) else ():
        if rows is not plan.cases and not rows.graph:
            _keep_shapes_apart(plan, rows)
            _keep_intervals(rows)
    for record in records(plan.items) if OF_REPEATS.search(unread) else ():
        _keep_points_apart(plan, record.fields)


def _keep_intervals(rows: Rows) -> None:
    columns = [p for p in rows.own_fields if p.kind == "integer" and not p.length]
    for left, right in pairwise(columns) if rows.pairs_make != "intervals" else ():
        both = zip(runs(left), runs(right), strict=True)
        spans = (sorted(zip(map(int, a), map(int, b), strict=True)) for a, b in both)
        points = [[end for span in run for end in span] for run in spans]
        if max(map(len, points)) > 2 and all(run == sorted(run) for run in points):
            rows.different_pairs, rows.pairs_make = (left, right), "intervals"
            left.order = right.order = None
            left.distinct = right.distinct = False
            return


def _keep_shapes_apart(plan: Plan, rows: Rows) -> None:
    """Segments or rectangles do not meet if each has a strip of x to itself."""
    xs, ys = _coordinates(rows.own_fields)
    if xs and not rows.different_pairs:
        rows.different_pairs, rows.pairs_make = (xs[0], xs[1]), "intervals"
        plan.unsure.append("to keep them apart, no two shapes have an x in common")
        is_slanted = Rule(ys[0].expr, "!=", ys[1].expr)
        if not (plan.relates(*ys) or counterexample(plan, is_slanted)):
            plan.rules.append(is_slanted)


def _keep_points_apart(plan: Plan, parts: Sequence[Field]) -> None:
    """Of x_1 y_1 x_2 y_2. They are sure to differ if one coordinate does."""
    xs, _ = _coordinates(parts)
    if xs and not plan.relates(*xs):
        plan.rules.append(Rule(xs[0].expr, "!=", xs[1].expr))


def _coordinates(parts: Sequence[Field]) -> tuple[list[Field], list[Field]]:
    """Find the x_1, x_2 and the y_1, y_2 of two points, if there are just those."""
    singles = [part for part in parts if part.kind == "integer" and not part.length]
    xs, ys = ([p for p in singles if p.stated_name.lower()[:1] == axis] for axis in "xy")
    return (xs, ys) if len(xs) == len(ys) == 2 else ([], [])
