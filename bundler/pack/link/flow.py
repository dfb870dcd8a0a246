"""Which names are sure to be bound, judged from the shape of the statements alone."""

import ast
from collections.abc import Sequence

from bundler.pack.scan.program import Module
from bundler.program.text.nodes import Import, field_of, position
from bundler.program.text.scopes import Use

_MAX_DEPTH = 50


def surely_binds(block: Sequence[ast.stmt], module: Module, depth: int = 0) -> set[str]:
    """Return the names that a block has bound whenever it runs to its end, `del` aside."""
    names: set[str] = set()

    def inner(*blocks: Sequence[ast.stmt]) -> set[str]:
        finishing = [each for each in blocks if not (each and isinstance(each[-1], ast.Raise))]
        if depth > _MAX_DEPTH or not finishing:
            return set()
        return set.intersection(*(surely_binds(each, module, depth + 1) for each in finishing))

    for statement in block:
        match statement:
            case ast.If(_, body, orelse):
                names |= inner(body, orelse)
            case ast.Try(body, handlers, orelse, final):
                names |= inner([*body, *orelse], *(each.body for each in handlers)) | inner(final)
            case ast.Assign(targets):
                names |= _stored(targets, module)
            case ast.AnnAssign(target, _, value) if value:
                names |= _stored([target], module)
            case _:
                binders = statement.names if isinstance(statement, Import) else [statement]
                uses = filter(None, map(module.scopes.use_of.get, binders))
                names |= {use.name for use in uses if use.writes}
                if type(statement).__name__ == "TypeAlias":
                    names.add(field_of(statement, "name").id)
    return names


def loop_binds(use: Use, module: Module) -> bool:
    """Tell whether a read stands in the body of a `for` that has just bound the same variable."""
    if use.scope.deferred:
        return False
    node = use.node
    for parent in module.scopes.ancestors(node):
        match parent:
            case ast.For(target, _, body) if module.scopes.scope_of[parent] is use.owner:
                if node in body and use.name in _stored([target], module):
                    return True
        node = parent
    return False


def comes_after(node: ast.AST, statement: ast.stmt, module: Module) -> bool:
    """Tell whether a node can only be reached by way of a statement."""
    block = module.scopes.block_of(statement)
    parent = module.scopes.parents[statement]
    for each in (node, *module.scopes.ancestors(node)):
        if module.scopes.parents.get(each) is parent:
            if not isinstance(each, ast.stmt) or module.scopes.block_of(each) is not block:
                return False
            return position(each) > position(statement)
    return False


def class_has_bound(use: Use, module: Module) -> bool | None:
    """Has the class body bound this name by now? If not, it means the global. None: it depends."""
    body: list[ast.stmt] = field_of(use.scope.node, "body")
    own = module.scopes.top_statement(use.node, use.scope)
    writes = [each for each in module.scopes.uses_of(use.name, use.scope) if each.writes]
    if any(each.action == "delete" for each in writes):
        return None
    index = body.index(own)
    writers = (module.scopes.top_statement(write.node, use.scope) for write in writes)
    first = min(map(body.index, writers), default=None)
    if first is not None and first < index:
        return True if use.name in surely_binds(body[first:index], module) else None
    evaluates_first = isinstance(own, ast.Assign | ast.AnnAssign | ast.FunctionDef | ast.ClassDef)
    return False if first != index or evaluates_first else None


def _stored(targets: Sequence[ast.expr], module: Module) -> set[str]:
    uses = (module.scopes.use_of.get(node) for target in targets for node in ast.walk(target))
    return {use.name for use in uses if use and use.action == "bind"}
