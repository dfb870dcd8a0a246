"""Files with no name, for a program's streams: quick to make, and gone once closed."""

import os
import tempfile
from contextlib import suppress
from typing import IO, Self

_HEAD, _TAIL = 2 << 10, 16 << 10  # bytes kept of a long log


class Spool:
    def __init__(self, content: bytes = b"") -> None:
        self._file = _nameless_file()
        if content:
            self._file.write(content)
            self._file.seek(0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def fileno(self) -> int:
        return self._file.fileno()

    @property
    def size(self) -> int:
        return os.fstat(self.fileno()).st_size

    def read(self, start: int = 0, length: int = -1) -> bytes:
        self._file.seek(start)
        return self._file.read(length)

    def ends(self) -> bytes:
        """Read a log; of a long one, only the two ends."""
        if (size := self.size) <= _HEAD + _TAIL:
            return self.read() if size else b""
        return self.read(0, _HEAD) + b"\n...\n" + self.read(size - _TAIL)


def _nameless_file() -> IO[bytes]:
    with suppress(AttributeError, OSError):  # only Linux keeps one in memory
        return open(os.memfd_create("cpkit"), "r+b")
    return tempfile.TemporaryFile()
