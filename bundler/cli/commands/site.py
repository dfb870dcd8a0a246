"""`cp site`: write a static site of the archive."""

from pathlib import Path
from typing import Annotated

import typer

from bundler.archive.problem import Problem
from bundler.archive.root import require_archive
from bundler.base.diagnostics import UserError
from bundler.cli.output import note, printable, progress, report


def command(
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="DIR", help="By default, _site/ in the archive."),
    ] = None,
) -> None:
    """Write a site for browsing the archive, with no server needed."""
    from bundler.site.generate import DEFAULT_FOLDER, Site

    archive = require_archive(Path.cwd())
    folder = output or archive.root / DEFAULT_FOLDER
    site = Site(archive, folder, _is_current)
    count = sum(1 for _ in progress(site.write(), "Writing pages", len(site.problems)))
    report(site.warnings)
    if site.stale:
        more = f" and {len(site.stale) - 1:,} more" if len(site.stale) > 1 else ""
        note(printable(f"marked as out of date: the bundle of {site.stale[0]}{more}"))
        note("run `cp build --all`, then `cp site` again")
    address = (folder / "index.html").resolve().as_uri()
    print(printable(f"{count:,} problem{'s' * (count != 1)}: {address}"))


def _is_current(problem: Problem, bundle: Path) -> bool:
    from bundler.workflow.build import Build

    try:
        return Build(problem).is_written(bundle)
    except UserError:  # it no longer builds
        return False
