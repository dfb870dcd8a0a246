"""The arguments that the commands which run a solution have in common."""

import math
from pathlib import Path
from typing import Annotated

import typer

from bundler.base.diagnostics import UsageError
from bundler.base.judges import RuntimeName
from bundler.cli.output import announce_compiling, report
from bundler.run.interpreters import named
from bundler.workflow.build import BuildOptions, known_levers

Target = Annotated[
    str | None,
    typer.Argument(help="A problem's id, letter, URL or folder, or a .py file."),
]
Python = Annotated[
    str | None,
    typer.Option(metavar="EXE", help="The interpreter: a path, a command, 'pypy' or '3.12'."),
]
Judge = Annotated[str | None, typer.Option(metavar="NAME", help="Target another judge.")]
Runtime = Annotated[
    RuntimeName | None, typer.Option(case_sensitive=False, help="Target this runtime.")
]
Include = Annotated[
    list[Path] | None,
    typer.Option(
        "--include", "-I", metavar="DIR", exists=True, file_okay=False, help="Import from here too."
    ),
]
NoTune = Annotated[bool, typer.Option("--no-tune", help="Leave the code as it is written.")]
Without = Annotated[
    list[str] | None, typer.Option(metavar="LEVER", help="Withhold one rewrite; may be repeated.")
]
TimeLimit = Annotated[
    float | None, typer.Option(metavar="SECONDS", help="Use this in place of the problem's limit.")
]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", "-j", metavar="N", min=1, max=256, help="Runs at a time; one a core."),
]


def build_options(
    python: str | None,
    judge: str | None,
    runtime: RuntimeName | None,
    include: list[Path] | None,
    no_tune: bool = False,
    force: bool = False,
    time_limit: float | None = None,
    without: list[str] | None = None,
) -> BuildOptions:
    if time_limit is not None and not 0 < time_limit < math.inf:
        message = f"--time-limit must be a number of seconds above zero, not {time_limit:g}"
        raise UsageError.of("usage", message, "for example, --time-limit 2.5")
    return BuildOptions(
        judge=judge,
        runtime=runtime,
        include=tuple(folder.resolve() for folder in include or ()),
        fast_io=not no_tune,
        without=known_levers(without or (), UsageError),
        force=force,
        python=named(python).executable if python else None,
        time_limit=time_limit,
        on_compile=announce_compiling,
        on_write=report,
    )
