"""Laying what a statement says of single numbers over a plan: real, prime, or -1 for none."""

import re

from bundler.generate.draft.matching import brought_in, described_last, meant, meant_by
from bundler.generate.draft.plan import Plan
from bundler.generate.draft.rounding import Rounding
from bundler.generate.draft.rules import Rule
from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.kinds import Guarantee
from bundler.generate.statement.relations import symbols_in
from bundler.generate.statement.text import NAME, Sentence
from bundler.generate.statement.wordings import NUMBERS

_USUAL_PLACES = 2
_MOST_PLACES = 6  # bounds are worked out in floats
_OTHER_WORD = re.compile(r"\b(?!numbers?\b|values?\b|coordinates?\b|and\b)[a-z]{3,}\b")
_REMARK = re.compile(r"\([^()]*\)")
_NAMES_BEFORE = re.compile(rf"(?<![<=] ){NAME}(?:(?:,? and |, ){NAME})* $")
_NAMES_AFTER = re.compile(
    rf"(?: integers?| numbers?)? {NAME}(?:(?:,? and |, ){NAME})*(?![\w ]*[a-z]{{3}})"
)
_MOST_RAISED = 1000


def make_real(plan: Plan, said: Guarantee, sentence: Sentence) -> bool:
    """The sentence may speak of integers too, so only the names beside the words count."""
    before, _, after = _REMARK.sub("", sentence.text).partition(said.words)
    before, is_said_after = re.subn(r"\b(?:is|are|be)(?: an?| all| both)? $", "", before)
    beside = _OTHER_WORD.split(before)[-1] if is_said_after else _OTHER_WORD.split(after)[0]
    parts = meant_by(plan, symbols_in(beside), sentence)
    if before.strip().lower() in ("all", "all the", "the"):  # real values, whichever those are
        return any(part.kind == "decimal" for part in plan.fields)
    if not parts and "integer" not in sentence.text:
        parts = described_last(plan, sentence)
    numbers = [p for p in parts if p.kind in ("integer", "decimal") and p.slot not in plan.sizes]
    for part in (part for part in numbers if part.kind == "integer"):
        part.kind, part.stated_places = "decimal", _USUAL_PLACES
    return bool(numbers)


def give_places(plan: Plan, said: Guarantee, sentence: Sentence) -> bool:
    word = said.words.split()[1 + said.words.lower().startswith(("at", "up"))]
    places = int(word) if word.isdigit() else NUMBERS.get(word, 0)
    decimals = [part for part in plan.fields if part.kind == "decimal"]
    named = meant_by(plan, said.symbols, sentence)
    for part in [p for p in decimals if p in named or p in brought_in(plan, sentence)] or decimals:
        if part.shown_places <= places:
            part.stated_places = min(places, _MOST_PLACES)
    return bool(decimals)


def round_numbers(plan: Plan, said: Guarantee, sentence: Sentence, rounding: Rounding) -> bool:
    """Of the numbers that a sentence names, it means those that are so in the samples."""
    before, _, after = sentence.text.partition(said.words)
    if re.search(r"\b(?:sum|number of|total)\b[^,()]*$", before):
        return False
    beside = _NAMES_BEFORE.search(before) or _NAMES_AFTER.match(after)
    near = [*symbols_in(before + said.words)[-3:], *said.symbols]
    named = meant_by(plan, symbols_in(beside[0] if beside else ""), sentence)
    named = named or meant_by(plan, near, sentence) or described_last(plan, sentence)
    numbers = [part for part in dict.fromkeys(named) if part.kind == "integer"]
    fitting = [part for part in numbers if all(map(rounding.holds, part.numbers))]
    for part in fitting:
        low = int(min(1, *part.numbers) if (bottom := plan.bottom(part)) is None else bottom)
        least = next(filter(rounding.holds, range(low, low + _MOST_RAISED)), min(part.numbers))
        plan.rules.append(Rule(Expr.of(least), "<=", part.expr, sentence.text))
        part.rounding = rounding
    return bool(fitting)


def allow_blanks(plan: Plan, said: Guarantee, sentence: Sentence) -> bool:
    parts = [p for p in meant(plan, said.symbols[0], sentence) if p.kind == "integer"]
    for part in parts:
        part.blank = said.value
    return bool(parts)
