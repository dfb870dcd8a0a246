"""Text that the user pastes or pipes in."""

import os
import sys
from pathlib import Path

from bundler.base.diagnostics import UserError
from bundler.base.files import clean
from bundler.cli.output import note

_STDIN = Path("<stdin>")
END = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
_TERMINAL_LINE = 4095 if sys.platform == "linux" else 1023  # it silently drops what is beyond


def paste(prompt: str, command: str) -> bytes:
    if not sys.stdin.isatty():
        return clean(sys.stdin.buffer.read(), _STDIN)
    note(prompt)
    text = clean(sys.stdin.buffer.read(), _STDIN)
    if max(map(len, text.split(b"\n"))) >= _TERMINAL_LINE:
        message = f"a terminal cuts a pasted line at {_TERMINAL_LINE} bytes, so nothing was added"
        raise UserError.of("line-cut", message, f"save it in a file, and run `{command} < FILE`")
    return text
