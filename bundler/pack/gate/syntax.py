"""Syntax newer than Python 3.6, and type expressions that older versions cannot evaluate."""

import ast
import re
from collections.abc import Iterator

from bundler.pack.facts.control import Guards
from bundler.pack.gate.fstrings import fstring_version
from bundler.pack.gate.program import Definition, Need, Program, subtrees
from bundler.pack.text.source import Source

_NEW_NODES = {
    "NamedExpr": ("the := operator", (3, 8), "assign in a statement of its own"),
    "Match": ("the match statement", (3, 10), "use if and elif"),
    "TryStar": ("except*", (3, 11), "use a plain except"),
    "TypeAlias": ("the type statement", (3, 12), "use a plain assignment"),
    "TemplateStr": ("a t-string", (3, 14), "use an f-string"),
}
_NEW_FSTRINGS = {
    (3, 8): ('f"{x=}"', 'write f"x={x!r}"'),
    (3, 12): (
        "an f-string with its own quote, a backslash, a comment or a line break between braces",
        "use the other kind of quote inside the braces, or compute the value first",
    ),
}
_GENERICS = (
    *(f"builtins.{name}" for name in ("dict", "frozenset", "list", "set", "tuple", "type")),
    *(f"collections.{name}" for name in ("ChainMap", "Counter", "OrderedDict", "defaultdict")),
    *("collections.deque", "queue.PriorityQueue", "queue.Queue", "re.Match", "re.Pattern"),
)
_TYPES = (*_GENERICS, *(f"builtins.{name}" for name in ("bool", "bytes", "float", "int", "str")))
_BRACKETS = "put it in parentheses"
_QUOTE = "delete the annotation, or put it in quotes"
_MOST_ARGUMENTS = 255
_COMMENT = re.compile(r"#.*")
_CLOSING = re.compile(r"(?:\s|#.*\n)*\)")


def syntax_needs(program: Program) -> Iterator[Need]:
    for kind, (what, since, fix) in _NEW_NODES.items():
        for node in program.nodes_named(kind):
            yield Need(node, what, since, fix)
    yield from _definitions(program)
    yield from _statements(program)
    yield from _bare_tuples(program)
    yield from _bare_assignments(program)
    yield from _fstrings(program)


def type_needs(program: Program, guards: Guards) -> Iterator[Need]:
    """Find `list[int]` and `int | None` where they are evaluated."""
    evaluated, unevaluated = annotations(program)
    for node in program.nodes(ast.Subscript):
        is_generic = any(
            name in _GENERICS or name.startswith("collections.abc.")
            for name in program.meanings.get(node.value, ())
        )
        if is_generic and node not in unevaluated and not guards.cover(node):
            fix = _QUOTE if node in evaluated else "leave out the brackets"
            yield Need(node, f"`{ast.unparse(node.value)}[...]`", (3, 9), fix)
    for union in program.nodes(ast.BinOp):
        if not isinstance(union.op, ast.BitOr) or union in unevaluated:
            continue
        joins_types = any(_is_type(program, side) for side in (union.left, union.right))
        if (union in evaluated or joins_types) and not guards.cover(union):
            fix = _QUOTE if union in evaluated else "use a tuple of types, or typing.Union"
            yield Need(union, "`|` between types", (3, 10), fix)


def annotations(program: Program) -> tuple[set[ast.AST], set[ast.AST]]:
    """Return the nodes inside annotations: those that are evaluated, and those that never are."""
    evaluated = [node.annotation for node in program.nodes(ast.arg)]
    evaluated += [node.returns for node in program.nodes_named("FunctionDef", "AsyncFunctionDef")]
    unevaluated: list[ast.expr | None] = []
    for node in program.nodes(ast.AnnAssign):
        is_local = program.scopes.scope_of[node].kind == "function"
        (unevaluated if is_local else evaluated).append(node.annotation)
    if _future_annotations(program):
        evaluated, unevaluated = [], evaluated + unevaluated
    return subtrees(filter(None, evaluated)), subtrees(filter(None, unevaluated))


def _future_annotations(program: Program) -> list[ast.ImportFrom]:
    return [
        node
        for node in program.nodes(ast.ImportFrom)
        if node.module == "__future__" and any(a.name == "annotations" for a in node.names)
    ]


def _is_type(program: Program, node: ast.expr) -> bool:
    is_none = isinstance(node, ast.Constant) and node.value is None
    return is_none or program.means(
        node.value if isinstance(node, ast.Subscript) else node, *_TYPES
    )


