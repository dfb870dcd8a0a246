"""Laying guarantees other than bounds over a plan. Each function says whether it could."""

from collections.abc import Sequence
from itertools import pairwise

from bundler.generate.draft.evidence import counterexample, runs
from bundler.generate.draft.fields import Field, Order
from bundler.generate.draft.matching import factors, meant
from bundler.generate.draft.plan import Plan, Rows, Total, records
from bundler.generate.draft.rules import Rule
from bundler.generate.statement.guarantees import Guarantee
from bundler.generate.statement.relations import Relation, symbol
from bundler.generate.statement.text import Sentence

_STEPS: dict[Order, tuple[int, ...]] = {
    "rising": (1,),
    "not falling": (0, 1),
    "falling": (-1,),
    "not rising": (-1, 0),
}


def guarantee(plan: Plan, said: Guarantee, sentence: Sentence) -> bool:
    parts = _subjects(plan, said, sentence)
    match said.kind:
        case "sum":
            return _add_total(plan, said, sentence)
        case "letters":
            return _give_letters(plan, said.letters)
        case "tree" | "connected" | "acyclic":
            return _has_graph(plan, said)
        case "simple":
            return bool(plan.graphs) or ("loop" not in said.words and _make_pairs(plan, parts))
        case "different pairs":
            return _make_pairs(plan, parts)
        case "two different":
            return _make_two_differ(plan, parts, sentence)
        case "distinct" if said.words.lower().startswith("no "):  # no id appears twice
            return make_distinct(plan, parts) or make_distinct(plan, parts[:1])
        case "distinct":
            return make_distinct(plan, parts) or _make_pairs(plan, parts)
        case "permutation":
            if sentence.section == "story":  # which may be speaking of the answer
                parts = [p for p in parts if p.kind == "integer" and p.permutation_evidence() > 2]
            return _make_permutation(plan, parts)
        case "to the end" | "to a mark":
            return any(record.is_hidden for record in records(plan.items))
        case order:
            return _sort(plan, parts, order)


def make_distinct(plan: Plan, parts: Sequence[Field]) -> bool:
    many = [part for part in parts if part.length] or [p for p in parts if _is_column(plan, p)]
    if not many or (len(many) > 1 and not many[0].length):
        return False
    fitting = [p for p in many if p.kind == "integer" and all(map(_are_distinct, runs(p)))]
    for part in fitting:
        part.distinct = True
    return fitting == many


def give_order(plan: Plan, parts: Sequence[Field], relation: Relation) -> bool:
    """For a_i < a_{i+1} and its like."""
    left, sign, right = relation
    if not (left.is_name and right.is_name) or sign not in ("<", "<="):
        return False
    if left.code.partition("_")[0] != right.code.partition("_")[0]:
        return False
    if right.code.endswith("_next") or left.code.endswith("_previous"):
        return _sort(plan, parts, "rising" if sign == "<" else "not falling")
    return _sort(plan, parts, "falling" if sign == "<" else "not rising")


def give_item(plan: Plan, parts: Sequence[Field], name: str, relation: Relation) -> bool:
    """For a_0 = 1 and a_{n-1} != 0."""
    left, sign, right = relation
    [part, *others] = parts
    if (
        others
        or left.code != name
        or right.names
        or part.kind != "integer"
        or plan.is_in_rows(part)
    ):
        return False
    if not (part.told and part.told.length and part.length):
        return False
    first, last = part.told.first_index, part.told.length.plus(part.told.first_index - 1)
    ends = {f"{first}": 0, last.code.replace(" ", ""): -1}
    places = {symbol(f"{part.stated_name}_{{{end}}}"): place for end, place in ends.items()}
    if name not in places:
        return False
    place, seen = places[name], {array[places[name]] for array in part.arrays if array}
    if sign == "=" and seen == {right.value()}:
        part.fixed.append((place, right.value()))
    elif sign == "!=" and right.value() == 0 and 0 not in seen:
        part.not_zero.append(place)
    else:
        return False
    return True


def _subjects(plan: Plan, said: Guarantee, sentence: Sentence) -> list[Field]:
    """Find the arrays or columns that a sentence names, or else those described last."""
    many = [part for part in plan.fields if part.length or plan.around(part)]
    named = [part for name in said.symbols for part in meant(plan, name, sentence)]
    if found := [p for p in many if p in named and (p.length or not plan.is_size(p))]:
        return found
    latest = max(
        (p.told.at for p in plan.fields if p.told and p.told.at <= sentence.at), default=-1
    )
    if sentence.section == "input" and latest >= 0:
        return [part for part in plan.fields if part.told and part.told.at == latest]
    many = [part for part in many if part.length or plan.is_in_rows(part)]
    return many if len({plan.record_of(part) for part in many}) == 1 else []


