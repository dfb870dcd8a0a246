"""Which field each of a statement's names stands for."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from bundler.generate.draft.fields import Field
from bundler.generate.draft.plan import Plan, Record, records
from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.reader import Statement
from bundler.generate.statement.text import Sentence
from bundler.generate.statement.wordings import LINES, TEXT, UNNAMED

INDICES = ("i", "j")

_MOST_ALIGNED = 40
_OF_TEXT = "(?:length|letters|characters|digits|bits)"


def match_names(plan: Plan, statement: Statement) -> None:
    """The layout has named the lines that fit the outline. Name the rest by name, then by order."""
    for record in records(plan.items):
        form = statement.query_forms.get(record.tag)
        if form and len(form.names) == len(record.fields):
            for part, name in zip(record.fields, form.names, strict=True):
                part.stated_name, part.told = name, form
    names = _bounded_names(statement)
    taken = {part.stated_name for part in plan.fields}
    sizes = {part.stated_name for part in plan.fields if part.slot in plan.sizes}
    for part in _unnamed(plan):
        alike = [name for name in names if name.lower() == part.own_name.lower()]
        alike = [name for name in alike if name not in (sizes if plan.is_in_rows(part) else taken)]
        part.stated_name = part.own_name if part.own_name in alike else "".join(alike[:1])
    spare, unnamed = _spare(plan, names), _unnamed(plan)
    pairs = _aligned(plan, statement, unnamed[:_MOST_ALIGNED], spare[:_MOST_ALIGNED])
    for part, name in pairs:
        part.stated_name = name
    numbers = [part for part in unnamed if part.kind in ("integer", "decimal")]
    if pairs and len(pairs) < max(len(spare), len(numbers)):
        matched = ", ".join(name for _, name in pairs)
        plan.unsure.append(f"only their order tells which values the statement calls {matched}")
    has_lengths = any(name[0] == "_" for name in _symbols(statement))
    if not (spare := _spare(plan, names)):
        _name_repeated_lines(plan)
    elif len(spare) == 1 and not has_lengths and _may_be_a_length(plan, statement, spare[0]):
        plan.aliases[spare[0]] = Expr(f"_{TEXT}")  # the n of "a string with n letters"


def _may_be_a_length(plan: Plan, statement: Statement, name: str) -> bool:
    near = rf"(?:length|size)\b[a-z ,]* {name}\b|\b{name}\b[^.]* {_OF_TEXT}"
    is_told = any(re.search(near, claims.sentence.text) for claims in statement.claims)
    is_only = len(plan.fields) == 1
    return any(part.is_free_string for part in plan.fields) and (is_told or is_only)


def _symbols(statement: Statement) -> list[str]:
    sides = (side for left, _, right in statement.relations for side in (left, right))
    return [name for side in sides for name in sorted(side.names)]


def _bounded_names(statement: Statement) -> list[str]:
    bounded = [name.lstrip("_") for name in _symbols(statement)]
    described = [name for line in statement.outline for name in line.values]
    names = dict.fromkeys([*statement.names, *described, *bounded])
    return [n for n in names if n in bounded and n not in (*INDICES, *UNNAMED, "the")]


def _unnamed(plan: Plan) -> list[Field]:
    shown = (record for record in records(plan.items) if not record.is_hidden)
    return [part for record in shown for part in record.fields if not part.stated_name]


def _spare(plan: Plan, names: Sequence[str]) -> list[str]:
    return [n for n in names if not (_spelt(plan, n) or _is_item(plan, n) or factors(plan, n))]


def _aligned(
    plan: Plan, statement: Statement, parts: Sequence[Field], names: Sequence[str]
) -> tuple[tuple[Field, str], ...]:
    """Pair fields with names, both in order, so that the pairs fit as well as they can."""

    @cache
    def best(p: int, n: int) -> tuple[float, tuple[tuple[Field, str], ...]]:
        if p == len(parts) or n == len(names):
            return 0, ()
        score, pairs = best(p + 1, n + 1)
        fit = _fit(plan, statement, parts[p], names[n])
        paired = [(score + fit, ((parts[p], names[n]), *pairs))] * (fit > 0)
        return max([*paired, best(p + 1, n), best(p, n + 1)], key=lambda option: option[0])

    return best(0, 0)[1]


def _fit(plan: Plan, statement: Statement, part: Field, name: str) -> float:
    """It is 0 if the samples break the name's bounds. A subscript speaks for many values."""
    is_barred = f"_{name}" in _symbols(statement)
    is_number = all(token.lstrip("-").replace(".", "").isdigit() for token in part.tokens)
    if part.kind in ("word", "pattern") or not (is_barred or is_number):
        return 0
    if part.told and part.told.is_text and part.kind == "string" and not is_barred:
        return 0
    seen = [part.measure(token) for token in part.tokens] or [1]
    for left, sign, right in statement.relations:
        if left.names | right.names == {name} and sign in ("<", "<=") and part.kind != "string":
            ends = ({name: value} for value in (min(seen), max(seen)))
            if any(left.value(end) > right.value(end) for end in ends):
                return 0
    has_subscript = any(f"{name}_" in claims.sentence.text for claims in statement.claims)
    return 1 + (has_subscript == plan.is_many(part)) / 2


