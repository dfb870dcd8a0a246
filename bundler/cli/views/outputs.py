"""A program's bytes as lines for the terminal. They only ever appear as text."""

import re
from collections.abc import Iterator
from itertools import count, zip_longest
from typing import NamedTuple

from bundler.base.files import for_display
from bundler.cli.output import Style, paint
from bundler.cli.views.columns import width
from bundler.grade.compare import Excerpt
from bundler.grade.model import Marked

_WIDTH = 160
_WIDEST_PAIR = 100  # cells of two texts side by side


class _Line(NamedTuple):
    painted: str = ""
    carets: str = ""  # as wide as the line, with ^ under each marked token


def side_by_side(answer: Marked, output: Marked, titles: tuple[str, str]) -> list[str]:
    """Show both whole, with `<` after each line that has a marked token; [] if they do not fit."""
    sides = list(_lines(answer, "green")), list(_lines(output, "red"))
    left, right = (
        max([len(title), *(len(line.carets) for line in side)])
        for title, side in zip(titles, sides, strict=True)
    )
    if left + right > _WIDEST_PAIR:
        return []
    digits, is_first = len(str(max(map(len, sides)))), True
    rows = [paint(f"{'':{digits}}   {titles[0]:{left}}   {titles[1]}", "dim")]
    for number, (wanted, found) in enumerate(zip_longest(*sides, fillvalue=_Line()), 1):
        carets = f"{wanted.carets:{left}}   {found.carets}".rstrip()
        mark = paint("<", "red") if carets else ""
        row = f"{number:{digits}} | {_padded(wanted, left)}   {_padded(found, right)}   {mark}"
        rows.append(row.rstrip())
        if carets and is_first:
            rows.append(f"{'':{digits}} | {paint(carets, 'red')}")
            is_first = False
    return rows


def _lines(marked: Marked, style: Style) -> Iterator[_Line]:
    numbers = count()
    for line in marked.text.rstrip().splitlines():
        painted = carets = ""
        for piece in re.findall(rb"\S+|\s+", line.rstrip()):
            is_marked, text = not piece.isspace() and next(numbers) in marked.tokens, as_text(piece)
            painted += paint(text, style) if is_marked else text
            carets += ("^" if is_marked else " ") * width(text)
        yield _Line(painted, carets)


def _padded(line: _Line, cells: int) -> str:
    return line.painted + " " * (cells - len(line.carets))


def excerpt_lines(excerpt: Excerpt, style: Style) -> list[str]:
    digits = len(str(excerpt.line))
    first = excerpt.line - len(excerpt.above)
    lines = [f"{n:{digits}} | {as_text(line)}" for n, line in enumerate(excerpt.above, first)]
    before, at = as_text(excerpt.before), as_text(excerpt.at)
    lines.append(f"{excerpt.line} | {before}{paint(at, style)}{as_text(excerpt.after)}")
    what = "" if at.strip() else " space" if at else " end of line"
    marks = "^" * max(1, width(at)) + (" nothing more" if excerpt.ended else what)
    return [*lines, f"{'':{digits}} | {' ' * width(before)}{paint(marks, style)}"]


def whole(data: bytes) -> list[str]:
    return [as_text(line) for line in data.rstrip().split(b"\n")] if data.strip() else []


def trimmed(data: bytes, room: int) -> list[str]:
    """Keep the first lines and the last, and the start of each."""
    data = data.rstrip()
    total, half = data.count(b"\n") + bool(data), room // 2
    if total <= room:
        return [_clipped(line) for line in data.split(b"\n")[:total]]
    head, tail = data.split(b"\n", half)[:half], data.rsplit(b"\n", half)[1:]
    return [*map(_clipped, head), paint("... lines left out", "dim"), *map(_clipped, tail)]


def _clipped(line: bytes) -> str:
    text = as_text(line[: 4 * _WIDTH + 4].removesuffix(b"\r"))
    return text if len(text) <= _WIDTH else f"{text[:_WIDTH]}..."


def as_text(data: bytes) -> str:
    """Spell out what would not show, such as a tab or a no-break space."""
    text = for_display(data)
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
