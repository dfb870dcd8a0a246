"""Assigning to each kind of target."""

import ast
from collections.abc import Sequence

from bundler.native.infer import classes, subscripts
from bundler.native.infer.attributes import set_attribute
from bundler.native.infer.build import (
    after,
    bind,
    convert,
    dispatch,
    fail,
    fields_of,
    literal,
    read,
    temporary,
    tuple_of,
)
from bundler.native.infer.context import Context
from bundler.native.infer.functions import take
from bundler.native.tree import Evaluate, Expression, Statement, Unpack
from bundler.native.types import Record, sole, type_of
from bundler.program.text.scopes import mangle


def assign(context: Context, target: ast.expr, value: Expression) -> list[Statement]:
    if not value.type:
        return [Evaluate(value=value)]
    match target:
        case ast.Name():
            return [context.assign(context.variable(context.scopes.use_of[target]), value)]
        case ast.Tuple(targets) | ast.List(targets):
            return _unpack(context, targets, value)
        case ast.Attribute(owner):
            name = attribute_name(context, target)
            return [Evaluate(value=set_attribute(context, value, context.value(owner), name))]
    assert isinstance(target, ast.Subscript)
    parts = [value, context.value(target.value), *subscripts.index_values(context, target.slice)]
    site, context.node = context.node, target
    stored = bind(parts, lambda new, whole, *index: subscripts.store(context, whole, index, new))
    context.node = site
    return [Evaluate(value=stored)]


def attribute_name(context: Context, node: ast.Attribute) -> str:
    return mangle(node.attr, context.scopes.scope_of[node].class_name)


def assign_each(context: Context, pairs: Sequence[tuple[ast.expr, Expression]]) -> list[Statement]:
    statements: list[Statement] = []
    for target, value in pairs:
        statements += assign(context, target, value)
        if not (last := statements[-1].value) or not last.type:
            break
    return statements


def _unpack(context: Context, targets: list[ast.expr], value: Expression) -> list[Statement]:
    stars = [index for index, each in enumerate(targets) if isinstance(each, ast.Starred)]
    count = len(targets)

    def as_record(one: Expression) -> Expression:
        one = classes.plain_tuple(context, one)
        if not one.type:
            return one
        only = sole(one.type)
        if stars:
            return _around_star(context, one, stars[0], count - stars[0] - 1)
        if isinstance(only, Record):
            return one if len(only.fields) == count else after([one], fail("ValueError"))
        return take(context, one, count)

    whole = dispatch(value, as_record)
    if not whole.type:
        return [Evaluate(value=whole)]
    if not isinstance(record := sole(whole.type), Record):
        raise context.refusal("this unpacks too many values", "keep them in a list")
    plain = [each.value if isinstance(each, ast.Starred) else each for each in targets]
    # Names come first, unless a target before them has to be evaluated.
    direct = next((i for i, each in enumerate(plain) if not isinstance(each, ast.Name)), count)
    variables = [context.variable(context.scopes.use_of[each]) for each in plain[:direct]]
    variables += map(temporary, record.fields[direct:])
    for variable, field in zip(variables, record.fields, strict=True):
        context.flow(variable, Expression(field, []))
    wanted = type_of(Record(tuple(variable.type for variable in variables)))
    later = list(zip(plain, map(read, variables), strict=True))[direct:]
    return [Unpack(variables=variables, value=convert(whole, wanted)), *assign_each(context, later)]


def _around_star(context: Context, value: Expression, before: int, behind: int) -> Expression:
    if isinstance(record := sole(value.type), Record):
        if len(record.fields) < before + behind:
            return after([value], fail("ValueError"))

        def split(held: Expression) -> Expression:
            fields, end = fields_of(held), len(record.fields) - behind
            middle = context.call("list", tuple_of(*fields[before:end]))
            return tuple_of(*fields[:before], middle, *fields[end:])

        return bind([value], split)

    def pick(every: Expression) -> Expression:
        def at(index: int) -> Expression:
            return context.call("operator.getitem", every, literal(index))

        bounds = literal(before), literal(-behind or None), literal(None)
        middle = context.call("cpkit.getslice", every, *bounds)
        return tuple_of(*map(at, range(before)), middle, *map(at, range(-behind, 0)))

    return bind([context.call("cpkit.at_least", value, literal(before + behind))], pick)
