"""Replacing a bundle on disk without losing an edit that was made in it by hand.

A bundle is known by the digest of its text, whatever its language. The cache has the digest of each
one written here. In dist/ it also stands in a hidden file beside the bundle, which goes wherever
git takes the archive.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from bundler.archive.problem import SOLUTION
from bundler.base.cache import Cache, digest
from bundler.base.diagnostics import Diagnostic, Place, UserError
from bundler.base.files import blaming, is_device, write_atomic, write_new

_HEADER = re.compile(rb"((#|//).*\n)*?(#|//) (By .*\. )?Bundled by cpkit\.\n")


@dataclass(frozen=True)
class BundleFile:
    path: Path
    cache: Cache
    is_in_dist: bool = False

    def holds(self, text: str) -> bool:
        return _content(self.path) == text.encode()

    def is_replaceable(self) -> bool:
        """A bundle is known by its header or, under the user's own template, by its whole text."""
        present = _content(self.path)
        has_header = self.path.name != SOLUTION and _HEADER.match(present)  # or it was pasted
        return bool(self.is_in_dist or has_header or self._is_as_written(present))

    def write(self, text: str) -> list[Diagnostic]:
        """Return a warning if what the file held has been set aside."""
        present, stamp, warnings = _content(self.path), digest(text), []
        if not self.cache.get("written", stamp):
            self.cache.put("written", stamp, True)  # first: a kill must not look like an edit
        if present != text.encode():
            warnings = [] if self._is_as_written(present) else list(self._set_aside(present))
            target = self.path if is_device(self.path) else Path(os.path.realpath(self.path))
            write_atomic(target, text)
        if self.is_in_dist and self._recorded() != stamp.encode():
            with suppress(UserError):  # a read-only archive whose bundles are current still works
                write_atomic(self._record, f"{stamp}\n")
        return warnings

    @property
    def _record(self) -> Path:
        return self.path.with_name(f".{self.path.name}.digest")

    def _recorded(self) -> bytes:
        return _content(self._record).strip() if self.is_in_dist else b""

    def _is_as_written(self, present: bytes) -> bool:
        stamp = digest(present)
        is_recorded = self._recorded() == stamp.encode()
        return bool(not present.strip() or is_recorded or self.cache.get("written", stamp))

    def _set_aside(self, present: bytes) -> Iterator[Diagnostic]:
        if self.is_in_dist and not self._recorded() and _HEADER.match(present):
            # An older release kept no digests. Few of its bundles were edited, so none is named.
            with suppress(UserError):
                folder = self.cache.folder / "replaced" / self.path.parent.name
                write_atomic(folder / self.path.name, present)
            return
        names = (f"{self.path.name}.edited{f'-{n}' if n > 1 else ''}" for n in count(1))
        name = next(name for name in names if write_new(self.path.with_name(name), present))
        cause = "was edited by hand" if self._recorded() else "may have been edited by hand"
        message = f"this file {cause}, and the new bundle replaces it; the old text is in {name}"
        hint = "make the change in your solution: bundles are built, tested and submitted from it"
        yield Diagnostic("edited-bundle", message, hint, Place(self.path), "warning")


def _content(path: Path) -> bytes:
    """Read a file with whatever line ends git has given it."""
    with blaming(path, "read"):
        return path.read_bytes().replace(b"\r\n", b"\n") if path.is_file() else b""
