"""Follow a function through the name that a program gives it: `read = sys.stdin.readline`."""

import ast

from bundler.pack.tune.survey import Survey


def calls_through(survey: Survey, node: ast.AST) -> list[ast.Call] | None:
    """Return the calls of a function, direct or through one alias; None if it goes elsewhere."""
    if call := survey.call_of(node):
        return [call]
    match survey.parents[node]:
        case ast.Assign([ast.Name() as alias]):
            return calls_of_variable(survey, alias)
    return None


def calls_of_variable(survey: Survey, binding: ast.AST) -> list[ast.Call] | None:
    """Return the calls of a variable, or None unless it is bound once and only ever called."""
    bound = survey.scopes.use_of[binding]
    may_be_builtin = bound.is_global and bound.name == "input" and survey.builtin_reads("input")
    if may_be_builtin or bound.owner.kind == "class":
        return None
    calls = []
    for use in survey.scopes.uses_of(bound.name, bound.owner):
        if call := survey.call_of(use.node):
            calls.append(call)
        elif use is not bound:
            return None
    return calls
