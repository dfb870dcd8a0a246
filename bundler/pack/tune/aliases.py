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
    bound = survey.scopes.use_of[binding]
    if bound.owner.kind == "class" or (bound.name == "input" and survey.builtin_reads("input")):
        return None
    uses = survey.scopes.uses_of(bound.name, bound.owner)
    calls = [survey.call_of(use.node) for use in uses if use is not bound]
    return [call for call in calls if call] if all(calls) else None
