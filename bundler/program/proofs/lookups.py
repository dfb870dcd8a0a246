"""Which subscripts a block cannot get past without evaluating."""

import ast
from collections.abc import Sequence

from bundler.program.text.nodes import Comprehension


def sure_lookups(code: Sequence[ast.AST]) -> set[str]:
    """Spell the subscripts that assignments and `if`s evaluate on every path that does not fail."""
    found: set[str] = set()
    for step in code:
        waiting = [step]
        while waiting:
            match node := waiting.pop():
                case ast.If(test, yes, no):
                    found |= sure_lookups([test]) | sure_lookups(yes) & sure_lookups(no)
                case ast.IfExp(first) | ast.BoolOp(values=[first, *_]):
                    waiting.append(first)
                case ast.Compare(left, _, [right, *_]):
                    waiting += [left, right]
                case ast.Subscript(value, index):
                    found.add(ast.unparse(node))
                    waiting += [value, index]
                case ast.Assign() | ast.AugAssign() | ast.Expr() | ast.expr() if not isinstance(
                    node, Comprehension | ast.Lambda
                ):
                    waiting += ast.iter_child_nodes(node)
        if any(isinstance(each, ast.Break | ast.Continue | ast.Return) for each in ast.walk(step)):
            break
    return found
