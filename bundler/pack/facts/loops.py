"""Which code may run as many times as the input is long."""

import ast
import math
import operator
from collections.abc import Callable, Iterable
from contextlib import suppress

from bundler.pack.gate.program import Definition, Program, subtrees
from bundler.pack.text.scopes import Comprehension

_FEW = 1000  # turns of a loop, at which a quadratic cost is still nothing
_SCALING = (ast.FloorDiv, ast.Div, ast.RShift, ast.LShift, ast.Mult)
_LOOPS = ("For", "While", "ListComp", "SetComp", "DictComp", "GeneratorExp")
_OPERATIONS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Pow: math.pow,
    ast.LShift: lambda a, b: a * math.pow(2, b),
}


class Loops:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._innermost: dict[ast.AST, ast.AST | None] = {program.source.tree: None}
        self._long = set(filter(self._is_long, program.nodes_named(*_LOOPS)))

    def around(self, node: ast.AST) -> ast.AST | None:
        """Return the innermost long loop that repeats a node within its function."""
        path = []
        while node not in self._innermost:
            parent = self._program.parents[node]
            if parent in self._long and node is not getattr(parent, "iter", None):
                self._innermost[node] = parent
            elif isinstance(parent, Definition | ast.Lambda):
                self._innermost[node] = None
            else:
                path.append(node)
                node = parent
        self._innermost.update(dict.fromkeys(path, self._innermost[node]))
        return self._innermost[node]

    def _is_long(self, loop: ast.For | ast.While | Comprehension) -> bool:
        if isinstance(loop, ast.While):
            tested = map(self._program.variable, subtrees([loop.test]))
            return self._scaled(loop.body).isdisjoint(tested)
        clauses = [loop] if isinstance(loop, ast.For) else loop.generators
        return not all(self._is_few(clause.iter) for clause in clauses)

    def _scaled(self, body: Iterable[ast.stmt]) -> set[object]:
        """Find the variables that each turn halves or doubles, as `n //= 10` does."""
        found: set[object] = set()
        for statement in body:
            match statement:
                case ast.AugAssign(target, op) | ast.Assign([target], ast.BinOp(op=op)):
                    if isinstance(op, _SCALING):
                        found.add(self._program.variable(target))
                case ast.Assign([ast.Tuple([target, _])], ast.Call(ast.Name("divmod"))):
                    found.add(self._program.variable(target))
        return found - {None}

    def _is_few(self, values: ast.expr) -> bool:
        match values:
            case ast.Call(ast.Name("reversed" | "enumerate"), [inner, *_]):
                return self._is_few(inner)
            case ast.Call(ast.Name("range"), bounds):
                sizes = [constant_value(self._program, bound) for bound in bounds]
                return all(size is not None and abs(size) <= _FEW for size in sizes)
            case ast.Tuple(items) | ast.List(items):
                return not any(isinstance(item, ast.Starred) for item in items)
        return isinstance(values, ast.Constant)


def constant_value(program: Program, node: ast.expr, effort: int = 6) -> float | None:
    """Work out a number such as `10**6 + 5`, also through a variable that is assigned once."""
    if effort == 0:
        return None
    match node:
        case ast.Constant(int() | float() as number):
            return float(min(number, 1e300))
        case ast.Call(ast.Name("int"), [inner]):
            return constant_value(program, inner, effort - 1)
        case ast.UnaryOp(ast.USub(), inner):
            value = constant_value(program, inner, effort - 1)
            return value and -value
        case ast.Name() if only := program.only_value(node):
            return constant_value(program, only, effort - 1)
        case ast.BinOp(left, op, right) if type(op) in _OPERATIONS:
            a, b = (constant_value(program, side, effort - 1) for side in (left, right))
            if a is not None and b is not None:
                with suppress(ArithmeticError, ValueError):
                    return _OPERATIONS[type(op)](a, b)
    return None
