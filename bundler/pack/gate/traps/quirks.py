"""The ways in which single judges differ from the Python on a desk."""

import ast
import re
from collections.abc import Iterator

from bundler.pack.facts.inputs import Inputs, Shape
from bundler.pack.gate.program import Finding, Program
from bundler.pack.model import Target
from bundler.pack.text.edits import after_imports
from bundler.pack.text.source import Edit, Source

# sys.exit would not be the same: the builtins also close stdin, and take `code=`.
_RESTORE_EXIT = """\
# The judge starts Python without exit() and quit(); this brings them back.
import site
site.setquit()"""
_MENTIONS_EXIT = re.compile(r"(?<!sys\.)\b(exit|quit)\b")
MISCOMPILING_PYPY = "7.3.20"


def adapt(source: Source, target: Target) -> Source:
    """Rewrite a source so that it behaves on the judge as it does at home."""
    if target.judge.site_builtins or not _MENTIONS_EXIT.search(source.text):
        return source
    program = Program(source)
    if not (
        any(use.is_global and use.name in ("exit", "quit") for use in program.scopes.uses)
        or program.references("builtins.eval", "builtins.exec", "builtins.exit", "builtins.quit")
    ):
        return source
    body = source.tree.body
    opening = body[: after_imports(body, future_only=True)]
    if not opening:
        return Source.join([Source.generated(_RESTORE_EXIT + "\n\n"), source])
    end = source.span(opening[-1])[1]
    return source.edited([Edit(end, end, "\n" + _RESTORE_EXIT)])


def carriage_returns(program: Program, inputs: Inputs) -> Iterator[Finding]:
    """Find binary input that is cut as though lines ended in one character."""
    cuts: list[tuple[ast.expr, ast.expr]] = []
    for node in program.nodes(ast.Subscript):
        match node.slice:
            case ast.Slice(upper=ast.UnaryOp(ast.USub(), ast.Constant(1)), step=None):
                cuts.append((node.value, node))
    for text, call in program.method_calls("strip", "rstrip", "split", "replace", "removesuffix"):
        match call.args:
            case [ast.Constant("\n" | b"\n"), *_]:
                cuts.append((text, call))
    for text, cut in cuts:
        if inputs.holds(text, Shape.RAW) and not _is_cleaned(program, cut):
            message = "on Windows a line of binary input can end in \\r\\n, and this keeps the \\r"
            fix = "use rstrip(), split() or splitlines() with no argument"
            yield Finding("crlf-input", cut, message, fix)


def _is_cleaned(program: Program, node: ast.expr) -> bool:
    match program.parents[node]:
        case ast.Call(ast.Name("int" | "float")):
            return True
        case ast.Attribute(attr="decode") as method:
            call = program.parents[method]
            return isinstance(call, ast.Call) and _is_cleaned(program, call)
        case ast.Attribute(attr="strip" | "rstrip" | "split" | "splitlines" | "replace"):
            return True
    return False


def miscompiled(program: Program) -> Iterator[Finding]:
    """Find `f() if c else g()` as the last statement of an if that ends a function or the file."""
    owners = [program.source.tree, *program.functions.values()]
    stack: list[ast.stmt] = [
        owner.body[-1] for owner in owners if owner.body and isinstance(owner.body[-1], ast.If)
    ]
    while stack:
        match statement := stack.pop():
            case ast.If(body=body, orelse=orelse):
                stack += [body[-1], *orelse[-1:]]
            case ast.Expr(ast.IfExp() | ast.BoolOp()):
                message = f"PyPy {MISCOMPILING_PYPY} is reported to miscompile this statement here"
                yield Finding("pypy-miscompile", statement, message, "write it as an if statement")
