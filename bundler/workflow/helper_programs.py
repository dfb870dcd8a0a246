"""The programs beside a solution that help to judge it, in Python, C++ or C, or compiled."""

import os
import re
from pathlib import Path
from typing import Literal

from bundler.archive.problem import Problem
from bundler.base import inputs
from bundler.base.diagnostics import Place, UserError
from bundler.base.files import blaming
from bundler.run.commands import clean_environment
from bundler.run.model import Command
from bundler.workflow.build import Build

Role = Literal["checker", "interactor", "gen", "brute"]

_EXECUTABLE = ("", ".exe")
_SUFFIXES = (".py", ".cpp", ".cc", ".c", *_EXECUTABLE)  # the first that exists is used


def helper_files(problem: Problem, role: Role) -> list[Path]:
    """List the files that could play a role, starting with the one that does."""
    pattern = f"{role}({'|'.join(map(re.escape, _SUFFIXES))})"
    paths = (path for path in inputs.listing(problem.folder, pattern) if path.is_file())
    return sorted(
        (path for path in paths if path != problem.solution),
        key=lambda path: (_SUFFIXES.index(path.suffix.lower()), not path.name.islower()),
    )


def helper_file(problem: Problem, role: Role) -> Path | None:
    return next(iter(helper_files(problem, role)), None)


def is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py"


def is_executable(path: Path) -> bool:
    return path.suffix.lower() in _EXECUTABLE


def native_command(build: Build, role: Role, scratch: Path) -> Command:
    """Run a helper that is not in Python, compiling it if need be."""
    path, *others = helper_files(build.problem, role)
    inputs.note_unknown()  # there is no seeing which files it opens
    if is_executable(path):
        return _executable(path)
    from bundler.run.compiler import compiled

    try:
        executable = compiled(path, build.problem.cache, scratch, build.options.on_compile)
    except UserError as error:
        # Its author may have compiled it by hand, with a compiler or headers unknown to us.
        if error.diagnostics[0].code in ("no-compiler", "missing-header"):
            for other in filter(is_executable, others):
                if other.stat().st_mtime >= path.stat().st_mtime:
                    return _executable(other)
        raise
    return Command((), (str(executable),), clean_environment())


def _executable(path: Path) -> Command:
    inputs.note(path)
    if not os.access(path, os.X_OK):
        raise UserError.of("not-executable", "it cannot be run", "run chmod +x", Place(path))
    with blaming(path, "read"), path.open("rb") as file:
        if re.fullmatch(rb"#!.*\r\n", file.readline(1000)):
            message = "the system cannot run a script that has CRLF line ends"
            raise UserError.of("not-executable", message, "save it with LF", Place(path, 1))
    return Command((), (str(path),), clean_environment())
