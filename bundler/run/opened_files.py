"""The files that a Python checker or interactor opened, from the log that guests/host.py keeps."""

import marshal
from collections.abc import Iterator
from pathlib import Path

from bundler.base import inputs
from bundler.base.inputs import Lookup, Stamp
from bundler.run.guests.host import is_installed

_NOT_FILES = ("/dev/", "/proc/", "/sys/")


def record_opened(log: Path, scratch: Path) -> None:
    """Add them to the inputs that are being recorded. What lies in `scratch` is our own."""
    entries = [
        (action, path, stamp)
        for action, path, stamp in dict.fromkeys(_entries(log))
        if not (path.startswith(_NOT_FILES) or Path(path).is_relative_to(scratch))
        and not is_installed(path)
    ]
    written = {path for action, path, _ in entries if action == "write"}
    for action, path, stamp in entries:
        if action == "unknown" or (action == "read" and path in written):
            inputs.note_unknown()
        elif action == "read":
            inputs.record(Lookup(path), stamp)
        elif action == "list":
            inputs.listing(Path(path))


def _entries(log: Path) -> Iterator[tuple[str, str, Stamp]]:
    with log.open("rb") as file:
        while file.peek(1):
            yield marshal.load(file)
