"""Top-level loops moved into a function, where CPython keeps variables in an array, not a dict."""

import ast
import builtins
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bundler.pack.facts.calls import Calls
from bundler.pack.model import Request
from bundler.pack.text.edits import is_docstring, lines_inside_strings
from bundler.pack.text.scopes import Use
from bundler.pack.text.source import Edit, Source
from bundler.pack.tune.helpers import Layer
from bundler.pack.tune.survey import Obstacle, Survey

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_TYPE_PARTS = (ast.Name, ast.Constant, ast.Subscript, ast.Tuple, ast.Load)


class Enclosed(NamedTuple):
    source: Source
    lever: str


def enclose(survey: Survey, calls: Calls, earliest: int, request: Request) -> Enclosed | None:
    """Move the end of the program, at most from statement `earliest`; None if nothing gains."""
    start = _start(survey, earliest)
    if start is None:
        return None
    region = survey.body[start:]
    inside = set(region)
    variables = {
        use.name: survey.scopes.uses_of(use.name)
        for use in survey.scopes.uses
        if use.is_global and use.action != "read" and use.statement in inside
        if use.scope.kind in ("module", "comprehension")
    }
    # Read too early, a local raises another error than a global, which may also find a builtin.
    has_stars = any(path.endswith("*") for path in survey.imports.values())
    must_be_bound = has_stars or any(map(_is_inspected, survey.nodes(ast.ExceptHandler)))
    # A class body that reads a name before it binds it skips any function around it.
    in_classes = {
        use.name
        for use in survey.scopes.uses
        if use.owner.kind == "class" and use.action in ("read", "update")
    }
    local = {
        name
        for name, uses in variables.items()
        if name not in in_classes and all(_may_be_local(use, inside) for use in uses)
        if survey.is_always_bound(uses) or not (must_be_bound or _is_builtin(name))
    }
    if not any(u.action != "bind" and u.node in calls.looped for n in local for u in variables[n]):
        return None
    shared = [name for name in variables if name not in local]
    if obstacle := next(_obstacles(survey, calls, region), None):
        return Enclosed(survey.source, f"top-level code stays where it is: {obstacle}")
    name = Layer(survey, request).name("main")
    lever = f"top-level code runs in {name}(), where {len(local)} of its variables are locals"
    return Enclosed(_wrapped(survey, region, name, shared), lever)


def _start(survey: Survey, earliest: int) -> int | None:
    """Find the first statement of the stretch of plain code that leads to the solution's loops."""
    body, scopes = survey.body, survey.scopes
    loops = [n for n in survey.nodes(ast.For, ast.While) if scopes.scope_of[n] is scopes.module]
    looping = {loop.lineno for loop in loops}
    start = None
    for index in range(earliest, len(body)):
        statement = body[index]
        is_solution = _file(survey, statement) == _file(survey, body[-1])
        if (
            isinstance(statement, _DEFINITIONS)
            or not is_solution
            or (start is None and is_docstring(statement))
        ):
            start = None
            continue
        if start is None:
            start = index
        lines = range(statement.lineno, (statement.end_lineno or 0) + 1)
        if not looping.isdisjoint(lines):
            return start
    return None


def _file(survey: Survey, statement: ast.stmt) -> object:
    place = survey.source.place(statement)
    return place and place.path


def _is_builtin(name: str) -> bool:
    return hasattr(builtins, name) or name in ("exit", "quit")


def _is_inspected(handler: ast.ExceptHandler) -> bool:
    named = [node.id for node in ast.walk(handler.type or ast.Pass()) if isinstance(node, ast.Name)]
    return bool(handler.name) or "UnboundLocalError" in named


def _may_be_local(use: Use, inside: set[ast.stmt]) -> bool:
    # A function or class keeps its plain name only while it is global.
    return (
        use.statement in inside
        and not use.name.startswith("__")
        and not isinstance(use.node, (ast.Global, ast.alias, *_DEFINITIONS))
        and all(
            s.kind in ("module", "comprehension") or isinstance(s.node, ast.Lambda)
            for s in use.scope.chain()
        )
    )


def _obstacles(survey: Survey, calls: Calls, region: Sequence[ast.stmt]) -> Iterator[Obstacle]:
    first_line = region[0].lineno
    if function := calls.recursive_function():
        yield survey.obstacle(function, "recurses, and may need every level that Python allows")
    for alias in survey.nodes(ast.alias):
        if alias.name == "*" and alias.lineno >= first_line:
            yield survey.obstacle(alias, "imports *, which a function cannot")
    for node in _annotated(survey, first_line):
        if not (node.value and node.simple and _is_inert(survey, node.annotation)):
            yield survey.obstacle(node, "has an annotation that a function would not evaluate")
    for use in survey.scopes.uses_of("__annotations__"):
        yield survey.obstacle(use.node, "uses __annotations__")
    for line in range(first_line, len(survey.source.lines) + 1):
        if "\f" in survey.source.lines[line - 1]:
            yield Obstacle(survey.source.origins[line - 1], "has a form feed, which resets indents")


def _annotated(survey: Survey, first_line: int) -> list[ast.AnnAssign]:
    scopes = survey.scopes
    nodes = survey.nodes(ast.AnnAssign)
    return [n for n in nodes if n.lineno >= first_line and scopes.scope_of[n] is scopes.module]


def _is_inert(survey: Survey, annotation: ast.expr) -> bool:
    """Tell whether evaluating an annotation can neither fail nor matter."""
    if "__future__.annotations" in survey.imports.values():
        return True
    typing = {r.node for r in survey.references if r.certain and r.is_under("typing")}
    kinds = ("bool", "dict", "float", "int", "list", "set", "str", "tuple")
    return all(
        isinstance(node, _TYPE_PARTS)
        and (
            not isinstance(node, ast.Name)
            or node in typing
            or survey.scopes.is_builtin(node, *kinds)
        )
        for node in ast.walk(annotation)
    )


def _with_comments(survey: Survey, line: int) -> int:
    """Return the first line of the user's comments on a statement, unless they open the file."""
    source, first = survey.source, line
    above = max((s.end_lineno or 0 for s in survey.body if s.lineno < line), default=0)
    while first - 1 > above and source.lines[first - 2][:1] == "#" and source.origins[first - 2]:
        first -= 1
    place = source.origins[first - 1]
    return line if place and place.line == 1 else first


def _wrapped(survey: Survey, region: Sequence[ast.stmt], name: str, shared: list[str]) -> Source:
    source = survey.source
    first, last = _with_comments(survey, region[0].lineno), region[-1].end_lineno or 0
    quoted = lines_inside_strings(region)
    lines = [n for n in range(first, last + 1) if n not in quoted and source.lines[n - 1].strip()]
    # Only a tab moves lines that are indented with tabs and with spaces by the same amount.
    indent = "\t" if any("\t" in source.lines[line - 1] for line in lines) else "    "
    edits = [Edit(source.offset(line), source.offset(line), indent) for line in lines]
    for node in _annotated(survey, first):
        if survey.scopes.use_of[node.target].name in shared:  # a global cannot be annotated
            after_target, after_type = source.span(node.target)[1], source.span(node.annotation)[1]
            edits.append(Edit(after_target, source.text.index("=", after_type), " "))
    indented = source.edited(edits)
    at = source.offset(first)
    heading = f"def {name}():\n" + (f"{indent}global {', '.join(shared)}\n" if shared else "")
    return Source.join(
        [
            source.slice(0, at),
            Source.generated(heading),
            indented.slice(at, len(indented.text)),
            Source.generated(f"\n\n{name}()\n"),
        ]
    )
