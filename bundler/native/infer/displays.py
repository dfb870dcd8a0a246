"""Tuples, lists, sets and dicts that are spelt out."""

import ast

from bundler.native.infer.build import (
    after,
    bind,
    operation,
    tuple_of,
)
from bundler.native.infer.context import Context
from bundler.native.infer.protocols import require
from bundler.native.tree import Expression
from bundler.native.types import (
    Record,
    Series,
    Type,
    type_of,
)
from bundler.program.text.nodes import has_star

_DEEPEST_TUPLE = 6


def sequence(context: Context, node: ast.Tuple | ast.List | ast.Set) -> Expression:
    name = type(node).__name__.lower()
    if has_star(node.elts):
        parts = [
            context.call("tuple", context.value(each.value))
            if isinstance(each, ast.Starred)
            else tuple_of(context.value(each))
            for each in node.elts
        ]
        total = parts[0]
        for part in parts[1:]:
            total = context.call("operator.add", total, part)
        return context.call(name, total)
    values = [context.value(each) for each in node.elts]
    if name == "tuple":
        if any(_depth(each.type) >= _DEEPEST_TUPLE for each in values):
            raise context.refusal(
                "these tuples nest without end", "use a class for the nodes", *values
            )
        return tuple_of(*values)
    box = context.box(name)
    for each in values:
        box.cell("item").add(each.type)
    hooks = require(context, box.cell("item").type, "hash") if name == "set" else []
    stored = [context.stored(each, box.cell("item")) for each in values]
    template = "$R::of({$*})" if values else "$R::of()"
    return operation(template, type_of(box), *stored, flags="safe loose", hooks=hooks)


def _depth(type: Type) -> int:
    inner = [part for each in type if isinstance(each, Record) for part in each.fields]
    inner += [each.item for each in type if isinstance(each, Series)]
    return 1 + max(map(_depth, inner), default=-1)


def dictionary(context: Context, node: ast.Dict) -> Expression:
    def fill(made: Expression) -> Expression:
        steps = [
            context.call("operator.setitem", made, context.value(key), context.value(item))
            if key
            else context.call(".update", made, context.value(item))
            for key, item in zip(node.keys, node.values, strict=True)
        ]
        return after(steps, made)

    return bind([context.call("dict")], fill)
