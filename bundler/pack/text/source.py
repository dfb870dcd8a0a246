"""Python text that remembers, through any number of edits, where each line came from."""

import ast
import warnings
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, Protocol

from bundler.diagnostics import Place
from bundler.pack.text.scopes import Scopes


class Positioned(Protocol):
    """A syntax node that has a position: a statement, an expression, a parameter, ..."""

    @property
    def lineno(self) -> int: ...
    @property
    def col_offset(self) -> int: ...
    @property
    def end_lineno(self) -> int | None: ...
    @property
    def end_col_offset(self) -> int | None: ...


class Edit(NamedTuple):
    """Replace the characters from `start` up to `end`."""

    start: int
    end: int
    text: str = ""

    def moved(self, by: int) -> "Edit":
        return Edit(self.start + by, self.end + by, self.text)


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

    def span(self, node: Positioned) -> tuple[int, int]:
        assert node.end_lineno is not None and node.end_col_offset is not None
        return (
            self.offset(node.lineno, node.col_offset),
            self.offset(node.end_lineno, node.end_col_offset),
        )

    def segment(self, node: Positioned) -> str:
        start, end = self.span(node)
        return self.text[start:end]

    def slice(self, start: int, end: int) -> "Source":
        return Source(
            self.text[start:end], self.origins[self.line_at(start) - 1 : self.line_at(end)]
        )

    def place(self, node: Positioned) -> Place | None:
        return self.origins[node.lineno - 1]

    def replace(self, node: Positioned, text: str) -> Edit:
        return Edit(*self.span(node), text)

    def edited(self, edits: Iterable[Edit]) -> "Source":
        """Apply edits. One that lies inside another is ignored; a partial overlap is a bug."""
        if not (edits := list(edits)):
            return self
        pieces: list[str] = []
        origins: list[Place | None] = [None]
        line_has_text = False

        def add(text: str, line: int, last_line: int) -> None:
            # A line comes from wherever its first visible character came from.
            nonlocal line_has_text
            pieces.append(text)
            for index, part in enumerate(text.split("\n")):
                if index:
                    origins.append(None)
                    line_has_text = False
                if not line_has_text:
                    origins[-1] = self.origins[min(line + index, last_line) - 1]
                    line_has_text = bool(part.strip())

        done = 0
        for edit in sorted(edits, key=lambda e: (e.start, e.end > e.start, -e.end)):
            if edit.start < done:
                assert edit.end <= done, f"edits overlap on line {self.line_at(edit.start)}"
                continue
            add(self.text[done : edit.start], self.line_at(done), len(self.lines))
            add(edit.text, self.line_at(edit.start), self.line_at(edit.end))
            done = edit.end
        add(self.text[done:], self.line_at(done), len(self.lines))
        return Source("".join(pieces), origins)
