"""Laying a statement over a plan, and noting each sentence that could not be used."""

import re
from collections.abc import Collection, Sequence

from bundler.generate.draft.bounds import state
from bundler.generate.draft.edges import note_unsaid_shapes
from bundler.generate.draft.fields import Field
from bundler.generate.draft.likeness.columns import keep_columns
from bundler.generate.draft.likeness.places import keep_places_apart
from bundler.generate.draft.likeness.ways import keep_ways
from bundler.generate.draft.matching import brought_in, described_last, meant, meant_by
from bundler.generate.draft.plan import Plan
from bundler.generate.draft.queries import leave_out_dependent, note_unseen_kinds
from bundler.generate.draft.rules import Rule
from bundler.generate.draft.traits import guarantee
from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.guarantees import GIVEN_IN_STORY
from bundler.generate.statement.kinds import Guarantee
from bundler.generate.statement.reader import Statement
from bundler.generate.statement.relations import Relation, symbols_in
from bundler.generate.statement.text import Sentence
from bundler.generate.statement.unread import is_unread
from bundler.generate.statement.wordings import TEXT, VALUE

_LONGEST_QUOTE = 300
# Their words have other uses.
_SELDOM_MEANT = (
    "letters", "quoted letters", "words", "one of", "spaces", "each letter", "to the end",
    "to a mark", "places", "loops", "repeats",
)  # fmt: skip
# These tell what a field holds, so they come first.
_SETTLING = ("words", "one of", "numeral", "real", "places", "blank", "letters")
_NUMBERING = re.compile(r"\b(?:numbered|label+ed|indexed|identified)\b")
_ONLY_NOT_NEGATIVE = re.compile(r"(?!.*positive).*non-? ?negative")
_OF_ALL = re.compile(r"\b(?:all|every)\b", re.IGNORECASE)


def add_bounds(plan: Plan, statement: Statement) -> None:
    _settle_kinds(plan, statement)
    for sentence, relations, _, _ in statement.claims:
        used = [state(plan, relation, sentence) for relation in relations if _is_named(relation)]
        if not all(used):
            plan.doubted.append(sentence)
        if any(used) or "sum" in sentence.text or len(used) < len(relations):
            plan.powers += [f"{written} as {read}" for written, read in sentence.powers]
    _add_from_namesakes(plan, statement)
    _add_positive_factors(plan)
    _add_low_ends(plan)
    unbounded = [part for part in plan.unbounded if part.kind != "string"]
    for sentence, relations, guarantees, _ in statement.claims:
        unnamed = [relation for relation in relations if not _is_named(relation)]
        if unnamed and not _add_unnamed(plan, unnamed, sentence, unbounded):
            is_covered = any(said.letters or said.kind == "twice" for said in guarantees)
            plan.doubted += [sentence] * (not (is_covered or _NUMBERING.search(sentence.text)))
    _add_asides(plan, statement)
    _add_zero_ends(plan, statement)


def add_guarantees(plan: Plan, statement: Statement) -> None:
    rests, telling = {}, {part.told.at for part in plan.fields if part.told}
    for sentence, relations, guarantees, rest in statement.claims:
        is_partly_read, is_refused = bool(relations), False
        for said in guarantees:
            if sentence.section == "story" and said.kind in GIVEN_IN_STORY:
                is_refused |= _take_from_story(plan, statement, said, sentence)
            elif guarantee(plan, said, sentence):
                is_partly_read |= said.kind not in ("directed", "real", "loops", "repeats")
                rest = rest.replace(said.words, ";")
            elif said.kind not in _SELDOM_MEANT and sentence.section != "story":
                is_refused = True
        has_unread_part = is_unread(sentence, rest, is_partly_read, sentence.at in telling)
        if is_refused or has_unread_part:
            plan.doubted.append(sentence)
        rests[sentence] = rest if has_unread_part else sentence.text
    plan.unsure += [unread(sentence.text) for sentence in sorted(set(plan.doubted))]
    plan.unsure += [
        f"taken to hold for one subtask only: {_quoted(s)}" for s in statement.undecided
    ]
    if plan.has_statement:
        left_over = " ".join(rests[sentence] for sentence in plan.doubted)
        keep_places_apart(plan, left_over)
        keep_ways(plan, left_over)
        keep_columns(plan, statement, left_over)
    note_unsaid_shapes(plan, statement)
    leave_out_dependent(plan, statement)
    note_unseen_kinds(plan, statement)


