"""A problem's folder from library-checker-problems, after its generate.py has run."""

import os
import tomllib
from pathlib import PurePosixPath

from bundler.base.diagnostics import Place, UserError
from bundler.base.files import decode
from bundler.intake.folder_or_zip import Listing, Member
from bundler.intake.incoming_problem import Arrival, FullCase, Unrecognised, number
from bundler.intake.packages.cases_and_headers import read_document, take_cases, with_headers

_MEMORY_LIMIT = 1024  # the judge's, for every problem


def read(package: Listing, arrival: Arrival) -> None:
    cases = [
        FullCase(name.stem, member, package.get(f"out/{name.stem}.out"))
        for name, member in package.under("in").members.items()
        if name.suffix == ".in"
    ]
    if not cases or not all(case.answer for case in cases):
        message = f"its {'answers' if cases else 'cases'} have not been generated"
        hint = f"run `generate.py -p {package.path.name}` in its repository, and import again"
        kind = UserError if cases else Unrecognised
        raise kind.of("not-generated", message, hint, Place(package.path))
    info = _info(package)
    arrival.set_title(str(info.get("title", "")))
    arrival.set_limits(number(info.get("timelimit")), _MEMORY_LIMIT)
    examples = [case for case in cases if case.name.startswith("example_")]
    take_cases(arrival, examples, [case for case in cases if case not in examples])
    _take_checker(package, arrival, PurePosixPath(str(info.get("checker", "checker.cpp"))))


def _info(package: Listing) -> dict[str, object]:
    member = package.get("info.toml")
    try:
        return tomllib.loads(decode(read_document(member), member.path)) if member else {}
    except ValueError as error:
        place = Place(package.path / "info.toml")
        raise UserError.of("toml", f"this is not valid TOML: {error}", place=place) from None


def _take_checker(package: Listing, arrival: Arrival, name: PurePosixPath) -> None:
    def find(header: str) -> bytes | None:
        """testlib.h is in the repository's common/, two folders up."""
        shared = [folder / "common" / header for folder in package.path.parents[:2]]
        member = package.members.get(name.with_name(header)) or package.get(header)
        member = member or next((Member.of_file(p) for p in shared if os.path.isfile(p)), None)
        return read_document(member) if member else None

    if checker := package.members.get(name):
        arrival.checker |= with_headers(arrival, "checker.cpp", read_document(checker), find)
        arrival.facts["checker_style"] = "testlib"
    else:
        arrival.warn("no-checker", f"it has no {name}, so outputs will be compared with answers")
