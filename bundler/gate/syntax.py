"""Syntax newer than Python 3.6."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from bundler.base.judges import Version
from bundler.gate.fstrings import fstring_version
from bundler.program.facts import Facts
from bundler.program.text.nodes import Definition, future_annotations, has_star, subtrees
from bundler.program.text.source import Source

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
_BRACKETS = "put it in parentheses"
QUOTE = "delete the annotation, or put it in quotes"
_MOST_ARGUMENTS = 255
_COMMENT = re.compile(r"#.*")
_CLOSING = re.compile(r"(?:\s|#.*\n)*\)")


class Feature(NamedTuple):
    """Something in the program that only some versions of Python have."""

    node: ast.AST
    what: str
    since: Version
    fix: str = ""
    removed: Version | None = None


def syntax_features(facts: Facts) -> Iterator[Feature]:
    for kind, (what, since, fix) in _NEW_NODES.items():
        for node in facts.nodes_named(kind):
            yield Feature(node, what, since, fix)
    yield from _definitions(facts)
    yield from _statements(facts)
    yield from _bare_tuples(facts)
    yield from _bare_assignments(facts)
    yield from _fstrings(facts)


def _definitions(facts: Facts) -> Iterator[Feature]:
    for node in facts.nodes_named("FunctionDef", "AsyncFunctionDef", "Lambda"):
        if node.args.posonlyargs:
            yield Feature(node, "`/` among parameters", (3, 8), "delete it")
        if node.args.vararg and isinstance(node.args.vararg.annotation, ast.Starred):
            yield Feature(node, "a starred annotation", (3, 11), QUOTE)
    for node in facts.nodes_named("TypeVar", "ParamSpec", "TypeVarTuple"):
        if getattr(node, "default_value", None):
            yield Feature(node, "a type parameter with a default", (3, 13), "delete it")
        else:
            yield Feature(node, "a type parameter", (3, 12), "delete it, or use typing.TypeVar")
    for node in facts.nodes_named("FunctionDef", "AsyncFunctionDef", "ClassDef"):
        for decorator in node.decorator_list:
            name = decorator.func if isinstance(decorator, ast.Call) else decorator
            while isinstance(name, ast.Attribute):
                name = name.value
            if not isinstance(name, ast.Name):
                fix = "assign it to a name first"
                yield Feature(decorator, "an expression as a decorator", (3, 9), fix)


def _statements(facts: Facts) -> Iterator[Feature]:
    source = facts.source
    for future in future_annotations(source.tree):
        yield Feature(future, "`from __future__ import annotations`", (3, 7), "delete it")
    for call in facts.nodes(ast.Call):
        if len(call.args) + len(call.keywords) > _MOST_ARGUMENTS:
            yield Feature(
                call, f"a call with over {_MOST_ARGUMENTS} arguments", (3, 7), "pass *[...]"
            )
    cleanups = (statement for node in facts.nodes(ast.Try) for statement in node.finalbody)
    in_cleanup = subtrees(cleanups, lambda node: isinstance(node, ast.For | ast.While | Definition))
    for jump in facts.nodes(ast.Continue):
        if jump in in_cleanup:
            yield Feature(
                jump, "continue inside finally", (3, 8), "move it after the try statement"
            )
    for block in facts.nodes_named("With", "AsyncWith"):
        is_plain = len(block.items) == 1 and not block.items[0].optional_vars
        if not is_plain and _encloses(source, block):
            yield Feature(block, "`with (a as x, b as y):`", (3, 9), "remove the outer parentheses")
    for handler in facts.nodes(ast.ExceptHandler):
        if isinstance(handler.type, ast.Tuple) and _is_bare(source, handler.type):
            yield Feature(handler, "a bare tuple after except", (3, 14), _BRACKETS)


def _encloses(source: Source, block: ast.With) -> bool:
    """Tell whether one pair of parentheses goes around all the items of a with statement."""
    items = block.items
    first = items[0].context_expr
    following = items[0].optional_vars or items[1].context_expr
    opened = _gap(source, source.span(block)[0], source.span(first)[0]).count("(")
    closed = _gap(source, source.span(first)[1], source.span(following)[0]).count(")")
    return opened > closed


def _bare_tuples(facts: Facts) -> Iterator[Feature]:
    for node in facts.nodes(ast.Tuple):
        parent = facts.parents[node]
        is_starred = has_star(node.elts)
        match parent:
            case ast.AnnAssign(value=value) if value is node:
                what, since = "a bare tuple in an annotated assignment", (3, 8)
            case ast.Return() | ast.Yield() if is_starred:
                what, since = "`*` in a bare tuple after return or yield", (3, 8)
            case ast.For(iter=value) | ast.AugAssign(value=value) if is_starred and value is node:
                what, since = "`*` in a bare tuple after `in` or `+=`", (3, 9)
            case ast.Subscript(slice=value) if is_starred and value is node:
                what, since = "`*` in a subscript", (3, 11)
            case _:
                continue
        if _is_bare(facts.source, node):
            yield Feature(node, what, since, "write the tuple in parentheses")


def _is_bare(source: Source, node: ast.Tuple) -> bool:
    if not node.elts:
        return False
    (start, end), (first_start, first_end) = source.span(node), source.span(node.elts[0])
    after = _gap(source, first_end, source.span(node.elts[1])[0] if node.elts[1:] else end)
    return _gap(source, start, first_start).count("(") <= after.partition(",")[0].count(")")


def _gap(source: Source, start: int, end: int) -> str:
    """Return the punctuation between two nodes."""
    return _COMMENT.sub("", source.text[start:end])


def _bare_assignments(facts: Facts) -> Iterator[Feature]:
    source = facts.source
    in_fstring = facts.in_fstrings  # where positions are inexact before 3.12
    for node in facts.nodes(ast.NamedExpr):
        parent = facts.parents[node]
        if isinstance(parent, ast.Tuple) and node not in in_fstring and _is_bare(source, parent):
            parent = facts.parents[parent]
        if not isinstance(parent, ast.Set | ast.SetComp | ast.Subscript) or node in in_fstring:
            continue
        if not _CLOSING.match(source.text, source.span(node)[1]):
            if isinstance(parent, ast.Subscript):
                yield Feature(node, "a bare := in a subscript", (3, 10), _BRACKETS)
            else:
                yield Feature(node, "a bare := in a set", (3, 9), _BRACKETS)


def _fstrings(facts: Facts) -> Iterator[Feature]:
    for node in facts.nodes(ast.JoinedStr):
        if node in facts.in_fstrings:
            continue
        since = fstring_version(facts.source.segment(node))
        if since in _NEW_FSTRINGS:
            what, fix = _NEW_FSTRINGS[since]
            yield Feature(node, what, since, fix)