def _take_from_story(plan: Plan, statement: Statement, said: Guarantee, sentence: Sentence) -> bool:
    """Tell whether it was new and fitted. It then stays in doubt, as it may mean another thing."""
    return not statement.says(said.kind, with_story=False) and guarantee(plan, said, sentence)


def _settle_kinds(plan: Plan, statement: Statement) -> None:
    has_alphabet = statement.says("letters", "quoted letters")
    for part in plan.fields:
        is_text = part.told and part.told.is_text and not part.is_number and not part.length
        is_bare = any(r.names == {part.stated_name} and r.sign != "=" for r in statement.relations)
        is_text = is_text and not (is_bare and part.kind == "integer")
        is_barred = any(f"_{part.stated_name}" in r.names for r in statement.relations)
        is_digits = part.kind == "integer" and is_barred and "-" not in "".join(part.tokens)
        has_letters = is_digits and has_alphabet and not plan.is_in_rows(part)
        if (is_text or has_letters) and part.slot not in plan.sizes:
            part.kind = "string"
    for kind in _SETTLING:
        for sentence, _, guarantees, _ in statement.claims:
            for said in (said for said in guarantees if said.kind == kind):
                guarantee(plan, said, sentence)


def _is_named(relation: Relation) -> bool:
    return relation.names.isdisjoint({VALUE, f"_{VALUE}"})


def _add_from_namesakes(plan: Plan, statement: Statement) -> None:
    """A field with no bound takes that of its name on another line: x_2 takes that of x."""
    for part in plan.unbounded:
        name = part.stated_name.partition("_")[0]
        unnamed = {name: Expr(VALUE), f"_{name}": Expr(f"_{VALUE}")}
        for sentence, relations, _, _ in statement.claims if name else ():
            own = [
                r for r in relations if r.sign in ("<", "<=") and not r.names.isdisjoint(unnamed)
            ]
            for relation in own:
                is_lone = not any(map(plan.is_many, _others(plan, relation, unnamed, sentence)))
                if is_lone:
                    state(plan, relation.replacing(unnamed), sentence, part)
            if part not in plan.unbounded:
                break


def _others(
    plan: Plan, relation: Relation, own: Collection[str], sentence: Sentence
) -> list[Field]:
    return [part for name in relation.names.difference(own) for part in meant(plan, name, sentence)]


def _add_positive_factors(plan: Plan) -> None:
    """Neither is 0 in 1 <= n * m."""
    for rule in list(plan.rules):
        factors = rule.right.code.split(" * ")
        is_product = len(factors) > 1 and set(factors) == rule.names
        if is_product and rule.sign == "<=" and not rule.left.names and rule.left.value() >= 1:
            plan.rules += [Rule(Expr("1"), "<=", Expr(key)) for key in factors]


def _add_low_ends(plan: Plan) -> None:
    """a + b <= n bounds a only once b has a low end, which statements often leave unsaid."""
    added = {key for rule in plan.rules if len(rule.left.names) > 1 for key in rule.left.names}
    numbers = [part for part in plan.fields if part.key in added and part.kind == "integer"]
    for part in [part for part in numbers if plan.bottom(part) is None]:
        if (least := min([1, *part.numbers])) >= 0:
            plan.rules.append(Rule(Expr.of(least), "<=", part.expr))


