"""From samples, a statement and typed bounds to the plan that fits them best."""

from collections.abc import Sequence

from bundler.base.diagnostics import Diagnostic
from bundler.generate.draft.bounds import add_typed, free_strings
from bundler.generate.draft.counts import INTEGER, Slot
from bundler.generate.draft.edges import find_edges
from bundler.generate.draft.fields import Field
from bundler.generate.draft.guide import Guide
from bundler.generate.draft.layout import find_layout
from bundler.generate.draft.lengths import doubt_flat_powers, doubt_untold_counts, tell_lengths
from bundler.generate.draft.likeness.lists import shape_lists
from bundler.generate.draft.likeness.matrices import find_symmetry
from bundler.generate.draft.matching import match_names
from bundler.generate.draft.naming import name_fields
from bundler.generate.draft.parents import find_parents
from bundler.generate.draft.plan import Plan, records
from bundler.generate.draft.reading import Sample, SampleLine
from bundler.generate.draft.references import find_references
from bundler.generate.draft.roles import add_layout
from bundler.generate.draft.rules import INDEX, Rule, strict_rules
from bundler.generate.draft.stated import add_bounds, add_guarantees
from bundler.generate.draft.typed import Typed
from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.reader import Statement

_LARGEST_SIZE = 10**7
_AS_TOLD_WORTH = 2  # sentences or bounds that another reading may fit better


def make_plan(
    samples: Sequence[Sample],
    statement: Statement,
    typed: Sequence[Typed],
    answer_a_row: bool = False,
    reads_to_the_end: bool = False,
) -> tuple[Plan, list[Diagnostic]]:
    """Return the plan, and warnings about the typed bounds.

    `answer_a_row`: each answer has as many lines as the first number of its input says.
    """
    if statement.says("spaces"):
        samples = [[*map(_as_one_text, sample)] for sample in samples]
    tried: list[tuple[int, Plan, set[Slot]]] = []
    # One loop of the solution may read lines that the statement tells apart.
    unplaced = [[line._replace(site=None) for line in sample] for sample in samples]
    readings = [(samples, reading) for reading in statement.readings()]
    has_lines = unplaced != samples and statement.outline
    readings += [(unplaced, statement)] if has_lines else []
    common = Guide(
        reads_to_the_end=reads_to_the_end or statement.says("to the end"),
        has_end_mark=statement.says("to a mark"),
        has_cases=statement.has_cases,
        has_uncounted_cases=statement.has_uncounted_cases,
    )
    for seen, reading in readings:
        guide = common._replace(outline=reading.outline, has_fallback=bool(tried))
        plan, counted = _stated_plan(seen, reading, guide, answer_a_row)
        is_as_told = _is_as_told(plan, reading)
        if seen is unplaced and not is_as_told:
            break
        misfit = _misfit(plan)
        tried.append((misfit - _AS_TOLD_WORTH * is_as_told, plan, counted))
        if not (statement.relations and misfit) or (is_as_told and not plan.unbounded):
            break
    _, plan, counted = min(tried, key=lambda option: option[0])
    name_fields(plan)
    warnings = add_typed(plan, typed)
    if free_strings(plan):
        plan.sizes = counted | {graph.vertices for graph in plan.graphs}
        _note_letters(plan)
    return plan, warnings


def _stated_plan(
    samples: Sequence[Sample], statement: Statement, guide: Guide, answer_a_row: bool
) -> tuple[Plan, set[Slot]]:
    """Also return the sizes that rows and arrays have, as against the lengths of strings."""
    plan = Plan(
        has_statement=bool(statement.relations or statement.last_subtask or statement.outline)
    )
    add_layout(plan, find_layout(samples, guide), statement, answer_a_row, guide.reads_to_the_end)
    match_names(plan, statement)
    tell_lengths(plan, statement)
    add_bounds(plan, statement)
    free_strings(plan)
    find_references(plan)
    counted = set(plan.sizes)
    _note_letters(plan)
    _keep_off_the_mark(plan)
    find_edges(plan, statement)
    _note_index_limits(plan)
    find_parents(plan, statement)
    find_symmetry(plan, statement)
    add_guarantees(plan, statement)
    shape_lists(plan)
    doubt_untold_counts(plan, statement)
    doubt_flat_powers(plan, statement)
    plan.rules += strict_rules(plan.rules, {p.key for p in plan.fields if p.kind == "integer"})
    return plan, counted


def _misfit(plan: Plan) -> int:
    """How badly a statement and the samples go together in this plan."""
    gaps = sum(bool(record.unexplained) for record in records(plan.items))
    return len(set(plan.doubted)) + len(plan.unbounded) + 3 * (gaps + plan.has_unexplained_end)


def _is_as_told(plan: Plan, statement: Statement) -> bool:
    """Tell whether the samples have the outline's lines, and no others."""
    lines = [record for record in records(plan.items) if not record.tag]
    told = {part.told for record in lines for part in record.fields}
    sure = {p for p in statement.outline if p.values and not (p.is_query or p.is_loose)}
    return bool(statement.outline) and None not in told and sure <= told


def _as_one_text(line: SampleLine) -> SampleLine:
    if not line.tokens or any(INTEGER.fullmatch(token) for token in line.tokens):
        return line
    return line._replace(tokens=(" ".join(line.tokens),), names=line.names[:1])


def _keep_off_the_mark(plan: Plan) -> None:
    """No case may start as the line that ends the input does."""
    for rows in plan.loops:
        for first, mark in zip(rows.own_fields[:1], rows.mark.split(), strict=False):
            if first.kind == "integer" and INTEGER.fullmatch(mark) and not first.length:
                if plan.is_size(first):
                    plan.rules.append(Rule(Expr(mark).plus(1), "<=", first.expr, rows.mark))
                else:
                    plan.rules.append(Rule(first.expr, "!=", Expr(mark), rows.mark))


def _note_letters(plan: Plan) -> None:
    for part in plan.fields:
        plan.note_count(part.letters if part.kind == "string" else None)


def _note_index_limits(plan: Plan) -> None:
    """In "n q", n may count nothing in the input, and still be the size that bounds the indices."""
    by_key = plan.by_key
    for rule in plan.rules:
        small, large = (
            [by_key[key] for key in side.names - {INDEX}] for side in (rule.left, rule.right)
        )
        if rule.sign == "<=" and any(map(plan.is_many, small)):
            for part in large:
                top = plan.top(part)
                is_plain = part.kind == "integer" and not plan.is_in_rows(part)
                if part.slot and is_plain and top is not None and top <= _LARGEST_SIZE:
                    plan.note_size(part.slot)
    later = plan.fields
    for record in records(plan.items):
        later = later[len(record.fields) :]
        match record.fields:
            case [Field(slot=Slot() as first, kind="integer"), second] if second.slot in plan.sizes:
                if any(part.limits([first]) for part in later):
                    plan.note_size(first)
