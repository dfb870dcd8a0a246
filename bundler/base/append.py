"""Adding to a file that the user may have edited, without changing a byte of what is there."""

import codecs
import stat
from pathlib import Path

from bundler.base.files import blaming, write_atomic

_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def append_lines(path: Path, lines: str) -> None:
    """Append in the file's own encoding and line ends."""
    path = path.resolve()  # a link stays a link
    with blaming(path, "read"):
        present, mode = path.read_bytes(), stat.S_IMODE(path.stat().st_mode)
    encoding = _ENCODINGS.get(present[:2], "utf-8")
    text = present.decode(encoding, errors="replace")
    if text and not text.endswith("\n"):
        lines = "\n" + lines
    if "\r\n" in text:
        lines = lines.replace("\n", "\r\n")
    write_atomic(path, present + lines.encode(encoding))
    with blaming(path, "write"):
        path.chmod(mode)
