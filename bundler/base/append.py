"""Changing a file that the user may have edited, and keeping the rest of it as they saved it.

Each function reads and then writes, so call it under a lock.
"""

import stat
from collections.abc import Callable
from pathlib import Path

from bundler.base.files import KEEP_BYTES, blaming, text_and_encoding, write_atomic, write_new


def append_lines(path: Path, lines: str) -> None:
    """Append without changing a byte of what is there. A missing file is created."""
    if write_new(path, lines):
        return
    present, text, encoding = _read(path)
    if text and not text.endswith("\n"):
        lines = "\n" + lines
    _replace(path, present + _with_line_ends_of(text, lines).encode(encoding))


def edit_text(path: Path, edit: Callable[[str], str]) -> None:
    """`edit` sees LF line ends, and an empty text if the file is missing."""
    if not path.exists():
        write_atomic(path.resolve(), edit(""))
        return
    present, text, encoding = _read(path)
    byte_order_mark = present.removesuffix(text.encode(encoding, KEEP_BYTES))
    edited = _with_line_ends_of(text, edit(text.replace("\r\n", "\n").replace("\r", "\n")))
    _replace(path, byte_order_mark + edited.encode(encoding, KEEP_BYTES))


def _read(path: Path) -> tuple[bytes, str, str]:
    with blaming(path, "read"):
        present = path.read_bytes()
    return present, *text_and_encoding(present, path, KEEP_BYTES)


def _with_line_ends_of(model: str, text: str) -> str:
    return text.replace("\n", "\r\n") if "\r\n" in model else text


def _replace(path: Path, content: bytes) -> None:
    path = path.resolve()  # a link stays a link
    with blaming(path, "write"):
        mode = stat.S_IMODE(path.stat().st_mode)
        write_atomic(path, content)
        path.chmod(mode)
