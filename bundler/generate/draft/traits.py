"""Laying guarantees other than bounds over a plan. Each function says whether it could."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from bundler.generate.draft.distinct import (
    is_column,
    make_all_differ,
    make_distinct,
    make_matching,
    make_pairs,
    make_polygon,
    make_two_differ,
)
from bundler.generate.draft.evidence import runs
from bundler.generate.draft.fields import Field, Order
from bundler.generate.draft.likeness.matrices import is_symmetry_kept
from bundler.generate.draft.matching import brought_in, described_last, meant_by
from bundler.generate.draft.numbers import allow_blanks, give_places, make_real, round_numbers
from bundler.generate.draft.permutations import make_permutation, make_twice, rearrange
from bundler.generate.draft.plan import Plan, records
from bundler.generate.draft.presence import need_difference, need_item
from bundler.generate.draft.queries import need_kind
from bundler.generate.draft.rounding import ROUNDINGS, multiple_of
from bundler.generate.draft.sums import add_exact_sum, add_sum
from bundler.generate.draft.texts import give_choices, give_text, limit_letters, state_marks
from bundler.generate.statement.kinds import Guarantee
from bundler.generate.statement.relations import Relation
from bundler.generate.statement.text import Sentence

_OF_EVERY_ARRAY = re.compile(
    r"^both\b|\bboth (?:of them|are)\b|\b(?:both|each|every|all|two) "
    r"(?:of )?(?:the )?(?:two |three )?"
    r"(?:array|sequence|list|permutation)s?\b"
    r"|\ball (?:the )?(?:[-+*\d ()a-z]{1,7} )?(?:numbers|integers|values|elements)\b(?! in| o[fn])",
    re.IGNORECASE,
)
_SORTABLE: dict[str, Callable[[str], Any]] = {"integer": int, "string": str}
_STEPS: dict[Order, tuple[int, ...]] = {
    "rising": (1,),
    "not falling": (0, 1),
    "falling": (-1,),
    "not rising": (-1, 0),
}


def guarantee(plan: Plan, said: Guarantee, sentence: Sentence) -> bool:
    parts = _subjects(plan, said.symbols, sentence)
    match said.kind:
        case "sum":
            return add_sum(plan, said, sentence)
        case "exact sum":
            return add_exact_sum(plan, parts, said, sentence)
        case "some query":
            return need_kind(plan, said.words)
        case "places":
            return give_places(plan, said, sentence)
        case "one of":
            return give_choices(plan, said, sentence)
        case "blank":
            return allow_blanks(plan, said, sentence)
        case "symmetric" | "diagonal":
            return is_symmetry_kept(plan, said)
        case "some item":
            return need_item(plan, _holders(plan, said, sentence), said.value)
        case "not all equal":
            return need_difference(plan, _holders(plan, said, sentence))
        case "twice":
            return make_twice(parts) or make_twice(plan.fields)
        case "real":
            return make_real(plan, said, sentence)
        case "few letters":
            return limit_letters(plan, said, sentence)
        case "rearranged" if rearrange(plan, said, sentence):
            return True
        case "directed" | "loops" | "repeats":
            return True
        case (
            "letters"
            | "quoted letters"
            | "words"
            | "numeral"
            | "spaces"
            | "each letter"
            | "balanced"
        ):
            return give_text(plan, said, sentence)
        case "prime" | "even" | "odd" | "power of two":
            return round_numbers(plan, said, sentence, ROUNDINGS[said.kind])
        case "multiple":
            return round_numbers(
                plan, said, sentence, multiple_of(max(1, int(said.words.split()[-1])))
            )
        case "polygon" if plan.has_polygon and not brought_in(plan, sentence):
            return True
        case "polygon":
            return make_polygon(plan, parts) or make_polygon(plan, plan.fields)
        case "forest":
            return any(graph.is_forest or not graph.edges for graph in plan.graphs)
        case "tree" | "connected" | "acyclic":
            return _has_graph(plan, said)
        case "simple":
            return bool(plan.graphs) or ("loop" not in said.words and make_pairs(plan, parts))
        case "different pairs":
            return make_pairs(plan, parts)
        case "two different":
            return make_two_differ(plan, parts, sentence)
        case "distinct" if "once" in said.words and state_marks(plan):
            return True
        case "distinct" if re.search(r"\b(?:character|letter)s?\b", said.words):
            return False  # it speaks of what is inside a string
        case "distinct" if "pair" in said.words.lower().split():
            return make_pairs(plan, parts)
        case "distinct" if make_all_differ(plan, said, sentence):
            return True
        case "distinct" if texts := _texts_meant(parts, sentence):
            return make_distinct(plan, texts)
        case "distinct" if said.words.lower().startswith("no "):  # no id appears twice
            return make_distinct(plan, parts) or make_distinct(plan, parts[:1])
        case "distinct":
            # Of three columns or more, nothing tells which are meant.
            is_pair = sum(is_column(plan, part) for part in parts) == 2
            if is_pair:
                return make_matching(plan, parts) or make_pairs(plan, parts)
            return make_distinct(plan, parts)
        case "permutation" | "rearranged":
            if sentence.section == "story":  # which may be speaking of the answer
                parts = [p for p in parts if p.kind == "integer" and p.permutation_evidence() > 2]
                return make_permutation(plan, parts)
            return make_permutation(plan, parts) or make_permutation(plan, plan.fields)
        case "to the end" | "to a mark":
            return any(record.is_hidden for record in records(plan.items))
        case order:
            return any(part.order for part in parts) or sort(plan, parts, order)


def give_order(plan: Plan, parts: Sequence[Field], relation: Relation) -> bool:
    """For a_i < a_{i+1} and its like."""
    left, sign, right = relation
    if not (left.is_name and right.is_name) or sign not in ("<", "<="):
        return False
    if left.code.partition("_")[0] != right.code.partition("_")[0]:
        return False
    if right.code.endswith("_next") or left.code.endswith("_previous"):
        return sort(plan, parts, "rising" if sign == "<" else "not falling")
    return sort(plan, parts, "falling" if sign == "<" else "not rising")


def _subjects(plan: Plan, symbols: Sequence[str], sentence: Sentence) -> list[Field]:
    """Find the arrays or columns that a sentence names, or else those described last."""
    many = [part for part in plan.fields if part.length or plan.around(part)]
    named = meant_by(plan, symbols, sentence)
    own_arrays = [part for part in brought_in(plan, sentence) if part.length]
    if own_arrays and not any(part.length for part in named):
        return own_arrays
    if found := [p for p in many if p in named and (p.length or not plan.is_size(p))]:
        return found
    if _OF_EVERY_ARRAY.search(sentence.text) and (arrays := [p for p in many if p.length]):
        return arrays
    if found := described_last(plan, sentence):
        return found
    many = [part for part in many if plan.is_many(part)]
    return many if len({plan.record_of(part) for part in many}) == 1 else []


def _holders(plan: Plan, said: Guarantee, sentence: Sentence) -> list[Field]:
    """Find the arrays or strings that a sentence names, or else the last ones before it."""
    named = meant_by(plan, said.symbols, sentence)
    for parts in (named, described_last(plan, sentence), plan.fields):
        if found := [part for part in parts if part.length or part.kind == "string"]:
            return found
    return []


def _texts_meant(parts: Sequence[Field], sentence: Sentence) -> list[Field]:
    """That names differ is about the strings of a row, unless it goes on to other values."""
    is_of_texts = re.search(r"\b(?:names?|strings|words)\b", sentence.text)
    has_more = re.search(r"\b(?:and|or|nor|integers?|numbers?)\b", sentence.text)
    return [part for part in parts if part.kind == "string" and is_of_texts and not has_more]


def sort(plan: Plan, parts: Sequence[Field], order: Order) -> bool:
    many = [p for p in parts if (p.length or is_column(plan, p)) and p.kind in _SORTABLE]
    many = [part for part in many if part.kind == "integer"] or many
    for part in many:
        values = ([*map(_SORTABLE[part.kind], run)] for run in runs(part))
        if all((b > a) - (b < a) in _STEPS[order] for run in values for a, b in pairwise(run)):
            part.order = order
            part.distinct |= 0 not in _STEPS[order]
            if not part.length:  # rows are sorted by one column
                return True
    return bool(many) and all(part.order for part in many)


def _has_graph(plan: Plan, said: Guarantee) -> bool:
    if said.kind == "acyclic":
        is_dag = said.words.upper() == "DAG"  # else it may be a forest
        acyclic = (graph for graph in plan.graphs if graph.ascending or graph.is_acyclic)
        is_tree = any(graph.is_forest or not graph.edges for graph in plan.graphs)
        return is_tree or any(is_dag or graph.is_one_way for graph in acyclic)
    if any(part.parents for part in plan.fields):
        return True
    if said.kind == "tree":
        return any(not graph.edges for graph in plan.graphs)
    return any(g.connected and not (g.directed or (g.is_one_way and g.edges)) for g in plan.graphs)
