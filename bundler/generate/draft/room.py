"""The rules that leave room: for values that must all differ, and for each value to appear."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil

from bundler.generate.draft.distinct import differs_between_rows
from bundler.generate.draft.fields import Field
from bundler.generate.draft.plan import Plan, Rows
from bundler.generate.draft.rules import INDEX, Rule, ends
from bundler.generate.statement.expressions import Expr


def room_rules(plan: Plan, rules: Sequence[Rule]) -> list[Rule]:
    found = [rule for rows in plan.loops for rule in _room_for_marks(plan, rows)]
    for part in plan.fields:
        count = plan.count_of(part)
        if part.kind == "string" or not count or not count.slots:
            continue
        is_matrix = differs_between_rows(plan, part)
        needed = plan.cells(plan.around(part)[-1], count) if is_matrix else plan.expr(count)
        if part.has_each_value:
            found += [Rule(width, "<=", needed) for width in _widths(plan, rules, part)[:1]]
        for room in _rooms(plan, rules, part):
            found += [Rule(needed, "<=", room)] * room.names.isdisjoint(needed.names)
    return found


def _room_for_marks(plan: Plan, rows: Rows) -> list[Rule]:
    """A maze needs a cell for its start and one for its end, whatever the statement allows."""
    if not (maze := rows.maze) or not (letters := rows.own_fields[0].letters):
        return []
    cells = max(1, len(maze.marks))
    height, width = (plan.expr(count).plus(-maze.rim) for count in (rows.times, letters))
    if height.names == width.names:
        return [Rule(Expr.of(ceil(cells**0.5)), "<=", side) for side in (height, width)]
    rules = [Rule(Expr("1"), "<=", side) for side in (height, width)]
    area = Expr.parse(f"({height.code}) * ({width.code})")
    return rules + [Rule(Expr.of(cells), "<=", area)] * (cells > 1)


def _rooms(plan: Plan, rules: Sequence[Rule], part: Field) -> Iterator[Expr]:
    if part.distinct:
        has_gap = any(rule.sign == "!=" and part.key in rule.names for rule in rules)
        yield from (w.plus(-bool(has_gap and part.length)) for w in _widths(plan, rules, part))
        return
    for rows in plan.around(part)[-1:]:
        if rows.different_pairs and part is rows.different_pairs[0]:
            xs, ys = (_widths(plan, rules, each)[:1] for each in rows.different_pairs)
            yield from (_room_for_pairs(rows, x, y) for x, y in product(xs, ys))


def _widths(plan: Plan, rules: Sequence[Rule], part: Field) -> list[Expr]:
    """Count the values between each low end and each high end."""
    steady = [other.key for other in plan.fields if not plan.is_many(other)]
    steady += [INDEX] * part.is_indexed_by_row
    lows, highs = (ends(rules, part.key, upper, steady) for upper in (False, True))
    return [Expr.parse(f"{high.code} - ({low.code}) + 1") for high, low in product(highs, lows)]


def _room_for_pairs(rows: Rows, x: Expr, y: Expr) -> Expr:
    if rows.pairs_make in ("intervals", "matching"):
        return Expr.parse(f"({x.code}) // 2")
    if rows.pairs_make == "polygon" and not x.names | y.names:
        return Expr.of(_most_corners(min(x.value(), y.value())))
    return Expr.parse(f"({x.code}) * ({y.code})")


def _most_corners(width: int) -> int:
    """Of a convex polygon on a square grid, as `random_polygon` makes it."""
    return int(3 * (width - 1) ** (2 / 3))
