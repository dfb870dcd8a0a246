"""Proofs about single variables: that one has a value when it is read, and which."""

import ast
import operator
from collections.abc import Callable

from bundler.program.facts import Facts

_OPERATIONS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
}
_LARGEST = 2**64
_MOST_STEPS = 8  # through operators and variables


def exact_int(facts: Facts, node: ast.expr) -> int | None:
    """Work out `10**9 + 7`, also through variables assigned once. It may still be unbound."""
    value = _exact(facts, node, _MOST_STEPS)
    return value if type(value) is int else None


def _exact(facts: Facts, node: ast.expr, steps: int) -> float | None:
    match node:
        case _ if steps == 0:
            return None
        case ast.Constant(int() | float() as number) if abs(number) <= _LARGEST:
            return number
        case ast.Name() if (only := facts.bindings.only_value(node)) and _is_own(facts, node):
            return _exact(facts, only, steps - 1)
        case ast.Call(function, [inner], []) if facts.names.is_builtin(function, "int"):
            value = _exact(facts, inner, steps - 1)
            return None if value is None else int(value)
        case ast.BinOp(left, op, right):
            a, b = (_exact(facts, side, steps - 1) for side in (left, right))
            if a is None or b is None or max(abs(a), abs(b)) > _LARGEST:
                return None
            if isinstance(op, ast.Pow) and type(a) is type(b) is int and 0 <= b <= 64:
                return int(a**b)
            if isinstance(op, ast.LShift) and type(a) is type(b) is int and 0 <= b <= 64:
                return int(a) << int(b)
            return _OPERATIONS[type(op)](a, b) if type(op) in _OPERATIONS else None
    return None


def _is_own(facts: Facts, name: ast.Name) -> bool:
    """Tell whether a name means a variable of the program's, and never an import or a builtin."""
    return facts.scopes.use_of[name].owner.kind != "class" and not facts.names.may_mean(name)
