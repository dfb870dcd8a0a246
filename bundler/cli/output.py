"""Writing to the terminal: results on stdout, diagnostics on stderr, colour only for people."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, TextIO, TypeVar

from bundler.base.diagnostics import Diagnostic

T = TypeVar("T")
Style = Literal["bold", "dim", "red", "green", "yellow", "cyan"]

_CODES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def paint(text: str, style: Style, stream: TextIO | None = None) -> str:
    """Style text that is bound for `stream` (stdout by default), if that takes colour."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    if plain or not (stream or sys.stdout).isatty():
        return text
    return f"\x1b[{_CODES[style]}m{text}\x1b[0m"


def printable(text: str) -> str:
    """Spell out control characters, so that other people's text cannot drive the terminal."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def note(text: str) -> None:
    with suppress(OSError):  # a failed stdout is reported by its next write, or at the end
        sys.stdout.flush()  # keep the two streams in order when they share a pipe
    print(text, file=sys.stderr, flush=True)


def report(diagnostics: Iterable[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        label = f"{diagnostic.severity}[{diagnostic.code}]"
        colour: Style = "red" if diagnostic.severity == "error" else "yellow"
        note(printable(str(diagnostic)).replace(label, paint(label, colour, sys.stderr), 1))


def announce_compiling(source: Path) -> None:
    if sys.stderr.isatty():
        note(paint(f"Compiling {source.name}", "dim", sys.stderr))


def progress(items: Iterable[T], description: str, total: int) -> Iterator[T]:
    """Yield the items behind a progress bar, which only a terminal gets."""
    if total < 2 or not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        yield from bar.track(items, total, description=description)
