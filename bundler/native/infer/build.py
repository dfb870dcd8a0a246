"""Making nodes of the typed tree."""

import math
from collections.abc import Callable, Sequence

from bundler.native.tree import (
    Block,
    Choice,
    Convert,
    Copy,
    Evaluate,
    Expression,
    Fail,
    Holds,
    Let,
    Literal,
    Narrow,
    Operation,
    Read,
    TupleOf,
    Variable,
)
from bundler.native.types import (
    BOOL,
    BYTES,
    FLOAT,
    INF,
    NEVER,
    NONE,
    Builtin,
    Record,
    Type,
    constant,
    join,
    known,
    record,
    shape_like,
    shapes,
    sole_as,
    type_of,
)


def literal(value: int | float | str | bytes | None) -> Literal:
    if value is None:
        return Literal(NONE, [])
    if isinstance(value, float):
        return Literal(INF if math.isinf(value) else FLOAT, [], value)
    return Literal(BYTES if isinstance(value, bytes) else constant(value), [], value)


def builtin(path: str) -> Literal:
    return Literal(type_of(Builtin(path)), [])


def fail(error: str) -> Fail:
    return Fail(NEVER, [], error)


def after(effects: Sequence[Expression], result: Expression) -> Expression:
    """Evaluate some expressions for their effects alone, and then another."""
    if stopped := diverging(effects):
        return stopped
    statements = [Evaluate(value=each) for each in effects if not isinstance(each, Literal)]
    return Block(result.type, [result], list(statements)) if statements else result


def diverging(values: Sequence[Expression]) -> Expression | None:
    """If one of the values never comes, return the evaluation that ends there."""
    for index, value in enumerate(values):
        if not value.type:
            return after(values[:index], value)
    return None


def operation(
    template: str,
    result: Type,
    *args: Expression,
    flags: str = "",
    hooks: Sequence[Copy] = (),
    item: Type = NEVER,
) -> Expression:
    made = Operation(result, list(args), template, frozenset(flags.split()), hooks, item)
    return diverging(args) or made


def convert(value: Expression, wider: Type) -> Expression:
    return value if value.type == wider else Convert(wider, [value])


def tuple_of(*fields: Expression) -> Expression:
    made = TupleOf(type_of(Record(tuple(each.type for each in fields))), list(fields))
    # A long one is kept as a list is. It also bounds the types that `t += (x,)` can make.
    return diverging(fields) or convert(made, record(each.type for each in fields))


def fields_of(value: Expression) -> list[Expression]:
    """Take apart a tuple of known length. It is evaluated for each field, so bind it first."""
    record = sole_as(value.type, Record)
    return [
        operation(f"get<{index}>($0)", field, value, flags="borrows safe")
        for index, field in enumerate(record.fields)
    ]


def temporary(type: Type, name: str = "t") -> Variable:
    return Variable(name, type)


def read(variable: Variable) -> Read:
    return Read(variable.type, [], variable)


def bind(values: Sequence[Expression], body: Callable[..., Expression]) -> Expression:
    """Evaluate the values in order, and give `body` a stand-in for each to use as it likes."""
    if stopped := diverging(values):
        return stopped
    held = [None if _is_settled(value) else temporary(value.type) for value in values]
    result = body(*(read(t) if t else value for t, value in zip(held, values, strict=True)))
    for variable, value in reversed(list(zip(held, values, strict=True))):
        if variable:
            variable.origin = value
            result = Let(result.type, [value, result], variable)
    return result


def _is_settled(value: Expression) -> bool:
    return isinstance(value, Literal) or (isinstance(value, Read) and not value.variable.home)


def choice(
    test: Expression, if_true: Callable[[], Expression], if_false: Callable[[], Expression]
) -> Expression:
    """A branch that cannot be taken is not even typed."""
    if not test.type:
        return test
    if (outcome := known(test.type)) is not None:
        return after([test], if_true() if outcome else if_false())
    first, second = if_true(), if_false()
    joined = join(first.type, second.type)
    return Choice(joined, [test, convert(first, joined), convert(second, joined)])


def negation(test: Expression) -> Expression:
    if (outcome := known(test.type)) is not None:
        return after([test], literal(not outcome))
    return operation("!$0", BOOL, test, flags="safe")


def dispatch(value: Expression, handle: Callable[[Expression], Expression]) -> Expression:
    """Handle a value for each shape that it may have. Bind all else that `handle` uses."""
    if len(shapes(value.type)) < 2:
        return handle(value) if value.type else value

    def by_shape(held: Expression) -> Expression:
        branches = [(shape, Narrow(shape, [held])) for shape in shapes(held.type)]
        results = [bind([narrowed], handle) for _, narrowed in branches]
        errors = [_certain_error(result) for result in results]
        if errors.count(None) == 1 and len(set(errors)) == 2:
            index = errors.index(None)
            branches[index][1].error = next(filter(None, errors))
            return results[index]
        chain = results[-1]
        for (shape, _), result in zip(branches[-2::-1], results[-2::-1], strict=True):
            joined = join(result.type, chain.type)
            both = [convert(result, joined), convert(chain, joined)]
            chain = Choice(joined, [Holds(BOOL, [held], shape), *both])
        return chain

    return bind([value], by_shape)


def dispatch_all(values: Sequence[Expression], handle: Callable[..., Expression]) -> Expression:
    """Bind the values, and handle each combination of their shapes."""

    def from_on(done: list[Expression], left: Sequence[Expression]) -> Expression:
        if not left:
            return handle(*done)
        return dispatch(left[0], lambda one: from_on([*done, one], left[1:]))

    return bind(values, lambda *held: from_on([], held))


def holds(value: Expression, shape: Type) -> Expression:
    if not (stored := shape_like(value.type, shape)) or stored == value.type:
        return after([value], literal(bool(stored)))
    return Holds(BOOL, [value], stored)


def _certain_error(result: Expression) -> str | None:
    while isinstance(result, Let) and isinstance(result.args[0], Narrow):
        result = result.args[1]
    return result.error if isinstance(result, Fail) else None
