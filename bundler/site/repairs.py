"""Parsing notes as they were meant, where CommonMark would join their lines or drop their cells."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

_STEP = re.compile(r" *(\d{1,3})[.)] ")
_BAR = re.compile(r"(?<!\\)\|")
_LONGEST_WRAPPED = 200  # characters in a line


def parse_as_meant(parser: MarkdownIt, text: str) -> list[Token]:
    tokens, lines = parser.parse(text), text.split("\n")
    if repaired := dict([*_joined_steps(tokens, lines), *_overfull_rows(tokens, lines)]):
        tokens = parser.parse("\n".join(repaired.get(at, line) for at, line in enumerate(lines)))
    _keep_unwrapped_breaks(tokens)
    return tokens


def _keep_unwrapped_breaks(tokens: Sequence[Token]) -> None:
    """Nobody wrapped a paragraph that has a very long line, so its breaks are the author's."""
    for token in tokens:
        if any(len(line) > _LONGEST_WRAPPED for line in token.content.split("\n")):
            for child in token.children or ():
                child.type = "hardbreak" if child.type == "softbreak" else child.type


def _joined_steps(tokens: Sequence[Token], lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Part step 4 from a remark on step 3 above it. In CommonMark only `1.` ends a paragraph."""
    seen = set()
    for start, end in (token.map for token in tokens if token.type == "inline" and token.map):
        joined = []
        for at in range(start, end):
            if step := _STEP.match(lines[at]):
                if at > start and int(step[1]) - 1 in seen:
                    joined.append(at)
                seen.add(int(step[1]))
        if joined:  # the list that the first one starts takes in the others
            yield joined[0], f"\n{lines[joined[0]]}"


def _overfull_rows(tokens: Sequence[Token], lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Make text of the bars that a row has too many: those in code, and then the last ones."""
    columns = 0
    for token in tokens:
        columns = 0 if token.type == "table_open" else columns + (token.type == "th_open")
        if token.type == "tr_open" and token.map and columns:
            at = token.map[0]
            margin, _, row = lines[at].partition("|")
            row = row.rstrip().removesuffix("|")
            wanted = columns - bool(margin.strip(" >"))  # cells after the first bar
            if len(_BAR.split(row)) > wanted:
                row = re.sub("`[^`]+`", lambda code: _BAR.sub(r"\\|", code[0]), row)
                cells = _BAR.split(row)
                cells[wanted - 1 :] = [r"\|".join(cells[wanted - 1 :])]
                yield at, f"{margin}|{'|'.join(cells)}|"
