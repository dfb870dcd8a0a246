"""What an array or a string must hold: a positive item, the letter 1, two values that differ."""

from collections.abc import Sequence

from bundler.generate.draft.evidence import runs
from bundler.generate.draft.fields import Field, Need
from bundler.generate.draft.plan import Plan
from bundler.generate.draft.rules import INDEX, Rule
from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.relations import Relation

_ITEM, _ZERO = Expr("item"), Expr("0")
_NEEDS = {
    "positive": Need(Relation(_ZERO, "<", _ITEM), 1),
    "negative": Need(Relation(_ITEM, "<", _ZERO), -1),
    "nonzero": Need(Relation(_ITEM, "!=", _ZERO), 1),
}


def need_item(plan: Plan, parts: Sequence[Field], what: str) -> bool:
    """It is needed in each of the strings or arrays that has it in every sample."""
    what = "0" if what == "zero" else what.replace("n-", "n")
    texts = [part for part in parts if part.kind == "string" and _always_has(plan, part, what)]
    for part in texts:
        part.needed_letters += what
        _need_length(plan, part, len(part.needed_letters))
    if texts or not (what in _NEEDS or what.lstrip("-").isdigit()):
        return bool(texts)
    need = _NEEDS.get(what) or Need(Relation(_ITEM, "=", Expr(what)), int(what))
    arrays = [part for part in _plain_arrays(parts) if _always_meets(part, need) and not part.need]
    arrays = [part for part in arrays if _allows(plan, part, need.example)]
    for part in arrays:
        part.need = need
        _need_length(plan, part, 1)
    return bool(arrays)


def need_difference(plan: Plan, parts: Sequence[Field]) -> bool:
    arrays = [p for p in _plain_arrays(parts) if all(len({*run}) > 1 for run in runs(p))]
    arrays = [part for part in arrays if not _varies(plan, part)]
    for part in arrays:
        part.has_two_values = True
        _need_length(plan, part, 2)
    return bool(arrays)


def _always_has(plan: Plan, part: Field, letter: str) -> bool:
    """The rows of a grid need it only between them."""
    is_grid = plan.is_in_rows(part) and part.letters
    texts = map("".join, runs(part)) if is_grid else part.tokens
    return len(letter) == 1 and all(letter in text for text in texts)


def _always_meets(part: Field, need: Need) -> bool:
    return all(any(need.condition.holds({"item": n}) for n in array) for array in part.arrays)


def _allows(plan: Plan, part: Field, value: int) -> bool:
    """An end that moves with another number may leave room for no value but the lowest."""
    if _varies(plan, part):
        return False
    rules = plan.rules_of(part)
    if any(rule.names != {part.key} for rule in rules):
        return value == plan.bottom(part)
    return all(Relation(*rule[:3]).holds({part.key: value}) for rule in rules)


def _varies(plan: Plan, part: Field) -> bool:
    """Tell whether its items have ranges of their own, or give those of others."""
    names = {name for rule in plan.rules_of(part) for name in rule.left.names | rule.right.names}
    return any(name == INDEX or plan.by_key[name].length for name in names - {part.key})


def _plain_arrays(parts: Sequence[Field]) -> list[Field]:
    """A changed item would spoil any other."""
    arrays = (part for part in parts if part.length and part.kind == "integer")
    return [p for p in arrays if not (p.distinct or p.is_permutation or p.order or p.total)]


def _need_length(plan: Plan, part: Field, least: int) -> None:
    count = part.length or part.letters
    if not (count and plan.is_in_rows(part) and not part.length):  # a grid sees to that itself
        length = plan.expr(count) if count else part.expr
        plan.rules += [Rule(Expr.of(least), "<=", length)] * bool(length.names)
