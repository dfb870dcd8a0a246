"""A proof of what each expression can evaluate to: exact ints, strings, or which lists.

Values are followed from where they are made, through variables, containers and the program's own
functions, whatever the order of statements. Attributes and unlisted library calls are unknown, and
so is the content of any container that reaches them. The proof holds only in a program that has
none of `hazards.UNSEEN_WRITES`.
"""

import ast
from collections.abc import Iterable

from bundler.program.proofs.names import Names
from bundler.program.proofs.types.flow import Flow
from bundler.program.proofs.types.model import (
    INTEGERS,
    NONE,
    STR,
    UNKNOWN,
    Box,
    Method,
    Value,
    Values,
    boxes,
)
from bundler.program.proofs.types.tables import INERT_PATHS
from bundler.program.text.nodes import Function, is_read, subtrees
from bundler.program.tree import Tree

_COMPARISONS = {"__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__"}
_PLAIN = (
    ast.Assign, ast.AugAssign, ast.Break, ast.Continue, ast.Expr, ast.For, ast.If, ast.Pass,
    ast.Return, ast.While,
)  # fmt: skip
_WRAPPERS = (ast.Slice, ast.Starred, ast.FormattedValue)


class Types:
    def __init__(self, tree: Tree, names: Names) -> None:
        self._flow, self._parents = Flow(tree, names), tree.parents
        # Containers compare their items unseen, which is harmless only if comparing keeps nothing.
        comparisons = (node for word, node in tree.words() if word in _COMPARISONS)
        self._holds = all(map(_only_computes, comparisons))

    def of(self, node: ast.AST) -> Values:
        values = self._flow.cells[node].values
        return values if values and self._holds else {UNKNOWN}

    def items_of(self, values: Values) -> Values:
        return self._flow.store.items(values)

    def is_int(self, node: ast.AST) -> bool:
        """Tell whether a node is an int or a bool, or else None, on which all arithmetic raises."""
        return self.of(node) <= {*INTEGERS, NONE}

    def is_str(self, node: ast.AST) -> bool:
        return self.of(node) == {STR}

    def is_list(self, node: ast.AST) -> bool:
        return len(boxes(self.of(node), "list")) == len(self.of(node))

    def is_inert(self, roots: Iterable[ast.AST]) -> bool:
        """Tell whether some code is sure to run no other code of the program, and not to pause."""
        nodes = subtrees(roots)
        if any(isinstance(node, ast.stmt) and not isinstance(node, _PLAIN) for node in nodes):
            return False
        return all(map(_is_inert, self.reached_by(nodes)))

    def reached_by(self, roots: Iterable[ast.AST]) -> Values:
        """Return all that some code evaluates, with all that those values hold."""
        evaluated = filter(self._is_evaluated, subtrees(roots))
        return self._flow.store.within(set[Value]().union(*map(self.of, evaluated)))

    def changed_by(self, roots: Iterable[ast.AST]) -> Values:
        """Return the containers that some inert code may change."""
        nodes = subtrees(roots)
        reached = self.reached_by(nodes)
        changed = set[Value](each.receiver for each in reached if isinstance(each, Method))
        for node in nodes:
            if isinstance(node, ast.Subscript) and not is_read(node):
                changed |= self.of(node.value)
            elif isinstance(node, ast.AugAssign):
                changed |= self.of(node.target)
        return {value for value in changed if isinstance(value, Box)}

    def _is_evaluated(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Name | ast.Tuple | ast.List) and not is_read(node):
            return isinstance(self._parents[node], ast.AugAssign)
        return isinstance(node, ast.expr) and not isinstance(node, _WRAPPERS)


def _is_inert(value: Value) -> bool:
    if isinstance(value, str):
        return value in INERT_PATHS
    return value is not UNKNOWN and not isinstance(value, Function)


def _only_computes(method: ast.AST) -> bool:
    if not isinstance(method, ast.FunctionDef) or method.decorator_list:
        return False
    return not any(
        isinstance(node, ast.Call | ast.NamedExpr | ast.Lambda | ast.Yield | ast.YieldFrom)
        or (isinstance(node, ast.stmt) and not isinstance(node, ast.Return | ast.If))
        for statement in method.body
        for node in ast.walk(statement)
    )
