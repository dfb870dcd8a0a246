"""Descriptions of values, such as "an integer from 1 to 8", and arithmetic on them."""

import ast
import math
import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from math import inf
from typing import Any, Literal

from bundler.pack.link.graph import Part
from bundler.pack.scan.program import Module
from bundler.program.text.nodes import Function

_HUGE = 2**256  # a bound beyond this is as good as none
MAX_LENGTH = 10**8


class Unproved(Exception):
    """The code may have an effect or may fail, for all that can be shown."""


def require(condition: object) -> None:
    if not condition:
        raise Unproved


class Opaque(Enum):
    ATOM = "None, bytes, a number or a string"
    INFINITY = "either infinity"
    PLAIN = "something that runs none of the program's code when it is held or dropped"
    UNKNOWN = "anything"


@dataclass(frozen=True, slots=True)
class Number:
    low: float = -inf
    high: float = inf
    is_int: bool = True  # if not, the bounds are finite, which rules out NaN and overflow

    @property
    def is_bounded(self) -> bool:
        return -inf < self.low and self.high < inf

    @property
    def is_never_zero(self) -> bool:
        return self.low > 0 or self.high < 0


@dataclass(frozen=True, slots=True)
class Text:
    value: str | None = None  # if it is known


@dataclass(eq=False, slots=True)
class Items:
    """A container, or all those that one expression makes. `item` covers every element."""

    kind: Literal["list", "tuple", "range", "iterator", "set", "dict"]
    item: "Value | None"
    shortest: float
    longest: float
    origin: Part
    epoch: int  # unknown code has run, and may have changed it, once the epoch has moved on
    appends: int = 0


@dataclass(eq=False, slots=True)
class Frame:
    """The variables of one call, class body or comprehension."""

    module: Module
    parent: "Frame | None"
    epoch: int
    values: "dict[object, Value]" = field(default_factory=dict)
    returned: "Value | None" = None


@dataclass(frozen=True, slots=True)
class Closure:
    node: Function
    frame: Frame
    defaults: "tuple[Value, ...]"
    origin: Part


@dataclass(eq=False, slots=True)
class Object:
    """A class that does nothing when it is subclassed or, with `of`, an instance of one."""

    members: "dict[str, Value]"
    origin: Part
    epoch: int
    is_simple: bool = False  # calling the class does no more than run its `__init__`
    of: "Object | None" = None


@dataclass(frozen=True, slots=True)
class Standard:
    """Something in the standard library."""

    dotted: str


Value = Opaque | Number | Text | Items | Closure | Object | Standard
TRUTH = Number(0, 1)

_MONOTONIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: lambda a, b: a and b and a * b,  # here 0 times infinity is 0
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
}


def number(low: float, high: float, is_int: bool = True) -> Number:
    low = -inf if low < -_HUGE else min(low, _HUGE)
    high = inf if high > _HUGE else max(high, -_HUGE)
    result = Number(low, high, is_int)
    require(is_int or result.is_bounded)
    return result


def as_int(value: Value | None) -> Number:
    if not (isinstance(value, Number) and value.is_int):
        raise Unproved
    return value


def join(old: Value | None, new: Value, widen: bool = False) -> Value:
    """Describe either value: 1 and 5 give 1 to 5. `widen` gives 1 and up, so that loops end."""
    if old is None or old == new:
        return new
    if isinstance(old, Number) and isinstance(new, Number) and old.is_int == new.is_int:
        low, high = min(old.low, new.low), max(old.high, new.high)
        if widen:
            low, high = (-inf if low < old.low else low), (inf if high > old.high else high)
        return number(low, high, old.is_int)
    if isinstance(old, Text) and isinstance(new, Text):
        return Text()
    if is_scalar(old) and is_scalar(new):
        return Opaque.ATOM
    return Opaque.PLAIN if is_harmless(old) and is_harmless(new) else Opaque.UNKNOWN


def is_harmless(value: Value | None) -> bool:
    """Tell whether holding or dropping the value can run none of the program's code."""
    return value is not Opaque.UNKNOWN


def is_scalar(value: Value | None) -> bool:
    return isinstance(value, Number | Text) or value in (Opaque.ATOM, Opaque.INFINITY)


def is_printable(value: Value) -> bool:
    """Python refuses to print an integer of more than a few thousand digits."""
    return value.is_bounded if isinstance(value, Number) else isinstance(value, Text)


def is_hashable(value: Value | None) -> bool:
    if isinstance(value, Items):
        return value.kind == "tuple" and is_hashable(value.item)
    return value is None or is_scalar(value)


def arithmetic(op: ast.operator, a: Number, b: Number) -> Number:
    both_ints = a.is_int and b.is_int
    if isinstance(op, ast.Div | ast.FloorDiv | ast.Mod):
        require(b.is_never_zero)
    if isinstance(op, ast.LShift | ast.RShift | ast.BitAnd | ast.BitOr | ast.BitXor | ast.Mod):
        require(both_ints)
    if isinstance(op, ast.Pow | ast.LShift | ast.RShift):
        require(0 <= b.low <= b.high <= 10**5)
    match op:
        case ast.Mod():
            return Number(0, b.high - 1) if b.low > 0 else Number(b.low + 1, 0)
        case ast.BitAnd() | ast.RShift() if a.low >= 0:
            return Number(0, a.high)
        case ast.BitAnd() if b.low >= 0:
            return Number(0, b.high)
        case ast.RShift() if a.is_bounded:
            return Number(a.low, max(a.high, 0))
    is_exact = both_ints and not isinstance(op, ast.Div)
    is_linear = isinstance(op, ast.Add | ast.Sub | ast.Mult) and both_ints
    has_corners = a.is_bounded and b.is_bounded and (a.low >= 0 or not isinstance(op, ast.Pow))
    if type(op) not in _MONOTONIC or not (is_linear or has_corners):
        require(is_exact and not isinstance(op, ast.MatMult))
        return Number()
    try:
        corners = [_MONOTONIC[type(op)](x, y) for x in (a.low, a.high) for y in (b.low, b.high)]
    except OverflowError:
        raise Unproved from None
    corners = [c for c in corners if not (isinstance(c, float) and math.isnan(c))]
    return number(min(corners), max(corners), is_exact) if corners else Number()
