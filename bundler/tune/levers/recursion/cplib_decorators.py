"""`@deep` and `@memo` from `cplib.recursion`, which a bundle can do without."""

import ast
from collections.abc import Iterator
from functools import cache

from bundler.base import files, resources
from bundler.program.facts import Facts
from bundler.program.text.edits import statement_span
from bundler.program.text.nodes import is_docstring
from bundler.program.text.scopes import Use
from bundler.program.text.source import Edit

_FILE = ("cplib", "recursion.py")
_IMPORTS = ("functools.wraps", "operator.eq")


def is_library_code(facts: Facts, node: ast.AST) -> bool:
    place = facts.source.place(node)
    return place is not None and place.path.parts[-2:] == _FILE


def is_library_decorator(facts: Facts, decorator: ast.expr, name: str) -> bool:
    """Recognise it by its code: an archive's copy may be edited, and the bundle may rename it."""
    use = facts.scopes.use_of.get(decorator)
    uses = facts.scopes.uses_of(use.name, use.owner) if use else ()
    match [each.node for each in uses if each.writes]:
        case [ast.FunctionDef() as function] if is_library_code(facts, function):
            return list(_outline(function.body)) == _packaged_outline(name)
    return False


def unused_library_code(facts: Facts) -> list[Edit]:
    """Remove what is left of the library once no function is decorated with it."""
    uses = [use for use in facts.scopes.uses if use.is_global]
    binders = {use.statement for use in uses if use.writes}
    doomed = {each for each in facts.body if each in binders and _is_removable(facts, each)}
    while True:
        needed = {use.name for use in uses if use.statement not in doomed}
        kept = {use.statement for use in uses if _defines(use) and use.name in needed} & doomed
        if not kept:
            break
        doomed -= kept
    if any(is_library_code(facts, each) and isinstance(each, ast.FunctionDef) for each in doomed):
        return [_whole_lines(facts, statement) for statement in doomed]
    return []


def _defines(use: Use) -> bool:
    return use.writes and use.scope is use.owner


def _is_removable(facts: Facts, statement: ast.stmt) -> bool:
    match statement:
        case ast.ImportFrom(names=aliases):
            return all(facts.names.imports[alias] in _IMPORTS for alias in aliases)
        case (
            ast.FunctionDef(decorator_list=[])
            | ast.Assign([ast.Name()], ast.Constant())
            | ast.AnnAssign(ast.Name(), _, ast.Constant())
        ):
            return is_library_code(facts, statement)
    return False


def _whole_lines(facts: Facts, statement: ast.stmt) -> Edit:
    """Remove a statement with the comments beside it and above it."""
    source = facts.source
    first, last = map(source.line_at, statement_span(source, statement))
    is_import = isinstance(statement, ast.ImportFrom)
    while not is_import and first > 1 and source.lines[first - 2].startswith("# "):
        first -= 1
    return Edit(source.offset(first), source.offset(last + 1))


@cache
def _packaged_outline(name: str) -> list[object]:
    body = ast.parse(files.read_text(resources.LIBRARY / _FILE[1])).body
    function = next(
        each for each in body if isinstance(each, ast.FunctionDef) and each.name == name
    )
    return list(_outline(function.body))


def _outline(body: list[ast.stmt]) -> Iterator[object]:
    """Describe code without its docstrings and annotations, and with its names as numbers."""
    numbers: dict[str, int] = {}
    stack: list[ast.AST] = [*body]
    while stack:
        match node := stack.pop():
            case _ if is_docstring(node):
                continue
            case ast.AnnAssign(target, _, ast.expr() as value):
                stack.append(ast.Assign([target], value))
                continue
            case ast.Name(name) | ast.arg(name):
                yield numbers.setdefault(name, len(numbers))
                continue
            case ast.Attribute(attr=detail) | ast.Constant(detail):
                yield detail
        yield type(node)
        returns = getattr(node, "returns", None)
        stack += (child for child in ast.iter_child_nodes(node) if child is not returns)
