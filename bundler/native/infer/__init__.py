"""Infer: a normalised module in, the typed tree of each copy of each function out.

One set of rules both finds an expression's type and builds its tree, so the two cannot disagree.
The trees of the last pass, in which no type grew, are the result.
"""

import ast

from bundler.native.infer import calls, expressions, loops
from bundler.native.infer.build import bind, builtin, literal, read
from bundler.native.infer.context import Arguments, Context
from bundler.native.infer.functions import defaults_of
from bundler.native.infer.protocols import items
from bundler.native.infer.solver import Solver, TypesNeverSettle
from bundler.native.infer.statements import Statements
from bundler.native.infer.streams import StreamIsAssigned
from bundler.native.refusal import Refusal
from bundler.native.tree import Copy, Expression, For, Refused, Statement, goes_on
from bundler.native.variables import Module
from bundler.program.text.nodes import parameters


def infer(module: Module) -> tuple[Solver, Copy]:
    assigned_streams: dict[str, ast.stmt] = {}
    while True:
        solver = Solver(_type_body, assigned_streams)
        try:
            return solver, solver.solve(module)
        except StreamIsAssigned as found:
            assigned_streams[found.path] = found.statement
        except TypesNeverSettle as error:
            raise error.refusal from None


class _Typist(Context):
    def value(self, node: ast.expr) -> Expression:
        outer, self.node = self.node, node
        try:
            return expressions.value(self, node)
        finally:
            self.node = outer

    def test(self, node: ast.expr) -> Expression:
        return expressions.test(self, node)

    def invoke(self, function: Expression, arguments: Arguments) -> Expression:
        return calls.invoke(self, function, arguments)

    def call(self, function: Expression | str, *args: Expression) -> Expression:
        values = [builtin(function) if isinstance(function, str) else function, *args]
        return bind(values, lambda held, *others: calls.invoke(self, held, Arguments(others)))


def _type_body(solver: Solver, copy: Copy) -> list[Statement]:
    context, node = _Typist(solver, copy), copy.node
    statements = Statements(context)
    if isinstance(node, ast.Module):
        return statements.block(node.body)
    try:
        if isinstance(node, ast.GeneratorExp):
            loop = For(value=items(context, read(copy.parameters[0])))
            body = loops.clauses(
                context,
                loop,
                node.generators,
                lambda: [statements.yielding(context.value(node.elt))],
            )
        elif isinstance(node, ast.Lambda):
            body = [*_prologue(context, node), statements.returning(context.value(node.body))]
        else:
            body = _prologue(context, node) + statements.block(node.body)
    except Refusal as refusal:
        return [Refused(refusal=refusal)]
    return [*body, statements.returning(literal(None))] if goes_on(body) else body


def _prologue(context: Context, node: ast.FunctionDef | ast.Lambda) -> list[Statement]:
    copy, defaults = context.copy, defaults_of(node)
    variables = {
        each.arg: context.variable(context.scopes.use_of[each]) for each in parameters(node)
    }
    copy.parameters = [variable for name, variable in variables.items() if name not in copy.omitted]
    return [context.assign(variables[name], context.value(defaults[name])) for name in copy.omitted]
