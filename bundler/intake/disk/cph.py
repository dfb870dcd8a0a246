"""The files that CPH's `.cph/.NAME_HASH.prob` points to."""

import os
import re
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from bundler.base.diagnostics import UserError
from bundler.intake.incoming_problem import (
    LARGEST_DATA,
    LARGEST_DOCUMENT,
    Arrival,
    read_limited,
    syntax_fault,
)
from bundler.intake.web.companion import parse_json


def prob_script(path: Path) -> Path:
    """Return the program that the file is named after."""
    return path.parent.parent / (re.sub(r"^\.|(_\w+)?\.prob$", "", path.name) or path.name)


def prob_checker(path: Path) -> Path | None:
    """Return its custom checker: where CPH last saw it, or else beside the solution."""
    with suppress(UserError):  # reported when the file is imported
        match parse_json(read_limited(path, LARGEST_DATA)):
            case {"customCheckerPath": str(stored)} if stored := stored.strip():
                folder = path.parent.parent
                is_there = os.path.isfile(folder / stored)
                return folder / (stored if is_there else PureWindowsPath(stored).name)
    return None


def take_checker(path: Path, arrival: Arrival) -> None:
    """CPH calls a checker as testlib does, but for the answer, so it runs as it is."""
    if not (checker := prob_checker(path)):
        return
    is_python = checker.suffix.lower() == ".py" and os.path.isfile(checker)
    if is_python and not syntax_fault(code := read_limited(checker, LARGEST_DOCUMENT)):
        arrival.checker["checker.py"] = code
    else:
        message = f"its custom checker, {checker.name}, is missing or is not Python"
        arrival.warn("no-checker", message, "put it beside the solution and import again")
