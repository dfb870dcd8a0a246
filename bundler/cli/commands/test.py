"""`cp test`: run the modular and the bundled version on every case."""

from pathlib import Path
from typing import Annotated

import typer

from bundler.archive.problem import all_problems
from bundler.archive.root import require_archive
from bundler.base.diagnostics import UsageError
from bundler.cli import options as shared
from bundler.cli.testing import Session, ready_runner
from bundler.run.runner import open_runner
from bundler.workflow.build import Build
from bundler.workflow.test import TestRun


def command(
    target: shared.Target = None,
    everything: Annotated[bool, typer.Option("--all", help="Test the whole archive.")] = False,
    case: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Run only this case; may be repeated.")
    ] = None,
    full: Annotated[
        bool, typer.Option("--full", help="Run the full test set in tests/ too, and sum it up.")
    ] = False,
    time_limit: shared.TimeLimit = None,
    python: shared.Python = None,
    judge: shared.Judge = None,
    runtime: shared.Runtime = None,
    include: shared.Include = None,
    no_tune: shared.NoTune = False,
    without: shared.Without = None,
    jobs: shared.Jobs = None,
    watch: Annotated[
        bool,
        typer.Option(
            "--watch", help="Test on every save; with a contest or no target, of any solution."
        ),
    ] = False,
    debug: Annotated[
        bool,
        typer.Option(
            "--debug", help="Run the modular version alone, with DEBUG true; show all output."
        ),
    ] = False,
    profile: Annotated[
        bool,
        typer.Option("--profile", help="Show the hottest lines of the slowest case, or of --case."),
    ] = False,
    rerun: Annotated[
        bool, typer.Option("--rerun", help="With --all, do not skip what passed before.")
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Build what the judge would refuse; implies --rerun.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Run a solution on its cases, as written and as bundled."""
    if everything and (target or watch):
        clash = "a target" if target else "--watch"
        raise UsageError.of("usage", f"--all does not go with {clash}", "leave one of them out")
    if profile and (everything or debug):
        message = f"--profile does not go with {'--all' if everything else '--debug'}"
        raise UsageError.of("usage", message, "leave one of them out")
    with ready_runner(jobs) as runner:
        options = shared.build_options(
            python, judge, runtime, include, no_tune, force, time_limit, without
        )
        session = Session(runner, options, case or (), full, debug, as_json, profile)
        if watch:
            from bundler.archive.watched_targets import watched
            from bundler.cli.watch import keep_testing

            keep_testing(session.one, *watched(target, Path.cwd()), clear=not as_json)
        if everything:
            ok = session.many(all_problems(require_archive(Path.cwd())), skip=not (rerun or force))
        else:
            ok = session.target(target)
    raise typer.Exit(0 if ok else 1)


def test_one(build: Build) -> TestRun:
    """Test one problem on every case that it has, and print the report, as `cp test` does.

    With --force no failure would stop what follows, so nobody need wait for a full test set.
    """
    full = not build.options.force and build.problem.has_full_set
    with open_runner() as runner:
        return Session(runner, full=full).test(build)
