"""Numbers such as `10**9 + 7`, also through variables assigned once. Those may still be unbound."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from bundler.program.proofs.bindings import Bindings
from bundler.program.proofs.names import Names

_OPERATIONS: dict[type, Callable[[Any, Any], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
}
_MOST_BITS = 1000  # so every answer is quick to compute, and fits in a float
_MOST_STEPS = 8  # through operators and variables


class Numbers:
    def __init__(self, bindings: Bindings, names: Names) -> None:
        self._bindings, self._names = bindings, names

    def of(self, node: ast.expr, steps: int = _MOST_STEPS) -> float | None:
        value = self._evaluate(node, steps - 1) if steps else None
        return value if value is not None and abs(value) < 2**_MOST_BITS else None

    def int_of(self, node: ast.expr) -> int | None:
        value = self.of(node)
        return value if type(value) is int else None

    def _evaluate(self, node: ast.expr, steps: int) -> float | None:
        match node:
            case ast.Constant(int() | float() as number):
                return number
            case ast.Name() if (only := self._bindings.only_value(node)) and self._is_own(node):
                return self.of(only, steps)
            case ast.Call(function, [inner], []) if self._names.is_builtin(function, "int"):
                return None if (value := self.of(inner, steps)) is None else int(value)
            case ast.UnaryOp(ast.USub(), inner):
                return None if (value := self.of(inner, steps)) is None else -value
            case ast.BinOp(left, op, right) if type(op) in _OPERATIONS:
                a, b = self.of(left, steps), self.of(right, steps)
                if a is not None and b is not None and _is_defined(a, op, b):
                    return _OPERATIONS[type(op)](a, b)
        return None

    def _is_own(self, name: ast.Name) -> bool:
        """Tell whether a name is one variable, and never an attribute, an import or a builtin."""
        owner, _ = self._bindings.key(name) or (None, "")
        return owner is not None and not self._names.may_mean(name)


def _is_defined(a: float, op: ast.operator, b: float) -> bool:
    if isinstance(op, ast.Pow | ast.LShift):  # a float's power depends on the C library
        return type(a) is type(b) is int and 0 <= b <= _MOST_BITS
    return b != 0 or not isinstance(op, ast.FloorDiv)
