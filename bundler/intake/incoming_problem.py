"""What a source says about one problem, whatever the source was."""

import ast
import os
import re
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from bundler.archive.ids import Address
from bundler.archive.metadata import is_plain_file_name
from bundler.base.diagnostics import Diagnostic, Place, UserError
from bundler.base.files import blaming, read_clean
from bundler.intake.folder_or_zip import Member

MB = 1 << 20
LARGEST_DOCUMENT = 8 * MB  # a page, a write-up or a program
LARGEST_DATA = 64 * MB  # a payload or one file of a case

_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+")
_LARGEST_NUMBER = 10**9


class Unrecognised(UserError):
    """A file that is no problem at all. In a folder it is passed over; named, it is an error."""


class Sample(NamedTuple):
    input: bytes
    output: bytes | None
    name: str = ""  # the next free number, if empty or taken

    @classmethod
    def of_text(cls, input: str, output: str | None, source: Path | None = None) -> "Sample":
        try:
            return cls(_as_file(input), None if output is None else _as_file(output))
        except UnicodeEncodeError:  # JSON can spell this, and no file can hold it
            message, place = "a case holds half a surrogate pair", Place(source) if source else None
            raise UserError.of("encoding", message, place=place) from None


class FullCase(NamedTuple):
    """A case of a full test set, which stays where it is until it is copied."""

    name: str  # with its groups, as in secret/group1/3
    input: Member
    answer: Member | None

    @property
    def members(self) -> list[Member]:
        return [self.input, self.answer] if self.answer else [self.input]


@dataclass
class Arrival:
    address: Address
    facts: dict[str, object] = field(default_factory=dict)  # the keys of problem.toml
    samples: list[Sample] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)  # solution.py, notes.md, gen.py, ...
    versions: dict[str, str] = field(default_factory=dict)  # of those: a name for if it is taken
    tests: list[FullCase] = field(default_factory=list)
    checker: dict[str, bytes] = field(default_factory=dict)  # or interactor; and what it needs
    borrowed: dict[str, bytes] = field(default_factory=dict)  # of those, other people's code
    reasons: dict[str, str] = field(default_factory=dict)  # why a key is set; shown when it is
    statement: str = ""  # as text, for `cp gen`
    has_exact_samples: bool = False  # they come from the judge, not through another tool
    start_solution: bool = False  # lacking one, it gets the template
    is_finished: bool = True  # the user's own solution, if it brings one, counts as solved
    warnings: list[Diagnostic] = field(default_factory=list)
    source: Path | None = None
    longer_ids: tuple[str, ...] = ()  # if its id is only a name, which another problem may have

    def warn(self, code: str, message: str, hint: str = "", line: int | None = None) -> None:
        place = Place(self.source, line) if self.source else None
        subject = "" if place else f"{self.address.name}: "
        self.warnings.append(Diagnostic(code, subject + message, hint, place, "warning"))

    def set_title(self, title: str) -> None:
        if title := one_line(title):
            self.facts["title"] = title

    def set_limits(self, seconds: float | None, megabytes: float | None) -> None:
        if seconds and 0 < seconds < _LARGEST_NUMBER:
            self.facts["time_limit"] = float(seconds)
        if megabytes and 0 < megabytes < _LARGEST_NUMBER:
            self.facts["memory_limit"] = max(1, round(megabytes))

    def set_tolerance(self, absolute: float | None, relative: float | None, reason: str) -> None:
        """Of two different errors take the lesser, so as never to be kinder than the judge."""
        errors = {"absolute": absolute, "relative": relative}
        allowed = {kind: e for kind, e in errors.items() if e and 0 < e < _LARGEST_NUMBER}
        if allowed:
            self.facts["tolerance"] = min(allowed.values())
        elif 0 in errors.values():  # numbers are still compared as numbers
            self.facts["tolerance"] = 0.0
        if len(allowed) == 1:
            [self.facts["tolerance_kind"]] = allowed
        self.reasons["tolerance"] = reason

    def set_rating(self, rating: float | None) -> None:
        if rating and 0 < rating < _LARGEST_NUMBER:
            self.facts["rating"] = int(rating)

    def set_tags(self, tags: Iterable[str]) -> None:
        if distinct := list(dict.fromkeys(filter(None, map(one_line, tags)))):
            self.facts["tags"] = distinct

    def set_file(self, key: str, name: str) -> None:
        """Set `input_file` or `output_file`, unless the name could lead out of a folder."""
        if is_plain_file_name(name):
            self.facts[key] = name
        else:
            message = f"{name[:100]!r} is no plain file name, so '{key}' was left out"
            self.warn("file-name", message, "check the statement, and set it in problem.toml")


def one_line(text: str) -> str:
    return _NOT_TEXT.sub(" ", text).strip()


def number(value: object) -> float | None:
    """Read a number that may have come as a string."""
    try:
        return float(value) if type(value) in (int, float, str) else None  # type: ignore[arg-type]
    except (ValueError, OverflowError):
        return None


def read_limited(path: Path, limit: int) -> bytes:
    with blaming(path, "read"):
        size = os.stat(path).st_size
    if size > limit:
        raise too_large(path, limit)
    return read_clean(path)


def too_large(path: Path, limit: int, what: str = "it is") -> UserError:
    return UserError.of(
        "too-large", f"{what} over the limit of {limit // MB} MB", place=Place(path)
    )


def syntax_fault(code: str | bytes) -> tuple[str, int] | None:
    """Return why and on which line code is not Python, if it is not. Nothing is run."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(code, "<imported>", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error.msg, error.lineno or 1
    except (ValueError, RecursionError, MemoryError) as error:
        return str(error) or "it is nested too deeply", 1
    return None


def parsed(code: bytes) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(code)


def _as_file(text: str) -> bytes:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    return (text if text.endswith("\n") or not text else text + "\n").encode()
