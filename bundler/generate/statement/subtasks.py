"""Telling the limits of one subtask from those that hold for every test."""

import re
from collections.abc import Iterator, Sequence

_GROUP = r"(?:sub-?(?:task|case)|test ?group|test set(?= \d))"
_MARK = re.compile(
    rf"\b{_GROUP}|\bgroup\W{{0,2}}(?:\d+ ?[:(]|[&|])"
    r"|\bworth \d+ (?:points|marks)|(?:^\W*(?:for )?|[(\[])\d+ (?:points|marks|pts)\W?[:,)\]]"
    r"|\b(?:tests|test ?cases|inputs) \d+ ?(?:-+|to|through) ?\d+|\beach test is worth"
    r"|\b(?:worth|for|in) \d+ ?% of the (?:points|marks|score|test|cases)",
    re.IGNORECASE,
)
_OF_EVERY_TEST = re.compile(rf"^\W*(?:in|for) (?:all|every) (?:the )?(?:{_GROUP}|test)", re.I)
_ROW = re.compile(r"^\W*(?:(?:group|subtask) \d|\d+ ?[&|:(])", re.IGNORECASE)
_OF_A_LINE = re.compile(r"\blines?\b")


def are_of_subtasks(texts: Sequence[str], to_the_end: bool) -> Iterator[bool]:
    """`to_the_end`: the section closes with its subtasks, as Constraints does and Input may not."""
    has_begun = False
    for text in texts:
        if _OF_EVERY_TEST.search(text) or (not to_the_end and _OF_A_LINE.search(text)):
            yield False
        elif _MARK.search(text):
            has_begun = True
            yield True
        else:
            yield has_begun and (is_row(text) or (to_the_end and "guaranteed" not in text))


def after_subtasks(texts: Sequence[str]) -> Sequence[str]:
    """Those after the last subtask has begun. Nothing tells where that one ends."""
    starts = [at for at, text in enumerate(texts) if _MARK.search(text) or is_row(text)]
    return texts[max(starts, default=-1) + 1 :]


def is_row(text: str) -> bool:
    """Tell whether it starts with a subtask's number."""
    return bool(_ROW.search(text))
