"""When Kattis's default validator takes two tokens as equal, given a tolerance.

It reads every number with C's scanf, into a double: so two integers may differ, 0x10 is 16, and
1e is 1. Whatever is not a finite number, such as nan, is compared as a word.
"""

import math
import re

_DECIMAL = re.compile(rb"(?i)[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d*)?")
_HEXADECIMAL = re.compile(rb"(?i)[+-]?0x([\da-f]+(\.[\da-f]*)?|\.[\da-f]+)(p[+-]?\d*)?")


def tokens_match(found: bytes, wanted: bytes, absolute: float, relative: float) -> bool:
    if found == wanted:
        return True
    ours, theirs = _number(found), _number(wanted)
    if not (math.isfinite(ours) and math.isfinite(theirs)):
        return False
    return abs(ours - theirs) <= max(absolute, relative * abs(theirs))


def _number(token: bytes) -> float:
    if _DECIMAL.fullmatch(token):
        return float(token.rstrip(b"eE+-"))
    if not _HEXADECIMAL.fullmatch(token):
        return math.nan
    try:
        return float.fromhex(token.rstrip(b"pP+-").decode())
    except OverflowError:
        return math.inf
