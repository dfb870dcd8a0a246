"""Which number counts a thing, where the samples allow several: in a square grid, n equals m."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from bundler.generate.draft.counts import Count, stated_count
from bundler.generate.draft.fields import Field
from bundler.generate.draft.matching import described_last, meant_by
from bundler.generate.draft.plan import Plan, Rows, records
from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.lengths import find_lengths
from bundler.generate.statement.reader import Statement
from bundler.generate.statement.relations import symbols_in

_MOST_EXPONENT = 64
_MAY_BE_A_POWER = re.compile(r"(?:(?<=<= )2[12]\d|(?<=< )2[789])\b(?![*^.]\d)")


def tell_lengths(plan: Plan, statement: Statement) -> None:
    """Give each string the length that the statement gives it, if the samples agree."""
    texts = [part for part in plan.fields if _may_be_text(plan, part)]
    told: dict[Field, set[Count]] = {part: set() for part in texts}
    for sentence, *_ in statement.claims:
        if not (lengths := find_lengths(sentence.text)):
            continue
        names = symbols_in(sentence.text)
        named = [part for part in meant_by(plan, names, sentence) if part in texts]
        for part in named or described_last(plan, sentence):
            if part in texts and not told[part]:
                told[part].update(_fitting(plan, part, lengths))
    for part in (part for part in texts if len(told[part]) == 1):
        part.kind, part.letters, part.has_told_length = "string", told[part].pop(), True


def doubt_untold_counts(plan: Plan, statement: Statement) -> None:
    """Note each count that only the samples give, if they fit another number as well."""
    for own, rivals in _rivals(plan, statement):
        if own.stated_name and rivals:
            plan.confused.update([own, *rivals])
            names = " or ".join(part.stated_name or "another value" for part in rivals)
            plan.unsure.append(f"a count is taken to be {own.stated_name}, but may be {names}")


def doubt_flat_powers(plan: Plan, statement: Statement) -> None:
    """In copied text, 218 may have been 2^18. So may 2n, if n is small: both agree up to n = 2."""
    for sentence, *_ in statement.claims:
        if not sentence.is_flat or sentence.section == "story":
            continue
        for number in _MAY_BE_A_POWER.findall(sentence.text):
            tops = (int(number), int(number) - 1)
            plan.confused.update(part for part in plan.fields if plan.top(part) in tops)
            plan.unsure.append(f"{number} is read as it stands, but may be 2^{number[1:]}")
        names = re.findall(r"(?<![\w^.])2([A-Za-z])\b", sentence.text)
        for part in meant_by(plan, names, sentence):
            is_counted = part.slot in plan.sizes and part.kind == "integer"
            is_told_apart = is_counted and max(part.numbers) > 2
            if (plan.top(part) or _MOST_EXPONENT + 1) <= _MOST_EXPONENT and not is_told_apart:
                plan.confused.add(part)
                plan.unsure.append(f"2{part.stated_name} is read as a product, but may be a power")


def _may_be_text(plan: Plan, part: Field) -> bool:
    if part.kind == "integer":
        return part.slot not in plan.sizes and any(token[1:] for token in part.tokens)
    return part.kind != "decimal"


def _fitting(plan: Plan, part: Field, lengths: Sequence[Expr]) -> Iterator[Count]:
    slots = {p.stated_name: slot for slot, p in plan.by_slot.items() if p is not part}
    for count in filter(None, (stated_count(length, slots) for length in lengths)):
        if all(count.value(s.scope) == len(token) for s in part.sightings for token in s.tokens):
            yield count


def _rivals(plan: Plan, statement: Statement) -> Iterator[tuple[Field, list[Field]]]:
    """Pair each count that the statement does not tell with the numbers that it may stand for."""
    counts = (count for piece in statement.outline for count in (piece.rows, piece.length) if count)
    times_told = Counter(name for count in counts for name in count.names)
    counted = _counted(plan)
    times_used = Counter(own.stated_name for own, _ in counted)
    only_told, only_used = times_told - times_used, times_used - times_told
    texts = [part for part in plan.fields if part.kind == "string"]
    lengths = {own for part in texts for own in plan.counters(part.letters)}
    unused = [p for p in plan.fields if p.stated_name in only_told and p not in lengths]
    for own, part in counted:
        if own.slot != plan.case_count and own.stated_name in only_used:
            yield own, _always_equal(plan, own, part) or unused
    for part in (part for part in texts if not part.has_told_length):
        yield from ((own, _always_equal(plan, own, part)) for own in plan.counters(part.letters))


def _counted(plan: Plan) -> list[tuple[Field, Field]]:
    """Pair each number that counts rows or items with a field that is so counted."""
    uses = [(rows.times, part) for rows in plan.loops for part in _fields_in(rows)[:1]]
    uses += [(part.length, part) for part in plan.fields if part.length]
    return [(own, part) for count, part in uses for own in plan.counters(count)]


def _fields_in(rows: Rows) -> list[Field]:
    return [part for record in records(rows.body) for part in record.fields]


def _always_equal(plan: Plan, own: Field, witness: Field) -> list[Field]:
    """List the values that equal a count wherever a sample has the thing that it counts."""
    beside = (p for p in plan.fields if p is not own and plan.around(p) == plan.around(own))
    scopes = [seen.scope for seen in witness.sightings]
    return [
        other
        for other in beside
        if other.slot and own.slot
        if all(other.slot in scope and scope[other.slot] == scope[own.slot] for scope in scopes)
    ]
