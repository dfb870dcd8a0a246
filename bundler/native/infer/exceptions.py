"""Which exceptions a `raise` makes, and which a handler takes."""

import ast

from bundler.native.infer import classes
from bundler.native.infer.build import after, fail
from bundler.native.infer.context import Context
from bundler.native.library.host import exceptions_under
from bundler.native.tree import Expression
from bundler.native.types import Builtin, Class, Record, Type, sole

_NEVER_RAISED = ("RecursionError", "MemoryError")


def _name(context: Context, type: Type) -> str:
    """An exception of the program's own goes by all its bases: "ValueError.Found"."""
    match sole(type) if len(type) == 1 else None:
        case Builtin(path) if exceptions_under(path):
            return path
        case Class() as own if base := classes.exception_base(own):
            return ".".join([base, *(each.node.name for each in list(classes.lineage(own))[::-1])])
    raise context.refusal("it is not known which exception this is", "name its class here")


def raised(context: Context, node: ast.expr) -> Expression:
    made_by, args = (node.func, node.args) if isinstance(node, ast.Call) else (node, [])
    if not (maker := context.value(made_by)).type:
        return maker
    name, values = _name(context, maker.type), [context.value(each) for each in args]
    if name == "SystemExit":
        return context.call("sys.exit", *values)
    if isinstance(sole(maker.type), Class):
        values = [context.call(maker, *values)]
    return after(values, fail(name))


def caught(context: Context, handler: ast.ExceptHandler) -> list[str]:
    """List the built-in exceptions that a handler takes, and the program's own that it names."""
    if handler.name:
        uses = context.scopes.uses_of(handler.name, context.scopes.use_of[handler].owner)
        inside = set(ast.walk(handler))
        if any(use.action == "read" and use.node in inside for use in uses):
            reason = f"the exception `{handler.name}` cannot be looked at"
            raise context.refusal(reason, "leave out `as`, and keep what you need in a variable")
    if not handler.type:
        return exceptions_under("BaseException") or []
    whole = context.value(handler.type).type
    parts = only.fields if whole and isinstance(only := sole(whole), Record) else (whole,)
    names = [_name(context, part) for part in parts]
    for name in set(names) & set(_NEVER_RAISED):
        raise context.refusal(
            f"the C++ would not raise {name} where Python does", "remove this handler"
        )
    return [each for name in names for each in exceptions_under(name) or [name]]
