"""Reading one Python file, with a clear refusal for what cannot be taken."""

import io
import re
import sys
import tokenize
import warnings
from pathlib import Path

from bundler.base.diagnostics import Place, UserError
from bundler.base.files import blaming, read_clean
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
    source = Source.of_file(_decode(read_clean(path), path), path)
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


def _decode(data: bytes, path: Path) -> str:
    line = data.count(b"\n", 0, max(data.find(b"\0"), 0)) + 1
    if b"\0" in data:
        cause = "this is not Python text: it holds a null byte"
    else:
        try:
            return data.decode(tokenize.detect_encoding(io.BytesIO(data).readline)[0])
        except SyntaxError as error:
            cause = f"its encoding cannot be read: {error.msg}"
        except UnicodeDecodeError as error:
            cause, line = f"this is not {error.encoding}", data.count(b"\n", 0, error.start) + 1
    raise UserError.of("encoding", cause, "save the file as UTF-8", Place(path, line))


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
