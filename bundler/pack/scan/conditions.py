"""Tests whose outcome is the same in every submission, and the code that they rule out."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from bundler.pack.scan.program import Module
from bundler.pack.scan.resolver import Resolver

DEBUG = "cplib.debug.DEBUG"

_ALWAYS_FALSE = ("typing.TYPE_CHECKING", "typing_extensions.TYPE_CHECKING")
_VERSION_RANGES: dict[str, tuple[object, object]] = {
    "sys.version_info": ((3, 6, 0), (3, 99, 0)),
    "sys.version_info.major": (3, 3),
    "sys.hexversion": (0x03060000, 0x03630000),
}
_COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def outcome(test: ast.expr, module: Module, names: Resolver, *also_false: str) -> bool | None:
    """Decide a library's `__name__` guard, TYPE_CHECKING, or a test for Python 2."""
    match test:
        case ast.UnaryOp(ast.Not(), operand):
            inner = outcome(operand, module, names, *also_false)
            return None if inner is None else not inner
        case ast.BoolOp(op, values):
            stops_on = isinstance(op, ast.Or)
            for value in values:
                if (result := outcome(value, module, names, *also_false)) in (None, stops_on):
                    return result
            return not stops_on
        case ast.Compare(left, [op], [right]) if type(op) in _COMPARISONS:
            lefts, rights = _range(left, module, names), _range(right, module, names)
            if not lefts or not rights or all(isinstance(s, ast.Constant) for s in (left, right)):
                return None
            if isinstance(op, ast.Eq | ast.NotEq) and (len(set(lefts)), len(set(rights))) != (1, 1):
                return None
            try:
                outcomes_seen = {_COMPARISONS[type(op)](a, b) for a in lefts for b in rights}
            except TypeError:
                return None
            return outcomes_seen.pop() if len(outcomes_seen) == 1 else None
    return False if names.dotted(module, test) in (*_ALWAYS_FALSE, *also_false) else None


def is_ruled_out(node: ast.AST, module: Module, names: Resolver) -> bool:
    for parent in module.scopes.ancestors(node):
        if isinstance(parent, ast.If) and node is not parent.test:
            result = outcome(parent.test, module, names)
            if result is not None and result != (node in parent.body):
                return True
        node = parent
    return False


def _range(node: ast.expr, module: Module, names: Resolver) -> tuple[object, ...]:
    """Return the least and the greatest value that an operand can have, if they are known."""
    match node:
        case ast.Constant(value):
            return (value,)
        case ast.Tuple(items) if all(isinstance(item, ast.Constant) for item in items):
            return (ast.literal_eval(node),)
        case ast.Subscript(value, ast.Constant(0)):
            return (3,) if names.dotted(module, value) == "sys.version_info" else ()
    dotted = names.dotted(module, node)
    if dotted == "builtins.__name__" and not module.is_main:  # a judge may import the solution
        return (module.name,)
    return _VERSION_RANGES.get(dotted or "", ())