def _add_zero_ends(plan: Plan, statement: Statement) -> None:
    """With no low end, a value starts from 1 unless a sample has less."""
    for sentence, *_ in statement.claims:
        if _ONLY_NOT_NEGATIVE.match(sentence.text) and sentence.section != "story":
            named = meant_by(plan, symbols_in(sentence.text), sentence)
            for part in brought_in(plan, sentence) or named or described_last(plan, sentence):
                is_number = part.kind in ("integer", "decimal") and not plan.is_size(part)
                if is_number and plan.bottom(part) is None and min(part.numbers, default=0) >= 0:
                    plan.rules.append(Rule(Expr("0"), "<=", part.expr))


def _add_unnamed(
    plan: Plan, relations: Sequence[Relation], sentence: Sentence, unbounded: Sequence[Field]
) -> bool:
    """A bound with no name is for the nearest fields that lack one, if the samples agree."""
    named = meant_by(plan, symbols_in(sentence.text), sentence)
    values = [part for part in unbounded if part.slot not in plan.sizes]
    if _NUMBERING.search(sentence.text):
        groups = [[part for part in values if plan.is_many(part)]]
    elif re.search(r"\bnumber of\b[^,]*$", re.split(r"\d", sentence.text)[0]):
        groups = [[part for part in unbounded if part not in values]]
    else:
        groups = [values] * bool(_OF_ALL.search(sentence.text))
        groups += [named, described_last(plan, sentence), values]
    own = [part for part in described_last(plan, sentence) if part in values]
    ranges = list(zip(relations[::2], relations[1::2], strict=False))
    if len(own) > 1 and len(relations) == 2 * len(own):  # each has a range of its own
        pairs = zip(own, ranges, strict=True)
        used = [state(plan, end, sentence, part) for part, ends in pairs for end in ends]
        return all(used)
    for group in groups:
        is_used = False
        for part in (part for part in unbounded if part in group):
            before = len(plan.rules)
            if all(state(plan, relation, sentence, part) for relation in relations):
                is_used = True
            else:
                del plan.rules[before:]
        if is_used:
            return True
    return False


def _add_asides(plan: Plan, statement: Statement) -> None:
    """Only for a field with no other bound. Of several, as for subtasks, the widest counts.

    That is in no doubt if the last subtask has it too, since that one is the whole problem.
    """
    nowhere = Sentence(0, "constraints", "")
    named = {part.stated_name for part in plan.fields}
    recased = {name.swapcase(): Expr(name) for name in named if name.isidentifier()}
    recased = {other: name for other, name in recased.items() if other not in named}
    asides, last = (
        [relation.replacing(recased) for relation in relations]
        for relations in (statement.asides, statement.last_subtask)
    )
    sums = (said for claims in statement.claims for said in claims.guarantees if said.kind == "sum")
    summed = {said.symbols[0] for said in sums if len(said.symbols) == 1}
    for part in (part for part in plan.unbounded if part.stated_name not in summed):
        own = {part.stated_name, f"_{part.stated_name}", f"_{TEXT}" * part.is_free_string}
        tops = [r for r in asides if r.left.code in own and r.sign in ("<", "<=")]
        tops.sort(key=lambda top: 0 if top.right.names else -top.right.value())
        if any(state(plan, top, nowhere) for top in tops[:1]):
            name = part.stated_name or "a string"
            if tops[0] not in last:
                plan.unsure.append(
                    f"the bound of {name} may be for a subtask, or for something else"
                )
            lows = [r for r in asides if r.right.code in own and not r.left.names]
            for low in [low for low in lows if low in last] or lows[:1]:
                state(plan, low, nowhere)


def unread(sentence: str) -> str:
    return f"not understood: {_quoted(sentence)}"


def _quoted(sentence: str) -> str:
    text = "".join(letter if letter.isprintable() else " " for letter in sentence)
    return f'"{text[:_LONGEST_QUOTE]}{"..." * (len(text) > _LONGEST_QUOTE)}"'
