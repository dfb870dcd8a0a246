"""A function's body as a generator, which yields each recursive call and is sent its result.

Every call ends up as a statement, `yield f(x)` or `name = yield f(x)`.
"""

import ast
from ast import unparse
from collections.abc import Sequence
from copy import copy as shallow_copy

from bundler.tune.levers.recursion.copying import Copy
from bundler.tune.levers.recursion.expressions import Expressions
from bundler.tune.levers.recursion.spelling import Words
from bundler.tune.levers.recursion.unsupported import Unsupported
from bundler.tune.levers.recursion.writer import Writer


class Statements:
    def __init__(self, copy: Copy, out: Writer, words: Words) -> None:
        self._calling, self._steady, self._out = copy.calling, copy.steady, out
        self._expressions = Expressions(copy, out, words)
        self._text = self._expressions.text

    def write(self, body: Sequence[ast.stmt]) -> None:
        for statement in body:
            self._out.follow(statement)
            if statement in self._calling:
                self._lower(statement)
            else:
                self._out.statement(statement)

    def _lower(self, statement: ast.stmt) -> None:
        out, expressions = self._out, self._expressions
        match statement:
            case ast.Expr(ast.Yield() as pause):
                out.line(expressions.call(pause))
            case ast.Expr(value):
                out.line(self._text(value))
            case ast.Return(ast.expr() as value):
                out.line(f"return {self._text(value)}")
            case ast.Assign(targets, value):
                self._assign(targets, value)
            case ast.AnnAssign(target, _, ast.expr() as value):
                self._assign([target], value)
            case ast.AugAssign():
                self._update(statement)
            case ast.Raise(ast.expr() as error, None):
                out.line(f"raise {self._text(error)}")
            case ast.Assert(test, message):
                with out.block("if __debug__"):
                    failed = ast.UnaryOp(ast.Not(), expressions.lower(test))
                    with out.block(f"if {unparse(failed)}"):
                        out.line(unparse(ast.Assert(ast.Constant(False), self._maybe(message))))
            case ast.If():
                self._if(statement, "if")
            case ast.While(test) if test in self._calling:
                self._while(statement)
            case ast.While(test):
                self._clause(f"while {unparse(test)}", statement.body)
                self._clause("else", statement.orelse)
            case ast.For(target, items):
                self._clause(f"for {self._plain(target)} in {self._text(items)}", statement.body)
                self._clause("else", statement.orelse)
            case ast.Try():
                self._clause("try", statement.body)
                for handler in statement.handlers:
                    out.follow(handler)
                    kind = f" {self._plain(handler.type)}" if handler.type else ""
                    name = f" as {handler.name}" if handler.name else ""
                    self._clause(f"except{kind}{name}", handler.body)
                self._clause("else", statement.orelse)
                self._clause("finally", statement.finalbody)
            case ast.With(items, body):
                header = ", ".join(self._with_item(item) for item in items)
                self._clause(f"with {header}", body)
            case ast.Match(subject, cases):
                with out.block(f"match {self._text(subject)}"):
                    for case in cases:
                        guard = f" if {self._plain(case.guard)}" if case.guard else ""
                        self._clause(f"case {unparse(case.pattern)}{guard}", case.body)
            case _:
                raise Unsupported(statement, "recurses in a statement that cannot be taken apart")

    def _clause(self, header: str, body: Sequence[ast.stmt]) -> None:
        if body:
            with self._out.block(header):
                self.write(body)

    def _maybe(self, node: ast.expr | None) -> ast.expr | None:
        return node and self._expressions.lower(node)

    def _plain(self, node: ast.expr) -> str:
        if node in self._calling:
            raise Unsupported(node, "recurses in the heading of a block")
        return unparse(node)

    def _with_item(self, item: ast.withitem) -> str:
        target = f" as {self._plain(item.optional_vars)}" if item.optional_vars else ""
        return self._plain(item.context_expr) + target

    def _if(self, statement: ast.If, keyword: str) -> None:
        self._clause(f"{keyword} {self._text(statement.test)}", statement.body)
        match statement.orelse:
            case [ast.If(test) as other] if test not in self._calling:
                self._out.follow(other)
                self._if(other, "elif")
            case _:
                self._clause("else", statement.orelse)

    def _while(self, loop: ast.While) -> None:
        out = self._out
        is_over = loop.orelse and self._expressions.temporary("False")
        with out.block("while True"):
            failed = ast.UnaryOp(ast.Not(), self._expressions.lower(loop.test))
            with out.block(f"if {unparse(failed)}"):
                if is_over:
                    out.line(f"{is_over} = True")
                out.line("break")
            self.write(loop.body)
        self._clause(f"if {is_over}", loop.orelse)

    def _assign(self, targets: Sequence[ast.expr], value: ast.expr) -> None:
        out, expressions = self._out, self._expressions
        match targets, value:
            case [ast.Name(name)], ast.Yield() as pause:
                out.line(f"{name} = {expressions.call(pause)}")
            case _ if self._calling.isdisjoint(targets):
                out.line(" = ".join([*map(unparse, targets), self._text(value)]))
            case _:
                held = expressions.temporary(self._text(value))
                for target in targets:
                    self._store(target, held)

    def _store(self, target: ast.expr, value: str) -> None:
        """Assign to a target that may itself recurse, as `parent[find(a)]` does."""
        if not isinstance(target, ast.Tuple | ast.List):
            self._out.line(f"{self._text(target)} = {value}")
            return
        parts = [(self._expressions.temporary(), part) for part in target.elts]
        names = [f"*{name}" if isinstance(part, ast.Starred) else name for name, part in parts]
        self._out.line(f"[{', '.join(names)}] = {value}")
        for name, part in parts:
            self._store(part.value if isinstance(part, ast.Starred) else part, name)

    def _update(self, statement: ast.AugAssign) -> None:
        """Lower `a[i] += f(x)`, which reads `a[i]` before the call."""
        expressions, target = self._expressions, shallow_copy(statement.target)
        if isinstance(target, ast.Attribute | ast.Subscript):
            target.value = expressions.kept(expressions.lower(target.value))
        if isinstance(target, ast.Subscript):
            target.slice = expressions.kept(expressions.lower(target.slice))
        place = unparse(target)
        held = place if statement.target in self._steady else expressions.temporary(place)
        value = expressions.lower(statement.value)
        self._out.line(unparse(ast.AugAssign(ast.Name(held), statement.op, value)))
        if held != place:
            self._out.line(f"{place} = {held}")
