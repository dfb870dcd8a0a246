"""The ends of a range that nothing gives, from the samples and from what statements usually say."""

from collections.abc import Mapping
from typing import NamedTuple

from bundler.generate.draft.fields import Field
from bundler.generate.draft.plan import Plan
from bundler.generate.statement.expressions import Expr, Number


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
_USUAL_SIDE = 500


class Guesses:
    def __init__(self, plan: Plan, caution: Caution) -> None:
        self._plan, self._caution = plan, caution
        self._sides = {side for grid in plan.grids for side in grid}

    def ends(self, part: Field, top: float | None) -> tuple[int, int]:
        """`top` is the highest value, if that is given."""
        return self._of_size(part) if self._plan.is_size(part) else self._of_value(part, top)

    def as_in_samples(self, part: Field) -> tuple[Number, Number] | None:
        """A statement bounds each value somehow. If that was missed, only the samples are safe."""
        plan = self._plan
        pairs = [each for rows in plan.loops for each in rows.different_pairs or ()]
        if not plan.has_statement or plan.is_size(part) or part.distinct or part in pairs:
            return None
        if not part.tokens or not (plan.sizes or plan.is_many(part) or plan.cases):
            return None  # it is what makes the input large
        seen = [*map(part.measure, part.tokens)]
        is_far_from_one = 2 * min(seen) > max(seen) > 20
        return min(seen) if is_far_from_one else min(*seen, 1), max(seen)

    def limit(
        self, part: Field, low: int, bottoms: Mapping[Field, int], is_given: bool
    ) -> Expr | None:
        """Find the earlier field that this one stays within, as an index does.

        A given bound is believed, until the solution fails on it.
        """
        plan, patterns = self._plan, self._caution.patterns
        if not patterns and (is_given or (plan.is_size(part) and part.own_name.lower() != "k")):
            return None
        if part.kind != "integer" or self._is_one_of_few(part) or (is_given and plan.has_statement):
            return None
        candidates = {
            other.slot: other
            for other, bottom in bottoms.items()
            if other.slot and other.slot != plan.case_count and bottom >= low
            if other.kind == "integer" and plan.can_see(part, other)
            if other.slot in plan.sizes or other.name in ("n", "m") or patterns
            if other.usual_name != "q" or not other.slot.column or patterns
            if all(other.slot != graph.edges for graph in plan.graphs)
        }
        numbers = [candidates[slot] for slot in part.limits(candidates)]
        strings = [
            other
            for other in bottoms
            if other.is_free_string and len(other.sightings) < len(part.sightings)
            if plan.can_see(part, other) and part.indexes(other)
        ]
        for limit in (strings + numbers)[:1]:
            is_vertex = any(g.vertices == limit.slot and not g.first for g in plan.graphs)
            is_from_zero = is_vertex or (low == 0 and part.is_repeated and bottoms[limit] > 0)
            return limit.expr.plus(-1 if is_from_zero and part.is_below(limit) else 0)
        return None

    def _of_size(self, part: Field) -> tuple[int, int]:
        """For a count, or for the length of a string that nothing else gives."""
        plan, caution = self._plan, self._caution
        seen = [*map(len, part.tokens)] if part.kind == "string" else part.numbers
        low = min(*seen, (1, 3, 8)[caution.lows])
        if any(graph.vertices == part.slot for graph in plan.graphs):
            low = max(low, min(*seen, 2))
        usual = _USUAL_SIDE if part in self._sides else 10 if part.length else _USUAL_SIZE
        if part.slot and part.slot == plan.case_count:
            low, usual = 1, 10**4
        elif part.slot in plan.exponents:
            usual = 17
        elif caution.highs == 2:
            usual = max(*seen, 8)
        return low, _round_up(max(seen), usual)

    def _of_value(self, part: Field, top: float | None) -> tuple[int, int]:
        numbers = part.numbers or [1]
        least, largest = min(numbers), max(1, *map(abs, numbers))
        if top is not None:
            high = int(top)
        elif self._is_one_of_few(part):
            high = max(map(abs, numbers))
        else:
            usual = _round_up(largest, _USUAL_SIZE if part.name in ("n", "m") else 10**9)
            close = largest if len(numbers) > 2 else largest + 12
            high = (usual, 10 ** max(2, len(str(largest - 1))), close)[self._caution.highs]
        low = -abs(high) if least < -1 else min(least, (1, 2, high // 2)[self._caution.lows])
        return low, high

    def _is_one_of_few(self, part: Field) -> bool:
        """A statement that bounds all else leaves out the kind of a query."""
        largest = max(1, *map(abs, part.numbers or [1]))
        is_kind = self._plan.has_statement and part.slot and not part.slot.column
        if (
            is_kind
            and self._plan.is_in_rows(part)
            and part.stated_name.lower() in ("t", "c", "type")
        ):
            return largest < 10
        return largest <= 3 and len(part.numbers) >= 4 * largest + 2


def _round_up(seen: int, usual: int) -> int:
    return next((top for top in (usual, *_USUAL_TOPS) if top >= max(seen, usual)), 10 * seen)
