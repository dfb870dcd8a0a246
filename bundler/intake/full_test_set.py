"""Copying a full test set into a problem's tests/, without holding any file in memory."""

import hashlib
import os
from pathlib import Path

from bundler.archive.ids import safe_name
from bundler.archive.problem import TESTS
from bundler.base.files import write_new, write_together
from bundler.intake.folder_or_zip import Member
from bundler.intake.incoming_problem import Arrival


def missing_tests(folder: Path, arrival: Arrival) -> list[dict[Path, Member]]:
    """For each case that `folder` lacks in whole or in part, return the files to copy."""
    missing, differing, taken = [], [], set()
    for case in arrival.tests:
        name = "/".join(map(safe_name, case.name.split("/")))
        while name.lower() in taken:  # one file, where letter case does not count
            name += "_"
        taken.add(name.lower())
        # The answer comes first, so that a killed import leaves no input without its answer.
        sides = {folder / f"{name}.out": case.answer, folder / f"{name}.in": case.input}
        files = {path: member for path, member in sides.items() if member}
        absent = {path: member for path, member in files.items() if not os.path.lexists(path)}
        if not all(path in absent or _is_copy(path, member) for path, member in files.items()):
            differing.append(name)
        elif absent:
            missing.append(absent)
    if differing:
        more = f" and {len(differing) - 1} more" if len(differing) > 1 else ""
        message = f"{TESTS}/ has other versions of {differing[0]}{more}, which were kept"
        arrival.warn("kept", message, f"to take these, delete {TESTS}/ and repeat")
    return missing


def copy_tests(folder: Path, cases: list[dict[Path, Member]]) -> None:
    if cases:
        write_new(folder / ".gitignore", "*\n")
    for files in cases:
        write_together({path: member.chunks() for path, member in files.items()})


def _is_copy(path: Path, member: Member) -> bool:
    present = Member.of_file(path)
    return present.size == member.size and _digest(present) == _digest(member)


def _digest(member: Member) -> bytes:
    digest = hashlib.sha256()
    for chunk in member.chunks():
        digest.update(chunk)
    return digest.digest()
