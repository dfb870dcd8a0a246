"""Standard streams that are closed, or full, or an old Windows console."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import Any, TextIO, cast


class _Results(io.FileIO):
    """A failure to write names the stream."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            reader_left = sys.platform == "win32" and error.errno == errno.EINVAL
            code = errno.EPIPE if reader_left else error.errno
            raise OSError(code, f"cannot write to standard output: {error.strerror}") from None


class _Messages(io.FileIO):
    """A message that cannot be written is dropped: there is nowhere left to say so."""

    def write(self, data: Any) -> int:
        with suppress(OSError):
            return super().write(data)
        return len(data)


def prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed; in this order, each gets its own number back
            nowhere = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(nowhere, True)
            setattr(sys, name, os.fdopen(nowhere, mode, closefd=False))
    sys.stdout = _reopened(sys.stdout, _Results)
    sys.stderr = _reopened(sys.stderr, _Messages)


def drop_unwritten() -> None:
    """Or the interpreter would try once more as it exits, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _reopened(stream: TextIO, kind: type[io.FileIO]) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    stream.reconfigure(errors="backslashreplace")  # a title may not fit the stream's encoding
    if stream.isatty():
        return _with_colour(stream)
    buffer = io.BufferedWriter(kind(stream.fileno(), "w", closefd=False))
    by_line = stream.line_buffering or stream.write_through
    return io.TextIOWrapper(buffer, stream.encoding, stream.errors, line_buffering=by_line)


def _with_colour(terminal: TextIO) -> TextIO:
    """Switch on a Windows console's escape codes, or translate them for one that has none."""
    if sys.platform == "win32":
        # Not `just_fix_windows_console`, which leaves an old console a stream with no `flush`.
        from colorama import AnsiToWin32  # type: ignore[import-untyped]

        return cast(TextIO, AnsiToWin32(terminal).stream)
    return terminal
