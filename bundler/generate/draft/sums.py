"""Laying a stated sum over a plan: of sizes over the test cases, or of an array's items."""

import re
from collections.abc import Sequence

from bundler.generate.draft.evidence import adds_up, runs
from bundler.generate.draft.fields import Field
from bundler.generate.draft.matching import factors, meant
from bundler.generate.draft.plan import Plan, Total
from bundler.generate.draft.rules import Rule
from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.kinds import Guarantee
from bundler.generate.statement.relations import term
from bundler.generate.statement.text import Sentence


def add_sum(plan: Plan, said: Guarantee, sentence: Sentence) -> bool:
    if not said.symbols:
        _bound_likely_sums(plan, said, sentence)
        return False
    names = [each for name in said.symbols for each in factors(plan, name) or [name.lstrip("_")]]
    found = [meant(plan, name, sentence._replace(section="constraints")) for name in names]
    match found:
        case [[array]] if array.length and (array.kind == "integer" or array.is_free_string):
            is_over_cases = re.search(r"cases|tests", sentence.text) or plan.is_in_rows(array)
            return not is_over_cases and _share_among_items(plan, array, said.most, sentence)
    sums = [(part,) for part in found[0]] if len(found) == 1 else [*zip(*found, strict=False)]
    sums = [parts for parts in sums if plan.around(parts[0])] or sums
    sums = [tuple(each for part in parts for each in _as_sizes(plan, part)) for parts in sums]
    is_usable = all(0 < len(set(parts)) == len(parts) <= 2 for parts in sums)
    if not is_usable or not sums or not all(plan.around(parts[0]) or parts[1:] for parts in sums):
        return False
    plan.totals += [Total(parts, said.most // len(sums)) for parts in sums]
    for parts in sums:
        unbounded = (part for part in parts if part in plan.unbounded)
        plan.rules += [Rule(part.expr, "<=", Expr.of(said.most)) for part in unbounded]
    return True


def _bound_likely_sums(plan: Plan, said: Guarantee, sentence: Sentence) -> None:
    """It is put in words, as "the sum of all weights". Bound each sum that it could mean."""
    repeated = [p for p in plan.fields if (p.length or plan.around(p)) and p.kind != "decimal"]
    is_of_sizes = re.search(r"\b(?:number|amount|size|length)s?\b", said.words)
    sizes = [p for p in repeated if plan.is_size(p)]
    values = [p for p in repeated if p.kind == "integer" and p not in sizes and not plan.indexed(p)]
    initials = {word[0] for word in re.findall(r"[a-z]{4,}", said.words.partition(" is ")[0])}
    likely = sizes if is_of_sizes and sizes else values
    for part in [p for p in likely if p.stated_name[:1].lower() in initials] or likely:
        is_kept = all(sum(map(part.measure, run)) <= said.most for run in runs(part))
        if not is_kept or (plan.top(part) or 0) > said.most:
            continue
        if part in sizes and not part.length:
            plan.totals.append(Total((part,), said.most))
        elif plan.is_many(part):
            _share_among_items(plan, part, said.most, sentence)


def add_exact_sum(plan: Plan, parts: Sequence[Field], said: Guarantee, sentence: Sentence) -> bool:
    """It is that of the array whose samples add up to it."""
    try:
        stated = term(said.value)
    except ValueError:
        return False
    lone = {p.stated_name: p for p in plan.fields if p.kind == "integer" and not plan.is_many(p)}
    if not stated.names <= lone.keys() or "." in stated.code:
        return False
    given = [lone[name] for name in stated.names]
    total = stated.replacing({part.stated_name: part.expr for part in given})
    for array in parts:
        if not (array.length and array.kind == "integer" and adds_up(array, total, given)):
            continue
        array.total, count = total, plan.expr(array.length)
        least = plan.bottom(array)
        least = min(1, *array.numbers) if least is None else least
        rules = [(Expr.of(least), array.expr), (Expr.of(1), count)]
        rules += [(array.expr, total)] * (array in plan.unbounded)
        if least > 0:
            rules.append((count if least == 1 else Expr(f"{least} * ({count.code})"), total))
        plan.rules += [Rule(a, "<=", b, sentence.text) for a, b in rules if a.names | b.names]
        return True
    return False


def _as_sizes(plan: Plan, part: Field) -> list[Field]:
    """The sum of a string's lengths may be that of n. An array's sum is not a size."""
    if part.kind == "string":
        return plan.counters(part.letters) or [part]
    return [part] * (part.kind == "integer" and not part.length)


def _share_among_items(plan: Plan, array: Field, most: int, sentence: Sentence) -> bool:
    length = plan.count_of(array)
    assert length
    count, least = plan.expr(length), int(max(1, plan.bottom(array) or 0))
    share = Rule(array.expr, "<=", Expr(f"{most} // max(1, {count.code})"), sentence.text)
    plan.rules += [Rule(array.expr, "<=", Expr.of(most))] * (array.kind == "integer") + [share]
    plan.shares[array] = most, share
    if array.kind == "string":
        plan.splitting |= dict.fromkeys(plan.counters(length), most)
    plan.rules += [Rule(count, "<=", Expr.of(most // least), sentence.text)] * bool(count.names)
    return True