def _definitions(program: Program) -> Iterator[Need]:
    for node in program.nodes_named("FunctionDef", "AsyncFunctionDef", "Lambda"):
        if node.args.posonlyargs:
            yield Need(node, "`/` among parameters", (3, 8), "delete it")
        if node.args.vararg and isinstance(node.args.vararg.annotation, ast.Starred):
            yield Need(node, "a starred annotation", (3, 11), _QUOTE)
    for node in program.nodes_named("TypeVar", "ParamSpec", "TypeVarTuple"):
        if getattr(node, "default_value", None):
            yield Need(node, "a type parameter with a default", (3, 13), "delete it")
        else:
            yield Need(node, "a type parameter", (3, 12), "delete it, or use typing.TypeVar")
    for node in program.nodes_named("FunctionDef", "AsyncFunctionDef", "ClassDef"):
        for decorator in node.decorator_list:
            name = decorator.func if isinstance(decorator, ast.Call) else decorator
            while isinstance(name, ast.Attribute):
                name = name.value
            if not isinstance(name, ast.Name):
                fix = "assign it to a name first"
                yield Need(decorator, "an expression as a decorator", (3, 9), fix)


def _statements(program: Program) -> Iterator[Need]:
    source = program.source
    for future in _future_annotations(program):
        yield Need(future, "`from __future__ import annotations`", (3, 7), "delete it")
    for call in program.nodes(ast.Call):
        if len(call.args) + len(call.keywords) > _MOST_ARGUMENTS:
            yield Need(call, f"a call with over {_MOST_ARGUMENTS} arguments", (3, 7), "pass *[...]")
    cleanups = (statement for node in program.nodes(ast.Try) for statement in node.finalbody)
    in_cleanup = subtrees(cleanups, lambda node: isinstance(node, ast.For | ast.While | Definition))
    for jump in program.nodes(ast.Continue):
        if jump in in_cleanup:
            yield Need(jump, "continue inside finally", (3, 8), "move it after the try statement")
    for block in program.nodes_named("With", "AsyncWith"):
        is_plain = len(block.items) == 1 and not block.items[0].optional_vars
        if not is_plain and _encloses(source, block):
            yield Need(block, "`with (a as x, b as y):`", (3, 9), "remove the outer parentheses")
    for handler in program.nodes(ast.ExceptHandler):
        if isinstance(handler.type, ast.Tuple) and _is_bare(source, handler.type):
            yield Need(handler, "a bare tuple after except", (3, 14), _BRACKETS)


def _encloses(source: Source, block: ast.With) -> bool:
    """Tell whether one pair of parentheses goes around all the items of a with statement."""
    items = block.items
    first = items[0].context_expr
    following = items[0].optional_vars or items[1].context_expr
    opened = _gap(source, source.span(block)[0], source.span(first)[0]).count("(")
    closed = _gap(source, source.span(first)[1], source.span(following)[0]).count(")")
    return opened > closed


def _bare_tuples(program: Program) -> Iterator[Need]:
    for node in program.nodes(ast.Tuple):
        parent = program.parents[node]
        has_star = any(isinstance(item, ast.Starred) for item in node.elts)
        match parent:
            case ast.AnnAssign(value=value) if value is node:
                what, since = "a bare tuple in an annotated assignment", (3, 8)
            case ast.Return() | ast.Yield() if has_star:
                what, since = "`*` in a bare tuple after return or yield", (3, 8)
            case ast.For(iter=value) | ast.AugAssign(value=value) if has_star and value is node:
                what, since = "`*` in a bare tuple after `in` or `+=`", (3, 9)
            case ast.Subscript(slice=value) if has_star and value is node:
                what, since = "`*` in a subscript", (3, 11)
            case _:
                continue
        if _is_bare(program.source, node):
            yield Need(node, what, since, "write the tuple in parentheses")


def _is_bare(source: Source, node: ast.Tuple) -> bool:
    if not node.elts:
        return False
    (start, end), (first_start, first_end) = source.span(node), source.span(node.elts[0])
    after = _gap(source, first_end, source.span(node.elts[1])[0] if node.elts[1:] else end)
    return _gap(source, start, first_start).count("(") <= after.partition(",")[0].count(")")


def _gap(source: Source, start: int, end: int) -> str:
    """Return the punctuation between two nodes."""
    return _COMMENT.sub("", source.text[start:end])


def _bare_assignments(program: Program) -> Iterator[Need]:
    source = program.source
    in_fstring = subtrees(program.nodes(ast.JoinedStr))  # where positions are inexact before 3.12
    for node in program.nodes(ast.NamedExpr):
        parent = program.parents[node]
        if isinstance(parent, ast.Tuple) and node not in in_fstring and _is_bare(source, parent):
            parent = program.parents[parent]
        if not isinstance(parent, ast.Set | ast.SetComp | ast.Subscript) or node in in_fstring:
            continue
        if not _CLOSING.match(source.text, source.span(node)[1]):
            if isinstance(parent, ast.Subscript):
                yield Need(node, "a bare := in a subscript", (3, 10), _BRACKETS)
            else:
                yield Need(node, "a bare := in a set", (3, 9), _BRACKETS)


def _fstrings(program: Program) -> Iterator[Need]:
    inner = subtrees(program.nodes(ast.FormattedValue))
    for node in program.nodes(ast.JoinedStr):
        if node in inner:
            continue
        since = fstring_version(program.source.segment(node))
        if since in _NEW_FSTRINGS:
            what, fix = _NEW_FSTRINGS[since]
            yield Need(node, what, since, fix)
