"""`cp submit`: test, then copy the bundle for a paste, or send it and show the verdict."""

from pathlib import Path
from typing import Annotated

import typer

from bundler.archive.targets import resolve_one
from bundler.archive.verdicts import ACCEPTED
from bundler.base.diagnostics import short_path
from bundler.cli import options as shared
from bundler.cli.browser import show_page
from bundler.cli.clipboard import copy_bundle
from bundler.cli.commands.test import test_one
from bundler.cli.output import report
from bundler.cli.views.submission import show_line
from bundler.submit.attribution import warnings_for_bundle
from bundler.submit.model import Job
from bundler.submit.prepare_job import destination_of, for_tested_runtime, job_of, language_mismatch
from bundler.workflow.build import Build
from bundler.workflow.full_size.last_bench import failed_bench


def command(
    target: shared.Target = None,
    python: shared.Python = None,
    judge: shared.Judge = None,
    runtime: shared.Runtime = None,
    include: shared.Include = None,
    no_tune: shared.NoTune = False,
    without: shared.Without = None,
    force: Annotated[
        bool, typer.Option("--force", help="Go on though a case fails or the judge would refuse.")
    ] = False,
    no_open: Annotated[bool, typer.Option("--no-open", help="Only print the page.")] = False,
    send: Annotated[
        bool | None,
        typer.Option("--send/--no-send", help="Send it to the judge, and show the verdict."),
    ] = None,
    wait: Annotated[
        bool, typer.Option("--wait", help="On Codeforces, show the verdict of what you paste.")
    ] = False,
    again: Annotated[
        bool, typer.Option("--again", help="Send a text that may have arrived already.")
    ] = False,
) -> None:
    """Test, then copy the bundle and open the submit page, or send it."""
    options = shared.build_options(python, judge, runtime, include, no_tune, force, without=without)
    build = Build(resolve_one(target, Path.cwd(), guess="nothing"), options)
    destination = destination_of(build)
    send = destination.judge.send if send is None else send
    if not (send or wait):
        job = _tested_job(build)
        copy_bundle(job.text, job.kept)
        show_page(destination.page, no_open)
        return

    from bundler.cli.sending import Sending  # httpx comes with these
    from bundler.submit.routes import choose_routes

    routes = choose_routes(destination, send, wait)
    job = _tested_job(for_tested_runtime(build) if routes.direct else build)
    judged = Sending(destination, job, wait, again, no_open).run(routes)
    raise typer.Exit(0 if judged and judged.verdict == ACCEPTED else 1)


def _tested_job(build: Build) -> Job:
    test_run = test_one(build)
    report(failed_bench(build))
    job = job_of(test_run)
    report(warnings_for_bundle(build))
    show_line("Language", job.language, "bold", language_mismatch(test_run))
    show_line("Kept as", short_path(job.kept))
    return job
