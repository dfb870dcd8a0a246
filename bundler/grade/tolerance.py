"""How far the numbers of an output are from those of the answer, a list of tokens at a time."""

import math
import re
from itertools import compress
from operator import ne
from typing import Literal

ToleranceKind = Literal["either", "absolute", "relative"]

_INTEGER = re.compile(rb"[+-]?\d+")
_NAN = re.compile(rb"(?<!\S)[+-]?nan(?!\S)", re.IGNORECASE)


def is_integer(token: bytes) -> bool:
    return _INTEGER.fullmatch(token) is not None


def has_nan(text: bytes) -> bool:
    return (b"n" in text or b"N" in text) and b"nan" in text.lower() and bool(_NAN.search(text))


def plainly_close(ours: list[bytes], theirs: list[bytes], tolerance: float) -> bool:
    """A quick yes for decimals: no absolute error exceeds the distance between the two lists."""
    wanted_text = b"".join(theirs)
    if wanted_text.count(b".") < len(theirs) or b"_" in wanted_text or b"_" in b"".join(ours):
        return False
    try:
        return math.dist(list(map(float, ours)), list(map(float, theirs))) <= tolerance
    except ValueError:
        return False


def worst_error(ours: list[bytes], theirs: list[bytes], kind: ToleranceKind = "either") -> float:
    """The error of two different tokens is infinite if both are integers, or one is no number."""
    if has_nan(b" ".join(ours)):
        return math.inf
    differs = list(map(ne, ours, theirs))
    ours, theirs = list(compress(ours, differs)), list(compress(theirs, differs))
    wanted_text = b" ".join(theirs)
    if b"_" in wanted_text or b"_" in b" ".join(ours):  # float() would take 1_0
        return math.inf
    if wanted_text.count(b".") < len(theirs) and any(
        is_integer(a) and is_integer(b) for a, b in zip(ours, theirs, strict=True)
    ):
        return math.inf
    try:
        pairs = list(zip(map(float, ours), map(float, theirs), strict=True))
    except ValueError:
        return math.inf
    if kind == "absolute":
        errors = [abs(a - b) for a, b in pairs]
    elif kind == "relative":
        errors = [abs(a - b) / abs(b) if b else math.inf if a else 0.0 for a, b in pairs]
    else:
        errors = [abs(a - b) / abs(b) if abs(b) > 1 else abs(a - b) for a, b in pairs]
    return math.inf if math.isnan(sum(errors)) else max(errors, default=0.0)
