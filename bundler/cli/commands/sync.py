"""`cp sync`: fill the archive from the user's history on Codeforces and AtCoder."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bundler.archive.root import Archive, require_archive
from bundler.base.diagnostics import Diagnostic, UsageError, UserError
from bundler.base.judges import Judge, find_judge
from bundler.cli.output import progress, report
from bundler.cli.views.columns import one_line

if TYPE_CHECKING:
    from bundler.submit.sync import Change, Sync

_MOST_LISTED = 20


def command(
    judges: Annotated[
        list[str] | None, typer.Argument(help="By default, each judge that has your handle.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would change.")] = False,
    existing: Annotated[
        bool, typer.Option("--existing", help="Add no problems that the archive lacks.")
    ] = False,
    full: Annotated[bool, typer.Option("--full", help="Download everything again.")] = False,
) -> None:
    """Fetch your verdicts, and missing titles, ratings and tags."""
    from bundler.submit.sync import Sync  # httpx comes with it

    archive, ok = require_archive(Path.cwd()), True
    for judge in _chosen(archive, judges or ()):
        try:
            ok &= _run(Sync(archive, judge, dry_run, full), judge, dry_run, existing)
        except UserError as error:  # the other judge may still answer
            report(error.diagnostics)
            ok = False
    raise typer.Exit(0 if ok else 1)


def _chosen(archive: Archive, names: Sequence[str]) -> list[Judge]:
    from bundler.submit.sync import HISTORIES

    named = {judge.key: judge for judge in (find_judge(archive.judges, name) for name in names)}
    for judge in named.values():
        if judge.key not in HISTORIES:
            hint = f"it works with {' and '.join(HISTORIES)}; `cp mark` records other verdicts"
            raise UsageError.of("no-route", f"there is no way to sync with {judge.name}", hint)
        if not judge.handle:
            raise UsageError.of("no-handle", f"{judge.name} has no handle set", judge.handle_hint)
    usual = [judge for judge in archive.judges.values() if judge.key in HISTORIES]
    if chosen := list(named.values()) or [judge for judge in usual if judge.handle]:
        return chosen
    hint = "; or ".join(judge.handle_hint for judge in usual)
    raise UsageError.of("no-handle", "no judge has a handle set", hint)


def _run(sync: "Sync", judge: Judge, dry_run: bool, existing: bool) -> bool:
    """Go on after a failure that spares the rest, and tell whether there was none."""
    _show_download(sync.download(), judge.name)
    items, changes = sync.items(add_problems=not existing), []
    errors: list[Diagnostic] = []
    try:
        sync.look_up(items)
    except UserError as error:
        hint = "some titles and ratings are missing for now; the next `cp sync` asks again"
        errors += (each._replace(hint=hint) for each in error.diagnostics)
    for item in progress(items, f"Filing {judge.name}", len(items)):
        try:
            if change := sync.file(item):
                changes.append(change)
        except UserError as error:
            errors += error.diagnostics
    if sync.unreadable:
        count = _count(sync.unreadable, "submission")
        message = f"left out {count} that {judge.name} gave with no id, time or problem"
        report([Diagnostic("bad-reply", message, severity="warning")])
    _show_changes(changes, dry_run)
    print(f"{judge.name}: {_count(len(sync.attempts), 'submission')}; {_summary(changes, dry_run)}")
    report(errors)
    return not errors


def _show_download(counts: Iterator[int], name: str) -> None:
    """No service tells how many there are, so the bar has no end."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress

    columns = "Asking {task.description}", BarColumn(), "{task.completed:,} submissions"
    hidden = not sys.stderr.isatty()
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=hidden) as bar:
        task = bar.add_task(name, total=None)
        for count in counts:
            bar.update(task, completed=count)


def _show_changes(changes: Sequence["Change"], everything: bool) -> None:
    shown = changes if everything else changes[:_MOST_LISTED]
    for change in shown:
        gains = [_count(change.submissions, "submission")] * bool(change.submissions)
        status = f" ({change.status})" if change.status else ""
        kind = "new" if change.is_new else "updated"
        name = one_line(change.problem.name)
        print(f"{kind:<9}{name}{status}: {', '.join([*gains, *change.facts])}")
    if len(shown) < len(changes):
        print(f"and {len(changes) - len(shown):,} more")


def _summary(changes: Sequence["Change"], dry_run: bool) -> str:
    if not changes:
        return "nothing new"
    new = sum(change.is_new for change in changes)
    counts = f"{_count(new, 'problem')} added, {len(changes) - new:,} updated"
    return counts + " (dry run: nothing was written)" * dry_run


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
