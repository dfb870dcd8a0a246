"""`cp mark`: record a verdict by hand."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from bundler.archive.problem import SOLUTION, Problem, all_problems
from bundler.archive.root import require_archive
from bundler.archive.stated_status import state_solved
from bundler.archive.submissions import mark, path_of
from bundler.archive.targets import resolve_one, resolve_target
from bundler.archive.verdicts import PENDING, TITLES, Submission, timestamp, verdict_code
from bundler.base.diagnostics import UsageError, UserError, did_you_mean, short_path
from bundler.cli.output import progress, report
from bundler.cli.views.submission import show_line, show_verdict

_SOLVED = "solved"
_CODES = [code for code in TITLES if code != PENDING]
_MOST = 10**9


def command(
    target: Annotated[str, typer.Argument(help="A problem's id, URL or folder, or a .py file.")],
    verdict: Annotated[
        str | None,
        typer.Argument(help=f"{', '.join(_CODES)}; or {_SOLVED}, which records no submission."),
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="`cp mark --all solved` marks each unjudged problem.")
    ] = False,
    time: Annotated[
        int | None, typer.Option(metavar="MS", min=0, max=_MOST, help="The judge's time.")
    ] = None,
    memory: Annotated[
        int | None, typer.Option(metavar="KB", min=0, max=_MOST, help="The judge's memory.")
    ] = None,
) -> None:
    """Record the verdict that a judge gave, or state that a problem is solved."""
    if everything:
        if verdict is not None or target.lower() != _SOLVED:
            raise UsageError.of(
                "usage", "--all takes no target or verdict", "run `cp mark --all solved`"
            )
        _state_all_solved(all_problems(require_archive(Path.cwd())))
    elif verdict is None:
        raise UsageError.of("usage", "give a problem and a verdict", "as in `cp mark 1866L AC`")
    elif verdict.lower() != _SOLVED:
        _record(target, verdict, time, memory)
    elif len(problems := resolve_target(target, Path.cwd(), guess="nothing")) > 1:
        _state_all_solved(problems)
    else:
        state_solved(problems[0])
        show_line("Problem", problems[0].name)
        show_line("Status", _SOLVED)


def _state_all_solved(problems: Sequence[Problem]) -> None:
    marked = failures = 0
    for problem in progress(problems, "Marking", len(problems)):
        try:
            if problem.status == "unjudged":
                state_solved(problem)
                marked += 1
        except UserError as error:
            report(error.diagnostics)
            failures += 1
    print(f"{marked:,} unjudged problem{'s' * (marked != 1)} marked as {_SOLVED}")
    raise typer.Exit(1 if failures else 0)


def _record(target: str, verdict: str, time: int | None, memory: int | None) -> None:
    code = verdict_code(verdict)
    if not code or code == PENDING:
        hint = f"{did_you_mean(verdict, _CODES)} the verdicts are {', '.join(_CODES)}".lstrip()
        raise UsageError.of("unknown-verdict", f"there is no verdict '{verdict}'", hint)
    problem = resolve_one(target, Path.cwd(), guess="nothing")
    names_a_solution = problem.is_variant or Path(target).stem == Path(SOLUTION).stem
    given = Submission(timestamp(), code, time_ms=time, memory_kb=memory)
    marked = mark(problem, given, of_any_solution=not names_a_solution)
    show_line("Problem", problem.name)
    show_verdict(marked)
    if marked.file:
        show_line("For", marked.file)
    show_line("Kept in", short_path(path_of(problem)))
