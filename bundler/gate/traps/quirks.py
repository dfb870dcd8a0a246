"""The ways in which single judges differ from the Python on a desk."""

import ast
from collections.abc import Iterator, Sequence

from bundler.gate.concern import Concern
from bundler.program.estimates.input_flow import Shape
from bundler.program.facts import Facts
from bundler.program.request import Target

_MISCOMPILING_PYPY = "7.3.20"


def carriage_returns(facts: Facts, target: Target, modules: Sequence[Facts]) -> Iterator[Concern]:
    """Find binary input that is cut as though lines ended in one character."""
    if target.judge.os != "windows":
        return
    cuts: list[tuple[ast.expr, ast.expr]] = []
    for node in facts.nodes(ast.Subscript):
        match node.slice:
            case ast.Slice(upper=ast.UnaryOp(ast.USub(), ast.Constant(1)), step=None):
                cuts.append((node.value, node))
    for text, call in facts.method_calls("strip", "rstrip", "split", "replace", "removesuffix"):
        match call.args:
            case [ast.Constant("\n" | b"\n"), *_]:
                cuts.append((text, call))
    for text, cut in cuts:
        if facts.estimated.inputs.holds(text, Shape.RAW) and not _is_cleaned(facts, cut):
            message = "on Windows a line of binary input can end in \\r\\n, and this keeps the \\r"
            fix = "use rstrip(), split() or splitlines() with no argument"
            yield Concern("crlf-input", cut, message, fix)


def _is_cleaned(facts: Facts, node: ast.expr) -> bool:
    match facts.parents[node]:
        case ast.Call(ast.Name("int" | "float")):
            return True
        case ast.Attribute(attr="decode") as method:
            call = facts.parents[method]
            return isinstance(call, ast.Call) and _is_cleaned(facts, call)
        case ast.Attribute(attr="strip" | "rstrip" | "split" | "splitlines" | "replace"):
            return True
    return False


def miscompiled(facts: Facts, target: Target, modules: Sequence[Facts]) -> Iterator[Concern]:
    """Find `f() if c else g()` as the last statement of an if that ends a function or the file."""
    if _MISCOMPILING_PYPY not in target.runtime.language:
        return
    owners = [facts.source.tree, *facts.bindings.functions.values()]
    stack: list[ast.stmt] = [
        owner.body[-1] for owner in owners if owner.body and isinstance(owner.body[-1], ast.If)
    ]
    while stack:
        match statement := stack.pop():
            case ast.If(body=body, orelse=orelse):
                stack += [body[-1], *orelse[-1:]]
            case ast.Expr(ast.IfExp() | ast.BoolOp()):
                message = f"PyPy {_MISCOMPILING_PYPY} is reported to miscompile this statement here"
                yield Concern("pypy-miscompile", statement, message, "write it as an if statement")
