"""What a finished draft makes of each field, and what it is unsure of."""

from collections.abc import Iterator
from typing import NamedTuple

from bundler.generate.draft.fields import Field
from bundler.generate.draft.plan import Plan
from bundler.generate.draft.ranges import Ranges
from bundler.generate.draft.sizes import Sizes
from bundler.generate.draft.stated import unread
from bundler.generate.draft.values import Values
from bundler.generate.statement.expressions import spell


class Entry(NamedTuple):
    name: str
    values: str
    source: str


def entries(plan: Plan, ranges: Ranges, values: Values, sizes: Sizes) -> Iterator[Entry]:
    for part in plan.fields:
        known, trait = ranges.decided.get(part), values.traits.get(part, "")
        words, source = (
            [trait],
            "statement" if part.stated_letters or part.stated_words else "samples",
        )
        if known:
            source = "typed" if any(rule.is_typed for rule in plan.rules_of(part)) else "statement"
            source = "guess" if known.guessed else source
            if part.source:
                words.insert(0, f"one of the strings {part.source.name}")
            elif not trait.startswith("edges"):
                span = f"{ranges.spelt(known.low)} .. {ranges.spelt(known.high)}"
                words.insert(0, f"{span} letters" if part.kind == "string" else span)
        words += [f"or {part.blank}"] * bool(part.blank)
        is_renamed = part.stated_name and part.stated_name.lower() != part.name.lower()
        name = f"{part.name} ({part.stated_name})" if is_renamed else part.name
        yield Entry(name, ", ".join(filter(None, words)), source)
    for total in sizes.totals:
        summed = " * ".join(part.number for part in total.parts)
        name = f"sum of {summed}" if plan.around(total.parts[0]) else summed
        yield Entry(name, f"at most {spell(total.most)}", "guess" if total.guessed else "given")


def unsure(plan: Plan, ranges: Ranges, values: Values) -> list[str]:
    """Add to the plan's doubts whatever was understood, but could not be written."""
    found = list(plan.unsure)
    copies = {part.key for part in plan.fields if part.original}  # they keep to their originals
    broken = (rule for rule in plan.rules if rule not in ranges.kept and not rule.names & copies)
    found += [f'not kept: "{r.source}"' if r.is_typed else unread(r.source) for r in broken]
    for part in plan.fields:
        trait = values.traits.get(part, "")
        if _is_lost(part, trait):
            found.append(f"the values of {part.name} are not made {part.order or 'distinct'}")
        if any(rows.symmetry for rows in plan.around(part)[-1:]) and trait != "symmetric":
            found.append(f"{part.name} is not made symmetric")
        if _may_be_spoilt(part, trait):
            found.append(f"{part.name} may not meet all its guarantees at once")
        if part.is_balanced and trait != "balanced brackets":
            found.append(f"the brackets of {part.name} are not made balanced")
        if part.total and not trait.startswith("adding up"):
            found.append(f"the items of {part.name} are not made to add up as stated")
        if part.rounding and any(rule.sign == "!=" for rule in plan.rules_of(part)):
            found.append(f"once it is made {part.rounding.words}, {part.name} may equal another")
        if part.rounding and trait != part.rounding.words:
            found.append(f"{part.name} may not be {part.rounding.words}")
        is_odd = part.length and part.length.form not in ("{}", "{} - 1") and part.length.slots
        if plan.has_statement and is_odd and not part.told:
            found.append(f"the length of {part.name} comes from the samples")
        is_stated = part.stated_letters or part.stated_words or values.strings.is_from_samples(part)
        if plan.has_statement and part.kind in ("string", "word") and not is_stated:
            found.append(f"the letters of {part.name} come from the samples")
    for pair in (rows.different_pairs for rows in plan.loops):
        if pair and not any(
            part.distinct or "pairs" in values.traits.get(part, "") for part in pair
        ):
            found.append(f"the pairs {pair[0].name}, {pair[1].name} may repeat")
    marks = "".join(maze.once for rows in plan.loops if (maze := rows.maze))
    if plan.has_statement and marks and not plan.are_marks_stated:
        found.append(f"only the samples show that a grid has exactly one of each of {marks}")
    if plan.has_polygon:
        found.append("the points are those of a convex polygon, of which only so many fit")
    return list(dict.fromkeys(found))


def _may_be_spoilt(part: Field, trait: str) -> bool:
    """An item that is set for one guarantee may break another."""
    if part.kind == "string":
        has_letters = trait.startswith(("of ", "a grid")) and " " not in "".join(part.tokens)
        return bool(part.needed_letters) and not (has_letters or part.original)
    is_whole = part.distinct or part.is_permutation or part.order or part.total or part.rounding
    is_set_in_column = part.fixed and not part.length and part.distinct and not part.order
    return bool(
        (is_whole and (part.need or part.has_two_values or part.not_zero)) or is_set_in_column
    )


def _is_lost(part: Field, trait: str) -> bool:
    if part.order:
        return trait != part.order
    return part.distinct and trait not in ("distinct", "a permutation")
