"""Tables: with bars, whose rows may be broken over lines, or with a browser's tabs."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bundler.intake.disk.plain_text.lines import FORMULA_OR_CODE, could_be_heading, is_sentence

_RULE = re.compile(r"\|? *:?-+:? *(\| *:?-+:? *)*\|? *")
_FORMULA_OR_BAR = re.compile(rf"(?P<kept>{FORMULA_OR_CODE.pattern}|\\\|)|\|")
_LONGEST_ROW = 20  # lines


class Table(NamedTuple):
    markdown: str
    end: int  # the index of the line after it


def table_at(lines: Sequence[str], start: int) -> Table | None:
    return _with_bars(lines, start) or _with_tabs(lines, start)


def _with_bars(lines: Sequence[str], start: int) -> Table | None:
    header, second = lines[start].strip(), "".join(lines[start + 1 : start + 2]).strip()
    has_rule = "|" in second and bool(_RULE.fullmatch(second))
    is_framed = header.startswith("| ") and second.startswith("| ") and header.endswith(" |")
    if "|" not in header or not (has_rule or is_framed):
        return None
    rows, end = [_cells(header)], start + 1 + has_rule
    while row := _row_at(lines, end, len(rows[0]), header.endswith("|")):
        rows.append(row[0])
        end = row[1]
    rule = second if has_rule and len(_cells(second)) == len(rows[0]) else ""
    return Table(_markdown(rows, rule), end) if len(rows) > 1 else None


def _row_at(
    lines: Sequence[str], start: int, width: int, is_framed: bool
) -> tuple[list[str], int] | None:
    """Join lines until they have a row's cells. A row with too many would lose some."""
    first = "".join(lines[start : start + 1])
    if "|" not in first and (not is_framed or is_sentence(first) or could_be_heading(first)):
        return None
    text, short = "", None
    for end, line in enumerate(lines[start : start + _LONGEST_ROW], start + 1):
        if not line.strip() or (text and line.startswith("| ") and line.count("|") > 2):
            break
        text = f"{text} {line.strip()}".strip()
        if text.endswith("|") or not is_framed:
            cells = _cells(text)
            if len(cells) >= width:
                return (cells, end) if len(cells) == width else None
            short = cells, end
        elif short and is_sentence(line):
            break
    return short


def _cells(row: str) -> list[str]:
    """Split at the bars that stand apart, if any do: those of `O(|S|)` are text."""
    inner = row.removeprefix("|").removesuffix("|")
    parts = re.split(r"(?<= )\|(?= )", inner) if " | " in inner else inner.split("|")
    cells: list[str] = []
    for part in parts:
        if cells and cells[-1].count("$") % 2 and "$" in part:  # $a | b$
            cells[-1] += f"|{part}"
        else:
            cells.append(part)
    return cells


def _with_tabs(lines: Sequence[str], start: int) -> Table | None:
    header = lines[start].split("\t")
    if len(header) < 2 or not header[0] or not re.search(r"[^\W\d]", lines[start]):
        return None
    end = start + 1
    while end < len(lines) and 0 < lines[end].count("\t") < len(header):
        end += 1
    rows = [line.split("\t") for line in lines[start:end]]
    return Table(_markdown(rows), end) if len(rows) > 1 else None


def _markdown(rows: Sequence[Sequence[str]], rule: str = "") -> str:
    header, *body = ("| " + " | ".join(map(_escaped, row)) + " |" for row in rows)
    return "\n".join([header, rule or "|---" * len(rows[0]) + "|", *body])


def _escaped(cell: str) -> str:
    return _FORMULA_OR_BAR.sub(lambda found: found["kept"] or r"\|", cell.strip())
