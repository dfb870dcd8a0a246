"""`cp mark`: record a verdict by hand."""

from pathlib import Path
from typing import Annotated

import typer

from bundler.archive.submissions import mark, path_of
from bundler.archive.targets import resolve_one
from bundler.archive.verdicts import PENDING, TITLES, Submission, timestamp, verdict_code
from bundler.base.diagnostics import UsageError, did_you_mean, short_path
from bundler.cli.views.submission import show_line, show_verdict

_CODES = [code for code in TITLES if code != PENDING]
_MOST = 10**9


def command(
    target: Annotated[str, typer.Argument(help="A problem's id, URL or folder, or a .py file.")],
    verdict: Annotated[str, typer.Argument(help=f"{', '.join(_CODES)}.")],
    time: Annotated[
        int | None, typer.Option(metavar="MS", min=0, max=_MOST, help="The judge's time.")
    ] = None,
    memory: Annotated[
        int | None, typer.Option(metavar="KB", min=0, max=_MOST, help="The judge's memory.")
    ] = None,
) -> None:
    """Record the verdict that a judge gave."""
    code = "AC" if verdict.upper() == "OK" else verdict_code(verdict)
    if not code or code == PENDING:
        hint = f"{did_you_mean(verdict, _CODES)} the verdicts are {', '.join(_CODES)}".lstrip()
        raise UsageError.of("unknown-verdict", f"there is no verdict '{verdict}'", hint)
    problem = resolve_one(target, Path.cwd(), guess="nothing")
    marked = mark(problem, Submission(timestamp(), code, time_ms=time, memory_kb=memory))
    show_line("Problem", problem.name)
    show_verdict(marked)
    if marked.file:
        show_line("For", marked.file)
    show_line("Kept in", short_path(path_of(problem)))
