"""Reading text as people really save it, and writing it so that a kill loses nothing."""

import codecs
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from bundler.base.diagnostics import Place, UserError
from bundler.base.inputs import note

_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


@contextmanager
def blaming(path: Path, action: str) -> Iterator[None]:
    """Turn the system's refusal to `action` a file into an error that names it."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or str(error)
        raise UserError.of("file", f"cannot {action} it: {cause}", place=Place(path)) from None


def read_clean(path: Path) -> bytes:
    """Return a text file as UTF-8, with no byte order mark and with LF line ends."""
    note(path)
    with blaming(path, "read"):
        return clean(path.read_bytes(), path)


def clean(data: bytes, path: Path) -> bytes:
    """Like `read_clean`, for bytes that are already read; `path` is for the error."""
    if data.startswith(_UTF16_MARKS):
        try:
            data = data.decode("utf-16").encode()
        except UnicodeDecodeError:
            message = "it starts as UTF-16 but is damaged"
            raise UserError.of("encoding", message, "save it as UTF-8", Place(path)) from None
    data = data.removeprefix(codecs.BOM_UTF8)
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in data else data


def read_text(path: Path) -> str:
    data = read_clean(path)
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        place = Place(path, data.count(b"\n", 0, error.start) + 1)
        raise UserError.of("encoding", "this is not UTF-8", "save it as UTF-8", place) from None


def is_device(path: Path) -> bool:
    """Tell what exists but is no plain file, such as /dev/null."""
    return os.path.exists(path) and not os.path.isfile(path)


def write_atomic(path: Path, content: str | bytes) -> None:
    """Replace a file that the tool owns, all at once."""
    if is_device(path):  # a rename would destroy it
        with blaming(path, "write"):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return
    with _draft(path, content) as draft:
        draft.replace(path)


def write_new(path: Path, content: str | bytes | Iterable[bytes]) -> bool:
    """Create a file all at once, unless it exists. Return whether it was created."""
    if os.path.lexists(path):
        return False
    with _draft(path, content) as draft:
        try:
            os.link(draft, path)  # unlike a rename, this cannot overwrite
        except FileExistsError:
            return False
        except OSError:  # a file system without hard links
            draft.replace(path)
    return True


@contextmanager
def _draft(path: Path, content: str | bytes | Iterable[bytes]) -> Iterator[Path]:
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    with blaming(path, "write"):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            content = content.encode() if isinstance(content, str) else content
            with draft.open("wb") as file:
                file.writelines([content] if isinstance(content, bytes) else content)
            yield draft
        finally:
            draft.unlink(missing_ok=True)
