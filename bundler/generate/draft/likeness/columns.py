"""What the arrays and columns of every sample have in common."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise

from bundler.generate.draft.counts import ROW
from bundler.generate.draft.distinct import are_distinct, has_room, make_matching, make_pairs
from bundler.generate.draft.evidence import counterexample, runs
from bundler.generate.draft.fields import Field
from bundler.generate.draft.plan import Plan, Rows, records
from bundler.generate.draft.rules import INDEX, Rule, ends
from bundler.generate.draft.traits import sort
from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.reader import Statement

OF_REPEATS = re.compile(
    r"\b(?:distinct|different|unique|same|twice|once|itself|themsel|own|overlap|coincide|duplicate"
    r"|repeat|no two|no pair|exactly one)|!=",
    re.IGNORECASE,
)
_OF_ORDER = re.compile(
    r"\b(?:sorted|order|chronolog|(?:in|de)creas|(?:a|de)scending)|i[-+]1|< \.\.\.|est to ",
    re.IGNORECASE,
)
_OF_LENGTHS = re.compile(r"(?:same|equal) (?:length|size)|lengths?\b.{0,200}\b(?:same|equal)")
_OF_EACH_VALUE = re.compile(
    r"\b(?:each|every|all)\b.{0,200}at least on|at least one.{0,200}\beach\b", re.I
)
_MAY_REPEAT = re.compile(r"\b(?:may|can|might) (?:repeat|be (?:the same|equal|repeated))|not nec")
_OF_ZERO = re.compile(r"non-?zero|not (?:be |equal to )?(?:0|zero)|[<>] 0\b|!= 0\b|(?:-1|;) or\b")
_TELLING_STEPS = 10
_TELLING_ROWS = 7
_TELLING_BITS = 6
_ROOMY_LENGTH = 5  # letters


def keep_columns(plan: Plan, statement: Statement, unread: str) -> None:
    made: set[Field] = set()  # together with others
    for rows in plan.loops:
        _keep_numbering(plan, rows)
        made.update(rows.own_fields[:2] if rows.graph or rows.symmetry else ())
        made.update(rows.different_pairs or ())
    if _OF_LENGTHS.search(unread):
        _keep_lengths_equal(plan)
    said = (c.sentence.text for c in statement.claims if c.sentence.section == "input")
    is_of_names = any(re.search(r"\bnames?\b", text) for text in said)
    is_of_names &= not statement.has_words(_MAY_REPEAT)
    for record in records(plan.items):
        many = (p for p in record.fields if plan.is_many(p) and p.slot not in plan.sizes)
        parts = [part for part in many if part not in made]
        singles = [part for part in parts if part.kind == "integer" and not part.length]
        for pair in combinations(singles, 2):
            _keep_relation(plan, *pair, unread)
        if is_of_names:
            _keep_names_apart(plan, parts)
        if not record.tag and made.isdisjoint(record.fields):
            _keep_values(plan, parts, unread)
    if OF_REPEATS.search(unread) or statement.says("distinct", with_story=False):
        _keep_lists_apart(plan)


def _keep_values(plan: Plan, parts: Sequence[Field], unread: str) -> None:
    is_of_repeats = bool(OF_REPEATS.search(unread))
    for part in (part for part in parts if part.kind == "integer"):
        _keep_order(plan, part, unread)
        _keep_permutation(plan, part, is_of_repeats)
        if _OF_EACH_VALUE.search(unread):
            _keep_each_value(plan, part)
        if _OF_ZERO.search(unread) and (plan.bottom(part) or 0) < 0 and all(part.numbers):
            plan.rules.append(Rule(part.expr, "!=", Expr("0")))
    if is_of_repeats:
        _keep_apart(plan, parts)


def _keep_numbering(plan: Plan, rows: Rows) -> None:
    """A row or a test case may start with its own number, which then needs no bound."""
    for part in rows.own_fields[:1] if not rows.graph else ():
        if part.kind != "integer" or part.length or part not in plan.unbounded:
            continue
        offsets = {int(seen.tokens[0]) - seen.scope[ROW] for seen in part.sightings}
        if offsets in ({0}, {-1}) and len(set(part.tokens)) > 1 and part.slot not in plan.sizes:
            number = Expr(INDEX).plus(*offsets)
            plan.rules += [Rule(number, "<=", part.expr), Rule(part.expr, "<=", number)]
            name = part.stated_name or "the first value"
            plan.unsure.append(f"only the samples show that {name} counts up")


def _keep_each_value(plan: Plan, part: Field) -> None:
    first, size = plan.bottom(part), plan.indexed(part)
    if first is None or not size or size in plan.counters(plan.count_of(part)):
        return
    part.has_each_value = all(
        sorted({*map(int, run)}) == [*range(int(first), max(map(int, run)) + 1)]
        for run in runs(part)
        if run
    )


def _keep_order(plan: Plan, part: Field, unread: str) -> None:
    steps = [int(b) - int(a) for run in runs(part) for a, b in pairwise(run)]
    telling = 3 if _OF_ORDER.search(unread) else _TELLING_STEPS
    is_sorted = sum(step > 0 for step in steps) >= telling and min(steps) >= 0
    if unread and is_sorted and not any(other.order for other in plan.record_of(part).fields):
        is_strict = min(steps) > 0 and has_room(plan, part)
        sort(plan, [part], "rising" if is_strict else "not falling")


def _keep_permutation(plan: Plan, part: Field, is_of_repeats: bool) -> None:
    counters = [counter.key for counter in plan.counters(part.length)]
    is_index = any(end.names for end in ends(plan.rules, part.key, True, counters))
    if part.distinct or part.is_permutation or not is_index:
        return
    if part.permutation_evidence() > (1 if is_of_repeats else _TELLING_BITS):
        part.is_permutation = True
        plan.unsure.append(
            f"only the samples show that {part.stated_name or 'it'} is a permutation"
        )


def _keep_relation(plan: Plan, left: Field, right: Field, unread: str) -> None:
    """Only between two values of one range that no rule relates."""
    if not unread or plan.relates(left, right):
        return
    if plan.top(left) != plan.top(right) or plan.top(left) is None:
        return
    signs = [Rule(left.expr, "<=", right.expr)] * (len(left.tokens) >= _TELLING_ROWS)
    if OF_REPEATS.search(unread) and not left.stated_name.lower().startswith("x"):  # no point
        signs.append(Rule(left.expr, "!=", right.expr))
    plan.rules += [rule for rule in signs if not counterexample(plan, rule)]


def _keep_lengths_equal(plan: Plan) -> None:
    texts = [part for part in plan.fields if part.is_free_string and not part.length]
    for first, later in pairwise(texts):
        rules = [Rule(first.expr, "<=", later.expr), Rule(later.expr, "<=", first.expr)]
        if plan.can_see(later, first) and not any(counterexample(plan, rule) for rule in rules):
            plan.rules += rules


def _keep_lists_apart(plan: Plan) -> None:
    """That all values differ may be said of each of two lists, or of both together."""
    lists = [p for p in plan.fields if p.distinct and p.kind == "integer"]
    for first, later in pairwise(lists):
        are_beside = _outside(plan, first) == _outside(plan, later) and not first.apart_from
        if not are_beside or plan.record_of(first) is plan.record_of(later):
            continue
        share = any({*a} & {*b} for a, b in zip(runs(first), runs(later), strict=False))
        names = f"{first.stated_name or 'a list'} and {later.stated_name or 'the next'}"
        if share or plan.high_ends(first) != plan.high_ends(later):
            continue
        if _fit(plan, first, later):
            later.apart_from = first
            plan.unsure.append(f"only the samples show that {names} have no value in common")
        else:
            plan.unsure.append(f"{names} may have values in common, which no sample has")


def _outside(plan: Plan, part: Field) -> tuple[Rows, ...]:
    """The loops around a whole array or column."""
    return plan.around(part) if part.length else plan.around(part)[:-1]


def _fit(plan: Plan, first: Field, later: Field) -> bool:
    """Tell whether their range holds both: at full size, or by a stated bound on their counts."""
    counters = [size for part in (first, later) for size in plan.counters(plan.count_of(part))]
    if limit := plan.indexed(first):
        keys = {part.key for part in (*counters, limit)}
        return len(keys) == 3 and any(rule.names == keys for rule in plan.rules)
    needed = sum(plan.top(size) or 0 for size in counters)
    return needed <= (plan.top(first) or 0) - (plan.bottom(first) or 0) + 1


def _keep_names_apart(plan: Plan, parts: Sequence[Field]) -> None:
    """That a list of names has none twice goes without saying, for many setters."""
    for part in parts[:1]:
        is_plain = part.is_free_string and not plan.record_of(part).tag
        is_roomy = len(part.tokens) > 1 and (plan.top(part) or 0) >= _ROOMY_LENGTH
        if is_plain and is_roomy and not part.distinct and are_distinct(part):
            part.distinct = True
            plan.unsure.append("only the samples show that no name comes twice")


def _keep_apart(plan: Plan, parts: Sequence[Field]) -> None:
    if any(part.distinct or part.is_permutation for part in parts):
        return
    if make_matching(plan, parts):
        return
    fitting = [p for p in parts if p.kind in ("integer", "string") and are_distinct(p)]
    roomy = [part for part in fitting if has_room(plan, part)]
    for part in [part for part in roomy if part.length] or roomy[:1]:
        part.distinct = True
    if not roomy:
        make_pairs(plan, parts)
