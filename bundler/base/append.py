"""Adding to a file that the user may have edited, without changing a byte of what is there."""

import stat
from pathlib import Path

from bundler.base.files import KEEP_BYTES, blaming, text_and_encoding, write_atomic


def append_lines(path: Path, lines: str) -> None:
    """Append in the file's own encoding and line ends."""
    path = path.resolve()  # a link stays a link
    with blaming(path, "read"):
        present, mode = path.read_bytes(), stat.S_IMODE(path.stat().st_mode)
    text, encoding = text_and_encoding(present, path, KEEP_BYTES)
    if text and not text.endswith("\n"):
        lines = "\n" + lines
    if "\r\n" in text:
        lines = lines.replace("\n", "\r\n")
    write_atomic(path, present + lines.encode(encoding))
    with blaming(path, "write"):
        path.chmod(mode)
