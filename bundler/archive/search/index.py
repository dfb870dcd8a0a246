"""The index: every problem's entry and searched text, checked against the files at each use.

Problems are spread over shards by a hash of their names, so an edit rewrites one small file and an
interrupted run keeps what it finished. A shard is a checksum line, a line of JSON, and one line of
text for each problem. It holds no absolute path.
"""

import json
import os
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from bundler.archive.problem import Problem, is_problem_folder, judge_folders
from bundler.archive.root import Archive
from bundler.archive.search.record import Entry, read_record, record_files
from bundler.base.cache import tool_digest
from bundler.base.diagnostics import Diagnostic, UserError
from bundler.base.files import blaming, write_atomic

SHARDS = 64
# A file that changed this lately could change again and keep its time: FAT counts in steps of 2 s.
SETTLING_NS = 2 * 10**9

Warn = Callable[[Sequence[Diagnostic]], None]


class _Row(NamedTuple):
    entry: Entry
    files: Sequence[str]
    stamp: int | None
    text: bytes


class Index:
    def __init__(self, archive: Archive, warn: Warn) -> None:
        self._archive, self._warn = archive, warn
        self._solutions = str(archive.solutions)  # pathlib is too slow for 100,000 files

    def shards(self) -> Iterator[list[tuple[Entry, bytes]]]:
        """Yield each of the SHARDS groups of problems, with their searched text as UTF-8."""
        groups: list[list[str]] = [[] for _ in range(SHARDS)]
        for name in _folder_names(self._archive):
            groups[crc32(os.fsencode(name)) % SHARDS].append(name)
        for number, names in enumerate(groups):
            rows = self._refresh(self._archive.cache.folder / "index" / str(number), names)
            yield [(row.entry, row.text) for row in rows]

    def _refresh(self, shard: Path, names: Iterable[str]) -> Iterable[_Row]:
        stored = _load(shard)
        rows = {}
        for name in names:
            row = stored.get(name)
            if not row or row.stamp != _stamp(f"{self._solutions}/{name}", row.files):
                row = self._read(name)
            if row:
                rows[name] = row
        lasting = {name: row for name, row in rows.items() if row.stamp is not None}
        if lasting != stored:
            _save(shard, lasting.values())
        return rows.values()

    def _read(self, name: str) -> _Row | None:
        """Read a problem afresh. A row with no stamp is not stored, so its warnings come again."""
        folder = f"{self._solutions}/{name}"
        if not is_problem_folder(folder):
            return None
        files, stamp = [], None
        with suppress(OSError):  # the record reports it
            files = record_files(folder)
            stamp = _stamp(folder, files, time.time_ns())  # first, in case of an edit meanwhile
        record = read_record(Problem.in_archive(self._archive, *name.split("/")))
        self._warn(record.warnings)
        text = record.searched_text.encode(errors="surrogateescape") + b"\n"
        return _Row(record.entry, files, None if record.warnings else stamp, text)


def _folder_names(archive: Archive) -> Iterator[str]:
    """Yield `judge/id` for each folder that may be a problem, quickly and in no order."""
    for judge in judge_folders(archive):
        folder = archive.solutions / judge
        with blaming(folder, "read"), os.scandir(folder) as entries:
            for entry in entries:
                if entry.is_dir() and not entry.name.startswith((".", "__")):
                    yield f"{judge}/{entry.name}"


def _stamp(folder: str, files: Sequence[str], now: int | None = None) -> int | None:
    """Sum up the state of a folder and its files; None if one is gone, or changed just `now`.

    The folder's own time shows that a file came or went. The change time shows an edit even when
    the modification time was put back, as `cp -p` and `rsync -t` do.
    """
    facts: list[int] = []
    try:
        for name in ("", *files):
            state = os.stat(f"{folder}/{name}")
            facts += state.st_mtime_ns, state.st_ctime_ns, state.st_size
    except OSError:
        return None
    if now and any(abs(now - fact) < SETTLING_NS for fact in facts):
        return None
    return hash(tuple(facts))


def _checksum(lines: Iterable[bytes]) -> bytes:
    total = 0
    for line in lines:
        total = crc32(line, total)
    return f"{tool_digest()} {total}\n".encode()


def _load(shard: Path) -> dict[str, _Row]:
    """Return no rows for a shard that is missing, damaged or from another version of the tool."""
    try:
        with shard.open("rb", buffering=1 << 18) as file:
            checksum, lines = file.readline(), file.readlines()
    except OSError:
        return {}
    if not lines or checksum != _checksum(lines):
        return {}
    return {
        f"{entry[0]}/{entry[1]}": _Row(Entry._make(entry), files, stamp, text)
        for (entry, files, stamp), text in zip(json.loads(lines[0]), lines[1:], strict=True)
    }


def _save(shard: Path, rows: Collection[_Row]) -> None:
    head = json.dumps([(row.entry, row.files, row.stamp) for row in rows], separators=(",", ":"))
    lines = [f"{head}\n".encode(), *(row.text for row in rows)]
    with suppress(UserError):  # a read-only archive still works, only slower
        write_atomic(shard, b"".join([_checksum(lines), *lines]))
