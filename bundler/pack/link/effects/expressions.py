"""The range of an expression's value: `i - 1` is 0 to 7 if `i` is 1 to 8."""

import ast
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from math import inf

from bundler.pack.link.effects import standard
from bundler.pack.link.effects.state import State
from bundler.pack.link.effects.values import (
    TRUTH,
    Closure,
    Frame,
    Items,
    Number,
    Object,
    Opaque,
    Standard,
    Text,
    Unproved,
    Value,
    arithmetic,
    as_int,
    is_harmless,
    is_hashable,
    is_printable,
    is_scalar,
    join,
    require,
)
from bundler.program.text.nodes import Function

_MAX_PASSES = 6
_WIDEN_FROM_PASS = 2

Call = Callable[[Closure, Sequence[Value], dict[str, Value]], Value]


class Expressions:
    def __init__(self, state: State, call: Call) -> None:
        self.state, self.call = state, call

    def value(self, node: ast.expr, frame: Frame) -> Value:
        state = self.state
        state.step()
        match node:
            case ast.Constant(constant):
                return standard.constant(constant)
            case _ if isinstance(node, ast.Name) or node in state.graph.ref_at:
                return state.read(node, frame)
            case ast.Attribute(owner, name):
                base = self.value(owner, frame)
                if isinstance(base, Object):
                    member = state.member(base, name)
                    require(isinstance(member, Number | Text | Items))  # and so no descriptor
                    return member
                if isinstance(base, Standard):
                    return state.standard(f"{base.dotted}.{name}")
            case ast.List(elements) | ast.Tuple(elements) | ast.Set(elements):
                item = self.either(elements, frame)
                kind = type(node).__name__.lower()
                require(kind != "set" or is_hashable(item))
                return state.make(kind, item, 0 if kind == "set" else len(elements), len(elements))
            case ast.Dict(keys, values) if None not in keys:
                require(all(is_hashable(self.value(key, frame)) for key in filter(None, keys)))
                self.either(values, frame)
                return state.make("dict", Opaque.PLAIN, 0, len(keys))
            case ast.ListComp() | ast.SetComp() | ast.DictComp():
                return self._comprehension(node, frame)
            case ast.JoinedStr(pieces):
                self.either(pieces, frame)
                return Text()
            case ast.FormattedValue(inner, _, None) if is_printable(self.value(inner, frame)):
                return Text()
            case ast.Lambda():
                return self.function(node, frame)
            case ast.UnaryOp(op, operand):
                return self._unary(op, self.value(operand, frame))
            case ast.BinOp(left, op, right):
                return self.binary(op, self.value(left, frame), self.value(right, frame))
            case ast.BoolOp(_, operands):
                return reduce(join, [self.test(operand, frame) for operand in operands])
            case ast.IfExp(test, body, orelse):
                self.test(test, frame)
                return join(self.value(body, frame), self.value(orelse, frame))
            case ast.Compare(left, ops, rights):
                sides = [self.value(side, frame) for side in (left, *rights)]
                is_equality = all(isinstance(op, ast.Eq | ast.NotEq) for op in ops)
                require(not any(isinstance(op, ast.In | ast.NotIn) for op in ops))
                require(all(is_scalar(x) if is_equality else isinstance(x, Number) for x in sides))
                return TRUTH
            case ast.Subscript(owner, index):
                return self._subscript(self.value(owner, frame), index, frame)
            case ast.Call():
                return self._call(node, frame)
        raise Unproved

    def either(self, nodes: Iterable[ast.expr], frame: Frame) -> Value | None:
        values = [self.value(node, frame) for node in nodes]
        if len(values) > 1 and all(isinstance(v, Items) and is_hashable(v) for v in values):
            rows = [v for v in values if isinstance(v, Items)]  # tuples of scalars: one will do
            item = reduce(join, [row.item or Opaque.PLAIN for row in rows])
            lengths = min(r.shortest for r in rows), max(r.longest for r in rows)
            return self.state.make("tuple", item, *lengths)
        return reduce(join, values) if values else None

    def test(self, node: ast.expr, frame: Frame) -> Value:
        value = self.value(node, frame)
        require(is_scalar(value) or isinstance(value, Items))
        return value

    def function(self, node: Function, frame: Frame) -> Closure:
        self.either(filter(None, node.args.kw_defaults), frame)
        return Closure(
            node, frame, tuple(self.value(d, frame) for d in node.args.defaults), self.state.part
        )

    def binary(self, op: ast.operator, left: Value, right: Value) -> Value:
        if isinstance(left, Number) and isinstance(right, Number):
            return arithmetic(op, left, right)
        if isinstance(op, ast.BitOr) and (standard.is_type(left) or standard.is_type(right)):
            require(all(standard.is_type(side) or side is Opaque.ATOM for side in (left, right)))
            return Standard("typing.Any")
        if isinstance(op, ast.Mult) and isinstance(left, Number):
            left, right = right, left
        if isinstance(left, Text):
            if isinstance(op, ast.Mult) and left.value is not None:
                require(as_int(right).high < 10**6)
            else:
                require(isinstance(op, ast.Add) and isinstance(right, Text))
            return Text()
        items = self.state.look_into(left)
        require(items.kind in ("list", "tuple"))
        lengths = Number(items.shortest, items.longest)
        item = items.item
        if isinstance(op, ast.Mult):
            times = as_int(right)
            lengths = arithmetic(op, lengths, Number(max(times.low, 0), max(times.high, 0)))
        else:
            more = self.state.look_into(right)
            require(isinstance(op, ast.Add) and more.kind == items.kind)
            lengths = arithmetic(op, lengths, Number(more.shortest, more.longest))
            item = join(item, more.item) if more.item else item
        return self.state.make(items.kind, item, lengths.low, lengths.high)

    def element(self, container: Value, index: Value) -> Items:
        """Return the sequence, once the index is shown to be within it."""
        items, position = self.state.look_into(container), as_int(index)
        require(items.kind in ("list", "tuple", "range"))
        require(-items.shortest <= position.low and position.high < items.shortest)
        return items

    def bind(self, target: ast.expr, value: Value, frame: Frame, *, for_now: bool = False) -> None:
        match target:
            case ast.Name():
                self.state.write(target, value, frame, for_now=for_now)
            case ast.Tuple(targets) | ast.List(targets):
                items = self.state.look_into(value)
                require(items.shortest == items.longest == len(targets))
                for each in targets:
                    self.bind(each, items.item or Opaque.UNKNOWN, frame, for_now=for_now)
            case ast.Attribute(owner, name) if target not in self.state.graph.ref_at:
                self.state.set_member(self.value(owner, frame), name, value)
            case ast.Subscript(owner, index):
                items = self.state.look_into(self.value(owner, frame))
                key = self.value(index, frame)
                if items.kind == "dict":
                    require(is_hashable(key))
                    self.lengthen(items, Opaque.PLAIN if is_harmless(value) else value)
                else:
                    require(self.element(items, key).kind == "list")
                    self.state.fill(items, value)
            case _:
                raise Unproved

    def lengthen(self, items: Items, value: Value) -> None:
        self.state.changes += items.longest != inf
        items.longest = inf
        items.appends += 1
        self.state.fill(items, value)

    def loop(
        self, target: ast.expr, iterable: Value, frame: Frame, body: Callable[[], object]
    ) -> Items:
        """Go through a loop's body until what is known holds for any number of turns."""
        state = self.state
        items = state.look_into(standard.as_items(iterable, state.make))
        appends, widen = items.appends, state.widen
        names = [node for node in ast.walk(target) if isinstance(node, ast.Name)]
        slots = [state.slot(node, frame) for node in names if isinstance(node.ctx, ast.Store)]
        before = [values.get(key) for values, key in slots]
        with state.perhaps(frame):
            for turn in range(_MAX_PASSES + 1):
                require(turn < _MAX_PASSES)
                changes, state.widen = state.changes, widen or turn >= _WIDEN_FROM_PASS
                self.bind(target, items.item or Opaque.UNKNOWN, frame, for_now=True)
                body()
                if state.changes == changes:
                    break
        require(items.appends == appends)  # or it would never end
        state.widen = widen
        for (values, key), old in zip(slots, before, strict=True):
            if old is not None:
                values[key] = state.grow(old, values[key])
            elif items.shortest:
                state.store(values, key, Opaque.PLAIN, frame)
        return items

    def _comprehension(
        self, node: ast.ListComp | ast.SetComp | ast.DictComp, outer: Frame
    ) -> Value:
        frame = Frame(outer.module, outer, self.state.epoch)
        result = self.state.make(type(node).__name__.removesuffix("Comp").lower(), None, 0, 0)

        def clauses(index: int) -> Number:
            if index == len(node.generators):
                element = node.key if isinstance(node, ast.DictComp) else node.elt
                result.item = self.value(element, frame)  # the last pass covers every turn
                require(isinstance(node, ast.ListComp) or is_hashable(result.item))
                if isinstance(node, ast.DictComp):
                    require(is_harmless(self.value(node.value, frame)))
                    result.item = Opaque.PLAIN
                return Number(1 if isinstance(node, ast.ListComp) else 0, 1)  # keys may repeat
            clause, inner = node.generators[index], []

            def body() -> None:
                for condition in clause.ifs:
                    self.test(condition, frame)
                inner.append(clauses(index + 1))

            require(not clause.is_async)
            items = self.loop(clause.target, self.value(clause.iter, frame), frame, body)
            turns = Number(0 if clause.ifs else items.shortest, items.longest)
            return arithmetic(ast.Mult(), turns, inner[-1])

        lengths = clauses(0)
        result.shortest, result.longest = lengths.low, lengths.high
        self.state.part.allocates = True
        return result

    def _unary(self, op: ast.unaryop, operand: Value) -> Value:
        if isinstance(op, ast.Not):
            require(is_scalar(operand) or isinstance(operand, Items))
            return TRUTH
        if operand is Opaque.INFINITY and not isinstance(op, ast.Invert):
            return operand
        if not isinstance(operand, Number):
            raise Unproved
        if isinstance(op, ast.UAdd):
            return operand
        start = Number(-1, -1) if isinstance(op, ast.Invert) and as_int(operand) else Number(0, 0)
        return arithmetic(ast.Sub(), start, operand)

    def _subscript(self, container: Value, index: ast.expr, frame: Frame) -> Value:
        if standard.is_generic(container):
            self.value(index, frame)
            return Standard("typing.Any")
        if isinstance(index, ast.Slice):
            items = self.state.look_into(container)
            bounds = [as_int(self.value(b, frame)) for b in (index.lower, index.upper) if b]
            require(not index.step or as_int(self.value(index.step, frame)).is_never_zero)
            require(items.kind in ("list", "tuple"))
            shortest = 0 if bounds or index.step else items.shortest
            return self.state.make(items.kind, items.item, shortest, items.longest)
        return self.element(container, self.value(index, frame)).item or Opaque.UNKNOWN

    def _call(self, node: ast.Call, frame: Frame) -> Value:
        state, graph = self.state, self.state.graph
        arguments = [self.value(argument, frame) for argument in node.args]
        require(all(keyword.arg for keyword in node.keywords))
        keywords = {str(each.arg): self.value(each.value, frame) for each in node.keywords}
        if isinstance(method := node.func, ast.Attribute) and method not in graph.ref_at:
            owner = self.value(method.value, frame)
            if not isinstance(owner, Standard):
                return self._call_method(owner, method.attr, arguments, keywords)
        callee = self.value(node.func, frame)
        if isinstance(callee, Object):
            return self._instantiate(callee, arguments, keywords)
        if isinstance(callee, Closure):
            return self.call(callee, arguments, keywords)
        if not isinstance(callee, Standard):
            raise Unproved
        for given in arguments:
            if isinstance(given, Items):
                state.look_into(given)
        return standard.call(callee.dotted, arguments, list(keywords.values()), state.make)

    def _instantiate(
        self, cls: Object, arguments: Sequence[Value], keywords: dict[str, Value]
    ) -> Object:
        require(cls.is_simple and cls.epoch == self.state.epoch)
        instance = Object({}, self.state.part, self.state.epoch, of=cls)
        if "__init__" in cls.members:
            self._call_method(instance, "__init__", arguments, keywords)
        else:
            require(not arguments and not keywords)
        return instance

    def _call_method(
        self, owner: Value, name: str, arguments: Sequence[Value], keywords: dict[str, Value]
    ) -> Value:
        if isinstance(owner, Object):
            method = self.state.member(owner, name)
            if not (isinstance(method, Closure) and owner.of and name not in owner.members):
                raise Unproved
            return self.call(method, [owner, *arguments], keywords)
        require(not keywords)
        if isinstance(owner, Text):
            return standard.text_method(owner, name, arguments, self.state.make)
        items = self.state.look_into(owner)
        require(items.kind == "list" and name == "append" and len(arguments) == 1)
        self.lengthen(items, arguments[0])
        return Opaque.ATOM
