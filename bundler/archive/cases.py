"""Test cases: NAME.in, with an optional NAME.out or NAME.ans beside it."""

import re
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Case:
    name: str
    input: Path
    answer: Path | None


def natural_key(name: str) -> list[str | int]:
    """Sort "2" before "10"."""
    parts = re.split(r"([0-9]+)", name.lower())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def find_cases(folder: Path) -> list[Case]:
    if not folder.is_dir():
        return []
    files = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    by_name = {path.name.lower(): path for path in files} | {path.name: path for path in files}

    def answer(stem: str) -> Path | None:
        names = (f"{name}.{suffix}" for name in (stem, stem.lower()) for suffix in ("out", "ans"))
        return next((by_name[name] for name in names if name in by_name), None)

    cases = [Case(p.stem, p, answer(p.stem)) for p in files if p.suffix.lower() == ".in"]
    return sorted(cases, key=lambda case: natural_key(case.name))
