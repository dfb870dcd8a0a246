"""Values that must differ: in an array, in a column, in pairs, or on one line."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, combinations

from bundler.generate.draft.evidence import counterexample, runs
from bundler.generate.draft.fields import Field
from bundler.generate.draft.matching import meant_by
from bundler.generate.draft.plan import Plan, Rows
from bundler.generate.draft.rules import Rule
from bundler.generate.statement.expressions import Number
from bundler.generate.statement.kinds import Guarantee
from bundler.generate.statement.text import Sentence


def make_distinct(plan: Plan, parts: Sequence[Field]) -> bool:
    many = [part for part in parts if part.length] or [p for p in parts if is_column(plan, p)]
    if not many or (len(many) > 1 and not many[0].length):
        return False
    fitting = [p for p in many if p.kind in ("integer", "string") and are_distinct(p)]
    for part in fitting:
        part.distinct = True
    # The values of a query are drawn one by one, and may repeat any other.
    return fitting == many and not any(plan.record_of(p).tag for p in parts if p not in many)


def differs_between_rows(plan: Plan, part: Field) -> bool:
    """Tell whether a matrix with distinct values has none in two rows of any sample."""
    if not (part.distinct and part.length and plan.is_in_rows(part)) or part.kind != "integer":
        return False
    if plan.around(part)[-1].own_fields != [part] or part.is_indexed_by_row or part.order:
        return False
    matrices = part.matrices()
    if all(len(rows) < 2 for rows in matrices):
        return False
    return all(_are_distinct([*chain(*rows)]) for rows in matrices)


def is_column(plan: Plan, part: Field) -> bool:
    is_in_one_kind = bool(plan.record_of(part).tag)
    return plan.is_in_rows(part) and part.slot not in plan.sizes and not is_in_one_kind


def _integer_columns(plan: Plan, parts: Sequence[Field]) -> list[Field]:
    return [p for p in parts if is_column(plan, p) and p.kind == "integer" and not p.length]


def are_distinct(part: Field) -> bool:
    return all(map(_are_distinct, runs(part)))


def _are_distinct(values: Sequence[object]) -> bool:
    return len(set(values)) == len(values)


def has_room(plan: Plan, *parts: Field) -> bool:
    """Tell whether their values, taken together, can all differ at full size."""
    if parts[0].kind == "string":
        return parts[0].is_free_string
    count = plan.count_of(parts[0])
    room: Number = 1
    for part in parts:
        top, low = plan.top(part), plan.bottom(part)
        if top is None:
            return False
        room *= top - (1 if low is None else low) + 1
    needed = [plan.top(counter) or 0 for counter in plan.counters(count)]
    return bool(count) and room >= max(needed, default=0)


def make_pairs(plan: Plan, parts: Sequence[Field]) -> bool:
    columns = _integer_columns(plan, parts)
    if len(columns) < 2 or plan.record_of(columns[0]) is not plan.record_of(columns[1]):
        return False
    x, y = columns[:2]
    rows: Rows = plan.around(x)[-1]
    pairs = ([*zip(*both, strict=True)] for both in zip(runs(x), runs(y), strict=True))
    # With a third column, the statement may allow more rows than two of them can tell apart.
    is_cramped = len(columns) > 2 and x not in plan.unbounded and not has_room(plan, x, y)
    if not (rows.graph or is_cramped) and all(map(_are_distinct, pairs)):
        rows.different_pairs = x, y
    return bool(rows.graph or rows.different_pairs)


def make_matching(plan: Plan, parts: Sequence[Field]) -> bool:
    """Two columns of one range, in which no sample has a value twice. Points are left out."""
    columns = _integer_columns(plan, parts)
    if len(columns) != 2 or columns[0].stated_name.lower().startswith("x"):
        return False
    x, y = columns
    rows, top = plan.around(x)[-1], plan.top(y)
    most = max((plan.top(size) or 0 for size in plan.counters(rows.times)), default=0)
    has_one_range = top is not None and top - (plan.top(x) or 0) in (0, 1) and top >= 2 * most - 1
    values = [a + b for a, b in zip(runs(x), runs(y), strict=False)]
    if rows.graph or y not in rows.own_fields or not has_one_range or x.order or y.order:
        return False
    between = (r for r in plan.rules if r.names == {x.key, y.key} and r.sign == "<=")
    if not all(rule.only_orders(x.expr, y.expr) for rule in between):
        return False
    if not all(map(_are_distinct, values)) or max(map(len, values)) <= 2:
        return False
    rows.different_pairs, rows.pairs_make = (x, y), "matching"
    return True


def make_two_differ(plan: Plan, parts: Sequence[Field], sentence: Sentence) -> bool:
    pair = [part for part in parts if part.kind == "integer" and not part.length][:2]
    return _make_differ(plan, pair, sentence)


def make_all_differ(plan: Plan, said: Guarantee, sentence: Sentence) -> bool:
    """For "three distinct integers a, b and c": single values that are read together."""
    named = meant_by(plan, said.symbols, sentence)
    singles = [p for p in dict.fromkeys(named) if p.kind == "integer" and not p.length]
    tops = Counter(map(plan.top, singles))
    alike = [p for p in singles if tops[plan.top(p)] > 1 and p.slot not in plan.sizes]
    is_of_one_line = re.search(
        rf"{re.escape(said.words)} (?:\w+ )?(?:integers|numbers)", sentence.text
    )
    if any(part.length for part in named) or (any(map(plan.is_many, alike)) and not is_of_one_line):
        return False
    return _make_differ(plan, sorted(alike, key=plan.fields.index), sentence)


def _make_differ(plan: Plan, singles: Sequence[Field], sentence: Sentence) -> bool:
    """Each from every other, or else none."""
    pairs = list(combinations(singles, 2))
    rules = [Rule(a.expr, "!=", b.expr, sentence.text) for a, b in pairs if plan.can_see(b, a)]
    if not rules or len(rules) < len(pairs) or any(counterexample(plan, rule) for rule in rules):
        return False
    plan.rules += rules
    return True


def make_polygon(plan: Plan, parts: Sequence[Field]) -> bool:
    """A strictly convex one is also simple, and has no three corners in line."""
    columns = [part for part in parts if is_column(plan, part) and not part.length]
    if not make_pairs(plan, columns) or (rows := plan.around(columns[0])[-1]).graph:
        return False
    rows.pairs_make = "polygon"
    return True
