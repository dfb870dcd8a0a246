"""From relations between names, stated or typed, to rules between fields."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import ceil, floor

from bundler.base.diagnostics import Diagnostic, UsageError
from bundler.generate.draft.counts import ROW
from bundler.generate.draft.distinct import make_distinct
from bundler.generate.draft.evidence import counterexample
from bundler.generate.draft.fields import Field
from bundler.generate.draft.items import give_item
from bundler.generate.draft.matching import INDICES, factors, meant
from bundler.generate.draft.plan import Plan, Total, records
from bundler.generate.draft.rules import INDEX, Rule
from bundler.generate.draft.texts import limit_digits
from bundler.generate.draft.traits import give_order, sort
from bundler.generate.draft.typed import Typed
from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.relations import Relation, Sign
from bundler.generate.statement.text import Sentence
from bundler.generate.statement.wordings import VALUE

_SUM = "sum"  # the name under which the sum of a size is typed
_TELLING_LENGTHS = 3  # this many strings of different lengths do not equal n by chance


def state(plan: Plan, relation: Relation, sentence: Sentence, unnamed: Field | None = None) -> bool:
    """Add what a relation says, unless it fits no fields or the samples deny it.

    `unnamed` is the field that a bound with no name is tried on.
    """

    def find(name: str) -> list[Field]:
        return [unnamed] if unnamed and name == VALUE else meant(plan, name, sentence)

    left, sign, right = relation.replacing(plan.aliases)
    names = left.names | right.names
    has_index = any(side.code in INDICES and not find(side.code) for side in (left, right))
    if has_index and all(
        name in INDICES or not any(map(plan.is_many, find(name))) for name in names
    ):
        return True  # as in "for all 1 <= i <= n"
    if left.is_name and left == right:
        return _among_items(plan, find(left.code), sign, sentence)
    if _is_of_the_format(plan, Relation(left, sign, right), find):
        return True
    for name in names:
        base, _, subscript = name.rpartition("_")
        if base and not find(name) and (parts := find(name.partition("_")[0])):
            if subscript in ("next", "previous"):
                return give_order(plan, parts, relation)
            return give_item(plan, parts, name, relation)
    if len(names) == 1 and (texts := _spelt_out(find(min(names)), sentence)):
        return all(limit_digits(part, Relation(left, sign, right)) for part in texts)
    products = {n: Expr(" * ".join(each)) for n in names if (each := factors(plan, n))}
    relation = Relation(left.replacing(products), sign, right.replacing(products))
    for name in names:
        for part in find(name.lstrip("_")):
            _settle_kind(part, is_length=name.startswith("_"))
    found = list(_rules(plan, relation, find, sentence.text))
    kept = [rule for rule in found if not counterexample(plan, rule) or _holds_by_row(plan, rule)]
    plan.rules += kept
    return bool(found) and kept == found


def _is_of_the_format(plan: Plan, relation: Relation, find: Callable[[str], list[Field]]) -> bool:
    """The layout keeps the length of an array, and the range of a query's kind."""
    left, sign, right = relation
    if sign == "=" and left.is_name and left.code.startswith("_") and right.is_name:
        arrays, sizes = find(left.code[1:]), find(right.code)
        return bool(arrays) and all(p.length and plan.counters(p.length) == sizes for p in arrays)
    tags = [int(record.tag) for record in records(plan.items) if record.tag.isdigit()]
    if not tags or len(relation.names) != 1 or find(name := min(relation.names)):
        return False
    is_near = all(side.names or abs(side.value()) <= max(tags) + 2 for side in (left, right))
    return is_near and all(relation.holds({name: tag}) for tag in tags)


def _spelt_out(parts: Sequence[Field], sentence: Sentence) -> list[Field]:
    """List the strings of which a sentence bounds each letter, as s_i."""
    texts = (part for part in parts if part.kind == "string" and part.has_told_length)
    return [part for part in texts if f"{part.stated_name}_" in sentence.text]


