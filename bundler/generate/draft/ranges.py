"""The lowest and highest value of each field: as given, or else guessed from the samples."""

from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

from bundler.generate.draft.counts import Count
from bundler.generate.draft.edges import graph_rules
from bundler.generate.draft.fields import Field
from bundler.generate.draft.graphs import Graph
from bundler.generate.draft.guesses import Caution, Guesses
from bundler.generate.draft.plan import Plan
from bundler.generate.draft.room import room_rules
from bundler.generate.draft.rules import INDEX, Rule, ends
from bundler.generate.statement.expressions import Expr, Number

_MOST_RAISED = 2000  # how far a size's low end may go up, to leave room for later fields
_MOST_ROWS = 10**6


class Range(NamedTuple):
    low: Expr
    high: Expr
    bottom: Any  # the numbers that they come to at the extremes
    top: Any
    guessed: bool

    @property
    def names(self) -> frozenset[str]:
        return self.low.names | self.high.names


class Ranges:
    """Decides ranges in the order of the draft, so that each may refer to those before it."""

    def __init__(self, plan: Plan, caution: Caution) -> None:
        self._plan, self._guesses, self._by_key = plan, Guesses(plan, caution), plan.by_key
        self.decided: dict[Field, Range] = {}
        self.rules = list(plan.rules)
        self.connected = [graph for graph in plan.graphs if self._is_connected(graph, caution)]
        for graph in plan.graphs:
            self.rules += graph_rules(plan, graph, graph in self.connected)
        self.rules += room_rules(plan, self.rules)
        self.narrow: set[Field] = set()  # kept to the samples, for want of a bound
        self.kept: set[Rule] = set()  # those that the draft obeys so far

    def decide(self, part: Field, at_most: Expr | None = None) -> Range:
        """`at_most` is the field's share of a total, which gives way to its low end."""
        found = self.preview(part)
        if at_most and not self.is_at_most(found.high, at_most):
            high = self._tightest([*found.high.operands("min"), at_most], upper=True)
            if not self.is_at_most(found.low, at_most):
                high = Expr(f"max({found.low.code}, {high.code})")
            found = found._replace(high=high, top=min(found.top, self.extremes(high)[1]))
        self.decided[part] = found
        known = self._known(part) | {part.key}
        self.kept |= {rule for rule in self.rules if rule.names <= known and rule.end(part.key)}
        return found

    def decide_whole(self, part: Field) -> None:
        """For an array that is made whole, and so keeps to no range that varies with its items."""
        kept, varies = set(self.kept), self.varies(part)
        self.decide(part)
        self.kept = kept if varies else self.kept

    def preview(self, part: Field) -> Range:
        """Like `decide`, but later fields cannot refer to this one."""
        known = self._known(part)
        lows, highs = (ends(self.rules, part.key, upper, known) for upper in (False, True))
        given = ends(self._plan.rules, part.key, True, known)
        top = min((self.extremes(high)[1] for high in given), default=None)
        low: Number
        high: Number
        low, high = self._guesses.ends(part, top)
        bottoms = {other: found.bottom for other, found in self.decided.items()}
        limit = self._guesses.limit(part, int(low), bottoms, is_given=bool(given))
        if not (given or limit) and (seen := self._guesses.as_in_samples(part)):
            low, high = seen
            self.narrow.add(part)
        if not self._is_given(part, upper=False):
            lows.append(Expr.of(low if top is None else min(low, top)))
        elif self._plan.is_size(part):
            lows.append(Expr("0"))
        if limit:
            highs.append(limit)
        elif not given:
            highs.append(Expr.of(max(high, *(self.extremes(end)[1] for end in lows))))
        lowest, highest = self._tightest(lows, upper=False), self._tightest(highs, upper=True)
        bottom, top = self.extremes(lowest)[0], self.extremes(highest)[1]
        if part.kind != "decimal" and (roomy := self._with_room(part, bottom, top)) > bottom:
            lowest, bottom = self._tightest([*lows, Expr.of(roomy)], upper=False), roomy
        guessed = not given or bool(limit) or part in self._plan.confused
        return Range(lowest, highest, bottom, top, guessed)

    def excluded(self, part: Field) -> dict[Rule, Expr]:
        """Find the values, known by now, that a field must differ from."""
        known = self._known(part)
        return {
            rule: other
            for rule in self.rules
            for own, other in ((rule.left, rule.right), (rule.right, rule.left))
            if rule.sign == "!=" and own == part.expr and other.names <= known
        }

    def extremes(self, expr: Expr) -> tuple[Any, Any]:
        """The formulas of statements rise or fall with each name, so the corners are enough."""
        names = sorted(expr.names)
        corners = product(*map(self._span, names))
        values = [expr.value(dict(zip(names, corner, strict=True))) for corner in corners]
        return min(values), max(values)

    def is_at_most(self, small: Expr, large: Expr) -> bool:
        return bool(self.extremes(Expr(f"({large.code}) - ({small.code})"))[0] >= 0)

    def spelt(self, expr: Expr) -> str:
        """An array's name stands for its item i."""
        parts = [self._by_key[key] for key in expr.names - {INDEX}]
        return expr.spelt({p.key: f"{p.name}[i - 1]" if p.length else p.number for p in parts})

    def count(self, count: Count) -> str:
        return self.spelt(self._plan.expr(count))

    def text(self, found: Range) -> str:
        return f"{self.spelt(found.low)}, {self.spelt(found.high)}"

    def varies(self, part: Field) -> bool:
        """Tell whether the range of an array or a column differs from item to item."""
        names = self.preview(part).names
        has_index = INDEX in names and not part.is_indexed_by_row
        return has_index or any(self._by_key[key].length for key in names - {INDEX})

    def _span(self, name: str) -> tuple[Any, Any]:
        if name == INDEX:
            return 1, _MOST_ROWS
        return self.decided[self._by_key[name]].bottom, self.decided[self._by_key[name]].top

    def _known(self, part: Field) -> set[str]:
        known = {p.key for p in self.decided if p is not part and self._plan.can_see(part, p)}
        return known | {INDEX} if part.length or self._plan.around(part) else known

    def _is_given(self, part: Field, upper: bool) -> bool:
        return bool(ends(self._plan.rules, part.key, upper, [INDEX]))

    def _tightest(self, found: Sequence[Expr], upper: bool) -> Expr:
        """Leave out each end that another makes needless."""
        kept = sorted(dict.fromkeys(map(self._simplified, found)), key=lambda end: bool(end.names))
        for end in list(kept):
            others = (other for other in kept if other != end)
            if any(self.is_at_most(o, end) if upper else self.is_at_most(end, o) for o in others):
                kept.remove(end)
        listed = ", ".join(end.code for end in kept)
        return Expr(f"{'min' if upper else 'max'}({listed})") if kept[1:] else kept[0]

    def _simplified(self, end: Expr) -> Expr:
        """Leave out what the ranges decided so far make needless, as in max(1, n) with n >= 1."""
        least, most = self.extremes(end)
        if least == most and not end.is_name:
            return Expr.of(least)
        code = end.code
        for name in (name for name in end.names if self._span(name)[0] >= 1):
            code = code.replace(f"max(1, {name})", name)
        return Expr(code)

    def _with_room(self, part: Field, bottom: int, top: int) -> int:
        """Find the least value that leaves each later field a value: 1 <= k < n needs n = 2."""
        near = {key for rule in self.rules if part.key in rule.names for key in rule.names}
        needs = []
        for other in (self._by_key[key] for key in near - {part.key}):
            if other in self.decided:
                continue
            lows, highs = (ends(self.rules, other.key, up, [part.key]) for up in (False, True))
            if not self._is_given(other, upper=False):
                lows.append(Expr.of(min(1, self._guesses.ends(other, None)[0])))
            gaps = [r for r in self.rules if r.sign == "!=" and other.key in r.names]
            differs = len({frozenset((gap.left, gap.right)) for gap in gaps})
            needs += [(low.plus(differs), high) for low in lows for high in highs]
        for value in range(bottom, min(top, bottom + _MOST_RAISED) + 1):
            at = {part.key: value}
            if all(
                low.value(at) <= high.value(at) for low, high in needs if low.names | high.names
            ):
                return value
        return bottom

    def _is_connected(self, graph: Graph, caution: Caution) -> bool:
        """Samples are often connected by chance. A statement says so, or asks for enough edges."""
        if not graph.edges or graph.is_surely_connected or not graph.connected:
            return graph.connected
        if self._plan.has_statement and not caution.patterns:
            vertices, edges = (self._plan.by_slot[s].key for s in (graph.vertices, graph.edges))
            return any(end.names for end in ends(self._plan.rules, edges, False, [vertices]))
        n, m = (self.preview(self._plan.by_slot[slot]) for slot in (graph.vertices, graph.edges))
        return bool(m.top >= n.top - 1)
