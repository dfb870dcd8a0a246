"""A file's name as people really save it: in another letter case, or with Notepad's `.txt`."""

import re
from pathlib import Path

from bundler.base.inputs import listing


def spellings(wanted: Path) -> list[Path]:
    """List what is there under that name or another spelling of it, the exact one first."""
    found = listing(wanted.parent, rf"{re.escape(wanted.name)}(\.txt)?")
    return sorted(found, key=lambda path: (path.name != wanted.name, len(path.name)))


def as_spelt(wanted: Path) -> Path:
    """Return the file that stands for `wanted`; or that path itself, if none does."""
    return next(iter(spellings(wanted)), wanted)
