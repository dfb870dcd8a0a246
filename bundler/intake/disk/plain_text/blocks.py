"""Dividing plain text into headings, code, samples, tables, steps and lines of prose."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from bundler.intake.disk.plain_text.code import code_end, language_of
from bundler.intake.disk.plain_text.lines import (
    FENCE,
    could_be_heading,
    ends_sentence,
    introduces_sample,
    is_item,
    is_label,
    is_numbers,
    is_sentence,
    usual_heading_level,
)
from bundler.intake.disk.plain_text.tables import table_at

Kind = Literal["heading", "fenced", "code", "sample", "table", "item", "prose"]

_MARKED_HEADING = re.compile(r"#{1,6} +[^\s#].*")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_LONGEST_FORMULA = 40  # lines


class Block(NamedTuple):
    kind: Kind
    text: str  # as Markdown, except for an item or prose
    start: int
    end: int  # the index of the line after it


def read_blocks(lines: Sequence[str]) -> list[Block]:
    blocks: list[Block] = []
    at = 0
    while at < len(lines):
        if lines[at].strip():
            blocks.append(_block_at(lines, at, blocks[-1] if blocks else None))
            at = blocks[-1].end
        else:
            at += 1
    return blocks


def _block_at(lines: Sequence[str], at: int, last: Block | None) -> Block:
    line = lines[at]
    if fence := FENCE.fullmatch(line):
        closing = (n for n in range(at + 1, len(lines)) if _closes(lines[n], fence[2]))
        end = next(closing, len(lines) - 1) + 1
        return Block("fenced", "\n".join(lines[at:end]), at, end)
    if table := table_at(lines, at):
        return Block("table", table.markdown, at, table.end)
    is_title = not last and line.startswith("# ")
    is_introduced = bool(last and last.kind != "code" and introduces_sample(lines[last.end - 1]))
    after_code = at if is_title else code_end(lines, at)
    after_sample = _sample_end(lines, at) if is_introduced or is_numbers(line) else at
    if after_sample > after_code:
        return Block("sample", _fenced(lines[at:after_sample], "text"), at, after_sample)
    if code := lines[at:after_code]:
        return Block("code", _fenced(code, language_of(code)), at, after_code)
    if _MARKED_HEADING.fullmatch(line):
        return Block("heading", line, at, at + 1)
    if could_be_heading(line) and _UNDERLINE.fullmatch("".join(lines[at + 1 : at + 2]).strip()):
        return Block("heading", f"{line}\n{lines[at + 1]}", at, at + 2)
    if level := _heading_level(lines, at, last):
        return Block("heading", f"{'#' * level} {line.strip()}", at, at + 1)
    end = _formula_end(lines, at)
    return Block("item" if is_item(line) else "prose", "\n".join(lines[at:end]), at, end)


def _closes(line: str, mark: str) -> bool:
    return line.strip().startswith(mark) and not line.strip(f" \t{mark}")


def _fenced(lines: Sequence[str], language: str) -> str:
    text = "\n".join(lines)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"


def _sample_end(lines: Sequence[str], start: int) -> int:
    for at in range(start, len(lines)):
        line = lines[at]
        is_text = is_sentence(line) or is_item(line) or is_label(line) or usual_heading_level(line)
        is_marked = FENCE.fullmatch(line) or re.match(r"#{2,6} +\w\w|\\[\[(]", line)
        is_heading = at > start and " " in line.strip() and _heading_level(lines, at, None)
        if not line.strip() or is_text or is_marked or is_heading or table_at(lines, at):
            return at
    return len(lines)


def _heading_level(lines: Sequence[str], at: int, last: Block | None) -> int:
    """A short line with no full stop is a heading if it stands between sentences."""
    if level := usual_heading_level(lines[at]):
        return level
    following = next((line for line in lines[at + 1 : at + 4] if line.strip()), "")
    if not (following and could_be_heading(lines[at])) or usual_heading_level(following) == 2:
        return 0
    if last and last.end == at and last.kind == "prose" and not ends_sentence(last.text):
        return 0
    starts_sentence = following[0].isalpha() and not following[0].islower()
    opens_section = (
        (starts_sentence and (is_sentence(following) or is_label(following)))
        or is_item(following)
        or re.search(r"^\| |\w\t", following)
    )
    return 3 if opens_section else 0


def _formula_end(lines: Sequence[str], start: int) -> int:
    """Keep the lines of a displayed formula together, whatever each looks like."""
    dollars = brackets = 0
    for end, line in enumerate(lines[start : start + _LONGEST_FORMULA], start + 1):
        dollars += len(re.findall(r"\${2,}", line))
        brackets += len(re.findall(r"(?<!\\)\\\[", line)) - line.count(r"\]")
        is_prose = line.startswith("##") or "$" in line.replace("$$", "")
        if not line.strip() or (is_prose and dollars % 2 and end > start + 1):
            break  # the formula has lost its end
        if dollars % 2 == 0 and brackets <= 0:
            return end
    return start + 1
