"""Changing the tables of verdicts.toml in place, so that the user's comments stay."""

from collections.abc import Sequence
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import cast

import tomlkit
from tomlkit.items import AoT, Array, Comment, InlineTable, Item, Table

from bundler.archive.verdicts import Submission, read_as_written
from bundler.base.append import edit_text

_KEY = "submission"
_DEFAULTS = {field.name: field.default for field in fields(Submission)} | {"verdict": None}


def write_verdicts(path: Path, submissions: Sequence[Submission]) -> None:
    """Make the file hold these. Call it under the lock that they were read under."""
    edit_text(path, partial(_edited, read_as_written(path), submissions))


def _edited(before: Sequence[Submission], after: Sequence[Submission], text: str) -> str:
    document = tomlkit.parse(text)
    tables: AoT | Array = document.get(_KEY, tomlkit.aot())
    unplaced = sorted(after, key=lambda submission: submission.sent)
    outdated = []
    for index, old in enumerate(before):
        if old in unplaced:
            unplaced.remove(old)
        else:
            outdated.append(index)
    loose_comments = []
    for index in reversed(outdated):
        if new := _successor(before[index], unplaced):
            unplaced.remove(new)
            loose_comments += _update(tables[index], before[index], new)
        else:
            loose_comments += _comments(tables[index])
            del tables[index]
    if isinstance(tables, Array):  # written by hand as `submission = [{...}]`
        tables.extend(map(_written_keys, unplaced))
        unplaced = []
    kept = "\n".join([tomlkit.dumps(document).rstrip(), *loose_comments]).strip()
    added = (f"[[{_KEY}]]\n{tomlkit.dumps(_written_keys(new))}" for new in unplaced)
    return "\n".join([*([kept + "\n"] if kept else []), *added])


def _successor(old: Submission, candidates: Sequence[Submission]) -> Submission | None:
    """Find what a submission has become: the one with its id, its text, or the nearest time."""

    def distance(new: Submission) -> tuple[bool, bool, float]:
        return new.id != old.id, new.file != old.file, abs(new.moment - old.moment).total_seconds()

    return min(candidates, key=distance, default=None)


def _update(table: Table | InlineTable, old: Submission, new: Submission) -> list[str]:
    """Return the comments of the keys that went."""
    wanted, comments = _written_keys(new), []
    for key in (key for key, value in vars(new).items() if value != vars(old)[key]):
        if key in wanted:
            table[key] = wanted[key]
        else:
            comments += _comments(cast(Item, table.item(key)))
            del table[key]
    return comments


def _comments(item: Item) -> list[str]:
    found = [item.trivia.comment]
    if isinstance(item, Table):
        parts = (part for key, part in item.value.body if key or isinstance(part, Comment))
        found += (part.trivia.comment for part in parts)
    return list(filter(None, found))


def _written_keys(submission: Submission) -> dict[str, object]:
    return {key: value for key, value in vars(submission).items() if value != _DEFAULTS[key]}
