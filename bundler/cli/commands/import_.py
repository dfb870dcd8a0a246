"""cp import"""

import os
from collections import Counter
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bundler.archive.root import require_archive
from bundler.base.diagnostics import Diagnostic, UsageError, UserError
from bundler.base.files import blaming
from bundler.base.judges import find_judge
from bundler.cli.output import progress, report
from bundler.cli.views.imported import counted, describe, warnings_of
from bundler.intake.disk.discovery import Job, discover
from bundler.intake.disk.readers import note_if_unplaced
from bundler.intake.disk.survey import survey
from bundler.intake.identify import Namer, typed_address
from bundler.intake.incoming_problem import Unrecognised
from bundler.intake.store import Store

_OUTCOMES = ("new", "updated", "unchanged", "skipped", "failed")
_PROBLEM_SUFFIXES = (".py", ".md", ".html", ".htm", ".zip", ".kpp", ".prob")


def command(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", readable=False)],
    judge: Annotated[
        str | None, typer.Option(metavar="J", help="The judge, for names that do not tell it.")
    ] = None,
    as_: Annotated[
        str | None,
        typer.Option("--as", metavar="ID", help="File it all as this problem: an id or a URL."),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would happen, and change nothing.")
    ] = False,
) -> None:
    """Bring in saved pages, problem packages, other tools' folders, solutions and write-ups.

    Nothing is run, moved or overwritten, so repeating it is safe.
    """
    archive = require_archive(Path.cwd())
    chosen = find_judge(archive.judges, judge) if judge else None
    forced = typed_address(as_, archive.judges, chosen) if as_ else None
    namer = Namer(archive.judges, chosen, forced)
    paths = [Path(os.path.abspath(path)) for path in paths]
    jobs, namer = survey(discover(paths, namer, archive), paths, namer)
    if forced and sum(map(_may_be_a_problem, jobs)) > len(paths):
        hint = "name that problem's own files or folder"
        raise UsageError.of("several-problems", "--as is for one problem, and here are more", hint)
    log = _Log()
    with TemporaryDirectory(prefix="cpkit-") if dry_run else nullcontext() as rehearsal:
        store = Store(archive, Path(rehearsal) if rehearsal else None)
        for job in progress(jobs, "Importing", len(jobs)):
            _run(job, namer, store, log)
    for line in log.lines:
        print(line)
    report(log.rarest_last)
    print(f"{log.summary} (dry run: nothing was written)" if dry_run else log.summary)
    if log.tally["failed"] or log.tally.total() == log.tally["skipped"]:
        raise typer.Exit(1)


@dataclass
class _Log:
    """Shown at the end, so that warnings stand beside the summary and do not scroll away."""

    lines: list[str] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    tally: Counter[str] = field(default_factory=Counter)

    @property
    def rarest_last(self) -> list[Diagnostic]:
        """A thousand empty files must not bury the one that failed."""
        kinds = Counter(each.code for each in self.diagnostics)
        return sorted(self.diagnostics, key=lambda each: (-kinds[each.code], each.code))

    @property
    def summary(self) -> str:
        counts = [
            f"{self.tally[outcome]} {outcome}" for outcome in _OUTCOMES if self.tally[outcome]
        ]
        if warnings := sum(diagnostic.severity == "warning" for diagnostic in self.diagnostics):
            counts.append(counted(warnings, "warning"))
        return ", ".join(counts) or "nothing to import"


def _run(job: Job, namer: Namer, store: Store, log: _Log) -> None:
    try:
        with blaming(job.path, "import"):
            for arrival in job.read(namer):
                receipt = store.file(arrival)
                if receipt.is_new:
                    note_if_unplaced(arrival, namer)
                log.tally[receipt.outcome] += 1
                log.diagnostics += warnings_of(receipt, arrival)
                if receipt.outcome != "unchanged" or job.is_named:
                    log.lines.append(describe(receipt, arrival))
    except UserError as error:
        if job.is_named or not isinstance(error, Unrecognised):
            log.tally["failed"] += 1
            log.diagnostics += error.diagnostics
            return
        log.tally["skipped"] += 1
        if _may_be_a_problem(job):
            log.diagnostics += [d._replace(severity="warning") for d in error.diagnostics]


def _may_be_a_problem(job: Job) -> bool:
    """Tell what the user would miss from the C++ files and READMEs that lie around."""
    if job.path.name.lower().startswith(("_", "readme")):
        return False
    return job.path.suffix.lower() in _PROBLEM_SUFFIXES or job.path.is_dir()
