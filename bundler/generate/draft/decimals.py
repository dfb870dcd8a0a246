"""What a statement says of numbers with decimals. Its samples may show fewer, or none."""

import re

from bundler.generate.draft.matching import brought_in, described_last, meant_by
from bundler.generate.draft.plan import Plan
from bundler.generate.statement.kinds import Guarantee
from bundler.generate.statement.relations import symbols_in
from bundler.generate.statement.text import Sentence
from bundler.generate.statement.wordings import NUMBERS

_USUAL_PLACES = 2
_MOST_PLACES = 6  # bounds are worked out in floats
_OTHER_WORD = re.compile(r"\b(?!numbers?\b|values?\b|coordinates?\b|and\b)[a-z]{3,}\b")
_REMARK = re.compile(r"\([^()]*\)")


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
