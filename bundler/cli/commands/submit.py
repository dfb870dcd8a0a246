"""`cp submit`: everything but the paste and the click, which judges leave to a person."""

import os
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from bundler.archive.ids import judge_of_url, submit_url
from bundler.archive.submissions import keep_submission
from bundler.archive.targets import resolve_one
from bundler.cli import options as shared
from bundler.cli.clipboard import copy_bundle, is_remote
from bundler.cli.commands.test import test_one
from bundler.cli.output import note, paint
from bundler.cli.views.columns import one_line
from bundler.diagnostics import UserError, short_path
from bundler.judges import GENERIC
from bundler.workflow.build import Build


def command(
    target: shared.Target = None,
    python: shared.Python = None,
    judge: shared.Judge = None,
    runtime: shared.Runtime = None,
    include: shared.Include = None,
    no_fast_io: shared.NoFastIO = False,
    force: Annotated[
        bool, typer.Option("--force", help="Go on though a case fails or the judge would refuse.")
    ] = False,
    no_open: Annotated[bool, typer.Option("--no-open", help="Only print the page.")] = False,
) -> None:
    """Test, copy the bundle and open the submit page."""
    options = shared.build_options(python, judge, runtime, include, no_fast_io, force)
    build = Build(resolve_one(target, Path.cwd()), options)
    test_run = test_one(build)
    if not test_run.bundle:
        raise UserError.of("not-submitted", "nothing was copied, as there is no bundle")
    if not (test_run.ok or force):
        message = "nothing was copied, as the test did not pass"
        raise UserError.of("not-submitted", message, "to submit all the same, add --force")

    kept = keep_submission(build.problem, test_run.bundle.text)
    copy_bundle(test_run.bundle.text, kept)
    usual = "PyPy 3" if build.target.runtime_name == "pypy" else "Python 3"
    page = _page(build)
    print(f"Language  {paint(one_line(build.target.runtime.language or usual), 'bold')}")
    print(f"Page      {one_line(page) or 'not known; `url` in problem.toml gives it'}")
    print(f"Kept as   {one_line(short_path(kept))}", flush=True)
    if page and not no_open and _has_browser():
        _open(page)


def _page(build: Build) -> str:
    """Return the submit page, unless it belongs to a judge that the bundle was not built for."""
    problem, key = build.problem, build.target.judge.key
    page = submit_url(replace(problem, judge_key=key) if problem.judge_key == GENERIC else problem)
    owner = judge_of_url(page, problem.judges)
    return "" if build.options.judge and owner and key not in (owner.key, GENERIC) else page


def _has_browser() -> bool:
    """With no desktop, Python would start a text browser in the terminal."""
    desktop = sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
    return bool(os.environ.get("BROWSER")) or (desktop and not is_remote())


def _open(page: str) -> None:
    import webbrowser

    with suppress(webbrowser.Error):
        if webbrowser.open(page):
            return
    note("No browser opened the page; open it yourself, or name one in BROWSER")
