"""`cp site`: write a static site of the archive."""

from pathlib import Path
from typing import Annotated

import typer

from bundler.archive.problem import Problem
from bundler.archive.root import require_archive
from bundler.cli.output import printable, progress, report
from bundler.site.bundles import OfferedBundle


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
    site = Site(archive, folder, _build)
    count = sum(1 for _ in progress(site.write(), "Writing pages", len(site.problems)))
    report(site.warnings)
    address = (folder / "index.html").resolve().as_uri()
    print(printable(f"{count:,} problem{'s' * (count != 1)}: {address}"))


def _build(problem: Problem) -> OfferedBundle:
    from bundler.workflow.build import Build

    build = Build(problem)
    return OfferedBundle(build.dist_path.name, build.bundle.text)
