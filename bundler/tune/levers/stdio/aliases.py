"""Follow a function through the name that a program gives it: `read = sys.stdin.readline`."""

import ast

from bundler.program.facts import Facts


def calls_through(facts: Facts, node: ast.AST) -> list[ast.Call] | None:
    """Return the calls of a function, direct or through one alias; None if it goes elsewhere."""
    if call := facts.call_of(node):
        return [call]
    match facts.parents[node]:
        case ast.Assign([ast.Name() as alias]):
            return calls_of_variable(facts, alias)
    return None


def calls_of_variable(facts: Facts, binding: ast.AST) -> list[ast.Call] | None:
    """Return the calls of a variable, or None unless it is bound once and only ever called."""
    bound = facts.scopes.use_of[binding]
    calls = []
    for use in facts.scopes.uses_of(bound.name, bound.owner):
        if (call := facts.call_of(use.node)) and not facts.names.may_mean(use.node):
            calls.append(call)
        elif use is not bound:
            return None
    return None if bound.owner.kind == "class" else calls


def is_bound(facts: Facts, node: ast.AST) -> bool:
    """Tell whether the `read` of `read`, or the `sys` of `sys.stdin`, is sure to have a value."""
    while isinstance(node, ast.Attribute):
        node = node.value
    use = facts.scopes.use_of[node]
    return use.name not in use.owner.bound or facts.bindings.is_always_bound(use.name, use.owner)
