"""Annotations and other type expressions that older versions of Python cannot evaluate."""

import ast
from collections.abc import Iterator

from bundler.gate.syntax import QUOTE, Feature
from bundler.program import stdlib
from bundler.program.facts import Facts
from bundler.program.text.nodes import end_position, future_annotations, position, subtrees

_GENERICS = (
    *(f"builtins.{name}" for name in ("dict", "frozenset", "list", "set", "tuple", "type")),
    *(f"collections.{name}" for name in ("ChainMap", "Counter", "OrderedDict", "defaultdict")),
    *("collections.deque", "queue.PriorityQueue", "queue.Queue", "re.Match", "re.Pattern"),
)
_TYPES = (*_GENERICS, *(f"builtins.{name}" for name in ("bool", "bytes", "float", "int", "str")))


def type_features(facts: Facts) -> Iterator[Feature]:
    """Find `list[int]`, `int | None` and undefined names, where they are evaluated."""
    evaluated, unevaluated = annotations(facts)
    yield from _early_names(facts, evaluated)
    for node in facts.nodes(ast.Subscript):
        is_generic = any(
            name in _GENERICS or name.startswith("collections.abc.")
            for name in facts.names.may_mean(node.value)
        )
        if is_generic and node not in unevaluated and not facts.estimated.control.is_guarded(node):
            fix = QUOTE if node in evaluated else "leave out the brackets"
            yield Feature(node, f"`{ast.unparse(node.value)}[...]`", (3, 9), fix)
    for union in facts.nodes(ast.BinOp):
        if not isinstance(union.op, ast.BitOr) or union in unevaluated:
            continue
        joins_types = any(_is_type(facts, side) for side in (union.left, union.right))
        if (union in evaluated or joins_types) and not facts.estimated.control.is_guarded(union):
            fix = QUOTE if union in evaluated else "use a tuple of types, or typing.Union"
            yield Feature(union, "`|` between types", (3, 10), fix)


def annotations(facts: Facts) -> tuple[set[ast.AST], set[ast.AST]]:
    """Return the nodes inside annotations: those that are evaluated, and those that never are."""
    evaluated = [node.annotation for node in facts.nodes(ast.arg)]
    evaluated += [node.returns for node in facts.nodes_named("FunctionDef", "AsyncFunctionDef")]
    unevaluated: list[ast.expr | None] = []
    for node in facts.nodes(ast.AnnAssign):
        is_local = facts.scopes.scope_of[node].kind == "function"
        (unevaluated if is_local else evaluated).append(node.annotation)
    if future_annotations(facts.source.tree):
        evaluated, unevaluated = [], evaluated + unevaluated
    return subtrees(filter(None, evaluated)), subtrees(filter(None, unevaluated))


def _is_type(facts: Facts, node: ast.expr) -> bool:
    is_none = isinstance(node, ast.Constant) and node.value is None
    return is_none or facts.names.probably_means(
        node.value if isinstance(node, ast.Subscript) else node, *_TYPES
    )


def _early_names(facts: Facts, evaluated: set[ast.AST]) -> Iterator[Feature]:
    """Find what fails unless annotations wait to be asked for, as they do from 3.14 on."""
    for node in evaluated:
        match node:
            case ast.Name(name) if _is_undefined(facts, node):
                what = f"an annotation that uses '{name}' before it is defined"
                if not facts.estimated.control.is_guarded(node):
                    yield Feature(node, what, (3, 14), QUOTE)
            case ast.BinOp(ast.Constant(str()), ast.BitOr(), ast.Constant()):
                yield Feature(node, "`|` on a quoted annotation", (3, 14), "quote the whole of it")


def _is_undefined(facts: Facts, node: ast.Name) -> bool:
    """Recognise `Node` in `class Node: def merge(self, other: Node)`, or a name never imported."""
    use, scopes = facts.scopes.use_of[node], facts.scopes
    if stdlib.is_builtin(use.name) or node in facts.calls.looped:
        return False
    stars = facts.names.stars.values()
    if use.name in facts.names.starred or any(stdlib.star_names(each) is None for each in stars):
        return False
    owners = {use.owner, scopes.module} if use.owner.kind == "class" else {use.owner}
    writes = [each for owner in owners for each in scopes.uses_of(use.name, owner) if each.writes]
    # In a function, the annotation is evaluated later than the lines around that function.
    return all(
        write.scope is write.owner
        and (write.scope is use.scope or not use.scope.deferred)
        and end_position(write.node) > position(node)
        for write in writes
    )