def _among_items(plan: Plan, parts: Sequence[Field], sign: Sign, sentence: Sentence) -> bool:
    """For a_i != a_j, and for a_i < a_j where i < j."""
    if sign == "!=":
        return make_distinct(plan, parts)
    if sign == "=" or not re.search(r"\bi <=? j\b", sentence.text):
        return False
    return sort(plan, parts, "rising" if sign == "<" else "not falling")


def _holds_by_row(plan: Plan, rule: Rule) -> bool:
    """In a_j < i, said of an array in row i, the index is that of the row."""
    part = [part for part in plan.fields if part.key in rule.names][-1]
    is_only = [other for other in plan.fields if other.length == part.length] == [part]
    if part.is_indexed_by_row or not (part.length and is_only and plan.is_in_rows(part)):
        return False
    part.is_indexed_by_row = True
    part.is_indexed_by_row = not counterexample(plan, rule)
    return part.is_indexed_by_row


def add_typed(plan: Plan, bounds: Sequence[Typed]) -> list[Diagnostic]:
    """A typed number takes the place of a stated one. Warn where a sample is outside it."""
    warnings = []
    for text, relations in bounds:
        for relation in relations:
            if _SUM in relation.names:
                _add_sum(plan, relation)
                continue
            for name in relation.names:
                for part in plan.named(name.lstrip("_")) if name != INDEX else ():
                    _settle_kind(part, is_length=part.kind == "word")
            rules = list(_rules(plan, relation, _finder(plan), text, is_typed=True))
            if not rules:
                message = f"'{text}' does not fit the input: a whole number takes a whole bound, "
                message += "and a name in it must be a number read before it"
                raise UsageError.of("bad-bound", message, "give a number, and edit gen.py later")
            for rule in rules:
                plan.rules = [old for old in plan.rules if not _replaces(rule, old)] + [rule]
                if values := counterexample(plan, rule):
                    part = [part for part in plan.fields if part.key in rule.names][-1]
                    message = f"a sample has {values[part.key]} for {part.name}, outside '{text}'"
                    warnings.append(Diagnostic("bound-too-tight", message, severity="warning"))
    return warnings


def free_strings(plan: Plan) -> list[Field]:
    """A string with a bound of its own is as long as some number only by chance. List those."""
    freed = []
    for part in plan.fields:
        rules = plan.rules_of(part)
        if part.kind != "string" or not rules or not part.letters:
            continue
        length = plan.expr(part.letters)
        sides = {(rule.left, rule.right) for rule in rules}
        is_stated = part.has_told_length or {(part.expr, length), (length, part.expr)} <= sides
        is_telling = len(set(map(len, part.tokens))) >= _TELLING_LENGTHS
        is_telling &= ROW not in part.letters.slots or plan.is_in_rows(part)  # cases are unrelated
        if is_stated or is_telling:
            same = {part.key: length}
            moved = (
                rule._replace(left=rule.left.replacing(same), right=rule.right.replacing(same))
                for rule in plan.rules
            )
            plan.rules = [rule for rule in moved if rule.left != rule.right and rule.names]
        else:
            part.letters = None
            freed.append(part)
    return freed


def _finder(plan: Plan) -> Callable[[str], list[Field]]:
    def find(name: str) -> list[Field]:
        is_index = name == INDEX and all(part.own_name != name for part in plan.fields)
        return [] if is_index else plan.named(name)

    return find


def _settle_kind(part: Field, is_length: bool) -> None:
    """Samples cannot tell a long number from a string of digits, or a string from a word."""
    if is_length and part.kind == "word":
        part.kind = "string"
    elif not is_length and part.kind == "string" and not (part.told and part.told.is_text):
        is_number = all(re.fullmatch(r"0|-?[1-9][0-9]{0,3000}", token) for token in part.tokens)
        part.kind = "integer" if is_number and part.stated_name else "string"


