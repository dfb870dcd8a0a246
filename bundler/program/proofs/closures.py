"""Variables that a nested function or generator may still read after the statement that made it."""

import ast
from collections.abc import Collection, Set

from bundler.program.text.nodes import Comprehension
from bundler.program.text.scopes import Scope, Scopes, Use

# These are done with a generator or a `key` that they are given by the time they return.
EAGER_BUILTINS = ("all", "any", "list", "max", "min", "set", "sorted", "sum", "tuple")


def lasting_captures(owners: Collection[Scope], scopes: Scopes, builtins: Set[str]) -> list[Use]:
    """Find such uses of the owners' variables. `builtins` are the eager ones that nothing hides."""
    found = []
    for use in (use for use in scopes.uses if use.owner in owners):
        chain = list(use.scope.chain())
        if not all(_is_brief(s.node, scopes, builtins) for s in chain[: chain.index(use.owner)]):
            found.append(use)
    return found


def _is_brief(node: ast.AST, scopes: Scopes, builtins: Set[str]) -> bool:
    parent = scopes.parents[node]
    match node, parent:
        case ast.GeneratorExp(), ast.Call(ast.Name(name), [first, *_]):
            return name in builtins and node is first
        case ast.GeneratorExp(), ast.Call(ast.Attribute(ast.Constant(str()), "join")):
            return True
        case ast.Lambda(), ast.keyword("key"):
            match scopes.parents[parent]:
                case ast.Call(ast.Name(name)):
                    return name in builtins
    return isinstance(node, Comprehension) and not isinstance(node, ast.GeneratorExp)
