"""Recursion that can be started again after it has run out of stack, with nobody the wiser."""

import ast
from collections.abc import Collection

from bundler.program.facts import Facts
from bundler.program.proofs.callees.model import Bound
from bundler.program.text.nodes import Function, field_of, is_read, parameters, subtrees

_COMPUTING = ("abs", "bool", "divmod", "int", "len", "pow", "range")
_HARMLESS = (
    ast.If, ast.While, ast.Return, ast.Assign, ast.AugAssign, ast.Expr, ast.Pass, ast.Break,
    ast.Continue, ast.Constant, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.IfExp, ast.List, ast.Slice,
    ast.keyword, ast.operator, ast.unaryop, ast.boolop, ast.cmpop, ast.expr_context,
)  # fmt: skip


def is_repeatable(facts: Facts, functions: Collection[Function]) -> bool:
    """Tell whether they keep their parameters, use up no iterator, and change nothing."""
    cleanups = [node for block in facts.nodes(ast.Try) for node in block.handlers + block.finalbody]
    handling = facts.calls.reached_from(call.callee for call in facts.calls.made_in(cleanups))
    for function in functions:
        # PyPy does not survive running out of stack while it handles another error.
        if not isinstance(function, ast.FunctionDef) or function in handling:
            return False
        made = facts.calls.made_in(function.body)
        if not all(call.callee in functions and call.way == "direct" for call in made):
            return False
        own = {call.node for call in made if _calls_only(facts, call.node, functions)}
        nodes = subtrees(function.body) - own - _compressed_path(function, own)
        if not all(_is_harmless(facts, node, function) for node in nodes):
            return False
    return True


def _calls_only(facts: Facts, call: ast.AST, functions: Collection[Function]) -> bool:
    callees = facts.calls.values_of(field_of(call, "func"))
    return all((each.function if type(each) is Bound else each) in functions for each in callees)


def _is_harmless(facts: Facts, node: ast.AST, function: ast.FunctionDef) -> bool:
    match node:
        case ast.Name(name) if not is_read(node):
            is_parameter = any(parameter.arg == name for parameter in parameters(function))
            is_in_place = isinstance(facts.parents[node], ast.AugAssign)
            return not (is_parameter or (is_in_place and facts.calls.values_of(node)))
        case ast.Tuple() if not is_read(node):
            return _is_stored(facts, getattr(facts.parents[node], "value", node))
        case ast.Name() | ast.Tuple() | ast.Attribute() | ast.Subscript():
            return is_read(node)
        case ast.Compare(_, operators, others):
            pairs = zip(operators, others, strict=True)
            return all(_is_stored(facts, x) for op, x in pairs if type(op) in (ast.In, ast.NotIn))
        case ast.For(iter=items):
            return _is_stored(facts, items)
        case ast.Call(callee, arguments, []) if facts.names.is_builtin(callee, "max", "min"):
            return len(arguments) > 1
        case ast.Call(callee):
            return facts.names.is_builtin(callee, *_COMPUTING)
    return isinstance(node, _HARMLESS)


def _is_stored(facts: Facts, items: ast.AST) -> bool:
    """Tell whether reading the items leaves them there."""
    if isinstance(items, ast.Call) and facts.names.is_builtin(items.func, "divmod", "range"):
        return True
    makers = [getattr(each, "maker", None) for each in facts.calls.values_of(items)]
    displays = ast.Tuple | ast.List | ast.ListComp | ast.Set | ast.Dict | ast.BinOp
    return bool(makers) and all(isinstance(maker, displays) for maker in makers)


def _compressed_path(function: ast.FunctionDef, calls: set[ast.AST]) -> set[ast.AST]:
    """Find the target in `up[x] = find(up[x])`, where only `return up[x]` comes after it.

    Nothing is then stored until the deepest call has returned, and nothing is called after that.
    """
    last = function.body[-1]
    before = function.body[-2:-1]
    while before and isinstance(before[0], ast.If):
        before = (before[0].orelse or before[0].body)[-1:]
    match before, last:
        case [ast.Assign([target], call)], ast.Return(ast.expr() as result) if {call} == calls:
            is_place = isinstance(target, ast.Subscript | ast.Attribute)
            if is_place and ast.unparse(target) == ast.unparse(result):
                return {target}
    return set()
