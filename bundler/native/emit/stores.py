"""Assignments in C++, each of which may be its variable's declaration."""

import re

from bundler.native.emit.code import Code, assignment
from bundler.native.emit.writer import Writer
from bundler.native.tree import (
    Block,
    Convert,
    Expression,
    Read,
    Statement,
    Unpack,
    Variable,
)


class Stores:
    def __init__(self, writer: Writer) -> None:
        self._out, self._layout = writer, writer.layout

    def needs_store(self, variable: Variable) -> bool:
        return self._layout.is_stored(variable) and not self._layout.is_constant(variable)

    def builds_in_place(self, node: Statement, value: Expression) -> bool:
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

    def store(self, variable: Variable, code: Code, node: Statement | None = None) -> None:
        if not self.needs_store(variable):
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
        # Older compilers fail on these in a coroutine.
        if not is_new or self._out.copy.is_generator or not node.variables:
            return None
        names = [self._out.place(each) for each in node.variables]
        return f"auto [{', '.join(names)}]" if len(set(names)) == len(names) else None

    def unpack(self, node: Statement, code: Code) -> None:
        out = self._out
        if binding := self._binding(node):
            return out.write(f"{binding} = {code.text};")
        if not node.variables or not all(map(self.needs_store, node.variables)):
            out.write(f"auto {(name := out.fresh())} = {code.text};")
            for index, variable in enumerate(node.variables):
                is_first = variable not in node.variables[:index]
                self.store(variable, Code(f"get<{index}>({name})"), node if is_first else None)
            return None
        for variable in dict.fromkeys(node.variables):
            if self._declares(node, variable):
                out.write(f"{self._layout.spell(variable.type)} {out.place(variable)}{{}};")
        return out.write(f"tie({', '.join(map(out.place, node.variables))}) = {code.text};")

    def loop_target(
        self, node: Statement, body: list[Statement]
    ) -> tuple[str, str, list[Statement]]:
        """Return what the loop declares, a name that is still to be stored, and the body."""
        (variable,), out = node.variables, self._out
        if body and isinstance(unpack := body[0], Unpack) and (binding := self._binding(unpack)):
            assert unpack.value
            whole = unpack.value.args[0] if isinstance(unpack.value, Convert) else unpack.value
            is_same = self._layout.spell(unpack.value.type) == self._layout.spell(variable.type)
            is_item = isinstance(whole, Read) and whole.variable is variable
            if is_same and is_item and not variable.home:  # nothing else reads a temporary
                return binding, "", body[1:]
        # Over what is always empty, no item has a type, though `enumerate` still makes pairs.
        stored = self._layout.spell(variable.type) if variable.type else "auto"
        if self._declares(node, variable):
            return f"{stored} {out.place(variable)}", "", body
        name = out.fresh("item")
        return f"{stored} {name}", name, body
