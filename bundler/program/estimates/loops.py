"""Which code may run as many times as the input is long."""

import ast
from collections.abc import Iterable

from bundler.program.proofs.bindings import Bindings
from bundler.program.proofs.constants.numbers import Numbers
from bundler.program.text.nodes import Comprehension, Function, has_star, subtrees
from bundler.program.tree import Tree

_FEW = 1000  # turns of a loop, at which a quadratic cost is still nothing
_SCALING = (ast.FloorDiv, ast.Div, ast.RShift, ast.LShift, ast.Mult)
_LOOPS = ("For", "While", "ListComp", "SetComp", "DictComp", "GeneratorExp")


class Loops:
    def __init__(self, tree: Tree, bindings: Bindings, numbers: Numbers) -> None:
        self._tree, self._bindings, self._numbers = tree, bindings, numbers
        self._innermost: dict[ast.AST, ast.AST | None] = {tree.source.tree: None}
        self._long = set(filter(self._is_long, tree.nodes_named(*_LOOPS)))

    def around(self, node: ast.AST) -> ast.AST | None:
        """Return the innermost long loop that repeats a node within its function."""
        path = []
        while node not in self._innermost:
            parent = self._tree.parents[node]
            if parent in self._long and node is not getattr(parent, "iter", None):
                self._innermost[node] = parent
            elif isinstance(parent, Function):
                self._innermost[node] = None
            else:
                path.append(node)
                node = parent
        self._innermost.update(dict.fromkeys(path, self._innermost[node]))
        return self._innermost[node]

    def around_calls_of(self, function: ast.AST) -> ast.AST | None:
        """Return a long loop that calls a function, directly or through other functions."""
        waiting, seen = [function], {function}
        while waiting:
            for read in self._bindings.reads[self._bindings.key(waiting.pop())]:
                if loop := self.around(read):
                    return loop
                if (caller := self._tree.scopes.scope_of[read].node) not in seen:
                    seen.add(caller)
                    waiting.append(caller)
        return None

    def _is_long(self, loop: ast.For | ast.While | Comprehension) -> bool:
        if isinstance(loop, ast.While):
            tested = map(self._bindings.key, subtrees([loop.test]))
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
                        found.add(self._bindings.key(target))
                case ast.Assign([ast.Tuple([target, _])], ast.Call(ast.Name("divmod"))):
                    found.add(self._bindings.key(target))
        return found - {None}

    def _is_few(self, values: ast.expr) -> bool:
        match values:
            case ast.Call(ast.Name("reversed" | "enumerate"), [inner, *_]):
                return self._is_few(inner)
            case ast.Call(ast.Name("range"), bounds):
                sizes = [self._numbers.of(bound) for bound in bounds]
                return all(size is not None and abs(size) <= _FEW for size in sizes)
            case ast.Tuple(items) | ast.List(items):
                return not has_star(items)
        return isinstance(values, ast.Constant)
