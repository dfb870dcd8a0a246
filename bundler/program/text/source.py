"""Python text that remembers, through any number of edits, where each line came from."""

import ast
import re
import warnings
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from bundler.base.diagnostics import Place
from bundler.program.text.nodes import end_position, first_line, position
from bundler.program.text.scopes import Scopes

# Two characters that would be read as one token: `return` before `f(x)`, `1` before `.real`.
_FUSES = re.compile(r"""[\w"'][\w"']|\d\.|\*\*|//|<<|>>|->|[-+*/%&|^@<>=!:]=""")


class Edit(NamedTuple):
    """Replace the characters from `start` up to `end`."""

    start: int
    end: int
    text: str = ""
    origins: Sequence[Place | None] = ()  # one a line of `text`; by default, those that it replaces
    in_string: bool = False  # where a space that keeps tokens apart would be part of the text

    def moved(self, by: int) -> "Edit":
        return self._replace(start=self.start + by, end=self.end + by)


class OverlappingEdits(Exception):
    """A fault of the bundler's: two edits change the same text."""

    def __init__(self, place: Place | None) -> None:
        super().__init__(place)
        self.place = place


@dataclass(frozen=True)
class Source:
    text: str  # with LF line ends
    origins: Sequence[Place | None]  # one per item of `lines`; None for the tool's own code

    @classmethod
    def of_file(cls, text: str, path: Path) -> "Source":
        return cls(text, [Place(path, line) for line in range(1, text.count("\n") + 2)])

    @classmethod
    def generated(cls, text: str) -> "Source":
        return cls(text, [None] * (text.count("\n") + 1))

    @classmethod
    def join(cls, pieces: Iterable["Source"]) -> "Source":
        """Put sources one after another, each starting on a new line."""
        texts: list[str] = []
        origins: list[Place | None] = []
        for piece in pieces:
            if piece.text:
                texts.append(piece.text.removesuffix("\n") + "\n")
                origins += piece.origins[: texts[-1].count("\n")]
        return cls("".join(texts), [*origins, None])

    @cached_property
    def tree(self) -> ast.Module:
        with warnings.catch_warnings():  # an odd escape in a string is the user's own business
            warnings.simplefilter("ignore")
            return ast.parse(self.text)

    @cached_property
    def scopes(self) -> Scopes:
        return Scopes(self.tree)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.lines)]

    @cached_property
    def _byte_ends(self) -> dict[int, list[int]]:
        return {}

    def offset(self, line: int, column: int = 0) -> int:
        """Turn the parser's position, whose column counts UTF-8 bytes, into an index of `text`."""
        if line > len(self.lines):
            return len(self.text)
        if column and not self.lines[line - 1].isascii():
            if line not in self._byte_ends:
                self._byte_ends[line] = list(
                    accumulate(len(c.encode()) for c in self.lines[line - 1])
                )
            column = bisect_right(self._byte_ends[line], column)
        return min(self._line_starts[line - 1] + column, len(self.text))

    def line_at(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def span(self, node: ast.AST) -> tuple[int, int]:
        return self.offset(*position(node)), self.offset(*end_position(node))

    def segment(self, node: ast.AST) -> str:
        start, end = self.span(node)
        return self.text[start:end]

    def slice(self, start: int, end: int) -> "Source":
        return Source(self.text[start:end], self._origins_of(start, end))

    def place(self, node: ast.AST) -> Place | None:
        return self.origins[first_line(node) - 1]

    def replace(self, node: ast.AST, text: str) -> Edit:
        return Edit(*self.span(node), text)

    def insert_lines(self, after_line: int, text: str) -> Edit:
        """Add lines of the tool's own, which come from no file of the user's."""
        at = self.offset(after_line + 1)
        text = f"{text}\n" if after_line < len(self.lines) else f"\n{text}\n"
        return Edit(at, at, text, [None] * (text.count("\n") + 1))

    def edited(self, edits: Iterable[Edit]) -> "Source":
        """Apply edits, with a space wherever one would fuse with the token beside it.

        Insertions at one place keep their order. Edits that overlap raise OverlappingEdits.
        """
        if not (edits := sorted(edits, key=lambda edit: (edit.start, edit.end))):
            return self
        pieces: list[str] = []
        origins: list[Place | None] = [None]
        line_has_text = False

        def add(text: str, places: Sequence[Place | None], in_string: bool) -> None:
            # A line comes from wherever its first visible character came from.
            nonlocal line_has_text
            if text:
                fuses = pieces and not in_string and _FUSES.match(pieces[-1][-1] + text[0])
                pieces.append(f" {text}" if fuses else text)
            for index, part in enumerate(text.split("\n")):
                if index:
                    origins.append(None)
                    line_has_text = False
                if not line_has_text:
                    origins[-1] = places[min(index, len(places) - 1)]
                    line_has_text = bool(part.strip())

        done, in_string = 0, False
        for edit in edits:
            if edit.start < done:
                raise OverlappingEdits(self.origins[self.line_at(edit.start) - 1])
            add(self.text[done : edit.start], self._origins_of(done, edit.start), in_string)
            done, in_string = edit.end, edit.in_string
            add(edit.text, edit.origins or self._origins_of(edit.start, done), in_string)
        add(self.text[done:], self._origins_of(done, len(self.text)), in_string)
        return Source("".join(pieces), origins)

    def _origins_of(self, start: int, end: int) -> Sequence[Place | None]:
        return self.origins[self.line_at(start) - 1 : self.line_at(end)]


def outermost(edits: Iterable[Edit]) -> Iterator[Edit]:
    """Drop each edit that lies inside another, as a change to a line that is itself removed."""
    done = 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end > edit.start, -edit.end)):
        if edit.start >= done or edit.end > done:
            done = edit.end
            yield edit
