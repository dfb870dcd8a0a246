"""One copy of a function in C++, a statement for each of the author's."""

import ast
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bundler.native.emit.code import Code, assignment, negated
from bundler.native.emit.comments import Comments
from bundler.native.emit.expressions import Expressions
from bundler.native.emit.layout import BLANK, Layout
from bundler.native.emit.writer import Writer
from bundler.native.tree import (
    Assign,
    Block,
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
    walk,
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
                self._store(variable, Code(given))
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
                if self._builds_in_place(node, value):
                    values.code(value)
                elif self._needs_store(variable):
                    self._store(variable, values.code(value), node)
                else:
                    values.discard(value)
            case Unpack() if value:
                self._unpack(node, values.exact(value))
            case Forget(variables=[variable]) if value:
                values.discard(value)
                if self._needs_store(variable):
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
                self._try(node)
            case Reraise():
                out.write(f"throw {out.handling[-1]};")

    def _needs_store(self, variable: Variable) -> bool:
        return self._layout.is_stored(variable) and not self._layout.is_constant(variable)

    def _builds_in_place(self, node: Statement, value: Expression) -> bool:
        """Let a comprehension fill the new variable that it is assigned to."""
        (variable,), names = node.variables, self._out.locals.names
        if not (isinstance(value, Block) and value.scope and self._declares(node, variable)):
            return False
        made = value.args[0].variable if isinstance(value.args[0], Read) else None
        if not made or not self._declares(value.statements[0], made):
            return False
        names[made] = names[variable]
        return True

    def _declares(self, node: Statement | None, variable: Variable) -> bool:
        return node is not None and self._out.locals.declared_by.get(variable) is node

    def _store(self, variable: Variable, code: Code, node: Statement | None = None) -> None:
        if not self._needs_store(variable):
            return
        place = self._out.place(variable)
        if self._declares(node, variable):
            stored = self._layout.spell(variable.type)
            says_its_type = re.fullmatch(rf"{re.escape(stored)}::\w+\([^.]*\)", code.text)
            self._out.write(f"{'auto' if says_its_type else stored} {place} = {code.text};")
        elif code.text != place:
            self._out.write(assignment(place, code))

    def _binding(self, node: Statement) -> str | None:
        """Return `auto [a, b]`, if that is all that an unpacking needs."""
        is_new = all(self._declares(node, each) for each in node.variables)
        if (
            not is_new or self._copy.is_generator or not node.variables
        ):  # older compilers fail there
            return None
        names = [self._out.place(each) for each in node.variables]
        return f"auto [{', '.join(names)}]" if len(set(names)) == len(names) else None

    def _unpack(self, node: Statement, code: Code) -> None:
        out = self._out
        if binding := self._binding(node):
            return out.write(f"{binding} = {code.text};")
        if not node.variables or not all(map(self._needs_store, node.variables)):
            out.write(f"auto {(name := out.fresh())} = {code.text};")
            for index, variable in enumerate(node.variables):
                is_last = variable not in node.variables[:index]
                self._store(variable, Code(f"get<{index}>({name})"), node if is_last else None)
            return None
        for variable in dict.fromkeys(node.variables):
            if self._declares(node, variable):
                out.write(f"{self._layout.spell(variable.type)} {out.place(variable)}{{}};")
        return out.write(f"tie({', '.join(map(out.place, node.variables))}) = {code.text};")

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
            target, first, body = self._loop_target(node, body)
            opening, lines = f"for ({target} : {source})", []
            if first:
                lines = out.aside(lambda: self._store(node.variables[0], Code(first)))[1]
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

    def _loop_target(
        self, node: Statement, body: list[Statement]
    ) -> tuple[str, str, list[Statement]]:
        """Return what the loop declares, a name that is still to be stored, and the body."""
        (variable,), out = node.variables, self._out
        if body and isinstance(unpack := body[0], Unpack) and (binding := self._binding(unpack)):
            assert unpack.value
            reads = [n for n in walk(*body) if isinstance(n, Read) and n.variable is variable]
            is_same = self._layout.spell(unpack.value.type) == self._layout.spell(variable.type)
            if (
                is_same
                and reads == list(walk(unpack.value))[-1:]
                and not any(isinstance(n, Operation) for n in walk(unpack.value))
            ):
                return binding, "", body[1:]
        stored = self._layout.spell(variable.type)
        if self._declares(node, variable):
            return f"{stored} {out.place(variable)}", "", body
        name = out.fresh("item")
        return f"{stored} {name}", name, body

    def _try(self, node: Try) -> None:
        out, (body, otherwise, *handlers) = self._out, node.blocks
        every, caught = self._shared.errors, out.fresh("caught")
        taken = [
            [e for e in every if any(f"{e}.".startswith(f"{n}.") for n in names)]
            for names in node.caught
        ]

        def is_among(name: str, errors: Collection[str]) -> str:
            others = [each for each in every if each not in errors]
            listed = ", ".join(f'"{each}"' for each in min(errors, others, key=len))
            return f"{'!' if len(others) < len(errors) else ''}{name}.is_one_of({{{listed}}})"

        out.write(f"Error {caught};")
        with out.braces("try"):
            self._block(body)
        with out.braces(f"catch (Error& {(error := out.fresh('error'))})"):
            if passed := [each for each in every if not any(each in names for names in taken)]:
                out.write(f"if ({is_among(error, passed)}) throw;")
            out.write(f"{caught} = {error};")
        with out.braces(f"if (!{caught}.name)"):
            self._block(otherwise)
        out.handling.append(caught)
        for names, handler in zip(taken, handlers, strict=True):
            with out.braces(
                "else" if handler is handlers[-1] else f"else if ({is_among(caught, names)})"
            ):
                self._block(handler)
        out.handling.pop()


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
