"""The names on each line of the input: from a block that shows the format, or from `prose`."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from bundler.generate.statement.clauses import introduced
from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.pieces import Described, span, subscripts
from bundler.generate.statement.prose import from_prose
from bundler.generate.statement.relations import symbol
from bundler.generate.statement.text import BY_TAG, LIST, NAME, SUBSCRIPT, TAGGED, Sentence

# S_1S_2...S_N, with no spaces, is the letters of one string.
_SPELT_OUT = re.compile(rf"([A-Za-z])(?:{SUBSCRIPT}\1)*{SUBSCRIPT} ?\.\.\. ?\1{SUBSCRIPT}")
_NO_SPACE = re.compile(r"[\w}]\.\.\.|[\w}][A-Za-z]_")
# A query with no values.
_BARE_FORM = re.compile(r"'?((?<=')[A-Za-z]+(?=')|[-+?!\d])'? ?(?::|—|-+ )")
_PLACEHOLDER = re.compile(rf"(?i)(query|case|test|testcase|operation|event)(?:{SUBSCRIPT})?")


def find_outline(sentences: Sequence[Sentence]) -> list[Described]:
    wanted = [sentence for sentence in sentences if sentence.section == "input"]
    shown = [s for s in wanted if s.is_format and not re.match(r"\d", s.text)]
    return _with_query_form(list(_from_format(shown)), sentences) if shown else from_prose(wanted)


def find_query_forms(sentences: Sequence[Sentence]) -> dict[str, Described]:
    """Find forms such as `1 l r`, or "If t = 1, then l and r follow", by their first word."""
    told = {
        found["tag"]: Described(sentence.at, (*introduced(found["rest"]),))
        for sentence in sentences
        if (found := BY_TAG.match(sentence.text)) and introduced(found["rest"])
    }
    bare = {
        found[1]: Described(sentence.at, ())
        for sentence in sentences
        if (found := _BARE_FORM.match(sentence.text))
    }
    shown = {
        tag: Described(sentence.at, tuple(map(symbol, names.split())))
        for sentence in sentences
        for tag, names in TAGGED.findall(re.sub(rf"^'{NAME} = ", "'", sentence.text))
    }
    has_other_forms = told or any(TAGGED.search(sentence.text) for sentence in sentences)
    return (bare if has_other_forms else {}) | told | shown


def _with_query_form(lines: list[Described], sentences: Sequence[Sentence]) -> list[Described]:
    """Queries of one kind are shown after the format, or quoted in the story."""
    at = next((at for at, line in enumerate(lines) if line.is_query), None)
    if at is None or find_query_forms(sentences):
        return lines
    quoted = (
        Described(sentence.at, tuple(map(symbol, names.split())))
        for sentence in sentences
        for names in re.findall(rf"^'((?:{NAME} ?){{2,7}})'", sentence.text)
    )
    if form := next(iter(lines[at + 1 :]), None) or next(quoted, None):
        return [*lines[:at], form._replace(rows=lines[at].rows), *lines[at + 2 :]]
    return lines


def _from_format(lines: Sequence[Sentence]) -> Iterator[Described]:
    """Several lines may repeat together. They are then shown once on each side of the dots."""
    for dots in (at for at, line in enumerate(lines) if _is_dots(line)):
        for height in range(2, min(dots, len(lines) - dots - 1) + 1):
            first, last = lines[dots - height : dots], lines[dots + 1 : dots + 1 + height]
            shapes = [*map(_shape, first)]
            if shapes == [*map(_shape, last)] and len(set(shapes)) == height:
                start = dots - height
                while [*map(_shape, lines[max(0, start - height) : start])] == shapes:
                    start -= height
                yield from _from_format(lines[:start])
                yield from _block(lines[start : start + height], last)
                yield from _from_format(lines[dots + 1 + height :])
                return
    yield from _lines_and_rows(lines)


def _is_dots(line: Sentence) -> bool:
    return not line.text.strip(" .:")


def _shape(line: Sentence) -> tuple[str, ...]:
    """Its names, without their subscripts or repeats."""
    return tuple(dict.fromkeys(re.findall(r"[A-Za-z]+", re.sub(SUBSCRIPT, " ", line.text))))


def _block(first: Sequence[Sentence], last: Sequence[Sentence]) -> Iterator[Described]:
    lines = [row for pair in zip(first, last, strict=True) for row in _lines_and_rows(pair)]
    yield Described(lines[0].at, (), rows=lines[0].rows, is_loose=True)
    yield from (line._replace(rows=None) for line in lines)


def _lines_and_rows(lines: Sequence[Sentence]) -> Iterator[Described]:
    """Lines that differ only in their subscripts, or have dots between them, are rows."""
    for _, group in groupby((line for line in lines if not _is_dots(line)), key=_shape):
        first, *others = group
        line = _shown_line(first)
        ends = [re.search(SUBSCRIPT, row.text) for row in (first, *others[-1:])]
        if others and ends[0] and ends[1]:
            start, end = (subscripts(found[0], bool(line.arrays))[0] for found in ends if found)
            names = tuple(name.partition("_")[0] for name in line.names)
            bases = {
                name: Expr(name.partition("_")[0]) for name in line.names if name.isidentifier()
            }
            length = line.length and line.length.replacing(bases)
            line = line._replace(names=names, rows=span(start, end), length=length)
            line = (
                line._replace(first_index=int(start))
                if start.isdigit() and not line.arrays
                else line
            )
        if others and _is_triangle(first, others[-1]):
            line = Described(line.at, (), rows=line.rows)  # the samples show how it narrows
        if (placeholder := _PLACEHOLDER.fullmatch(first.text)) is None:
            yield line
        elif not re.match("case|test", placeholder[1], re.IGNORECASE):
            yield line._replace(names=(), is_query=True)


def _is_triangle(first: Sentence, last: Sentence) -> bool:
    """One end is a single item, and the other a list."""
    return bool(LIST.search(first.text)) != bool(LIST.search(last.text))


def _shown_line(line: Sentence) -> Described:
    text = re.sub(
        r"\b([a-z])\(([^()]*)\)", lambda m: f"{m[1]}_{{{m[2].replace(' ', '')}}}", line.text
    )
    if _SPELT_OUT.fullmatch(text) and _NO_SPACE.search(text):
        return Described(line.at, (text[0],), is_text=True)
    if not (items := LIST.search(text)):
        return Described(line.at, tuple(map(symbol, text.split())))
    is_matrix = len(items["first"].strip("_{}")) > 1
    start, end = (subscripts(items[part], is_matrix)[-1] for part in ("first", "last"))
    names = tuple(map(symbol, text[: items.start()].split()))
    first_index = int(start) if start.isdigit() else 1
    return Described(line.at, names, (items["name"],), span(start, end), first_index=first_index)
