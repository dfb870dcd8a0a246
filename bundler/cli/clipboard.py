"""Getting a bundle onto the clipboard of the machine that the user sits at."""

import os
import subprocess
import sys
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bundler.base.diagnostics import short_path
from bundler.cli.output import note, paint, printable

_TERMINAL = "/dev/tty"


def is_remote() -> bool:
    return "SSH_CONNECTION" in os.environ or "SSH_TTY" in os.environ


def copy_bundle(text: str, path: Path | None) -> None:
    """Copy a bundle and say on stderr how that went. `path` is the file that holds it, if any."""
    size = f"{len(text.encode()):,} bytes"
    saved = f"copy it from {printable(short_path(path))}" if path else "copy it yourself"
    remote = is_remote()
    if remote and _ask_terminal(text):
        note(f"Asked your terminal to copy the bundle ({size}). If it did not, {saved}")
    elif not remote and _set_clipboard(text):
        note(f"Copied the bundle to the clipboard ({size})")
    else:
        note(f"{paint('Not copied:', 'yellow', sys.stderr)} no clipboard took the bundle; {saved}")


def _set_clipboard(text: str) -> bool:
    """Read the text back too: after a silent failure the user would paste an older bundle."""
    import pyperclip  # type: ignore[import-untyped]

    sys.stdout.flush()
    try:
        with _streams_withheld():
            pyperclip.copy(text)
            return bool(pyperclip.paste().splitlines() == text.splitlines())
    except Exception:  # under WSL, pyperclip raises nothing narrower
        return False


@contextmanager
def _streams_withheld() -> Iterator[None]:
    """xclip and wl-copy live on to serve the text, and would hold a pipe of ours open."""
    saved = {stream: os.dup(stream) for stream in (1, 2)}
    try:
        with open(os.devnull, "wb") as nowhere:
            for stream in saved:
                os.dup2(nowhere.fileno(), stream)
        yield
    finally:
        for stream, original in saved.items():
            os.dup2(original, stream)
            os.close(original)


def _ask_terminal(text: str) -> bool:
    """Send OSC 52, which a terminal obeys or ignores without an answer."""
    request = b"\x1b]52;c;" + b64encode(text.encode()) + b"\a"
    if "TMUX" in os.environ:  # by default tmux forwards the request only when it makes it itself
        try:
            subprocess.run(["tmux", "load-buffer", "-w", "-"], input=text.encode(), check=True)
            return True
        except (OSError, subprocess.CalledProcessError):
            pass
    try:
        with open(os.open(_TERMINAL, os.O_WRONLY), "wb") as terminal:
            terminal.write(request)
    except OSError:
        return False
    return True
