"""`cp run`: the modular version on the terminal's own streams, with DEBUG true and no limits."""

import signal
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from bundler.archive.targets import resolve_one
from bundler.base.files import for_display
from bundler.cli import options as shared
from bundler.cli.output import note, paint, printable
from bundler.cli.views.verdicts import choice
from bundler.run.runner import describe_status
from bundler.workflow.build import Build
from bundler.workflow.case_selection import select_case
from bundler.workflow.run import run_by_hand, runs_as_cpp
from bundler.workflow.setup import Setup


def command(
    target: shared.Target = None,
    case: Annotated[
        str | None, typer.Option(metavar="NAME", help="Give it this case as its input.")
    ] = None,
    pdb: Annotated[bool, typer.Option("--pdb", help="Stop in the debugger at a crash.")] = False,
    python: shared.Python = None,
    judge: shared.Judge = None,
    runtime: shared.Runtime = None,
    include: shared.Include = None,
) -> None:
    """Run a solution on a case or on this terminal's input, with DEBUG true."""
    problem = resolve_one(target, Path.cwd())
    problem.require_solution()
    chosen = None if case is None else select_case(problem, case)
    build = Build(problem, shared.build_options(python, judge, runtime, include))
    with tempfile.TemporaryDirectory(prefix="cpkit-") as scratch:
        setup = Setup(build, Path(scratch), debug=True)
        input = f": case {chosen.name}" if chosen else ": type its input" * sys.stdin.isatty()
        is_cpp = runs_as_cpp(setup, pdb)
        if is_cpp:
            _ = setup.traced  # a refusal comes before the call for input
        if input or problem.chosen_as:
            how = "as C++, with DEBUG false" if is_cpp else f"on {setup.python}"
            heading = f"{problem.label}{choice(problem)} {how}{input}"
            note(paint(printable(heading), "dim", sys.stderr))
        # Ctrl-C is the solution's: its traceback shows where it was stuck.
        signal.signal(signal.SIGINT, lambda *_: None)
        status, ruling, output, traceback = run_by_hand(setup, chosen, pdb)
    sys.stdout.buffer.write(output)
    if traceback:
        note(printable(for_display(traceback).rstrip()))
    if status < 0 and -status not in (signal.SIGINT, signal.SIGPIPE):
        note(describe_status(status))
    if ruling:
        remarks = for_display(ruling.remarks).rstrip()
        note(printable(f"{ruling.cause or 'the interactor accepted it'}\n{remarks}".rstrip()))
        status = status or int(ruling.verdict != "AC")
    raise typer.Exit(128 - status if status < 0 else status)
