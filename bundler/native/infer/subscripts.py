"""`a[i]` and `a[i:j]`. What is not about tuples of known length is left to the library."""

import ast
from collections.abc import Sequence
from typing import Any

from bundler.native.infer import numbers
from bundler.native.infer.build import dispatch, fail, fields_of, literal, operation, tuple_of
from bundler.native.infer.context import Context
from bundler.native.infer.protocols import each, item_type
from bundler.native.tree import Expression
from bundler.native.types import NONE, Record, has_kind, known, sole


def index_values(context: Context, node: ast.expr) -> list[Expression]:
    """Return one value for an index, and three for a slice."""
    if isinstance(node, ast.Slice):
        parts = (node.lower, node.upper, node.step)
        return [context.value(part) if part else literal(None) for part in parts]
    return [context.value(node)]


def subscript(context: Context, container: Expression, index: Sequence[Expression]) -> Expression:
    """The container and the index are bound."""
    return context.call(
        "operator.getitem" if len(index) == 1 else "cpkit.getslice", container, *index
    )


def store(
    context: Context, container: Expression, index: Sequence[Expression], value: Expression
) -> Expression:
    path = "operator.setitem" if len(index) == 1 else "cpkit.setslice"
    return context.call(path, container, *index, value)


def record_item(record: Expression, index: Expression) -> Expression:
    def at(one: Expression) -> Expression:
        fields = fields_of(record)
        if not has_kind(one.type, "number"):
            return fail("TypeError")
        if isinstance(place := known(one.type), int) or not fields:
            is_inside = isinstance(place, int) and -len(fields) <= place < len(fields)
            return fields[place] if isinstance(place, int) and is_inside else fail("IndexError")
        row = each(fields)
        return operation("$0[$1]", item_type(row), row, numbers.as_int(one))

    return dispatch(index, at)


def record_slice(record: Expression, bounds: Sequence[Expression]) -> Expression | None:
    assert isinstance(sole(record.type), Record)
    values: list[Any] = [known(bound.type) for bound in bounds]
    pairs = zip(bounds, values, strict=True)
    if values[2] == 0 or not all(b.type == NONE or isinstance(v, int) for b, v in pairs):
        return None
    return tuple_of(*fields_of(record)[slice(*values)])
