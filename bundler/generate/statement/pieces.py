"""What a statement tells of its input, piece by piece. The samples show where each line ends."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.relations import term


class Described(NamedTuple):
    """One line of the input, or a piece of one."""

    at: int  # the sentence that describes it
    names: tuple[str, ...]  # of its single values; a name may be ""
    arrays: tuple[str, ...] = ()  # after them; the items of several take turns
    length: Expr | None = None  # of each array
    rows: Expr | None = None  # how often the line comes
    first_index: int = 1  # of its rows or its array
    is_text: bool = False
    is_numbers: bool = False
    is_query: bool = False  # it has one of several forms, which are described elsewhere
    is_loose: bool = False  # it may go on the line before, or be only a remark

    @property
    def values(self) -> tuple[str, ...]:
        return self.names + self.arrays


def may_share_a_line(pieces: Sequence[Described]) -> bool:
    """Rows whose content is not told take it from whatever comes next."""
    first, *others = pieces
    starts = [piece for piece in others if not piece.is_loose]
    if starts and (first.values or starts != others[:1]):
        return False
    has_rows = any(piece.rows or piece.is_query for piece in others)
    return not has_rows and sum(bool(piece.arrays) for piece in pieces) < 2


def subscripts(text: str, is_matrix: bool) -> list[str]:
    inner = text[2:-1] if text[1] == "{" else text[1:]
    return list(inner) if is_matrix and len(inner) == 2 and inner.isalnum() else inner.split(",")


def span(start: str, end: str) -> Expr | None:
    """Count the items from one subscript to another, upwards or downwards."""
    start, end = (end, start) if end.isdigit() and not start.isdigit() else (start, end)
    with suppress(ValueError):
        return term(end).plus(1 - int(start))
    return None
