"""The lowest and highest value of each field: as given, or else guessed from the samples."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bundler.base.diagnostics import UsageError
from bundler.generate.draft.bounds import Relative, spell
from bundler.generate.draft.counts import Slot
from bundler.generate.draft.fields import Field
from bundler.generate.draft.plan import Item, Plan, Rows


class Caution(NamedTuple):
    """How closely a draft keeps to the samples, each from 0 to 2."""

    lows: int = 0
    patterns: int = 0  # such as k <= n, a sorted array or distinct values
    highs: int = 0


# Each is tried if the solution fails on the one before.
CAUTIONS = (
    Caution(),
    Caution(lows=1),
    Caution(highs=1),
    Caution(patterns=1),
    Caution(1, 1, 1),
    Caution(0, 0, 2),
    Caution(2, 2, 2),
)

_USUAL_SIZE = 2 * 10**5
_USUAL_TOPS = (10**4, _USUAL_SIZE, 10**6, 10**9, 10**18)


class Range(NamedTuple):
    low: str  # Python expressions
    high: str
    bottom: int  # what they come to at the extremes
    top: int
    guessed: bool
    limit: Field | None = None  # the earlier field that `high` refers to

    def __str__(self) -> str:
        return f"{self.low}, {self.high}"


class Grid(NamedTuple):
    rows: Slot
    columns: Slot
    usual_side: int
    least_side: int


class Ranges:
    """Decides ranges in the order of the draft, so that each may refer to those before it."""

    def __init__(self, plan: Plan, caution: Caution) -> None:
        self._plan, self._caution = plan, caution
        products = (Grid(count.slots[0], count.slots[1], 500, 1) for count in plan.products)
        self.grids = [*_grids(plan.items, plan), *products]
        self.decided: dict[Field, Range] = {}

    def of_size(self, part: Field) -> Range:
        """For a count, or for the length of a string that nothing else gives."""
        plan, caution = self._plan, self._caution
        seen = [*map(len, part.tokens)] if part.kind == "string" else part.numbers
        low = min(*seen, (1, 3, 8)[caution.lows])
        if any(graph.vertices == part.slot for graph in plan.graphs):
            low = max(low, min(*seen, 2))
        usual = _USUAL_SIZE
        for grid in self.grids:
            if part.slot in (grid.rows, grid.columns):
                low, usual = max(low, grid.least_side), min(usual, grid.usual_side)
        if part.slot and part.slot == plan.case_count:
            low, usual = 1, 10**4
        elif part.slot in plan.exponents:
            usual = 17
        elif caution.highs == 2:
            usual = max(*seen, 8)
        may_be_index = part.own_name.lower() == "k" or caution.patterns > 0
        self.decided[part] = self._range(part, low, _round_up(max(seen), usual), may_be_index)
        return self.decided[part]

    def of_value(self, part: Field) -> Range:
        self.decided[part] = self.preview_value(part)
        return self.decided[part]

    def preview_value(self, part: Field) -> Range:
        """Like `of_value`, but later fields cannot refer to this one."""
        numbers = part.numbers or [1]
        least, largest = min(numbers), max(1, *map(abs, numbers))
        is_one_of_few = largest <= 3 and len(numbers) >= 4 * largest + 2
        if part.given and isinstance(part.given.high, int):
            high, is_one_of_few = part.given.high, False
        elif is_one_of_few:
            high = largest
        else:
            usual = _round_up(largest, _USUAL_SIZE if part.name in ("n", "m") else 10**9)
            close = largest if len(numbers) > 2 else largest + 12
            high = (usual, 10 ** max(2, len(str(largest - 1))), close)[self._caution.highs]
        low = -abs(high) if least < -1 else min(least, (1, 2, high // 2)[self._caution.lows])
        return self._range(part, low, high, not is_one_of_few)

    def _range(self, part: Field, low: int, high: int, may_be_index: bool) -> Range:
        """Lay what was given over the guesses `low` and `high`."""
        given_low, given_high = part.given or (None, None)
        low_text = None
        if isinstance(given_low, Relative):
            other = self._earlier(given_low.name, part)
            low_text = _plus(other.number, given_low.offset)
            low = self.decided[other].bottom + given_low.offset
        elif given_low is not None:
            low = given_low
        limit, offset = self._limit(part, low) if may_be_index and not low_text else None, 0
        if isinstance(given_high, Relative):
            limit, offset = self._earlier(given_high.name, part), given_high.offset
        elif limit and given_high in (None, self.decided[limit].top):
            is_from_zero = low == 0 and part.is_repeated and self.decided[limit].bottom > 0
            offset = -1 if is_from_zero and part.is_below(limit) else 0
        else:
            top = high if given_high is None else given_high
            low = min(low, top)
            return Range(low_text or spell(low), spell(top), low, top, not part.given)
        high_text, top = _plus(limit.number, offset), self.decided[limit].top + offset
        return Range(low_text or spell(low), high_text, low, top, not part.given, limit)

    def _limit(self, part: Field, low: int) -> Field | None:
        """Find the earlier field that this one stays within, as an index does."""
        plan = self._plan
        candidates = {
            other.slot: other
            for other, known in self.decided.items()
            if other.slot and other.slot != plan.case_count and known.bottom >= low
            if other.kind == "integer"
            if other.slot in plan.sizes or other.name in ("n", "m") or self._caution.patterns
            if other.usual_name != "q" or not other.slot.column or self._caution.patterns
            if all(other.slot != graph.edges for graph in plan.graphs)
        }
        numbers = [candidates[slot] for slot in part.limits(candidates)]
        strings = [other for other in self._strings_before(part) if part.indexes(other)]
        return next(iter(numbers + strings), None)

    def _strings_before(self, part: Field) -> list[Field]:
        """List the strings that are read once, before the rows that hold a field."""
        strings = (other for other in self.decided if other.is_free_string)
        return [other for other in strings if len(other.sightings) < len(part.sightings)]

    def _earlier(self, name: str, part: Field) -> Field:
        scope = part.sightings[0].scope
        for other in self._plan.named(name):
            if other in self.decided and (other.slot in scope or other.is_free_string):
                return other
        message = f"the bound of {part.name} uses {name}, which is not a number read before it"
        raise UsageError.of("bad-bound", message, "give a number, and edit gen.py afterwards")


def _plus(name: str, offset: int) -> str:
    return f"{name} {'+' if offset > 0 else '-'} {abs(offset)}" if offset else name


def _round_up(seen: int, usual: int) -> int:
    return next((top for top in (usual, *_USUAL_TOPS) if top >= max(seen, usual)), 10 * seen)


def _grids(items: Sequence[Item], plan: Plan) -> Iterator[Grid]:
    for rows in (item for item in items if isinstance(item, Rows)):
        yield from _grids(rows.body, plan)
        if rows is plan.cases or not rows.times or not rows.times.slots:
            continue
        own = {part.slot for part in rows.own_fields}
        for part in rows.own_fields:
            width = part.length or (part.letters if part.kind == "string" else None)
            for columns in set(width.slots if width else ()) - own:
                side, has_marks = 500 if part.length else 1000, bool(rows.grid_marks)
                yield Grid(rows.times.slots[0], columns, side, 2 if has_marks else 1)
