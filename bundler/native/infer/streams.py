"""Programs that assign `sys.stdin` or `sys.stdout`, and what runs when a program ends.

A stream that is assigned becomes a global variable. The module's code up to the first assignment
means the original, and all other code the variable: `checks` refuses a read that may come too soon.
"""

import ast

from bundler.native.infer import classes
from bundler.native.infer.build import after, bind, builtin, fail, literal, operation
from bundler.native.infer.context import Context
from bundler.native.tree import Block, Expression, Read, Thunk, Variable
from bundler.native.types import NONE, Cell

STREAMS = ("sys.stdin", "sys.stdout")


class StreamIsAssigned(Exception):
    """All that was typed took the stream to be the original, so inference must start again."""

    def __init__(self, path: str, statement: ast.stmt) -> None:
        self.path, self.statement = path, statement


def current_stream(context: Context, path: str) -> Expression:
    statement = context.solver.assigned_streams.get(path)
    if not statement or _comes_before(context, statement):
        return builtin(path)
    variable = _variable(context, path)
    if not variable.type:
        raise context.refusal(
            f"`{path}` is used here before it is replaced",
            f"assign `{path}` at the top of the program, or not at all",
        )
    return Read(variable.type, [], variable, context.node)


def assign_stream(context: Context, path: str, value: Expression) -> Expression:
    if path not in context.solver.assigned_streams:
        raise StreamIsAssigned(path, context.scopes.statement_of(context.node))
    if not value.type:
        return fail("SystemError")
    step = context.assign(_variable(context, path), value)
    if path == "sys.stdin":
        return Block(NONE, [literal(None)], [step])
    return Block(NONE, [at_exit(context, "stdout_flush", builtin("cpkit.flush_stdout"))], [step])


def patch_stdout(context: Context, write: Expression) -> Expression:
    """`sys.stdout.write = write`. The flag has any use of the old method refused."""
    marker = operation("None", NONE, flags="writes descriptor")
    patched = context.call("cpkit.patched_stdout", write)
    return after([marker], assign_stream(context, "sys.stdout", patched))


def at_exit(context: Context, steps: str, function: Expression) -> Expression:
    """Add a call to one of the lists of the runtime's `LastSteps`."""

    def register(held: Expression) -> Expression:
        thunk = Thunk(NONE, [after([context.call(held)], literal(None))])
        template = f"LastSteps::of_this_run().{steps}.append(last_step($0))"
        return operation(template, NONE, thunk, flags="writes safe")

    return bind([function], register)


def flush_at_exit(context: Context, made: Expression) -> Expression | None:
    """PyPy flushes each instance of `io.IOBase` when the program ends."""
    owner = classes.class_of(made.type)
    if not classes.member(context, owner, "_is_flushed_at_exit"):
        return None
    return at_exit(context, "other_flushes", context.call("cpkit.flusher", made))


def _comes_before(context: Context, statement: ast.stmt) -> bool:
    scopes = context.scopes
    if context.copy is not context.solver.main or context.node not in scopes.scope_of:
        return False
    top = scopes.top_statement(statement)
    in_loop = any(isinstance(each, ast.For | ast.While) for each in scopes.ancestors(statement))
    if in_loop or scopes.scope_of[statement] is not scopes.module:
        return False
    place = getattr(context.node, "lineno", top.lineno), getattr(context.node, "col_offset", 0)
    return place < (statement.end_lineno, statement.end_col_offset)


def _variable(context: Context, path: str) -> Variable:
    main = context.solver.main
    if path not in main.variables:
        name, cell = path.replace(".", "_"), Cell(context.solver.watch)
        main.variables[path] = Variable(name, cell, main, main.scope, is_shared=True)
    return main.variables[path]
