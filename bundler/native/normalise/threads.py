"""A thread that only serves to give `main` a large stack can run as a plain call."""

import ast

from bundler.native.normalise.edits import Edits
from bundler.native.refusal import Refusal


def check_launchers(edits: Edits) -> None:
    if not edits.names.possible_uses("threading.Thread"):
        return
    for _, call in edits.tree.method_calls("start"):
        if not _nothing_runs_beside(edits, call):
            reason = "the program goes on while this thread runs"
            raise Refusal(reason, "call the function directly: the stack is large enough", call)


def _nothing_runs_beside(edits: Edits, start: ast.Call) -> bool:
    scopes = edits.tree.scopes
    statement = scopes.parents[start]
    while isinstance(statement, ast.Expr | ast.If):
        block = scopes.block_of(statement)
        match block[block.index(statement) + 1 :]:
            case [ast.Expr(ast.Call(ast.Attribute(thread, "join"), [], [])), *_]:
                return ast.unparse(start.func) == f"{ast.unparse(thread)}.start"
            case [_, *_]:
                return False
        statement = scopes.parents[statement]
    return isinstance(statement, ast.Module)
