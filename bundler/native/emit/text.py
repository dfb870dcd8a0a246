"""The author's text in C++: names, literals and comments, none of which can become code."""

import re
from collections.abc import Container
from itertools import count
from pathlib import Path

from bundler.native.emit.pieces import type_names

_RESERVED = Path(__file__).with_name("reserved.txt")
_ESCAPES = {"\n": "\\n", "\t": "\\t", "\r": "\\r", "\\": "\\\\", "?": "\\?"}


class Names:
    def __init__(self) -> None:
        lines = _RESERVED.read_text("utf-8").splitlines()
        self._reserved = {
            w for line in lines if line[:1] != "#" for w in line.split()
        } | type_names()

    def spelt(self, name: str) -> str:
        """Return a name that C++ allows. Those with a leading underscore may be the compiler's."""
        plain = "".join(c if c.isascii() else f"u{ord(c):04x}" for c in name)
        plain = re.sub("_+", "_", plain).strip("_") or "_"
        plain = f"v{plain}" if plain[0].isdigit() else plain
        return f"{plain}_" if plain in self._reserved else plain

    def free(self, name: str, taken: Container[str]) -> str:
        first = self.spelt(name)
        stem = f"{first}_" if first[-1].isdigit() else "unused" if first == "_" else first
        options = (first if number == 1 else f"{stem}{number}" for number in count(1))
        return next(o for o in options if o not in taken and o not in self._reserved)


def may_be_macro(name: str) -> bool:
    """The headers' other macros, which are in lower case, are reserved by name."""
    return len(name) > 1 and name != name.lower()


def quoted(data: bytes, quote: str = '"') -> str:
    def escaped(letter: str) -> str:
        if letter == quote:
            return f"\\{quote}"
        if letter == "?" and b"??" not in data:  # two could start a trigraph
            return letter
        return _ESCAPES.get(letter) or (letter if " " <= letter <= "~" else f"\\{ord(letter):03o}")

    return quote + "".join(map(escaped, data.decode("latin-1"))) + quote


def comment(text: str) -> str:
    """Return one line of comment. A backslash at its end would take in the next line."""
    shown = "".join(
        c if c.isprintable() or c == "\t" else f"<U+{ord(c):04X}>" for c in text
    ).rstrip()
    return f"//{shown}" + (" //" if shown.endswith(("\\", "??/")) else "")