def _rules(
    plan: Plan,
    relation: Relation,
    find: Callable[[str], list[Field]],
    source: str,
    is_typed: bool = False,
) -> Iterator[Rule]:
    """Make a rule for each choice of fields that can bound one another."""
    names = sorted(relation.names)
    has_index = INDEX in names and not find(INDEX)
    names = [name for name in names if not (has_index and name == INDEX)]
    order = plan.fields
    for chosen in product(*(find(name.lstrip("_")) for name in names)) if names else ():
        *earlier, last = sorted(chosen, key=order.index)
        if not all(plan.can_see(last, part) for part in earlier) or len(set(chosen)) < len(chosen):
            continue
        by_name = dict(zip(names, chosen, strict=True))
        beside = {part.stated_name: part for part in plan.record_of(last).fields}
        if not is_typed and any(beside.get(p.stated_name, p) is not p for p in earlier if p.told):
            continue  # a name means the nearest field that has it
        if any(part.kind in ("word", "pattern") for part in chosen):
            continue
        if not is_typed and any(p.kind == "string" and n[0] != "_" for n, p in by_name.items()):
            continue
        if has_index and not (last.length or plan.around(last)):
            continue
        keys = {name: part.expr for name, part in by_name.items()}
        if has_index and last.told:
            keys[INDEX] = Expr(INDEX).plus(last.told.first_index - 1)
        magnitudes = [n for n, part in by_name.items() if n[0] == "_" and part.kind != "string"]
        for left, sign, right in _without_bars(relation, magnitudes):
            left, right = left.replacing(keys), right.replacing(keys)
            if last.kind != "decimal" and "." in left.code + right.code:
                if is_typed or sign not in ("<", "<=") or (left.names and right.names):
                    break
                left = left if left.names else Expr.of(ceil(left.value()))
                right = right if right.names else Expr.of(floor(right.value()))
            step = min(part.step for part in chosen)
            if sign == "<":
                left, right = (left, right.plus(-step)) if left.names else (left.plus(step), right)
            yield Rule(left, "!=" if sign == "!=" else "<=", right, source, is_typed)
            if sign == "=":
                yield Rule(right, "<=", left, source, is_typed)


def _without_bars(relation: Relation, magnitudes: Sequence[str]) -> list[Relation]:
    left, sign, right = relation
    if not magnitudes:
        return [relation]
    if magnitudes == [left.code] and sign in ("<", "<="):
        return [relation, Relation(Expr.parse(f"-({right.code})"), sign, left)]
    if magnitudes == [right.code] and (left.code, sign) in (("1", "<="), ("0", "<")):
        return [Relation(right, "!=", Expr("0"))]
    return []


def _replaces(typed: Rule, old: Rule) -> bool:
    """Each bounds the same end of one field, by a number."""
    if old.is_typed or len(old.names) != 1 or typed.names != old.names:
        return False
    [key] = old.names
    new, stated = typed.end(key), old.end(key)
    return bool(new and stated and new[0] == stated[0])


def _add_sum(plan: Plan, relation: Relation) -> None:
    most = None if relation.right.names else relation.right.value()
    if relation.left.code != _SUM or not isinstance(most, int) or most < 1:
        raise UsageError.of("bad-bound", f"{_SUM} takes one positive number, as in {_SUM}=2e5")
    own = plan.cases.own_fields if plan.cases else []
    edges = {graph.edges for graph in plan.graphs}
    sizes = [p for p in own if plan.is_size(p) and p.slot not in edges]
    sizes = sizes or [part for part in own if part.kind == "integer" and not part.length][:1]
    grids = [tuple(sides) for sides in plan.grids if len(set(sides)) == 2]
    summed = grids[:1] or [(part,) for part in sizes]
    if not summed:
        message = "sum= bounds a size over the test cases, or a grid's cells: there are neither"
        raise UsageError.of("bad-bound", message)
    plan.totals = [total for total in plan.totals if total.parts not in summed]
    plan.totals += [Total(parts, most) for parts in summed]
