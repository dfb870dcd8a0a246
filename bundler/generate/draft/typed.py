"""Bounds as a contestant types them: n=2e5, a=-1e9..1e9, k=1..n, n<=2*10^5, 1<=l<=r<=n."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from bundler.base.diagnostics import UsageError
from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.relations import Relation, term
from bundler.generate.statement.text import plain

SIGNS = re.compile("[=<>≤≥]")

_EXAMPLES = "write as in n=2e5, a=-1e9..1e9, x=0..2^30-1, k=1..n or '1<=l<=r<=n'"
_NAME = re.compile(r"\|?[^\W\d]\w*\|?")
_LONGEST = 200
# Each with two readings, and how to write either.
_AMBIGUOUS = {
    r"(?<![\d.])([1-9]\d{0,2})\.(\d{3})(?![\deE])": r"write \1\2, or \1.\g<2>0 for a fraction",
    r"(?<![\w.^,])(10)([4-9]|1[28])(?![\w.^,])": r"write \1^\2, or \1\2.0 if it is no power",
}


class Typed(NamedTuple):
    text: str
    relations: list[Relation]


def parse_bounds(arguments: Iterable[str]) -> list[Typed]:
    bounds = [Typed(argument, _relations(argument)) for argument in arguments]
    names = [argument.text.partition("=")[0] for argument in bounds]
    for at, name in enumerate(names):
        if name.isidentifier() and name in names[:at]:
            raise UsageError.of("bad-bound", f"{name} is given twice")
    return bounds


def _relations(argument: str) -> list[Relation]:
    text = re.sub(r"(?<=\d)_(?=\d)", "", argument.replace("**", "^"))
    for form, readings in _AMBIGUOUS.items():
        if found := re.search(form, text):
            raise _two_readings(argument, found.expand(readings))
    if assigned := re.fullmatch(r"([^<>=]+)=([^<>=]+)", text):
        *low, high = assigned[2].split("..", 1)
        if not low and (ends := _as_dashed_range(high)):
            raise _two_readings(argument, f"for a range, write {assigned[1]}={ends[0]}..{ends[1]}")
        text = "<=".join([*low, assigned[1], high])
    pieces = re.split(r"([<>]=?|[≤≥])", text)
    try:
        if len(pieces) < 3 or len(text) > _LONGEST:
            raise ValueError(text)
        groups = [_terms(piece) for piece in pieces[::2]]
        relations = [
            Relation(small, "<" if sign in "<>" else "<=", large)
            for lefts, sign, rights in zip(groups, pieces[1::2], groups[1:], strict=False)
            for left in lefts
            for right in rights
            for small, large in [(left, right) if sign[0] in "<≤" else (right, left)]
        ]
        if not all(relation.left.names or relation.right.names for relation in relations):
            raise ValueError(text)
    except ValueError:
        raise UsageError.of("bad-bound", f"'{argument}' is not a bound", _EXAMPLES) from None
    low_end, high_end = relations[0].left, relations[-1].right
    if (
        pieces[1][0] in "<≤"
        and not low_end.names | high_end.names
        and low_end.value() > high_end.value()
    ):
        raise UsageError.of("bad-bound", f"in '{argument}', the low end is above the high end")
    return relations


def _terms(text: str) -> list[Expr]:
    """A name stays as it is, since it may be one of the solution's."""
    names = text.replace(" ", "").split(",")
    if all(map(_NAME.fullmatch, names)):
        return [Expr.parse(f"_{name.strip('|')}" if "|" in name else name) for name in names]
    found = term(plain(text))
    is_whole = not found.names and found.value() == int(found.value())
    return [Expr.of(int(found.value())) if is_whole else found]


def _as_dashed_range(text: str) -> tuple[str, str] | None:
    """1-200000 and 1-n are ranges to many; 2^30-1 and n-1 are not."""
    low, dash, high = text.strip().rpartition("-")
    try:
        start, end = (term(plain(part)) for part in (low, high))
    except ValueError:
        return None
    is_range = dash and not start.names and (end.names or end.value() > start.value())
    return (low, high) if is_range else None


def _two_readings(argument: str, hint: str) -> UsageError:
    return UsageError.of("bad-bound", f"'{argument}' can be read in two ways", hint)
