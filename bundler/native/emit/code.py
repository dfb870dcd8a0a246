"""A C++ expression as text, and putting such texts together."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from bundler.native.emit.layout import fits_word
from bundler.native.emit.text import quoted

# How tightly each kind of expression holds together. Compilers warn where bitwise operators or
# `&&` lean on their precedence, so those get brackets whenever they meet another kind.
PRIMARY, UNARY, PRODUCT, SUM, BITS, COMPARISON, LOGIC, LOOSEST = range(8)
_LEVELS = {"*": PRODUCT, "+": SUM, "-": SUM, "&&": LOGIC, "||": LOGIC}
_LEVELS |= dict.fromkeys(("&", "|", "^", "<<", ">>"), BITS)
_LEVELS |= dict.fromkeys(("==", "!=", "<", "<=", ">", ">="), COMPARISON)
_PLACE = re.compile(r"\$(\d+)")


class Code(NamedTuple):
    text: str
    level: int = PRIMARY
    is_loose: bool = False  # not of its own C++ type, but converts to it: `5` for an `Int`
    symbol: str = ""  # of the outermost operator
    operands: tuple[str, ...] = ()

    def at_most(self, level: int) -> str:
        return self.text if self.level <= level else f"({self.text})"


def binary(symbol: str, left: Code, right: Code) -> Code:
    level = _LEVELS[symbol]
    inner = SUM if level == COMPARISON else PRODUCT if level == BITS else level - 1
    chains = left.level == level and (level == SUM or left.symbol == symbol) and level != COMPARISON
    first = left.text if chains else left.at_most(inner)
    if level == COMPARISON and first.startswith("!"):
        first = f"({first})"
    second = right.text if level == LOGIC and right.symbol == symbol else right.at_most(inner)
    return Code(f"{first} {symbol} {second}", level, False, symbol, (left.text, right.text))


def negated(test: Code) -> Code:
    if test.symbol == "!":
        return Code(test.operands[0], LOOSEST)
    if test.symbol in ("==", "!=") and test.text.count(f" {test.symbol} ") == 1:
        other = "!=" if test.symbol == "==" else "=="
        return test._replace(text=test.text.replace(f" {test.symbol} ", f" {other} "), symbol=other)
    return Code(f"!{test.at_most(UNARY)}", UNARY, False, "!", (test.text,))


def operator_of(template: str) -> str | None:
    found = re.fullmatch(r"\$0 (\S+) \$1", template)
    return found[1] if found and found[1] in _LEVELS else None


def filled(template: str, args: Sequence[Code]) -> Code:
    if symbol := operator_of(template):
        return binary(symbol, *args)
    if template == "!$0":
        return negated(args[0])

    def argument(found: re.Match[str]) -> str:
        before, behind = template[: found.start()], template[found.end() :]
        is_enclosed = before.endswith(("(", "[", "{", ", ", " = ")) and behind[:1] in ("", *")]},")
        return args[int(found[1])].at_most(LOOSEST if is_enclosed else PRIMARY)

    outermost = template
    while (simpler := re.sub(r"\([^()]*\)|<[^<> ][^<>]*>", "", outermost)) != outermost:
        outermost = simpler
    symbols = re.findall(r" (\S+) ", outermost)
    level = max(
        (_LEVELS.get(s, LOOSEST) for s in symbols),
        default=UNARY if template[0] in "-~!" else PRIMARY,
    )
    return Code(_PLACE.sub(argument, template), level)


def assignment(target: str, value: Code) -> str:
    is_update = (
        value.symbol in _LEVELS and _LEVELS[value.symbol] <= BITS and value.operands[0] == target
    )
    return (
        f"{target} {value.symbol}= {value.operands[1]};"
        if is_update
        else f"{target} = {value.text};"
    )


def literal_code(value: int | float | str | bytes, stored_as: str) -> Code:
    if isinstance(value, bool):
        return Code("true" if value else "false")
    if isinstance(value, int):
        if not fits_word(value):
            return Code(f'big_literal<Int, "{value}">()')
        return Code(str(value), UNARY if value < 0 else PRIMARY, is_loose=True)
    if isinstance(value, float):
        text = '__builtin_nan("")' if math.isnan(value) else repr(value).replace("inf", "infinity")
        is_plain = stored_as == "double"
        return Code(
            text if is_plain else f"{stored_as}::of_float({text})",
            UNARY if is_plain and text[0] == "-" else PRIMARY,
        )
    if isinstance(value, bytes):
        return Code(f"encode({quoted(value)}_s)")
    return Code(
        quoted(value.encode(), "'") if stored_as == "char" else f"{quoted(value.encode())}_s"
    )
