"""Values that the source spells out: numbers, and the modes in which files are opened."""

import ast
import math
import operator
from collections.abc import Callable
from contextlib import suppress

from bundler.program.proofs.bindings import Bindings
from bundler.program.text.nodes import has_star

_OPERATIONS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Pow: math.pow,
    ast.LShift: lambda a, b: a * math.pow(2, b),
}


def rough_value(bindings: Bindings, node: ast.expr, effort: int = 6) -> float | None:
    """Work out a number such as `10**6 + 5` as a float, also through a variable assigned once."""
    if effort == 0:
        return None
    match node:
        case ast.Constant(int() | float() as number):
            return float(min(number, 1e300))
        case ast.Call(ast.Name("int"), [inner]):
            return rough_value(bindings, inner, effort - 1)
        case ast.UnaryOp(ast.USub(), inner):
            value = rough_value(bindings, inner, effort - 1)
            return None if value is None else -value
        case ast.Name() if only := bindings.only_value(node):
            return rough_value(bindings, only, effort - 1)
        case ast.BinOp(left, op, right) if type(op) in _OPERATIONS:
            a, b = (rough_value(bindings, side, effort - 1) for side in (left, right))
            if a is not None and b is not None:
                with suppress(ArithmeticError, ValueError):
                    return _OPERATIONS[type(op)](a, b)
    return None


def open_mode(call: ast.Call, index: int = 1) -> str | None:
    """Return "rb" for `open(name, "rb")`, or None if it is computed. `index` is its position."""
    given = [*call.args[index:], *(k.value for k in call.keywords if k.arg in ("mode", None))]
    match given:
        case _ if has_star(call.args):
            return None
        case []:
            return "r"
        case [ast.Constant(str(mode)), *_]:
            return mode
    return None
