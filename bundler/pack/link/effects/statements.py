"""Show that a statement prints nothing and cannot fail, from the ranges of its values.

`for i in range(1, 9): table[i] = table[i - 1] * i` passes if `table` is known to hold 9 integers.
"""

import ast
from collections.abc import Sequence

from bundler.pack.link.effects import standard
from bundler.pack.link.effects.expressions import Expressions
from bundler.pack.link.effects.state import State
from bundler.pack.link.effects.values import (
    Closure,
    Frame,
    Number,
    Object,
    Opaque,
    Standard,
    Unproved,
    Value,
    is_harmless,
    join,
    require,
)
from bundler.pack.scan.path_values import Paths
from bundler.program.proofs import reflection
from bundler.program.text.nodes import Definition, field_of, parameters

_MAX_CALL_DEPTH = 5
# Python calls these while it creates the class itself, a subclass, or an enum's members.
_CLASS_HOOKS = {"__init_subclass__", "__class_getitem__"}
_ENUM_HOOKS = {"__init__", "__new__", "_generate_next_value_"}
# ... or when an instance is made, filled, put into a class, or dropped.
_INSTANCE_HOOKS = {"__new__", "__slots__", "__setattr__", "__getattr__", "__getattribute__"}
_INSTANCE_HOOKS |= {"__set_name__", "__del__"}