def _is_column(plan: Plan, part: Field) -> bool:
    is_in_one_kind = bool(plan.record_of(part).tag)
    return plan.is_in_rows(part) and not plan.is_size(part) and not is_in_one_kind


def _are_distinct(values: Sequence[object]) -> bool:
    return len(set(values)) == len(values)


def _make_pairs(plan: Plan, parts: Sequence[Field]) -> bool:
    columns = [p for p in parts if _is_column(plan, p) and p.kind == "integer" and not p.length]
    if len(columns) < 2 or plan.record_of(columns[0]) is not plan.record_of(columns[1]):
        return False
    x, y = columns[:2]
    rows: Rows = plan.around(x)[-1]
    pairs = ([*zip(*both, strict=True)] for both in zip(runs(x), runs(y), strict=True))
    if not rows.graph and all(map(_are_distinct, pairs)):
        rows.different_pairs = x, y
    return bool(rows.graph or rows.different_pairs)


def _make_two_differ(plan: Plan, parts: Sequence[Field], sentence: Sentence) -> bool:
    pair = [part for part in parts if part.kind == "integer" and not part.length][:2]
    if len(pair) < 2 or not plan.can_see(pair[1], pair[0]):
        return False
    rule = Rule(pair[0].expr, "!=", pair[1].expr, sentence.text)
    if counterexample(plan, rule):
        return False
    plan.rules.append(rule)
    return True


def _make_permutation(plan: Plan, parts: Sequence[Field]) -> bool:
    arrays = [part for part in parts if part.length and part.kind == "integer"]
    whole = [part for part in arrays if part.are_permutations()]
    for part in whole:
        part.is_permutation = True
    return bool(whole)


def _sort(plan: Plan, parts: Sequence[Field], order: Order) -> bool:
    many = [p for p in parts if (p.length or _is_column(plan, p)) and p.kind == "integer"]
    for part in many:
        values = ([*map(int, run)] for run in runs(part))
        if all((b > a) - (b < a) in _STEPS[order] for run in values for a, b in pairwise(run)):
            part.order = order
            part.distinct |= 0 not in _STEPS[order]
            if not part.length:  # rows are sorted by one column
                return True
    return bool(many) and all(part.order for part in many)


def _has_graph(plan: Plan, said: Guarantee) -> bool:
    if said.kind == "acyclic":
        return any(graph.ascending or not graph.edges for graph in plan.graphs)
    if any(part.kind == "integer" and part.are_parents() for part in plan.fields):
        return True
    if said.kind == "tree":
        return any(not graph.edges for graph in plan.graphs)
    return any(graph.connected and not graph.directed for graph in plan.graphs)


def _give_letters(plan: Plan, letters: str) -> bool:
    """An alphabet belongs to each string that keeps to it. Of two, the smaller does."""
    texts = [part for part in plan.fields if part.kind in ("string", "word")]
    fitting = [part for part in texts if set("".join(part.tokens)) <= set(letters)]
    for part in fitting:
        part.stated_letters = min(part.stated_letters or letters, letters, key=len)
    return bool(fitting)


def _add_total(plan: Plan, said: Guarantee, sentence: Sentence) -> bool:
    names = [each for name in said.symbols for each in factors(plan, name) or [name.lstrip("_")]]
    found = [meant(plan, name, sentence._replace(section="constraints")) for name in names]
    sums = [(part,) for part in found[0]] if len(found) == 1 else [*zip(*found, strict=False)]
    sums = [tuple(each for part in parts for each in _as_sizes(plan, part)) for parts in sums]
    is_usable = all(0 < len(set(parts)) == len(parts) <= 2 for parts in sums)
    if not is_usable or not sums or not all(plan.around(parts[0]) or parts[1:] for parts in sums):
        return False
    plan.totals += [Total(parts, said.most // len(sums)) for parts in sums]
    return True


def _as_sizes(plan: Plan, part: Field) -> list[Field]:
    """The sum of a string's lengths may be that of n. An array's sum is not a size."""
    if part.kind == "string":
        return plan.counters(part.letters) or [part]
    return [part] * (part.kind == "integer" and not part.length)
