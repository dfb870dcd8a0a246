"""What `list` and `stats` share: the filters, and the search that applies them."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, get_args

import typer

from bundler.archive.metadata import ShownStatus
from bundler.archive.problem import judge_folders
from bundler.archive.root import Archive, require_archive
from bundler.archive.search.index import SHARDS, Index
from bundler.archive.search.query import Order, Query, RatingRange, judge_spellings, tag_key
from bundler.archive.search.record import Entry
from bundler.base.diagnostics import UsageError, did_you_mean
from bundler.base.judges import find_judge
from bundler.cli.output import note, printable, progress, report

STATUSES = get_args(ShownStatus)
_PATIENCE = 1.0  # seconds

_Shard = list[tuple[Entry, bytes]]

Words = Annotated[
    list[str] | None,
    typer.Argument(help="Text that must all be in the id, title, tags, notes or code."),
]
Judges = Annotated[
    list[str] | None, typer.Option("--judge", metavar="J", help="On this judge. Repeat for any.")
]
Tags = Annotated[
    list[str] | None, typer.Option("--tag", metavar="TAG", help="With this tag. Repeat for all.")
]
Rating = Annotated[
    str | None, typer.Option("--rating", metavar="RANGE", help="1600, 1600-2000, 1600- or -2000.")
]
Statuses = Annotated[
    list[str] | None,
    typer.Option("--status", metavar="STATUS", help=f"{', '.join(STATUSES)}. Repeat for any."),
]
Uses = Annotated[
    list[str] | None,
    typer.Option("--uses", metavar="NAME", help="Importing this symbol or module. Repeat for all."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def find(
    words: Words,
    judges: Judges,
    tags: Tags,
    rating: Rating,
    statuses: Statuses,
    uses: Uses,
    order: Order | None = None,
    indirect: bool = False,
) -> list[Entry]:
    """Search the archive that holds the working folder. If nothing is found, say so."""
    archive = require_archive(Path.cwd())
    query = Query(
        words or (),
        [folder for name in judges or () for folder in _judge_folders(archive, name)],
        tags or (),
        None if rating is None else RatingRange.parse(rating),
        [_status(name) for name in statuses or ()],
        uses or (),
        judge_spellings(archive.judges) if words else {},
    )
    everything: list[Entry] = []
    found: list[Entry] = []
    shards = _shards(archive)
    for shard in _with_all_uses(shards, archive, indirect) if uses or indirect else shards:
        everything += [entry for entry, _ in shard]
        found += [entry for entry, text in shard if query.matches(entry, text)]
    if not found:
        note(printable(_explain_nothing(query, everything)))
    return query.ordered(found, order)


def _with_all_uses(shards: Iterator[_Shard], archive: Archive, indirect: bool) -> Iterator[_Shard]:
    """Add what is used through a re-export, and with `indirect` what the library calls in turn."""
    from bundler.archive.search.library_uses import LibraryUses

    library = LibraryUses(archive)

    def widened(entry: Entry) -> Entry:
        called = library.through(entry.uses) if indirect else ()
        return entry._replace(uses=sorted({*library.with_origins(entry.uses), *called}))

    for shard in shards:
        yield [(widened(entry), text) for entry, text in shard]


def _shards(archive: Archive) -> Iterator[_Shard]:
    """Read the index, behind a progress bar only if that proves slow: most searches are not."""
    shards, start = Index(archive, report).shards(), time.monotonic()
    for done, shard in enumerate(shards, 1):
        yield shard
        if time.monotonic() - start > _PATIENCE:
            yield from progress(shards, "Indexing", SHARDS - done)


def _judge_folders(archive: Archive, name: str) -> list[str]:
    """Find a judge by its folder or its profile's name, in any letter case."""
    folders = judge_folders(archive)
    if name.lower() not in map(str.lower, folders):
        name = find_judge(archive.judges, name).key
    return [folder for folder in folders if folder.lower() == name.lower()] or [name]


def _status(name: str) -> str:
    if name.lower() not in STATUSES:
        hint = did_you_mean(name, STATUSES) or f"the statuses are {', '.join(STATUSES)}"
        raise UsageError.of("unknown-status", f"there is no status '{name}'", hint)
    return name.lower()


def _explain_nothing(query: Query, entries: Sequence[Entry]) -> str:
    if not entries:
        return (
            "The archive has no problems yet. Add some with `cp new`, `cp listen` or `cp import`."
        )
    tags = {tag_key(tag) for entry in entries for tag in entry.tags}
    symbols = {part for entry in entries for name in entry.uses for part in name.split(".")}
    for kind, asked, known in (("tag", query.tags, tags), ("symbol", query.uses, symbols)):
        for name in asked:
            if tag_key(name) not in map(tag_key, known) and (hint := did_you_mean(name, known)):
                return f"No problem has the {kind} '{name}'; {hint}"
    return "No problem matches."
