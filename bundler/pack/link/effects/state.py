"""What is known of each variable and container at one statement: `n` is 1 to 8."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from bundler.pack.link.effects import standard
from bundler.pack.link.effects.values import (
    MAX_LENGTH,
    Closure,
    Frame,
    Items,
    Object,
    Opaque,
    Text,
    Unproved,
    Value,
    is_harmless,
    join,
    require,
)
from bundler.pack.link.graph import Graph, Part, Variable
from bundler.pack.link.merge import is_deleted

_STEPS_PER_PART = 200_000


class State:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.globals: dict[object, Value] = {}
        self.epoch = 0
        self.part = graph.parts[0]
        self.steps = 0
        self.changes = 0  # how often a value has had to grow; a loop is settled when this stops
        self.widen = False
        self.filled: set[Part] = set()  # the origins of the containers that this part changed
        self.is_volatile = cache(_is_volatile)
        self._is_deleted = cache(is_deleted)
        self._volatile_now: list[Variable] = []
        self._uncertain: list[tuple[Frame, list[object]]] = []
        self.patched = {
            graph.names.dotted(module, node)
            for module in graph.program.modules.values()
            for node in module.nodes(ast.Attribute)
            if not isinstance(node.ctx, ast.Load)
        }

    def begin(self, part: Part) -> None:
        self.part, self.steps, self.widen, self.filled = part, 0, False, set()
        self._uncertain.clear()

    def step(self) -> None:
        self.steps += 1
        require(self.steps < _STEPS_PER_PART)

    def forget(self) -> None:
        """Unknown code has run: it may have changed any container, and any volatile variable."""
        self.epoch += 1
        while self._volatile_now:
            self.lose(self._volatile_now.pop())

    def lose(self, variable: Variable, is_bound: bool = False) -> None:
        if self._is_deleted(variable):
            self.globals.pop(variable, None)
        elif is_bound or variable in self.globals:
            self.globals[variable] = Opaque.UNKNOWN

    def standard(self, dotted: str) -> Value:
        require(dotted not in self.patched)
        if dotted.startswith("sys.std"):  # `redirect_stdout` changes these without naming them
            self.part.movable = False
        return standard.value_of(dotted)

    def read_global(self, variable: Variable) -> Value:
        require(variable in self.globals)
        if variable.module is not self.part.module and self.is_volatile(variable):
            self.part.movable = False
        return self.globals[variable]

    def read(self, node: ast.expr, frame: Frame) -> Value:
        ref = self.graph.ref_at.get(node)
        if ref and ref.variable.is_global:
            require(not ref.may_be_attribute)
            return self.read_global(ref.variable)
        use = frame.module.scopes.use_of.get(node)
        if not use:
            raise Unproved
        if use.is_global:
            require(not use.name.startswith("__"))
            return self.standard(f"builtins.{use.name}")
        key = use.owner, use.name
        holder: Frame | None = frame
        while holder and key not in holder.values:
            holder = holder.parent
        if not holder or holder.epoch != self.epoch:
            raise Unproved
        return holder.values[key]

    def slot(self, node: ast.AST, frame: Frame) -> tuple[dict[object, Value], object]:
        """Find where the name that a node binds is held."""
        use = frame.module.scopes.use_of[node]
        if use.is_global:
            require(frame.parent is None)
            return self.globals, self.graph.ref_at[node].variable
        return frame.values, (use.owner, use.name)

    def write(self, node: ast.AST, value: Value, frame: Frame, *, for_now: bool = False) -> None:
        self.store(*self.slot(node, frame), value, frame, for_now=for_now)

    def store(
        self,
        values: dict[object, Value],
        key: object,
        value: Value,
        frame: Frame,
        *,
        for_now: bool = False,
    ) -> None:
        """Bind a name. In code that may not run, it keeps its old possibilities as well."""
        old = values.get(key)
        require(is_harmless(old))  # losing its last reference could run a finaliser
        uncertain = next((keys for f, keys in reversed(self._uncertain) if f is frame), None)
        if uncertain is not None and old is None:
            uncertain.append(key)
        elif uncertain is not None and not for_now:
            value = self.grow(old, value)
        values[key] = value
        if isinstance(key, Variable):
            self.note_write(key)

    def note_write(self, variable: Variable) -> None:
        if self.is_volatile(variable):
            self._volatile_now.append(variable)

    def grow(self, old: Value | None, new: Value) -> Value:
        joined = join(old, new, self.widen)
        self.changes += joined != old
        return joined

    @contextmanager
    def perhaps(self, frame: Frame) -> Iterator[None]:
        """Enter code that may not run. After `if c: x = 1`, a new `x` is not known to be bound."""
        self._uncertain.append((frame, []))
        yield
        for key in self._uncertain.pop()[1]:
            (self.globals if isinstance(key, Variable) else frame.values).pop(key, None)

    def is_uncertain(self, frame: Frame) -> bool:
        return any(each is frame for each, _ in self._uncertain)

    def make(self, kind: Any, item: Value | None, shortest: float, longest: float) -> Items:
        require(longest <= MAX_LENGTH)
        self.part.allocates |= longest > 100
        return Items(kind, item, shortest, longest, self.part, self.epoch)

    def look_into(self, value: Value) -> Items:
        if not isinstance(value, Items):
            raise Unproved
        if value.kind not in ("tuple", "range"):
            require(value.epoch == self.epoch)
            self.part.movable &= value.origin.module is self.part.module
        if value.kind == "iterator":  # looking uses it up
            self.filled.add(value.origin)
        return value

    def member(self, owner: Object, name: str) -> Value:
        for holder in filter(None, (owner, owner.of)):
            require(holder.epoch == self.epoch)
            self.part.movable &= holder.origin.module is self.part.module
            if name in holder.members:
                return holder.members[name]
        raise Unproved

    def set_member(self, owner: Value, name: str, value: Value) -> None:
        if not isinstance(owner, Object | Closure):
            raise Unproved
        is_label = name in ("__name__", "__doc__") and isinstance(value, Text)
        is_label &= isinstance(owner, Closure)
        require(is_label or (is_harmless(value) and not name.startswith("__")))
        self.filled.add(owner.origin)
        self.part.movable &= owner.origin.module is self.part.module
        if isinstance(owner, Object):
            # A property in the class would take the value instead.
            require(owner.epoch == self.epoch and not (owner.of and name in owner.of.members))
            require(name in owner.members or not self._uncertain)
            owner.members[name] = (
                self.grow(owner.members[name], value) if self._uncertain else value
            )

    def fill(self, items: Items, value: Value) -> None:
        require(is_harmless(items.item))
        items.item = self.grow(items.item, value)
        self.filled.add(items.origin)


def _is_volatile(variable: Variable) -> bool:
    """Tell whether a function or another module can rebind it."""
    return any(r.scope.deferred or r.part.module is not variable.module for r in variable.writes)
