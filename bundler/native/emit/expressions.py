"""Expressions in C++. One may write statements first, such as the loop of a comprehension.

C++ does not fix the order in which operands are evaluated, so an operand goes into a temporary
wherever a later one could notice.
"""

from collections.abc import Callable, Collection, Sequence

from bundler.native.analyse.effects import is_cursor
from bundler.native.analyse.unset import slot_of
from bundler.native.emit import conversions, operations
from bundler.native.emit.code import (
    LOOSEST,
    PRIMARY,
    Code,
    assignment,
    binary,
    literal_code,
    negated,
)
from bundler.native.emit.layout import BLANK
from bundler.native.emit.writer import Writer
from bundler.native.tree import (
    Block,
    Call,
    Capture,
    Choice,
    Construct,
    Convert,
    Expression,
    Fail,
    Field,
    Holds,
    Let,
    Literal,
    Narrow,
    Operation,
    Read,
    SetField,
    Statement,
    Thunk,
    TupleOf,
    walk,
)
from bundler.native.types import (
    INT,
    Box,
    Closure,
    Record,
    Series,
    atoms,
    has_kind,
    sole,
    sole_as,
)

_NONE = Code("None")


class Expressions:
    def __init__(
        self, writer: Writer, hidden: Collection[str], block: Callable[[Sequence[Statement]], None]
    ) -> None:
        """`hidden` are the author's names, which hide those of the runtime."""
        self._out, self._layout, self._hidden, self._block = writer, writer.layout, hidden, block
        self._effects, self._late = writer.analysis.effects, writer.analysis.late

    def code(self, node: Expression) -> Code:
        if self._layout.spell(node.type) == BLANK:
            self.discard(node)
            return _NONE
        return self._code(node)

    def exact(self, node: Expression) -> Code:
        return conversions.exact(self._layout, self.code(node), node.type)

    def discard(self, node: Expression) -> None:
        """Write what evaluating an expression does, for nobody who needs its value."""
        effect, own, out = self._effects.of(node), self._effects.own(node), self._out
        match node:
            case _ if not effect.changes and not effect.raises:
                pass
            case Fail(error=error):
                out.write(f'fail("{error}");')
            case Choice(args=[test, first, second]):
                with out.braces(f"if ({self.code(test).text})"):
                    self.discard(first)
                if lines := out.aside(lambda: self.discard(second))[1]:
                    with out.braces("else"):
                        out.lines += lines
            case Let() | Block():
                self._enter(node)
                self.discard(node.args[-1])
            case _ if not own.changes and not own.raises:
                for each in node.args:
                    self.discard(each)
            case _:
                out.write(self._code(node).text.removesuffix(";") + ";")

    def _code(self, node: Expression) -> Code:
        layout, out = self._layout, self._out
        match node:
            case Literal(value=value):
                assert value is not None
                return literal_code(value, layout.spell(node.type))
            case Read():
                return self._read(node)
            case Field():
                text = self._field(node, self.code(node.args[0]))
                return Code(
                    f'{text}.checked("AttributeError")' if slot_of(node) in self._late else text
                )
            case SetField():
                value_code, owner = self.operands(node)
                return Code(assignment(self._field(node, owner), value_code))
            case Operation():
                return self._operation(node)
            case Call():
                return self._call(node)
            case Capture():
                closure = sole_as(node.type, Closure)
                return out.captured(closure)
            case Construct():
                box = sole_as(node.type, Box)
                return Code(f"make<{layout.instance(box)}>()")
            case TupleOf():
                return self._tuple(node)
            case Convert():
                return self._convert(node)
            case Holds(args=[value]):
                return conversions.holds(layout, self.exact(value), value.type, node.shape)
            case Narrow(args=[value]):
                return conversions.narrowed(
                    layout, self.exact(value), value.type, node.type, node.error
                )
            case Choice():
                return self._choice(node)
            case Thunk(args=[made]):
                code, lines = out.aside(lambda: self.exact(made))
                with out.braces(f"auto {(name := out.fresh('factory'))} = [=]"):
                    out.lines += lines
                    out.write(f"return {code.text};")
                out.lines[-1] = out.lines[-1]._replace(text="};")
                return Code(name)
        assert isinstance(node, Let | Block)
        self._enter(node)
        return self.code(node.args[-1])

    def _enter(self, node: Let | Block) -> None:
        if isinstance(node, Block):
            if node.scope:
                self._out.open_frame(node.scope)
            return self._block(node.statements)
        value, body = node.args
        uses = sum(isinstance(n, Read) and n.variable is node.variable for n in walk(body))
        if not uses:
            return self.discard(value)
        is_used_once = uses == 1 and has_kind(value.type, "iterator")
        self._out.temporaries[node.variable] = self._held(value, self.code(value), is_used_once)
        return None

    def _held(self, node: Expression, code: Code, may_stay_loose: bool) -> Code:
        if code == _NONE:
            return code
        is_loose = code.is_loose and may_stay_loose
        declared = self._layout.spell(node.type) if code.is_loose and not is_loose else "auto"
        self._out.write(f"{declared} {(name := self._out.fresh())} = {code.text};")
        return Code(name, is_loose=is_loose)

    def _read(self, node: Read) -> Code:
        variable, out = node.variable, self._out
        if variable in out.temporaries:
            return out.temporaries[variable]
        if variable in out.analysis.frames.definitions:
            closure = sole_as(variable.type, Closure)
            return out.captured(closure)
        if variable in self._late:
            error = (
                "UnboundLocalError" if variable.home is out.copy and out.copy.outer else "NameError"
            )
            return Code(f'{out.place(variable)}.checked("{error}")')
        return Code(out.place(variable), is_loose=self._layout.is_constant(variable))

    def _field(self, node: Field | SetField, owner: Code) -> str:
        box = sole_as(node.args[-1].type, Box)
        return f"{owner.at_most(PRIMARY)}->{self._layout.field_names(box)[node.name]}"

    def operands(self, node: Expression, repeated: Collection[int] = ()) -> list[Code]:
        effects = [self._effects.of(each) for each in node.args]
        # Code of the author's that runs inside an operation could free what an operand refers to.
        inside = [self._effects.own(node)] if isinstance(node, Operation) and node.hooks else []
        inside += [
            e
            for arg, e in zip(node.args, effects, strict=True)
            if is_cursor(arg) and e.changes and _pulls(arg)
        ]
        codes = []
        for index, (each, effect) in enumerate(zip(node.args, effects, strict=True)):
            code = self._code(each) if isinstance(each, Thunk) else self.code(each)
            others = [*effects[index + 1 :], *(e for e in inside if e is not effect)]
            is_simple = isinstance(each, Literal | Read)
            if any(self._effects.conflict(effect, e) for e in others) or (
                index in repeated and not is_simple
            ):
                code = self._held(each, code, has_kind(each.type, "iterator"))
            codes.append(code)
        return codes

    def _operation(self, node: Operation) -> Code:
        if node.template == "$0":
            code = self.code(node.args[0])
            is_new_cursor = is_cursor(node) and "pulls" not in node.flags
            return code._replace(is_loose=code.is_loose or is_new_cursor)
        node = operations.prepared(self._out, node)
        codes = self.operands(node, operations.repeated_operands(node))
        return operations.operation_code(self._out, node, codes, self._hidden)

    def _call(self, node: Call) -> Code:
        layout, copy, codes = self._layout, node.copy, self.operands(node)
        stored = [layout.spell(each.type) != BLANK for each in node.args]
        arguments = ", ".join(
            code.text for code, is_stored in zip(codes, stored, strict=True) if is_stored
        )
        call = f"{layout.function(copy).placeholder}({arguments})"
        return Code(f"{call}.items" if copy.is_generator else call)

    def _tuple(self, node: TupleOf) -> Code:
        codes = self.operands(node)
        is_deduced = len(codes) > 1 and not any(code.is_loose for code in codes)
        name = "Tuple" if is_deduced else self._layout.spell(node.type)
        return Code(f"{name}({', '.join(code.text for code in codes)})")

    def _convert(self, node: Convert) -> Code:
        layout, (value,) = self._layout, node.args
        stored_as = layout.spell(node.type)
        if (
            isinstance(value, Literal)
            and isinstance(value.value, str | float)
            and stored_as in ("Str", "double", "IntOrFloat")
        ):
            return literal_code(value.value, stored_as)
        if isinstance(value, TupleOf) and len(node.type) == 1:
            whole = sole(node.type)
            assert isinstance(whole, Record | Series)
            wanted = whole.fields if isinstance(whole, Record) else [whole.item] * len(value.args)
            fields: list[Expression] = [
                Convert(t, [e]) for e, t in zip(value.args, wanted, strict=True)
            ]
            if isinstance(whole, Record):
                return self._tuple(TupleOf(node.type, fields))
            return self._operation(
                Operation(node.type, fields, "$R::of({$*})", frozenset({"loose"}))
            )
        code = self.code(value)
        if (
            not has_kind(value.type, "iterator", "number", "None")
            and layout.spell(value.type) != stored_as
        ):
            code = conversions.exact(layout, code, value.type)
        return conversions.converted(layout, code, value.type, node.type)

    def _choice(self, node: Choice) -> Code:
        out, (condition, *branches) = self._out, node.args
        test = self.code(condition)
        first, first_lines = out.aside(lambda: self.code(branches[0]))
        second, second_lines = out.aside(lambda: self.code(branches[1]))
        if first_lines or second_lines:
            out.write(f"{self._layout.spell(node.type)} {(name := out.fresh())}{{}};")
            for opening, lines, code in (
                (f"if ({test.text})", first_lines, first),
                ("else", second_lines, second),
            ):
                with out.braces(opening):
                    out.lines += lines
                    out.write(f"{name} = {code.text};")
            return Code(name)
        if first.text in ("true", "false") and second.text in ("true", "false") and first != second:
            return test if first.text == "true" else negated(test)
        if first.text in ("true", "false"):
            return (
                binary("||", test, second)
                if first.text == "true"
                else binary("&&", negated(test), second)
            )
        if second.text in ("true", "false"):
            return (
                binary("&&", test, first)
                if second.text == "false"
                else binary("||", negated(test), first)
            )
        is_loose = first.is_loose and second.is_loose and atoms(node.type) == INT
        if not is_loose:
            first, second = (
                conversions.exact(self._layout, code, node.type) for code in (first, second)
            )
        text = f"{test.at_most(LOOSEST - 1)} ? {first.at_most(LOOSEST - 1)} : {second.text}"
        return Code(text, LOOSEST, is_loose)


def _pulls(node: Expression) -> bool:
    return any(isinstance(each, Operation) and "pulls" in each.flags for each in walk(node))
