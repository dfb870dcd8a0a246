"""Arrays whose items are known but for their order: 1 to n, each twice, or those of another."""

from collections.abc import Sequence

from bundler.generate.draft.fields import Field
from bundler.generate.draft.matching import meant
from bundler.generate.draft.plan import Plan
from bundler.generate.statement.kinds import Guarantee
from bundler.generate.statement.relations import symbols_in
from bundler.generate.statement.text import Sentence


def make_permutation(plan: Plan, parts: Sequence[Field]) -> bool:
    arrays = [part for part in parts if part.length and part.kind == "integer"]
    whole = [part for part in arrays if part.are_permutations()]
    for part in whole:
        part.is_permutation = True
    return bool(whole)


def make_twice(parts: Sequence[Field]) -> bool:
    """For 2n items, with each of n values twice."""
    for part in parts:
        if part.kind == "integer" and part.length and part.length.form == "2 * {}":
            first = min(part.numbers)
            doubled = ([first + at // 2 for at in range(len(array))] for array in part.arrays)
            part.has_each_twice = [*doubled] == [*map(sorted, part.arrays)]
    return any(part.has_each_twice for part in parts)


def rearrange(plan: Plan, said: Guarantee, sentence: Sentence) -> bool:
    """For "b is a permutation of a"."""
    name = symbols_in(said.words)[-1].partition("_")[0]
    for first in meant(plan, name, sentence._replace(section="constraints")):
        later = plan.fields[plan.fields.index(first) + 1 :]
        for copy in (part for part in later if _has_same_items(plan, part, first)):
            copy.original = first
            return True
    return False


def _has_same_items(plan: Plan, part: Field, other: Field) -> bool:
    is_alike = (part.kind, part.length) == (other.kind, other.length)
    if not (is_alike and (part.length or part.kind == "string")):
        return False
    return plan.around(part) == plan.around(other) and _sorted_items(part) == _sorted_items(other)


def _sorted_items(part: Field) -> list[list[str]]:
    return [sorted(seen.tokens if part.length else seen.tokens[0]) for seen in part.sightings]
