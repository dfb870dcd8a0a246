"""Laying a statement over a plan, and noting each sentence that could not be used."""

from bundler.generate.draft.bounds import state
from bundler.generate.draft.plan import Plan
from bundler.generate.draft.traits import guarantee
from bundler.generate.statement.guarantees import is_unread
from bundler.generate.statement.reader import Statement

_LONGEST_QUOTE = 300
_SELDOM_MEANT = ("letters", "to the end", "to a mark")  # their words have other uses


def add_bounds(plan: Plan, statement: Statement) -> None:
    for part in plan.fields:
        is_text = part.told and part.told.is_text and not part.is_number and not part.length
        is_barred = any(
            f"_{part.stated_name}" in r.left.names | r.right.names for r in statement.relations
        )
        is_digits = part.kind == "integer" and is_barred and "-" not in "".join(part.tokens)
        has_letters = is_digits and statement.says("letters") and not plan.is_in_rows(part)
        if (is_text or has_letters) and part.slot not in plan.sizes:
            part.kind = "string"
    for sentence, relations, _, _ in statement.claims:
        used = [state(plan, relation, sentence) for relation in relations]
        if not all(used):
            plan.unsure.append(unread(sentence.text))
        if any(used) or "sum" in sentence.text:
            plan.powers += [f"{written} as {read}" for written, read in sentence.powers]


def add_guarantees(plan: Plan, statement: Statement) -> None:
    for sentence, relations, guarantees, rest in statement.claims:
        is_partly_read, is_refused = bool(relations), False
        for said in guarantees:
            if guarantee(plan, said, sentence):
                is_partly_read, rest = True, rest.replace(said.words, ";")
            elif said.kind not in _SELDOM_MEANT and sentence.section != "story":
                is_refused = True
        if is_refused or is_unread(sentence, rest, is_partly_read):
            plan.unsure.append(unread(sentence.text))


def unread(sentence: str) -> str:
    text = "".join(letter if letter.isprintable() else " " for letter in sentence)
    return f'not understood: "{text[:_LONGEST_QUOTE]}{"..." * (len(text) > _LONGEST_QUOTE)}"'
