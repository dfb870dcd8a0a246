"""Telling a problem package from other folders and zips, and handing it to its reader."""

import os
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from bundler.archive.ids import Address, from_id
from bundler.archive.problem import SOLUTION
from bundler.base.diagnostics import Place, UserError
from bundler.intake.folder_or_zip import Listing, list_folder
from bundler.intake.identify import Namer
from bundler.intake.incoming_problem import Arrival
from bundler.intake.packages import kattis, library_checker

# The key is the judge. A folder is in that format if it has all the names of any one group.
_MARKS = {
    "kattis": (
        ("problem.yaml", "data"),
        ("problem.yaml", "statement"),
        ("problem.yaml", "problem_statement"),
        ("data/secret", "submissions/accepted"),
    ),
    "librarychecker": (("info.toml", "in"), ("info.toml", "gen")),
}
_READERS = {"kattis": kattis.read, "librarychecker": library_checker.read}


def format_of_folder(folder: Path) -> str | None:
    return _format(lambda name: os.path.exists(folder / name))


def read_folder_package(folder: Path, format: str, namer: Namer) -> list[Arrival]:
    return [_read(list_folder(folder), format, folder, namer)]


def read_zipped_packages(zipped: Listing, namer: Namer) -> list[Arrival]:
    """Return none if it is some other zip, and several for a contest's."""
    paths = {path for name in zipped.members for path in (name, *name.parents)}
    folders = sorted({name.parent for name in paths})
    formats: dict[PurePosixPath, str] = {}
    for folder in folders:
        format = _format(lambda name: folder / name in paths)  # noqa: B023
        if format and not any(parent in formats for parent in folder.parents):
            formats[folder] = format
    if namer.forced and len(formats) > 1:
        message = "--as is for one problem, and here are more"
        raise UserError.of("several-problems", message, "unpack it", Place(zipped.path))
    arrivals = []
    for folder, format in formats.items():
        as_zip = zipped.path.with_name(f"{folder.name}.zip") if folder.name else zipped.path
        arrivals.append(_read(zipped.under(folder), format, as_zip, namer))
    return arrivals


def _format(has: Callable[[str], bool]) -> str | None:
    for format, groups in _MARKS.items():
        if any(all(map(has, names)) for names in groups):
            return format
    return None


def _address(path: Path, format: str, namer: Namer) -> Address:
    """A package's own name is its id."""
    if namer.forced:
        return namer.forced
    judge = namer.judge or namer.judges.get(format)
    name = namer.own_name(path) or format
    return from_id(name, namer.judges, judge) or Address(format, name)


def _read(package: Listing, format: str, path: Path, namer: Namer) -> Arrival:
    arrival = Arrival(_address(path, format, namer), has_exact_samples=True, source=package.path)
    if not namer.forced:
        arrival.longer_ids = namer.longer_ids(package.path, arrival.address)
    _READERS[format](package, arrival)
    arrival.borrowed |= arrival.checker
    arrival.start_solution = SOLUTION not in arrival.files
    for name in package.strays:
        message = f"{name} is a link that leads to no file in the package, and was left out"
        arrival.warn("link", message, "put a copy in its place and import again")
    return arrival
