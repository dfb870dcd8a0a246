"""A problem's folder from another cpkit archive: what it holds of a package."""

import os
from pathlib import Path

from bundler.archive.borrowed import borrowed_files
from bundler.archive.cases import find_nested_cases
from bundler.archive.problem import METADATA, TESTS
from bundler.archive.verdicts import read_verdicts, status_by_verdicts, verdicts_path
from bundler.intake.folder_or_zip import Member
from bundler.intake.incoming_problem import LARGEST_DOCUMENT, Arrival, FullCase, read_limited
from bundler.intake.packages.cases_and_headers import with_headers


def full_set_of(folder: Path) -> Path | None:
    """Tell our own tests/ from that of another tool, which holds samples."""
    marks = (folder / METADATA, folder / TESTS / ".gitignore")
    return folder / TESTS if all(map(os.path.isfile, marks)) else None


def take_from_archived(folder: Path, arrival: Arrival) -> None:
    def find(name: str) -> bytes | None:
        path = folder / name
        return read_limited(path, LARGEST_DOCUMENT) if os.path.isfile(path) else None

    for name in ("checker.cpp", "checker.c", "interactor.cpp", "interactor.c"):
        if code := find(name):
            arrival.checker |= with_headers(arrival, name, code, find)
    listed, files = borrowed_files(folder), arrival.checker | arrival.files
    arrival.borrowed |= {name: files[name] for name in files if name in listed}
    arrival.is_finished = False  # that archive knows better
    if status := status_by_verdicts(read_verdicts(verdicts_path(folder, folder.name))):
        arrival.facts["status"] = status
    if tests := full_set_of(folder):
        if not listed:  # an older release filed the package
            arrival.borrowed |= arrival.checker
        for case in find_nested_cases(tests):
            answer = Member.of_file(case.answer) if case.answer else None
            name = case.name.removeprefix(f"{TESTS}/")
            arrival.tests.append(FullCase(name, Member.of_file(case.input), answer))
