"""Stating in problem.toml that a problem is solved, where no judge's verdict is stored."""

import tomlkit

from bundler.archive.problem import Problem
from bundler.archive.verdicts import status_by_verdicts
from bundler.base.append import edit_text
from bundler.base.diagnostics import UserError
from bundler.base.locks import locked


def state_solved(problem: Problem) -> None:
    _ = problem.metadata  # a damaged or newer problem.toml stays as it is
    if not problem.archive or problem.folder != problem.archive.solutions / problem.name:
        message = f"{problem.solution.name} is not an archived problem, so it has no status"
        raise UserError.of("no-status", message, "record its verdict, such as AC, instead")
    if status_by_verdicts(problem.submissions) == "attempted":
        message = f"{problem.name} has stored verdicts, which decide its status"
        raise UserError.of("has-verdicts", message, f"run `cp mark {problem.name} AC`")
    with locked(problem.root, "files"):
        edit_text(problem.settings_file, _with_status)


def _with_status(text: str) -> str:
    document = tomlkit.parse(text)
    document["status"] = "solved"
    return tomlkit.dumps(document)
