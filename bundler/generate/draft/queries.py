"""Kinds of query that a draft cannot make: those that depend on earlier ones, or have no sample."""

import re
from collections.abc import Sequence

from bundler.generate.draft.plan import Plan, records
from bundler.generate.statement.reader import Statement
from bundler.generate.statement.text import Sentence
from bundler.generate.statement.wordings import NUMBERS

_TAKES_AWAY = re.compile(r"\b(?:remove|delete|erase|pop|cut|undo)s?\b", re.IGNORECASE)
_IS_ALWAYS_VALID = re.compile(r"\b(?:if|nothing|otherwise)\b", re.IGNORECASE)
_PROMISES = re.compile(r"\b(?:guarantee|assume)", re.IGNORECASE)
_SO_MANY_KINDS = re.compile(r"\b(three|four|five|six) (?:\w+ )?(?:types|kinds|forms|formats)\b")
_ORDINALS = {"first": 0, "second": 1, "third": 2, "fourth": 3}
_LONGEST_ACCOUNT = 3  # sentences on one kind


def leave_out_dependent(plan: Plan, statement: Statement) -> None:
    """Taking from an empty queue makes an input invalid, so such kinds are not drawn."""
    kinds = [record for record in records(plan.items) if record.tag]
    tags = [kind.tag for kind in kinds]
    doubted = (sentence.text for sentence in plan.doubted if "at least one" not in sentence.text)
    named = {tag for text in doubted for tag in _named_in(text, tags)}
    dependent = [tag for tag in tags if tag in named or _depends(plan, statement, tag)]
    if 0 < len(dependent) < len(tags):
        for kind in kinds:
            kind.is_left_out = kind.tag in dependent
        plan.unsure.append(f"queries {', '.join(dependent)} depend on earlier ones: none is made")
    elif dependent:
        plan.unsure.append("the queries may depend on earlier ones")


def note_unseen_kinds(plan: Plan, statement: Statement) -> None:
    """Only a sample shows what a query holds, so a kind that none has is not made."""
    tags = [record.tag for record in records(plan.items) if record.tag]
    sorts = {_sort_of(tag) for tag in tags}
    told = [tag for tag in statement.query_forms if _sort_of(tag) in sorts]
    counts = (NUMBERS[n] for c in statement.claims for n in _SO_MANY_KINDS.findall(c.sentence.text))
    if (unseen := [tag for tag in told if tag not in tags]) and {*told} & {*tags}:
        plan.unsure.append(f"no sample shows queries {', '.join(unseen)}: none is made")
    elif tags and max(counts, default=0) > len(tags):
        plan.unsure.append("no sample shows some kinds of query: none is made")
    else:
        return
    plan.lacks_queries = True


def _sort_of(tag: str) -> tuple[bool, bool, bool]:
    return tag.isdigit(), tag.islower(), tag.isupper()


def need_kind(plan: Plan, words: str) -> bool:
    """For "at least one query of type 2"."""
    kinds = [record for record in records(plan.items) if record.tag]
    tags = _named_in(words, [kind.tag for kind in kinds])
    is_by_place = "type " not in words
    if len(tags) != 1 or (is_by_place and not tags[0].isdigit()):
        return False  # the order of other tags is not known
    for kind in kinds:
        kind.is_needed |= kind.tag in tags
    return sum(kind.is_needed for kind in kinds) == 1


def _account(statement: Statement, tag: str) -> list[Sentence]:
    """The sentences from the form of a query to that of the next."""
    if not (form := statement.query_forms.get(tag)):
        listed = (claims.sentence for claims in statement.claims)
        return [s for s in listed if re.match(rf"'{re.escape(tag)}' ?[:-]", s.text)]
    later = [other.at for other in statement.query_forms.values() if other.at > form.at]
    end = min([*later, form.at + _LONGEST_ACCOUNT])
    sentences = [c.sentence for c in statement.claims if form.at <= c.sentence.at < end]
    return [sentence for sentence in sentences if sentence.section == sentences[0].section]


def _depends(plan: Plan, statement: Statement, tag: str) -> bool:
    account = _account(statement, tag)
    text = " ".join(sentence.text for sentence in account)
    takes_away = _TAKES_AWAY.search(text) and not _IS_ALWAYS_VALID.search(text)
    return bool(takes_away) or any(s in plan.doubted and _PROMISES.search(s.text) for s in account)


def _named_in(text: str, tags: Sequence[str]) -> list[str]:
    listed = re.findall(
        r"(?i)\b(?:quer(?:y|ies)|types?|operations?) (?!of )'?(\w+(?:(?:, | or | and )\d)*)", text
    )
    named = [tag for found in listed for tag in re.findall(r"\w+", found)]
    named += re.findall(r"type '([^\w\s])'", text)
    places = (_ORDINALS.get(word) for word in re.findall(r"(\w+) (?:type|kind)", text))
    named += [tags[at] for at in places if at is not None and at < len(tags)]
    return [tag for tag in named if tag in tags]
