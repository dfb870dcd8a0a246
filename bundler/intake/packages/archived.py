"""A problem's folder from another cpkit archive: what it holds of a package."""

import os
from pathlib import Path

from bundler.archive.cases import find_cases
from bundler.archive.problem import METADATA
from bundler.intake.arrival import LARGEST_DOCUMENT, Arrival, FullCase, read_limited
from bundler.intake.fullset import TESTS
from bundler.intake.members import Member, list_folder
from bundler.intake.packages.contents import with_headers


def full_set_of(folder: Path) -> Path | None:
    """Tell our own tests/ from that of another tool, which holds samples."""
    marks = (folder / METADATA, folder / TESTS / ".gitignore")
    return folder / TESTS if all(map(os.path.isfile, marks)) else None


def take_from_archived(folder: Path, arrival: Arrival) -> None:
    def find(name: str) -> bytes | None:
        path = folder / name
        return read_limited(path, LARGEST_DOCUMENT) if os.path.isfile(path) else None

    for name in ("checker.cpp", "interactor.cpp"):
        if code := find(name):
            arrival.checker |= with_headers(arrival, name, code, find)
    if tests := full_set_of(folder):
        for group in sorted({name.parent for name in list_folder(tests).members}):
            for case in find_cases(tests / group):
                answer = Member.of_file(case.answer) if case.answer else None
                name = str(group / case.name)
                arrival.tests.append(FullCase(name, Member.of_file(case.input), answer))
