"""What a piece of work read or looked for, so that a change to any of it can be noticed.

    with inputs.recording():
        ...             # `files.read_clean`, `note`, `is_file` and `listing` each add to it
    inputs.changed()    # a save since then, for a test or for --watch
    inputs.digests()    # for the cache; `still_hold` checks them later

A recording covers the thread that opened it.
"""

import hashlib
import os
import re
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

# Cheap, and different after any save: a file's times and size, or the names in a listing.
Stamp = tuple[int | str, ...] | None  # None where there is nothing
Digests = Sequence[tuple[str, str, str]]  # a lookup's two parts, and what it found

_VISIBLE = r"[^.#].*(?<!~)"  # any name but a hidden one or an editor's backup


class Lookup(NamedTuple):
    path: str
    pattern: str = ""  # for a folder's listing: the names that matter, in any letter case

    def stamp(self) -> Stamp:
        try:
            if self.pattern:
                wanted = re.compile(self.pattern, re.IGNORECASE)
                return tuple(sorted(filter(wanted.fullmatch, os.listdir(self.path))))
            status = os.stat(self.path)
        except OSError:
            return None
        is_plain = stat.S_ISREG(status.st_mode)
        return (status.st_mtime_ns, status.st_ctime_ns, status.st_size) if is_plain else ()

    def digest(self) -> str:
        """Unlike a stamp, this is the same after a `touch` or a checkout."""
        if self.pattern or not os.path.isfile(self.path):
            return repr(self.stamp())
        try:
            with open(self.path, "rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
        except OSError:
            return "unreadable"


@dataclass
class Inputs:
    stamps: dict[Lookup, Stamp] = field(default_factory=dict)  # each as it was first seen
    is_complete: bool = True

    @contextmanager
    def recording(self) -> Iterator[None]:
        token = _recordings.set((*_recordings.get(), self))
        try:
            yield
        finally:
            _recordings.reset(token)

    def now(self) -> "Inputs":
        return Inputs({lookup: lookup.stamp() for lookup in self.stamps})

    def changed(self) -> list[Path]:
        """List the files that have been saved, made or deleted since they were first seen."""
        paths: list[Path] = []
        for lookup, then in self.stamps.items():
            if (now := lookup.stamp()) != then:
                names = {*(then or ())} ^ {*(now or ())} if lookup.pattern else {""}
                paths += (Path(lookup.path, str(name)) for name in names or {""})
        return sorted(set(paths))

    def digests(self) -> Digests | None:
        """Describe the contents that the work saw; None if they can no longer be known."""
        digests = [(*lookup, lookup.digest()) for lookup in self.stamps]
        return digests if self.is_complete and not self.changed() else None


_recordings: ContextVar[tuple[Inputs, ...]] = ContextVar("recordings", default=())


def record(lookup: Lookup, stamp: Stamp) -> None:
    for inputs in _recordings.get():
        inputs.stamps.setdefault(lookup, stamp)


def note(*paths: Path) -> None:
    """Call this before reading a file or asking whether it exists."""
    for path in paths if _recordings.get() else ():
        lookup = Lookup(str(path.absolute()))
        record(lookup, lookup.stamp())


def note_unknown() -> None:
    """Say that something else may be read too, as by a program that cannot be observed."""
    for inputs in _recordings.get():
        inputs.is_complete = False


def is_file(path: Path) -> bool:
    note(path)
    return path.is_file()


def listing(folder: Path, pattern: str = _VISIBLE) -> list[Path]:
    """List the entries whose names match, in order. A missing folder has none."""
    lookup = Lookup(str(folder.absolute()), pattern)
    record(lookup, names := lookup.stamp())
    if names is None and folder.is_dir():
        os.listdir(folder)  # raises the reason why it cannot be read
    return [folder / str(name) for name in names or ()]


def still_hold(digests: Digests) -> bool:
    """Tell whether an earlier piece of work would see the same now. If so, record its inputs."""
    stamps = {}
    for path, pattern, digest in digests:
        lookup = Lookup(path, pattern)
        stamps[lookup] = lookup.stamp()
        if lookup.digest() != digest:
            return False
    for lookup, stamp in stamps.items():
        record(lookup, stamp)
    return True
