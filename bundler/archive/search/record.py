"""Reading one problem's folder. A damaged file costs a warning, and the rest is still read."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from bundler.archive.metadata import Metadata
from bundler.archive.problem import METADATA, NOTES, SOLUTION, Problem
from bundler.archive.search.used_names import imported_names
from bundler.archive.verdicts import (
    SUBMISSIONS,
    VERDICTS,
    Submission,
    first_accepted,
    read_verdicts,
    verdicts_path,
)
from bundler.base.diagnostics import Diagnostic, Place, UserError
from bundler.base.files import blaming, decode, decode_python, read_clean

# These test a solution and are no part of it.
_TOOLS = ("gen", "brute", "checker", "interactor")
_PROGRAMS = (".py", ".cpp", ".cc", ".cxx", ".c")
_MAX_MEGABYTES = 5


class Entry(NamedTuple):
    """A problem as listings show it."""

    judge: str
    id: str
    title: str
    url: str
    rating: int | None
    tags: Sequence[str]
    status: str  # "unknown" when it cannot be read
    uses: Sequence[str]
    solved_at: str | None = None  # the time of the first accepted submission
    runtime: str | None = None  # as problem.toml sets it

    @property
    def name(self) -> str:
        return f"{self.judge}/{self.id}"

    @property
    def heading(self) -> str:
        return " ".join([self.name, self.title, *self.tags])


@dataclass(frozen=True, slots=True)
class Record:
    entry: Entry
    notes: str
    code: Mapping[str, str]  # by file name, the solution first and its tools last
    warnings: tuple[Diagnostic, ...]
    submissions: Sequence[Submission] = ()  # oldest first

    @property
    def searched_text(self) -> str:
        return fold(" ".join([self.entry.heading, self.notes, *self.code.values()]))


def fold(text: str) -> str:
    """Level the differences that a search ignores: letter case, Unicode forms and spacing."""
    return " ".join(normalize("NFKC", text).casefold().split())


def record_files(folder: str | Path) -> list[str]:
    """Name the files that a problem's record is read from, or the folder where one may appear."""
    names = [name for name in os.listdir(folder) if not name.startswith(".")]
    wanted = [name for name in names if _is_text(name) or name.lower().startswith(METADATA)]
    if SUBMISSIONS in names:
        verdicts = f"{SUBMISSIONS}/{VERDICTS}"
        wanted.append(verdicts if os.path.exists(f"{folder}/{verdicts}") else SUBMISSIONS)
    return sorted(wanted, key=lambda name: (name != SOLUTION, _is_tool(name), name))


def is_program(name: str) -> bool:
    return name.endswith(_PROGRAMS)


def _is_tool(name: str) -> bool:
    return name.rpartition(".")[0] in _TOOLS


def _is_text(name: str) -> bool:
    return is_program(name) or name.lower() == NOTES


def read_record(problem: Problem, may_read: Callable[[Path], bool] = lambda _: True) -> Record:
    warnings: list[Diagnostic] = []
    metadata, names, status = Metadata(), [], "unknown"
    submissions: Sequence[Submission] = ()
    try:
        with blaming(problem.folder, "read"):
            names = [n for n in record_files(problem.folder) if may_read(problem.folder / n)]
            metadata = problem.metadata
            if f"{SUBMISSIONS}/{VERDICTS}" in names:
                submissions = read_verdicts(verdicts_path(problem.folder, problem.id))
            status = problem.status_given(submissions)
    except UserError as error:
        warnings += as_warnings(error.diagnostics)
    texts = {n: read_leniently(problem.folder / n, warnings) for n in names if _is_text(n)}
    code = {name: text for name, text in texts.items() if is_program(name)}
    own = [text for name, text in code.items() if name.endswith(".py") and not _is_tool(name)]
    entry = Entry(
        problem.judge_key,
        problem.id,
        metadata.title,
        metadata.url,
        metadata.rating,
        list(dict.fromkeys(metadata.tags)),
        status,
        sorted({name for source in own for name in imported_names(source)}),
        accepted.sent if (accepted := first_accepted(submissions)) else None,
        metadata.runtime,
    )
    notes = "\n".join(text for name, text in texts.items() if name not in code)
    return Record(entry, notes, code, tuple(dict.fromkeys(warnings)), submissions)


def read_leniently(path: Path, warnings: list[Diagnostic]) -> str:
    """Return a file's text, or else add a warning and return none."""
    try:
        with blaming(path, "read"):
            if path.stat().st_size > _MAX_MEGABYTES << 20:
                message = f"it is left out, being over {_MAX_MEGABYTES} MB"
                raise UserError.of("too-large", message, place=Place(path))
        return (decode_python if path.suffix == ".py" else decode)(read_clean(path), path)
    except UserError as error:
        warnings += as_warnings(error.diagnostics)
        return ""


def as_warnings(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [diagnostic._replace(severity="warning") for diagnostic in diagnostics]
