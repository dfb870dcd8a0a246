"""Test cases: NAME.in, with an optional NAME.out or NAME.ans beside it."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bundler.base.inputs import listing

BESIDE_A_PROGRAM = r"_(?P<side>in|out)put(?P<number>\d+)\.txt"  # after the program's stem


class Case(NamedTuple):
    name: str
    input: Path
    answer: Path | None
    second_answer: Path | None = None  # NAME.ans, when there is a NAME.out too

    @property
    def files(self) -> list[Path]:
        return [path for path in (self.input, self.answer, self.second_answer) if path]


def natural_key(name: str) -> list[str | int]:
    """Sort "2" before "10"."""
    parts = re.split(r"([0-9]+)", name.lower())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def taken_names(folder: Path) -> set[str]:
    """The names, in lower case, under which a new case would hide or adopt a file that is there."""
    paths = folder.iterdir() if folder.is_dir() else ()
    return {Path(_plain_name(path)).stem.lower() for path in paths}


def find_cases(folder: Path) -> list[Case]:
    paths = listing(folder)
    files = {_plain_name(path): path for path in reversed(paths)}  # 1.in wins over 1.in.txt
    by_name = {name.lower(): path for name, path in files.items()} | files

    def case(name: str, input: Path) -> Case:
        options = [(f"{name}.{suffix}", f"{name.lower()}.{suffix}") for suffix in ("out", "ans")]
        found = [by_name.get(exact) or by_name.get(loose) for exact, loose in options]
        return Case(name, input, *[*filter(None, found), None][:2])

    cases = [case(name[:-3], path) for name, path in files.items() if name[-3:].lower() == ".in"]
    return sorted(cases, key=lambda case: natural_key(case.name))


def find_cases_beside(program: Path) -> list[Case]:
    """Find a.py's a_input0.txt and a_output0.txt, as competitest.nvim saves them."""
    paths = listing(program.parent, re.escape(program.stem) + BESIDE_A_PROGRAM)
    files = {path.name[len(program.stem) :].lower(): path for path in paths}
    cases = [
        Case(f"{program.stem}-{name[6:-4]}", path, files.get(name.replace("_in", "_out")))
        for name, path in files.items()
        if name.startswith("_in")
    ]
    return sorted(cases, key=lambda case: natural_key(case.name))


def find_nested_cases(top: Path) -> list[Case]:
    """Find cases at any depth. Each is named by its path, such as tests/secret/group1/3."""
    return [
        case._replace(name=f"{folder.relative_to(top.parent).as_posix()}/{case.name}")
        for folder in nested_folders(top)
        for case in find_cases(folder)
    ]


def has_cases(top: Path) -> bool:
    """Quicker than finding them all."""
    return any(listing(folder, r"[^.#].*\.in(\.txt)?") for folder in nested_folders(top))


def nested_folders(top: Path) -> Iterator[Path]:
    yield top
    for path in sorted(filter(Path.is_dir, listing(top)), key=lambda path: natural_key(path.name)):
        if not top.resolve().is_relative_to(path.resolve()):  # a link back up would never end
            yield from nested_folders(path)


def _plain_name(path: Path) -> str:
    """Notepad saves 1.in as 1.in.txt."""
    return re.sub(r"(?i)\.txt$", "", path.name)
