"""`for` loops, and comprehensions as loops."""

import ast
from collections.abc import Callable, Sequence

from bundler.native.infer.assignments import assign
from bundler.native.infer.build import (
    bind,
    choice,
    fail,
    literal,
    negation,
    read,
    temporary,
)
from bundler.native.infer.context import Context
from bundler.native.infer.protocols import each, item_type, items, truth
from bundler.native.tree import (
    Assign,
    Block,
    Break,
    Evaluate,
    Expression,
    For,
    If,
    Statement,
    goes_on,
)
from bundler.native.types import atoms, known
from bundler.program.text.nodes import has_star

Body = Callable[[], list[Statement]]


def source_of(context: Context, node: ast.expr) -> Expression:
    """Return an iterator over an expression. A display needs no list, as nothing else sees it."""
    if isinstance(node, ast.List) and not has_star(node.elts):
        return each([context.value(item) for item in node.elts])
    return items(context, context.value(node))


def fill_loop(context: Context, loop: For, target: ast.expr, body: Body) -> Statement:
    """Complete a loop whose `value` is set."""
    assert loop.value
    if not loop.value.type:
        return Evaluate(value=loop.value)
    item = temporary(item_type(loop.value), "item")
    loop.variables, loop.blocks = [item], [[], []]
    if item.type:
        steps = assign(context, target, read(item))
        if isinstance(target, ast.Name) and atoms(steps[0].variables[0].type) == atoms(item.type):
            loop.variables, steps = steps[0].variables, []
        loop.blocks[0] = steps + body() if goes_on(steps) else steps
    return loop


def branch(test: Expression, if_true: Body, if_false: Body = list) -> list[Statement]:
    """A branch that cannot be taken is not even typed."""
    if not test.type:
        return [Evaluate(value=test)]
    if (outcome := known(test.type)) is not None:
        return [Evaluate(value=test), *(if_true() if outcome else if_false())]
    return [If(value=test, blocks=[if_true(), if_false()])]


def clauses(
    context: Context,
    loop: For,
    generators: Sequence[ast.comprehension],
    innermost: Body,
) -> list[Statement]:
    """Nest a comprehension's loops and tests. `loop` is the outermost, and has its `value`."""
    first, *others = generators

    def tested(tests: Sequence[ast.expr]) -> list[Statement]:
        if tests:
            return branch(context.test(tests[0]), lambda: tested(tests[1:]))
        if others:
            return clauses(
                context, For(value=source_of(context, others[0].iter)), others, innermost
            )
        return innermost()

    return [fill_loop(context, loop, first.target, lambda: tested(first.ifs))]


def comprehension(context: Context, node: ast.ListComp | ast.SetComp | ast.DictComp) -> Expression:
    name = (
        "list"
        if isinstance(node, ast.ListComp)
        else "set"
        if isinstance(node, ast.SetComp)
        else "dict"
    )
    empty = context.call(name)
    result = temporary(empty.type, "made")

    def add() -> list[Statement]:
        if isinstance(node, ast.DictComp):
            parts = context.value(node.key), context.value(node.value)
            return [Evaluate(value=context.call("operator.setitem", read(result), *parts))]
        method = ".append" if name == "list" else ".add"
        return [Evaluate(value=context.call(method, read(result), context.value(node.elt)))]

    loop = For(value=source_of(context, node.generators[0].iter))
    steps = [Assign(variables=[result], value=empty), *clauses(context, loop, node.generators, add)]
    return _block(context, node, steps, read(result))


def fold(context: Context, name: str, node: ast.ListComp, start: Expression) -> Expression:
    """`sum`, `min`, `max`, `any` or `all` of a generator expression."""
    total, loop = context.scratch("total" if name == "sum" else "found"), For()
    has_item = context.scratch("has_item")

    def step() -> list[Statement]:
        if name in ("any", "all"):
            test = context.test(node.elt)
            ending = [context.assign(total, literal(name == "any")), Break(loop=loop)]
            return branch(test if name == "any" else negation(test), lambda: ending)
        if name == "sum":
            added = bind(
                [context.value(node.elt)],
                lambda item: context.call("operator.add", read(total), item),
            )
            return [context.assign(total, added)]
        item = context.scratch("item")
        if not (first := context.assign(item, context.value(node.elt))).value or not item.type:
            return [first]
        context.flow(total, read(item))
        beats = context.call(
            "operator.lt" if name == "min" else "operator.gt", read(item), read(total)
        )
        wins = choice(read(has_item), lambda: truth(context, beats), lambda: literal(True))
        take = [context.assign(total, read(item)), context.assign(has_item, literal(True))]
        return [first, *branch(wins, lambda: take)]

    loop.value = source_of(context, node.generators[0].iter)
    if name in ("min", "max"):
        context.flow(has_item, literal(True))
        steps = [
            context.assign(has_item, literal(False)),
            *clauses(context, loop, node.generators, step),
        ]
        best = read(total) if total.type else fail("ValueError")
        return _block(
            context, node, steps, choice(read(has_item), lambda: best, lambda: fail("ValueError"))
        )
    begin = context.assign(total, start if name == "sum" else literal(name == "all"))
    return _block(
        context, node, [begin, *clauses(context, loop, node.generators, step)], read(total)
    )


def _block(
    context: Context, node: ast.expr, steps: list[Statement], result: Expression
) -> Expression:
    result = result if goes_on(steps) else fail("SystemError")
    return Block(result.type, [result], steps, context.copy.module.scope_opened_by[node])
