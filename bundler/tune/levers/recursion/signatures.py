"""Matching a call's arguments to a function's parameters."""

import ast


def positional(function: ast.FunctionDef) -> list[str]:
    return [parameter.arg for parameter in (*function.args.posonlyargs, *function.args.args)]


def named(function: ast.FunctionDef) -> list[str]:
    """Return every parameter but `*args` and `**kwargs`."""
    return [*positional(function), *(parameter.arg for parameter in function.args.kwonlyargs)]


def defaults(function: ast.FunctionDef) -> dict[str, ast.expr]:
    args = function.args
    found = dict(zip(reversed(positional(function)), reversed(args.defaults), strict=False))
    keywords = zip(args.kwonlyargs, args.kw_defaults, strict=True)
    return found | {parameter.arg: default for parameter, default in keywords if default}


def is_literal(node: ast.expr) -> bool:
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)


def bind(call: ast.Call, function: ast.FunctionDef) -> dict[str, ast.expr] | None:
    """Give each parameter its argument, in the order of the call; `x.f()` passes `x` first.

    Returns None if only the run can tell, or if the call raises TypeError.
    """
    given = [call.func.value, *call.args] if isinstance(call.func, ast.Attribute) else call.args
    args = function.args
    if args.vararg or args.kwarg or len(given) > len(positional(function)):
        return None
    if any(isinstance(argument, ast.Starred) for argument in given):
        return None
    bound = dict(zip(positional(function), given, strict=False))
    for keyword in call.keywords:
        if keyword.arg in bound or keyword.arg not in named(function)[len(args.posonlyargs) :]:
            return None
        bound[keyword.arg] = keyword.value
    return bound if {*bound, *defaults(function)} == set(named(function)) else None
