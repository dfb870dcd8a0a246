"""`cp run`: the modular version on the terminal's own streams, with DEBUG true and no limits."""

import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import typer

from bundler.archive.targets import resolve_one
from bundler.cli import options as shared
from bundler.cli.output import note, paint
from bundler.grade.runner import describe_status
from bundler.workflow.build import Build
from bundler.workflow.setup import Setup


def command(
    target: shared.Target = None,
    python: shared.Python = None,
    judge: shared.Judge = None,
    runtime: shared.Runtime = None,
    include: shared.Include = None,
) -> None:
    """Run a solution on this terminal's input, with DEBUG true."""
    problem = resolve_one(target, Path.cwd())
    problem.require_solution()
    build = Build(problem, shared.build_options(python, judge, runtime, include))
    with tempfile.TemporaryDirectory(prefix="cpkit-") as scratch:
        setup = Setup(build, Path(scratch), debug=True)
        program = setup.by_hand
        if sys.stdin.isatty():
            prompt = f"{problem.name} on {setup.python}: type its input"
            note(paint(prompt, "dim", sys.stderr))
        # Ctrl-C is the solution's: its traceback shows where it was stuck.
        signal.signal(signal.SIGINT, lambda *_: None)
        status = subprocess.call(program.python + program.argv, cwd=problem.folder, env=program.env)
    if status < 0 and -status not in (signal.SIGINT, signal.SIGPIPE):
        note(describe_status(status))
    raise typer.Exit(128 - status if status < 0 else status)
