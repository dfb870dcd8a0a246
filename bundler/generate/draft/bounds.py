"""Bounds as a contestant types them: n=2e5, a=-1e9..1e9, k=1..n."""

import re
from collections.abc import Iterable
from fractions import Fraction
from math import prod
from typing import NamedTuple

from bundler.base.diagnostics import UsageError

_FACTOR = r"\d[\d_]{0,40}(?:\.\d{1,9})?(?:[eE]\d{1,2}|\^\d{1,3})?"
_NUMBER = re.compile(rf"(-?)({_FACTOR}(?:\*{_FACTOR}){{0,3}})([+-]\d{{1,20}})?", re.ASCII)
_RELATIVE = re.compile(r"([^\W\d]\w*)([+-][0-9]{1,20})?")
_EXAMPLES = "write NAME=HIGH or NAME=LOW..HIGH, as in n=2e5, a=-1e9..1e9, x=0..2^30-1 or k=1..n"


class Relative(NamedTuple):
    """Another variable, plus a constant."""

    name: str
    offset: int = 0


class Bound(NamedTuple):
    low: int | Relative | None
    high: int | Relative

    @property
    def is_relative(self) -> bool:
        return isinstance(self.low, Relative) or isinstance(self.high, Relative)


def parse_bounds(arguments: Iterable[str]) -> dict[str, Bound]:
    bounds = {}
    for argument in arguments:
        name, _, text = argument.replace(" ", "").partition("=")
        *lows, high = (_parse_end(end, argument) for end in text.split("..", 1))
        low = lows[0] if lows else None
        if not name.isidentifier():
            raise UsageError.of("bad-bound", f"'{argument}' does not start with a name", _EXAMPLES)
        if name in bounds:
            raise UsageError.of("bad-bound", f"{name} is given twice")
        if isinstance(low, int) and isinstance(high, int) and low > high:
            raise UsageError.of("bad-bound", f"in '{argument}', the low end is above the high end")
        bounds[name] = Bound(low, high)
    return bounds


def spell(number: int) -> str:
    """Write 200000 as 2 * 10**5."""
    digits = str(abs(number)).rstrip("0")
    zeros = len(str(abs(number))) - len(digits)
    if zeros < 4 or len(digits) > 2:
        return str(number)
    if digits == "1":
        return f"10**{zeros}" if number > 0 else f"-(10**{zeros})"
    return f"{number // 10**zeros} * 10**{zeros}"


def _parse_end(text: str, argument: str) -> int | Relative:
    if relative := _RELATIVE.fullmatch(text):
        return Relative(relative[1], int(relative[2] or 0))
    if number := _NUMBER.fullmatch(text.replace("**", "^").replace(",", "")):
        powers = (factor.replace("_", "").partition("^") for factor in number[2].split("*"))
        value = prod(Fraction(base) ** int(exponent or 1) for base, _, exponent in powers)
        if value.denominator == 1 and value < 10**100:
            return int(-value if number[1] else value) + int(number[3] or 0)
    raise UsageError.of("bad-bound", f"'{argument}' is not a bound in whole numbers", _EXAMPLES)