class Statements:
    def __init__(self, state: State) -> None:
        self.state = state
        self.expressions = Expressions(state, self.call)
        self.depth = 0
        self.lists_subclasses = not state.graph.mentions.isdisjoint(reflection.SUBCLASSES)

    def run(self, block: Sequence[ast.stmt], frame: Frame) -> None:
        for statement in block:
            self.state.step()
            self._run(statement, frame)

    def _run(self, node: ast.stmt, frame: Frame) -> None:
        state, value, bind = self.state, self.expressions.value, self.expressions.bind
        match node:
            case ast.Pass() | ast.Break() | ast.Continue():
                pass
            case ast.Expr(expression):
                value(expression, frame)
            case ast.Assign([ast.Tuple(left)], ast.Tuple(right)) if len(left) == len(right):
                for target, each in zip(left, [value(s, frame) for s in right], strict=True):
                    bind(target, each, frame)
            case ast.Assign([target], source) if self._is_a_path(source, frame):
                bind(target, Opaque.PLAIN, frame)
            case ast.Assign(targets, source):
                result = value(source, frame)
                for target in targets:
                    bind(target, result, frame)
            case ast.AnnAssign(ast.Name() as target, annotation, source):
                if source:
                    bind(target, value(source, frame), frame)
                if frame.module.scopes.scope_of[node].kind != "function":
                    value(annotation, frame)
            case ast.AugAssign(target, op, source):
                old = value(target, frame)
                require(isinstance(old, Number))
                bind(target, self.expressions.binary(op, old, value(source, frame)), frame)
            case ast.Delete(targets) if not state.is_uncertain(frame):
                for target in targets:
                    require(isinstance(target, ast.Name))
                    values, key = state.slot(target, frame)
                    require(key in values and is_harmless(values.pop(key)))
            case ast.If(test, body, orelse):
                self.expressions.test(test, frame)
                self._perhaps(frame, body, orelse)
            case ast.For(target, iterable, body, orelse):
                self.expressions.loop(
                    target, value(iterable, frame), frame, lambda: self.run(body, frame)
                )
                self._perhaps(frame, orelse)
            case ast.Return(result_node):
                result = value(result_node, frame) if result_node else Opaque.ATOM
                frame.returned = join(frame.returned, result)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                state.write(node, self._define(node, frame), frame)
            case _ if type(node).__name__ == "TypeAlias":  # its value is evaluated only on demand
                state.write(field_of(node, "name"), Standard("typing.Any"), frame)
            case _:
                raise Unproved

    def _is_a_path(self, node: ast.expr, frame: Frame) -> bool:
        """Recognise `ROOT = Path(__file__).parent`, which an edit of `sys.path` leaves behind."""
        graph = self.state.graph
        paths = Paths(frame.module, graph.names, graph.program.main.path.parent)
        is_plain = isinstance(node, ast.Constant | ast.Name)
        return not (is_plain or frame.parent) and paths.evaluate(node) is not None

    def _perhaps(self, frame: Frame, *blocks: Sequence[ast.stmt]) -> None:
        for block in blocks:
            with self.state.perhaps(frame):
                self.run(block, frame)

    def call(
        self, function: Closure, arguments: Sequence[Value], keywords: dict[str, Value]
    ) -> Value:
        node, signature = function.node, function.node.args
        require(self.depth < _MAX_CALL_DEPTH and not isinstance(node, ast.AsyncFunctionDef))
        require(parameters(node) == signature.args)  # no `/`, `*` or `**`
        names = [parameter.arg for parameter in signature.args]
        require(len(arguments) <= len(names) and set(keywords) <= set(names[len(arguments) :]))
        given = dict(zip(reversed(names), reversed(function.defaults), strict=False))
        given |= dict(zip(names, arguments, strict=False)) | keywords
        require(len(given) == len(names))
        frame = Frame(function.frame.module, function.frame, self.state.epoch)
        for parameter in signature.args:
            self.state.write(parameter, given[parameter.arg], frame)
        self.state.part.calls = True
        self.depth += 1
        try:
            if isinstance(node, ast.Lambda):
                return self.expressions.value(node.body, frame)
            self.run(node.body, frame)
        finally:
            self.depth -= 1
        falls_off = not isinstance(node.body[-1], ast.Return)
        return join(frame.returned, Opaque.ATOM) if falls_off else frame.returned or Opaque.ATOM

    def _define(self, node: Definition | ast.ClassDef, outer: Frame) -> Value:
        frame = outer
        if type_parameters := getattr(node, "type_params", ()):
            frame = Frame(outer.module, outer, self.state.epoch)
            for parameter in type_parameters:
                self.state.write(parameter, Standard("typing.Any"), frame)
        result: Value
        if isinstance(node, ast.ClassDef):
            result = self._class(node, frame)
        else:
            annotations = [node.returns, *(each.annotation for each in parameters(node))]
            self.expressions.either(filter(None, annotations), frame)
            result = self.expressions.function(node, frame)
        for decorator in reversed(node.decorator_list):
            result = self._decorate(decorator, result, outer)
        return result

    def _decorate(self, node: ast.expr, decorated: Value, frame: Frame) -> Value:
        graph = self.state.graph
        if isinstance(node, ast.Attribute) and node.attr in ("setter", "getter", "deleter"):
            require(self.expressions.value(node.value, frame) == Standard("builtins.property"))
            return Standard("builtins.property")
        head = node.func if isinstance(node, ast.Call) else node
        if graph.names.dotted(frame.module, head) in standard.DECORATORS:
            decorator = self.expressions.value(head, frame)
            if isinstance(node, ast.Call):
                options = [*node.args, *(keyword.value for keyword in node.keywords)]
                require(is_harmless(self.expressions.either(options, frame)))
            require(is_harmless(decorated))
            if decorator == Standard("builtins.property"):
                return decorator
            return decorated if standard.is_type(decorated) else Opaque.PLAIN
        decorator = self.expressions.value(node, frame)
        if not isinstance(decorator, Closure):
            raise Unproved
        return self.call(decorator, [decorated], {})

    def _class(self, node: ast.ClassDef, outer: Frame) -> Value:
        bases = [self.expressions.value(base, outer) for base in node.bases]
        require(all(map(standard.is_type, bases)) and not (bases and self.lists_subclasses))
        for keyword in node.keywords:
            metaclass = self.expressions.value(keyword.value, outer)
            require(keyword.arg == "metaclass" and metaclass == Standard("abc.ABCMeta"))
        frame = Frame(outer.module, outer, self.state.epoch)
        self.run(node.body, frame)
        require(all(map(is_harmless, frame.values.values())))  # or `__set_name__` could be called
        members = {key[1]: value for key, value in frame.values.items() if isinstance(key, tuple)}
        is_enum = any(isinstance(b, Standard) and b.dotted.startswith("enum.") for b in bases)
        if is_enum:
            require(_ENUM_HOOKS.isdisjoint(members) and all(isinstance(b, Standard) for b in bases))
        if is_enum or not _CLASS_HOOKS.isdisjoint(members):
            return Opaque.PLAIN
        has_no_base = set(bases) <= {Standard("builtins.object")}
        is_bare = has_no_base and not (node.keywords or node.decorator_list)
        is_simple = is_bare and _INSTANCE_HOOKS.isdisjoint(members)
        return Object(members, self.state.part, self.state.epoch, is_simple)
