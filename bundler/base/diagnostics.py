"""What the tool says when something is wrong: a stable code, a place, a cause and a next step."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple, Self

Severity = Literal["error", "warning", "note"]


class Place(NamedTuple):
    path: Path
    line: int | None = None

    def __str__(self) -> str:
        return short_path(self.path) + (f":{self.line}" if self.line else "")


class Diagnostic(NamedTuple):
    code: str
    message: str
    hint: str = ""
    place: Place | None = None
    severity: Severity = "error"

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        hint = f"\n  hint: {self.hint}" if self.hint else ""
        return f"{where}{self.severity}[{self.code}]: {self.message}{hint}"


class UserError(Exception):
    """Something that the user can put right. It is shown without a traceback."""

    exit_status = 1

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    @classmethod
    def of(cls, code: str, message: str, hint: str = "", place: Place | None = None) -> Self:
        return cls(Diagnostic(code, message, hint, place))

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class UsageError(UserError):
    """The command itself was called wrongly."""

    exit_status = 2


def short_path(path: Path) -> str:
    """Spell a path from the working folder, if that is the shorter way."""
    try:
        return min(os.path.relpath(path), str(path), key=len)
    except (OSError, ValueError):  # the working folder is gone, or on another drive
        return str(path)


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """Return a hint that names the nearest choice, or "" when none is near."""
    from difflib import get_close_matches

    by_lower_case = {choice.lower(): choice for choice in choices}
    near = get_close_matches(word.lower(), by_lower_case, n=1)
    return f"did you mean '{by_lower_case[near[0]]}'?" if near else ""
