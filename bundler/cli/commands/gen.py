"""`cp gen`: draft gen.py from the statement, the samples and the solution."""

from pathlib import Path
from typing import Annotated

import typer

from bundler.archive.targets import resolve_one
from bundler.base.diagnostics import UsageError, short_path
from bundler.base.files import decode
from bundler.cli import options as shared
from bundler.cli.output import note, printable, report
from bundler.cli.pasting import END, paste
from bundler.cli.views.drafts import understood
from bundler.generate.draft.typed import SIGNS, parse_bounds
from bundler.run.runner import open_runner
from bundler.workflow.build import Build
from bundler.workflow.full_size.gen import draft_generator
from bundler.workflow.setup import WithoutChecker


def command(
    arguments: Annotated[
        list[str] | None,
        typer.Argument(metavar="[TARGET] [NAME=HIGH | NAME=LOW..HIGH ...]", show_default=False),
    ] = None,
    is_pasted: Annotated[
        bool, typer.Option("--paste", help="Read the statement from the terminal, or a pipe.")
    ] = False,
    python: shared.Python = None,
    include: shared.Include = None,
) -> None:
    """Draft gen.py from the statement, the samples and how the solution reads them.

    The statement is that of an imported page, of notes.md, or of --paste. Typed bounds win over
    it: cp gen 1900A t=1e4 n=2e5 a=-1e9..1e9. sum=1e6 bounds the sum of n over the test cases.
    """
    words = arguments or []
    targets = [word for word in words if not SIGNS.search(word) or "/" in SIGNS.split(word)[0]]
    if len(targets) > 1:
        hint = "a bound is one word, as in n=2e5, or is quoted, as in 'n <= 2e5'"
        raise UsageError.of("bad-bound", f"'{targets[1]}' is neither the target nor a bound", hint)
    bounds = parse_bounds(word for word in words if word not in targets)
    problem = resolve_one(targets[0] if targets else None, Path.cwd())
    build = Build(problem, shared.build_options(python, None, None, include))
    pasted = None
    if is_pasted:
        pasted = decode(
            paste(f"Paste the statement, then press {END} on a new line.", "cp gen --paste"), None
        )
    with open_runner() as runner, runner.folder() as folder:
        drafted = draft_generator(WithoutChecker(build, folder), runner, bounds, pasted)
    print(printable(drafted.draft.text))
    print(*map(printable, understood(drafted)), sep="\n", flush=True)
    report(drafted.warnings)
    tried = drafted.draft.tried and not drafted.draft.failures
    proof = f"; the solution ran on {drafted.draft.tried} of its inputs" if tried else ""
    print(printable(f"Wrote {short_path(drafted.path)}{proof}"))
    if drafted.has_gaps:
        raise typer.Exit(1)
    note("next: `cp bench` runs it at full size, and `cp stress` against brute.py")