def _name_repeated_lines(plan: Plan) -> None:
    """A line that nothing describes is likely to be "in the same format" as an earlier one."""
    earlier: dict[object, Record] = {}
    for record in records(plan.items):
        form = tuple(
            (p.kind, bool(p.length), plan.is_in_rows(p), p.slot in plan.sizes)
            for p in record.fields
        )
        if any(part.stated_name for part in record.fields):
            earlier[form] = record
        elif form in earlier and not record.tag and not any(p.told for p in record.fields):
            for part, model in zip(record.fields, earlier[form].fields, strict=True):
                part.stated_name, part.told = model.stated_name, model.told
            names = ", ".join(part.stated_name for part in record.fields if part.stated_name)
            plan.unsure.append(f"a later line is taken to have the same bounds as {names}")


def meant(plan: Plan, name: str, sentence: Sentence) -> list[Field]:
    """A name that several lines use means that of the line described last."""
    if name == LINES:
        hidden = [record.fields[0] for record in records(plan.items) if record.is_hidden]
        return hidden or plan.counters(plan.cases.times if plan.cases else None)
    if name == TEXT:
        found = [part for part in plan.fields if part.kind in ("string", "word")]
        found = [part for part in found if not part.stated_words]
    else:
        found = _spelt(plan, name)
    if sentence.section != "input":
        return found
    latest = max((p.told.at for p in found if p.told and p.told.at <= sentence.at), default=None)
    return [part for part in found if latest is None or not part.told or part.told.at == latest]


def meant_by(plan: Plan, names: Iterable[str], sentence: Sentence) -> list[Field]:
    return [part for name in names for part in meant(plan, name, sentence)]


def brought_in(plan: Plan, sentence: Sentence) -> list[Field]:
    return [part for part in plan.fields if part.told and part.told.at == sentence.at]


def described_last(plan: Plan, sentence: Sentence) -> list[Field]:
    """List the fields of the line that a sentence of the Input section goes on about."""
    told = {p: p.told.at for p in plan.fields if p.told and p.told.at <= sentence.at}
    latest = max(told.values(), default=None) if sentence.section == "input" else None
    return [part for part, at in told.items() if at == latest]


def factors(plan: Plan, name: str) -> list[str]:
    """NM is a product if N and M are names, and it is none."""
    is_product = len(name) > 1 and not _spelt(plan, name) and all(_spelt(plan, c) for c in name)
    return list(name) if is_product else []


def _spelt(plan: Plan, name: str) -> list[Field]:
    """x is also each of x_1 and x_2. And w_e is the column w, unless e is a size."""
    fields = plan.fields
    base, _, index = name.partition("_")
    sizes = {part.stated_name for part in fields if part.slot in plan.sizes}
    many = (part for part in fields if plan.is_many(part))
    is_any_item = len(index) == 1 and index.isalpha() and index not in sizes
    return (
        [part for part in fields if part.stated_name == name]
        or [part for part in fields if part.stated_name.partition("_")[0] == name]
        or [part for part in many if is_any_item and part.stated_name == base]
    )


def _is_item(plan: Plan, name: str) -> bool:
    return "_" in name and bool(_spelt(plan, name.partition("_")[0]))
