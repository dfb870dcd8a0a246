"""The folder that the site is written to, which may also hold the user's own files.

Each file of the site ends in a seal: a comment with a digest of all that stands before it. Only a
file whose seal is intact is replaced or removed, so a page that the user edited is theirs too.
"""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bundler.base.cache import digest
from bundler.base.diagnostics import Place, UsageError, UserError
from bundler.base.files import blaming, read_clean, write_atomic

_SUBFOLDERS = ("assets", "library", "problems")
_COMMENTS = {".html": "<!-- {} -->\n", ".css": "/* {} */\n", ".js": "/* {} */\n"}
_DRAFT = re.compile(r"\.[0-9a-f]{12}\.tmp")  # what a kill inside write_atomic leaves


@dataclass(frozen=True, slots=True)
class SiteFolder:
    path: Path

    def claim(self, names: Collection[str]) -> None:
        """Refuse, before anything is written, if one of the user's files stands in the way."""
        if self.path.exists() and not self.path.is_dir():
            hint = "name a folder with -o"
            raise UsageError.of("not-a-folder", "this is a file", hint, Place(self.path))
        for name in names:
            path = self.path / name
            if os.path.lexists(path) and not _is_sealed(path):
                message = "the site needs this name, but the file is yours or you have edited it"
                hint = "move or delete it, or choose another folder with -o"
                raise UserError.of("in-the-way", message, hint, Place(path))

    def write(self, name: str, text: str) -> None:
        path = self.path / name
        # A file's name that is not UTF-8 is spelt out, as on the terminal.
        body = text.replace("\r", "").rstrip("\n").encode(errors="backslashreplace") + b"\n"
        content = body + _seal(body, path)
        with suppress(OSError):
            if path.read_bytes() == content:  # an unchanged page keeps its time, for uploaders
                return
        write_atomic(path, content)

    def sweep(self, keep: Collection[str]) -> None:
        """Remove the pages of problems and modules that are gone."""
        for path in list(self._files()):
            name = path.relative_to(self.path).as_posix()
            if name not in keep and (_is_sealed(path) or _DRAFT.fullmatch(path.name)):
                with blaming(path, "remove"):
                    path.unlink()
                with suppress(OSError):  # unless it holds more
                    path.parent.rmdir()

    def _files(self) -> Iterator[Path]:
        for subfolder in _SUBFOLDERS:
            for folder, _, names in os.walk(self.path / subfolder):
                yield from (Path(folder, name) for name in names)


def _seal(body: bytes, path: Path) -> bytes:
    # The name counts too, so that a copy which the user made of a page is not swept away.
    seal = f"Written by cpkit site: {digest(path.name.lower(), body)}"
    return _COMMENTS[path.suffix].format(seal).encode()


def _is_sealed(path: Path) -> bool:
    if path.suffix not in _COMMENTS or path.is_symlink() or not path.is_file():
        return False
    try:
        content = read_clean(path)  # git may have changed the line ends
    except UserError:
        return False
    cut = content.rfind(b"\n", 0, -1) + 1
    return content[cut:] == _seal(content[:cut], path)
