"""The lines that change single items of an array once it is drawn."""

from collections.abc import Iterator

from bundler.generate.draft.fields import Field
from bundler.generate.draft.ranges import Ranges


def changed_items(part: Field, ranges: Ranges) -> Iterator[str]:
    name, any_item = part.name, f"{part.name}[random_int(0, len({part.name}) - 1)]"
    if part.need:
        left, sign, right = part.need.condition
        condition = f"{left.code} {'==' if sign == '=' else sign} {right.code}"
        yield f"if not any({condition} for item in {name}):"
        yield f"    {any_item} = {part.need.example}"
    if part.has_two_values:
        yield f"if len(set({name})) == 1:"
        yield f"    {any_item} = random_except({ranges.text(ranges.decided[part])}, {name}[0])"
    for place, value in part.fixed:
        if part.distinct or part.is_permutation:
            yield f"if {value} in {name}:"
            yield f"    {name}[{name}.index({value})] = {name}[{place}]"
        yield f"{name}[{place}] = {value}"
    for place in part.not_zero:
        yield f"{name}[{place}] = {name}[{place}] or 1"


def blanked(part: Field) -> str:
    if part.length:
        return f"{part.name} = [item if random_int(0, 1) else {part.blank} for item in {part.name}]"
    return f"{part.name} = {part.name} if random_int(0, 1) else {part.blank}"
