"""Checking what was read in a statement against the samples."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from bundler.generate.draft.counts import ROW
from bundler.generate.draft.fields import Field
from bundler.generate.draft.plan import Plan
from bundler.generate.draft.rules import INDEX, Rule
from bundler.generate.statement.expressions import Expr, Number

_MOST_CHECKED = 300  # of a field's lines, and of an array's items
_ROUNDING = 1e-13


def counterexample(plan: Plan, rule: Rule) -> dict[str, Number] | None:
    """Return values from a sample that break a rule."""
    parts = [part for part in plan.fields if part.key in rule.names]
    for values in _values_together(parts):
        left, right = rule.left.value(values), rule.right.value(values)
        if left == right if rule.sign == "!=" else left - right > _ROUNDING:
            return values
    return None


def adds_up(array: Field, total: Expr, given: Sequence[Field]) -> bool:
    """`given` are the fields that the total names. They must come before the array."""
    return all(
        all(part.slot in seen.scope for part in given)
        and sum(items) == total.value({p.key: seen.scope[p.slot] for p in given if p.slot})
        for items, seen in zip(array.arrays, array.sightings, strict=True)
    )


def runs(part: Field) -> list[list[str]]:
    """List each array, or else each column of one run of rows. Blanks are left out."""
    found: dict[int, list[str]] = defaultdict(list)
    for sighting in part.sightings:
        run = sighting.order if part.length else sighting.group
        found[run] += (token for token in sighting.tokens if token != part.blank)
    return list(found.values())


def _values_together(parts: Sequence[Field]) -> Iterator[dict[str, Number]]:
    """Pair each value of the last field with the values that the others had then."""
    *earlier, last = parts
    for sighting in last.sightings[:_MOST_CHECKED]:
        latest = {
            part: part.sightings[at - 1].tokens
            for part in earlier
            if (at := bisect_right(part.sightings, sighting.order, key=lambda seen: seen.order))
        }
        if len(latest) < len(earlier):
            continue
        for place, token in enumerate(sighting.tokens[:_MOST_CHECKED]):
            if token == last.blank:
                continue
            values = {
                p.key: p.measure(seen[place if p.length else 0]) for p, seen in latest.items()
            }
            is_by_item = last.length and not last.is_indexed_by_row
            index = place + 1 if is_by_item else sighting.scope.get(ROW, 1)
            yield values | {last.key: last.measure(token), INDEX: index}
