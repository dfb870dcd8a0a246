"""A judge's name as people write it: `cf/1866L`, "CF 1866L", a folder called Library-Checker."""

import re
from collections.abc import Iterable

from bundler.base.judges import NICKNAMES


def key_named(word: str, keys: Iterable[str]) -> str | None:
    """Return the one of `keys` that a word stands for."""
    by_letters = {_letters(key): key for key in keys}
    word = _letters(word)
    return by_letters.get(word) or by_letters.get(NICKNAMES.get(word, word))


def with_judge_key(text: str, keys: Iterable[str]) -> str:
    """Spell "CF 1866L", cf/1866L and CF1866L as codeforces/1866L. Leave any other text alone."""
    found = re.fullmatch(r"(?i)(cf(?=[-_]?\d)|[\w-]+(?=[\s/\\]))[-_\s/\\]*(\w.*)", text)
    key = key_named(found[1], keys) if found else None
    return f"{key}/{found[2]}" if found and key else text


def _letters(name: str) -> str:
    return re.sub(r"[ _-]", "", name.lower())
