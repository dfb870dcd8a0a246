"""Test cases: NAME.in, with an optional NAME.out or NAME.ans beside it."""

import re
from pathlib import Path
from typing import NamedTuple


class Case(NamedTuple):
    name: str
    input: Path
    answer: Path | None
    second_answer: Path | None = None  # NAME.ans, when there is a NAME.out too


def natural_key(name: str) -> list[str | int]:
    """Sort "2" before "10"."""
    parts = re.split(r"([0-9]+)", name.lower())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def find_cases(folder: Path) -> list[Case]:
    if not folder.is_dir():
        return []
    paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    # Notepad saves 1.in as 1.in.txt. Sorted backwards, a file with the plain name wins.
    files = {re.sub(r"(?i)\.txt$", "", path.name): path for path in reversed(paths)}
    by_name = {name.lower(): path for name, path in files.items()} | files

    def case(name: str, input: Path) -> Case:
        options = [(f"{name}.{suffix}", f"{name.lower()}.{suffix}") for suffix in ("out", "ans")]
        found = [by_name.get(exact) or by_name.get(loose) for exact, loose in options]
        return Case(name, input, *[*filter(None, found), None][:2])

    cases = [case(name[:-3], path) for name, path in files.items() if name[-3:].lower() == ".in"]
    return sorted(cases, key=lambda case: natural_key(case.name))
