"""Tracebacks that point at the user's own files."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from bundler.base.diagnostics import Place, UserError, short_path
from bundler.base.files import for_display, read_clean
from bundler.base.resources import UPDATE_LIBRARY, is_shipped
from bundler.run.guests import HOST, LAUNCHER

Locate = Callable[[str, int], Place | None]

# A frame's heading, then its source and the marks under that.
_FRAME = re.compile(rb'^([ |]*  )File "([^"\n]*)", line (\d+)([^\n]*\n)((?:\1  [^\n]*\n)*)', re.M)
_FAILED_IMPORTS = (
    r"cannot import name '(?P<name>\w+)' from '(?P<module>[\w.]+)'",
    r"module '(?P<module>[\w.]+)' has no attribute '(?P<name>\w+)'",
    r"No module named '(?P<module>[\w.]+)'",
)


def point_home(stderr: bytes, locate: Locate | None = None) -> bytes:
    """Rewrite each frame that `locate` can place, and drop those of our own scripts."""

    def rewrite(frame: re.Match[bytes]) -> bytes:
        indent, file, line, rest, quoted = frame.groups()
        name = os.fsdecode(file)
        if name in (str(HOST), str(LAUNCHER)):
            return b""
        place = locate(name, int(line)) if locate else None
        if place is None or place.line is None:
            return (
                frame[0].replace(file, _spelt(Path(name)), 1) if os.path.isabs(name) else frame[0]
            )
        source = _source_line(place)
        if source and source != quoted.split(b"\n")[0].strip():  # the marks would not fit it
            quoted = indent + b"  " + source + b"\n"
        return b'%sFile "%s", line %d%s%s' % (indent, _spelt(place.path), place.line, rest, quoted)

    return _FRAME.sub(rewrite, stderr) + _library_hint(stderr)


def traceback_of(places: Sequence[Place]) -> bytes:
    """Write frames as Python does, outermost first."""
    frames = [
        b'  File "%s", line %d\n    %s\n' % (_spelt(at.path), at.line or 0, _source_line(at))
        for at in places
    ]
    return b"".join([b"Traceback (most recent call last):\n", *frames]) if frames else b""


def _library_hint(stderr: bytes) -> bytes:
    last_line = for_display(stderr[-1000:]).rstrip().rpartition("\n")[2]
    failures = filter(None, (re.search(pattern, last_line) for pattern in _FAILED_IMPORTS))
    is_outdated = any(is_shipped(**failure.groupdict()) for failure in failures)
    return f"hint: {UPDATE_LIBRARY}\n".encode() if is_outdated else b""


def _spelt(path: Path) -> bytes:
    return os.fsencode(short_path(path))


def _source_line(place: Place) -> bytes:
    try:
        return read_clean(place.path).split(b"\n")[(place.line or 0) - 1].strip()
    except (UserError, IndexError):  # edited since the build
        return b""
