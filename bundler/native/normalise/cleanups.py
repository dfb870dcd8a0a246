"""`finally`, as a handler and a copy of its code after the `try`."""

import ast
from copy import deepcopy

from bundler.native.normalise.edits import Edits


def spell_out_finally(edits: Edits) -> None:
    """One that a jump or a `yield` can leave stays as it is, and is refused if it can run."""
    for node in reversed(edits.tree.nodes(ast.Try)):
        if node.finalbody and not _is_left_early(edits, node):
            final, node.finalbody = node.finalbody, []
            if node.handlers:
                inner = ast.Try(node.body, node.handlers, node.orelse, [])
                node.body = [ast.copy_location(inner, node)]
            node.handlers = [ast.ExceptHandler(None, None, [*deepcopy(final), ast.Raise()])]
            node.orelse = []
            edits.append(node.orelse, *final)


def _is_left_early(edits: Edits, node: ast.Try) -> bool:
    scopes = edits.tree.scopes
    inside = {each for each in ast.walk(node) if scopes.scope_of.get(each) is scopes.scope_of[node]}
    in_loops = {
        each
        for loop in inside
        if isinstance(loop, ast.For | ast.While)
        for statement in loop.body
        for each in ast.walk(statement)
    }
    return any(
        isinstance(each, ast.Return | ast.Yield | ast.YieldFrom)
        or (isinstance(each, ast.Break | ast.Continue) and each not in in_loops)
        for each in inside
    )
