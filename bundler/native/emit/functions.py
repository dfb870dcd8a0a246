"""One copy of a function in C++, a statement for each of the author's."""

import ast
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bundler.native.emit.code import Code, negated
from bundler.native.emit.comments import Comments
from bundler.native.emit.expressions import Expressions
from bundler.native.emit.handlers import write_try
from bundler.native.emit.layout import BLANK, Layout
from bundler.native.emit.stores import Stores
from bundler.native.emit.writer import Writer
from bundler.native.tree import (
    Assign,
    Break,
    Continue,
    Copy,
    Evaluate,
    Expression,
    Field,
    For,
    Forget,
    If,
    Narrow,
    Operation,
    Read,
    Reraise,
    Return,
    Statement,
    Try,
    Unpack,
    Variable,
    While,
    Yield,
)
from bundler.native.types import Closure, type_of


@dataclass
class Shared:
    """What is the same for every function of a translation."""

    layout: Layout
    comments: Comments
    hidden: Collection[str]  # the author's names
    errors: Sequence[str]  # every exception that can be raised
    is_traced: bool


class Function:
    def __init__(self, shared: Shared, copy: Copy) -> None:
        self._shared, self._layout, self._copy = shared, shared.layout, copy
        self._out = Writer(shared.layout, copy)
        self._values = Expressions(self._out, shared.hidden, self._block)
        self._stores = Stores(self._out)
        self._loops: list[Statement] = []
        self._labels: dict[Statement, str] = {}
        self._is_traced = shared.is_traced and not copy.module.is_library and not copy.is_generator
        self._commented = 0  # the last line whose comments are written

    def write(self) -> None:
        out, copy, layout = self._out, self._copy, self._layout
        entity = layout.function(copy)
        if not copy.module.is_library and isinstance(copy.node, ast.FunctionDef):
            out.origin = copy.node.lineno
            above = min([copy.node.lineno, *(each.lineno for each in copy.node.decorator_list)])
            for text in filter(None, self._shared.comments.at(above)):
                out.write(text)
        result = layout.spell(copy.result.type)
        if copy.is_generator:
            result = f"Generator<{layout.spell(copy.yielded.type)}>"
        parameters, moved = self._parameters()
        name = entity.placeholder if copy.outer else "run"
        with out.braces(
            f"static {'void' if result == BLANK else result} {name}({', '.join(parameters)})"
        ):
            if self._is_traced:
                out.write("Trace trace;")
            out.open_frame(copy.scope)
            for variable in out.locals.at_top:
                out.write(f"{layout.declared(variable)} {out.place(variable)}{{}};")
            for variable, given in moved:
                self._stores.store(variable, Code(given))
            self._block(copy.body)
            self._end(result)
        entity.lines, entity.locals = out.lines, out.taken

    def _parameters(self) -> tuple[list[str], list[tuple[Variable, str]]]:
        """Return their declarations, and those that must be moved to where they live."""
        out, copy, layout = self._out, self._copy, self._layout
        frame = layout.spell(type_of(Closure(copy.node, copy.outer))) if copy.outer else BLANK
        declared, moved = [] if frame == BLANK else [f"{frame} outer"], []
        for variable in copy.parameters:
            stored, name = layout.spell(variable.type), "None"
            if stored != BLANK:
                is_plain = out.locals.is_plain(variable)
                name = out.place(variable) if is_plain else out.fresh(f"given_{variable.name}")
                declared.append(f"{stored} {name}")
            if not out.locals.is_plain(variable):
                moved.append((variable, name))
        return declared, moved

    def _end(self, result: str) -> None:
        out = self._out
        last = out.lines[-1].text
        if not self._copy.outer:
            out.write("finish(0);")
        elif self._copy.is_generator:
            out.lines += [] if last == "co_return;" else [out.lines[-1]._replace(text="co_return;")]
        elif last == "return;":
            out.lines.pop()
        elif result != BLANK and not last.startswith(("return ", "fail(")):
            out.write("abort();")  # it is never reached, but the compiler may not see that

    def _block(self, statements: Sequence[Statement]) -> None:
        out, outer = self._out, self._out.origin
        for statement in statements:
            node = None if self._copy.module.is_library else statement.node
            if node:
                out.origin = node.lineno
                if not isinstance(node, ast.FunctionDef | ast.ClassDef):
                    self._comment(node.lineno)
                if self._is_traced:
                    out.write(f"trace.reach({node.lineno});")
            self._statement(statement)
        out.origin = outer

    def _comment(self, line: int) -> None:
        if line > self._commented:
            self._commented = line
            for text in self._shared.comments.at(line):
                if text or (self._out.lines and self._out.lines[-1].text[-1:] not in ("", "{")):
                    self._out.write(text)

    def _statement(self, node: Statement) -> None:
        out, values, value = self._out, self._values, node.value
        match node:
            case Evaluate() if value:
                values.discard(value)
            case Assign(variables=[variable]) if value:
                if self._stores.builds_in_place(node, value):
                    values.code(value)
                elif self._stores.needs_store(variable):
                    self._stores.store(variable, values.code(value), node)
                else:
                    values.discard(value)
            case Unpack() if value:
                self._stores.unpack(node, values.exact(value))
            case Forget(variables=[variable]) if value:
                values.discard(value)
                if self._stores.needs_store(variable):
                    out.write(f"release({out.place(variable)});")
            case If():
                self._if(node, "if")
            case While() | For():
                self._loop(node)
            case Break():
                is_plain = node.loop is self._loops[-1] and not node.loop.blocks[1]
                if not is_plain and node.loop not in self._labels:
                    self._labels[node.loop] = out.fresh("after_loop")
                out.write("break;" if is_plain else f"goto {self._labels[node.loop]};")
            case Continue():
                out.write("continue;")
            case Return() if value:
                code = values.code(value)
                word = "co_return" if self._copy.is_generator else "return"
                if value.type:
                    is_blank = self._layout.spell(value.type) == BLANK
                    out.write(f"{word};" if is_blank else f"return {code.text};")
            case Yield() if value:
                code = values.code(value)
                if value.type:
                    out.write(
                        f"{self._layout.spell(value.type)} {(name := out.fresh())} = {code.text};"
                    )
                    out.write(f"co_yield {name};")
            case Try():
                write_try(out, node, self._shared.errors, self._block)
            case Reraise():
                out.write(f"throw {out.handling[-1]};")

    def _if(self, node: Statement, word: str, test: Code | None = None) -> None:
        out, (body, otherwise) = self._out, node.blocks
        assert node.value
        test = test or self._values.code(node.value)
        if not body:
            test, body, otherwise = negated(test), otherwise, []
        with out.braces(f"{word} ({test.text})"):
            self._block(body)
        if len(otherwise) == 1 and isinstance(inner := otherwise[0], If) and not self._is_traced:
            condition = inner.value
            assert condition
            code, lines = out.aside(lambda: self._values.code(condition))
            if not lines:
                out.origin = inner.node.lineno if inner.node and out.origin else out.origin
                return self._if(inner, "else if", code)
        if otherwise:
            with out.braces("else"):
                self._block(otherwise)
        return None

    def _loop(self, node: Statement) -> None:
        out, (body, otherwise) = self._out, node.blocks
        value = node.value
        assert value
        if isinstance(node, For):
            source = self._values.code(value).text
            source = source if _outlives_statement(value) else f"iter({source})"
            target, first, body = self._stores.loop_target(node, body)
            opening, lines = f"for ({target} : {source})", []
            if first:
                lines = out.aside(lambda: self._stores.store(node.variables[0], Code(first)))[1]
        else:
            test, lines = out.aside(lambda: self._values.code(value))
            opening = "while (true)" if lines else f"while ({test.text})"
            if lines:
                lines += out.aside(lambda: out.write(f"if ({negated(test).text}) break;"))[1]
        self._loops.append(node)
        with out.braces(opening):
            out.lines += lines
            self._block(body)
            if self._is_traced and out.origin:
                out.write(f"trace.reach({out.origin});")
        self._loops.pop()
        if otherwise:
            with out.braces(""):
                self._block(otherwise)
        if node in self._labels:
            out.write(f"{self._labels[node]}:;")


def _outlives_statement(node: Expression) -> bool:
    """A loop keeps its source alive, but not the temporary that the source may be a part of."""
    while isinstance(node, Operation) and node.template == "$0":
        node = node.args[0]
    is_part = False
    while isinstance(node, Field | Narrow) or (
        isinstance(node, Operation) and node.flags & {"borrows", "same"}
    ):
        node, is_part = node.args[0], True
    return isinstance(node, Read) or (not is_part and isinstance(node, Operation))
