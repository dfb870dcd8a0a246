"""Reading one Python file, with a clear refusal for what cannot be taken."""

import re
import sys
import warnings
from pathlib import Path

from bundler.base.diagnostics import Place, UserError
from bundler.base.files import blaming, decode_python, read_bytes
from bundler.program.text.source import Source

MAX_FILE_BYTES = 5 * 2**20

# What a line of valid but newer Python looks like: type parameters, freer f-strings, t-strings.
_NEWER_SYNTAX = re.compile(
    r"""^\s*(type\s+\w+.*=|(async\s+)?(def|class)\s+\w+\s*\[|except\s+[\w.]+\s*,)"""
    r"""|\b(r?f|fr)(["']).*\{[^}]*(\5|\\|$)|\b(r?t|tr)["']""",
    re.IGNORECASE,
)


def read_source(path: Path) -> Source:
    with blaming(path, "read"):
        size = path.stat().st_size
    if size > MAX_FILE_BYTES:
        message = f"this file has {size:,} bytes, and the limit is {MAX_FILE_BYTES >> 20} MB"
        hint = "no judge takes that much source: compute the data at run time"
        raise UserError.of("file-too-large", message, hint, Place(path))
    source = Source.of_file(_read_text(path), path)
    try:
        check_syntax(source)
    except SyntaxError as error:
        raise _syntax_error(error, source, path) from None
    except (RecursionError, MemoryError):
        raise _too_deep(Place(path)) from None
    return source


def check_syntax(source: Source) -> None:
    """Compile without running: the parser alone accepts a `return` outside any function."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        compile(source.text, "<source>", "exec", dont_inherit=True)
    _ = source.tree  # building the tree has a depth limit of its own


def _read_text(path: Path) -> str:
    if "\0" in (text := decode_python(read_bytes(path), path)):
        place = Place(path, text.count("\n", 0, text.index("\0")) + 1)
        message = "this is not Python text: it holds a null byte"
        raise UserError.of("encoding", message, "save it as UTF-8", place)
    return text


def _syntax_error(error: SyntaxError, source: Source, path: Path) -> UserError:
    place = Place(path, error.lineno)
    if "too many" in error.msg:  # ... nested parentheses, blocks, or levels of indentation
        return _too_deep(place)
    line = source.lines[min(error.lineno or 1, len(source.lines)) - 1]
    message, hint = error.msg, f"look at column {error.offset or 1} of: {line[:100].rstrip()}"
    if _NEWER_SYNTAX.search(line):
        ours = "{}.{}".format(*sys.version_info)
        message += f" (this may be syntax newer than Python {ours}, which cpkit is running on)"
        hint += "; if the line is right, install cpkit on a newer Python"
    return UserError.of("syntax", message, hint, place)


def _too_deep(place: Place) -> UserError:
    message = "the code is nested more deeply than Python's parser can take"
    return UserError.of("too-deep", message, "split it into several statements", place)
