"""Top-level loops moved into a function, where CPython keeps variables in an array, not a dict."""

import ast
from collections.abc import Iterator, Sequence

from bundler.program import stdlib
from bundler.program.facts import Facts
from bundler.program.proofs.errors import catchers
from bundler.program.proofs.hazards import Hazard
from bundler.program.proofs.names import is_under
from bundler.program.text.edits import after_imports, lines_inside_strings
from bundler.program.text.nodes import is_docstring
from bundler.program.text.scopes import Use
from bundler.program.text.source import Edit, outermost
from bundler.program.tree import Obstacle
from bundler.tune.lever import Lever, Rewrite

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_TYPE_PARTS = (ast.Name, ast.Constant, ast.Subscript, ast.Tuple, ast.Load)


def apply(rewrite: Rewrite) -> None:
    facts = rewrite.facts
    start = _start(facts)
    if start is None:
        return
    region = facts.body[start:]
    inside = set(region)
    variables = {
        use.name: facts.scopes.uses_of(use.name)
        for use in facts.scopes.uses
        if use.is_global and use.action != "read" and use.statement in inside
        if use.scope.kind in ("module", "comprehension")
    }
    # Read too early, a local raises another error than a global, which may also find a builtin.
    must_be_bound = any(map(_is_inspected, facts.nodes(ast.ExceptHandler)))
    # A class body that reads a name before it binds it skips any function around it.
    in_classes = {
        use.name
        for use in facts.scopes.uses
        if use.owner.kind == "class" and use.action in ("read", "update")
    }
    local = {
        name
        for name, uses in variables.items()
        if name not in in_classes and all(_may_be_local(use, inside) for use in uses)
        if name not in facts.names.starred
        if facts.bindings.is_always_bound(name) or not (must_be_bound or stdlib.is_builtin(name))
    }
    uses = (use for name in local for use in variables[name])
    if not any(use.action != "bind" and use.node in facts.calls.looped for use in uses):
        return
    if obstacle := next(_obstacles(rewrite, region), None):
        rewrite.withhold(f"top-level code stays where it is: {obstacle}")
        return
    name = rewrite.names.new("main")
    shared = [each for each in [*variables, *_reused(facts, inside)] if each not in local]
    rewrite.edits += _wrapped(facts, region, name, list(dict.fromkeys(shared)))
    rewrite.notes.append(
        f"top-level code runs in {name}(), where {len(local)} of its variables are locals"
    )


# Locals die when main() returns, and globals only at shutdown.
_BLOCKED_BY = frozenset({Hazard.REFLECTION, Hazard.SHUTDOWN, Hazard.THREADS, Hazard.UNKNOWN_CODE})
LEVER = Lever("main-function", apply, _BLOCKED_BY, runtimes=("cpython",))


def _start(facts: Facts) -> int | None:
    """Find the first statement of the stretch of plain code that leads to the solution's loops."""
    body, scopes = facts.body, facts.scopes
    loops = [n for n in facts.nodes(ast.For, ast.While) if scopes.scope_of[n] is scopes.module]
    looping = {loop.lineno for loop in loops}
    start = None
    for index in range(after_imports(body), len(body)):
        statement = body[index]
        is_solution = _file(facts, statement) == _file(facts, body[-1])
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


def _reused(facts: Facts, inside: set[ast.stmt]) -> list[str]:
    """Find the names that are a comprehension's variable in one place and a global in another.

    Inside a function, CPython 3.12 takes such a global for an unbound local unless it is declared.
    """
    uses = [use for use in facts.scopes.uses if use.statement in inside]
    variables = {use.name for use in uses if use.owner.kind == "comprehension"}
    in_comprehensions = (use for use in uses if use.scope.kind == "comprehension")
    return [use.name for use in in_comprehensions if use.is_global and use.name in variables]


def _file(facts: Facts, statement: ast.stmt) -> object:
    place = facts.source.place(statement)
    return place and place.path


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


def _obstacles(rewrite: Rewrite, region: Sequence[ast.stmt]) -> Iterator[Obstacle]:
    facts, first_line = rewrite.facts, region[0].lineno
    function = facts.calls.recursive_function()
    if function and any(catchers(rewrite.modules)):
        yield facts.obstacle(function, "recurses, and the program may notice where that fails")
    for alias in facts.nodes(ast.alias):
        if alias.name == "*" and alias.lineno >= first_line:
            yield facts.obstacle(alias, "imports *, which a function cannot")
    for node in _annotated(facts, first_line):
        if not (node.value and node.simple and _is_inert(facts, node.annotation)):
            yield facts.obstacle(node, "has an annotation that a function would not evaluate")
    for use in facts.scopes.uses_of("__annotations__"):
        yield facts.obstacle(use.node, "uses __annotations__")
    for line in range(first_line, len(facts.source.lines) + 1):
        if "\f" in facts.source.lines[line - 1]:
            yield Obstacle(facts.source.origins[line - 1], "has a form feed, which resets indents")


def _annotated(facts: Facts, first_line: int) -> list[ast.AnnAssign]:
    scopes = facts.scopes
    nodes = facts.nodes(ast.AnnAssign)
    return [n for n in nodes if n.lineno >= first_line and scopes.scope_of[n] is scopes.module]


def _is_inert(facts: Facts, annotation: ast.expr) -> bool:
    """Tell whether evaluating an annotation can neither fail nor matter."""
    if "__future__.annotations" in facts.names.imports.values():
        return True
    kinds = ("bool", "dict", "float", "int", "list", "set", "str", "tuple")
    return all(
        isinstance(node, _TYPE_PARTS)
        and (
            not isinstance(node, ast.Name)
            or is_under(facts.names.means(node) or "", "typing")
            or facts.names.is_builtin(node, *kinds)
        )
        for node in ast.walk(annotation)
    )


def _with_comments(facts: Facts, line: int) -> int:
    """Return the first line of the user's comments on a statement, unless they open the file."""
    source, first = facts.source, line
    above = max((s.end_lineno or 0 for s in facts.body if s.lineno < line), default=0)
    while first - 1 > above and source.lines[first - 2][:1] == "#" and source.origins[first - 2]:
        first -= 1
    place = source.origins[first - 1]
    return line if place and place.line == 1 else first


def _wrapped(facts: Facts, region: Sequence[ast.stmt], name: str, shared: list[str]) -> list[Edit]:
    source = facts.source
    first, last = _with_comments(facts, region[0].lineno), region[-1].end_lineno or 0
    quoted = lines_inside_strings(region)
    lines = [n for n in range(first, last + 1) if n not in quoted and source.lines[n - 1].strip()]
    # Only a tab moves lines that are indented with tabs and with spaces by the same amount.
    indent = "\t" if any("\t" in source.lines[line - 1] for line in lines) else "    "
    edits = [Edit(source.offset(line), source.offset(line), indent) for line in lines]
    for node in _annotated(facts, first):
        if facts.scopes.use_of[node.target].name in shared:  # a global cannot be annotated
            after_target, after_type = source.span(node.target)[1], source.span(node.annotation)[1]
            edits.append(Edit(after_target, source.text.index("=", after_type), " "))
    heading = f"def {name}():" + (f"\n{indent}global {', '.join(shared)}" if shared else "")
    ending = source.insert_lines(len(source.lines), f"\n{name}()")
    return [source.insert_lines(first - 1, heading), *outermost(edits), ending]
