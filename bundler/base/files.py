"""Reading text as people really save it, and writing it so that a kill loses nothing."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from importlib.util import decode_source
from pathlib import Path

import webencodings

from bundler.base.diagnostics import Place, UserError
from bundler.base.inputs import note

KEEP_BYTES = "surrogateescape"  # what does not decode is written back as it was

Content = str | bytes | Iterable[bytes]


@contextmanager
def blaming(path: Path, action: str) -> Iterator[None]:
    """Turn the system's refusal to `action` a file into an error that names it."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or str(error)
        raise UserError.of("file", f"cannot {action} it: {cause}", place=Place(path)) from None


def text_and_encoding(data: bytes, path: Path | None, errors: str) -> tuple[str, str]:
    """Read bytes as UTF-8, or as their byte order mark says. `path` is for the error."""
    try:
        text, encoding = webencodings.decode(data, "utf-8", errors)
    except UnicodeDecodeError as error:
        raise _undecodable(error, path) from None
    return text, encoding.name


def decode(data: bytes, path: Path | None, errors: str = "strict") -> str:
    return text_and_encoding(data, path, errors)[0]


def for_display(data: bytes) -> str:
    """Show a program's output, whatever its bytes. What is stored goes through `decode`."""
    return data.decode(errors="backslashreplace")


def clean(data: bytes, path: Path) -> bytes:
    """Return UTF-8 with no byte order mark and with LF line ends. Stray bytes stay as they are."""
    if not data.isascii():  # a large case is spared two copies
        data = decode(data, path, KEEP_BYTES).encode(errors=KEEP_BYTES)
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in data else data


def read_bytes(path: Path) -> bytes:
    note(path)
    with blaming(path, "read"):
        return path.read_bytes()


def read_clean(path: Path) -> bytes:
    return clean(read_bytes(path), path)


def read_text(path: Path) -> str:
    return decode(read_clean(path), path)


def decode_python(data: bytes, path: Path) -> str:
    """Read source as Python does, which heeds a `coding:` line and takes no UTF-16."""
    try:
        return decode_source(data)
    except (UnicodeError, SyntaxError, LookupError) as error:
        raise _undecodable(error, path) from None


def _undecodable(error: Exception, path: Path | None) -> UserError:
    message, line = "Python cannot read this file's encoding", 1
    if isinstance(error, UnicodeDecodeError):
        message = f"this is not {error.encoding.upper()}"
        line += error.object.count(b"\n", 0, error.start)
    place = Place(path, line) if path else None
    return UserError.of("encoding", message, "save it as UTF-8", place)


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


def write_new(path: Path, content: Content) -> bool:
    """Create a file all at once, unless it exists. Return whether it was created."""
    return write_together({path: content})


def write_together(files: Mapping[Path, Content]) -> bool:
    """Create all of the files or, if one exists or cannot be written, none.

    Each is on the disk in full before the first appears. They appear in the order given, so a
    kill at that instant leaves the first ones.
    """
    if any(map(os.path.lexists, files)):
        return False
    with ExitStack() as cleanup, ExitStack() as undo:
        drafts = {path: cleanup.enter_context(_draft(path, files[path])) for path in files}
        for path, draft in drafts.items():
            try:
                os.link(draft, path)  # unlike a rename, this cannot overwrite
            except FileExistsError:
                return False
            except OSError:  # a file system without hard links
                draft.replace(path)
            undo.callback(path.unlink)
        undo.pop_all()
    return True


@contextmanager
def _draft(path: Path, content: Content) -> Iterator[Path]:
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
