"""What evaluating something may do, and so whether two things may change places."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bundler.native.analyse.unset import Slot, slot_of
from bundler.native.tree import (
    Call,
    Copy,
    Fail,
    Field,
    Narrow,
    Node,
    Operation,
    Read,
    Reraise,
    SetField,
    Statement,
    Thunk,
    Try,
    Variable,
    While,
    called_by,
    children,
    walk,
)
from bundler.native.types import has_kind


class Effect(NamedTuple):
    reads: frozenset[Variable] = frozenset()
    assigns: frozenset[Variable] = frozenset()
    looks: bool = False  # inside a container or an instance
    writes: bool = False  # to one of those, or it reads input or prints
    raises: bool = False

    def joined(self, other: "Effect") -> "Effect":
        return Effect(
            self.reads | other.reads,
            self.assigns | other.assigns,
            self.looks or other.looks,
            self.writes or other.writes,
            self.raises or other.raises,
        )

    @property
    def changes(self) -> bool:
        return self.writes or bool(self.assigns)


class Effects:
    def __init__(self, copies: Sequence[Copy], late: Collection[Slot]) -> None:
        self._late = late
        nodes = [node for copy in copies for node in walk(*copy.body)]
        handlers = [names for node in nodes if isinstance(node, Try) for names in node.caught]
        self._catches = bool(handlers)
        # Otherwise it makes no difference which of two errors comes first.
        self._tells_errors_apart = any("Exception" not in h and h != ["EOFError"] for h in handlers)
        self._of_copy = dict.fromkeys(copies, Effect())
        self._of_pulling = Effect(looks=True, writes=True, raises=True)
        thunks = [node.args[0] for node in nodes if isinstance(node, Thunk)]
        while True:
            before = dict(self._of_copy), self._of_pulling
            for copy in reversed(copies):
                self._of_copy[copy] = _outside(self.of(*copy.body))
                if copy.is_generator:
                    self._of_pulling = self._of_pulling.joined(self._of_copy[copy])
            self._of_pulling = self._of_pulling.joined(_outside(self.of(*thunks)))
            if before == (self._of_copy, self._of_pulling):
                break

    def of(self, *roots: Node) -> Effect:
        total, stack = Effect(), list(roots)
        while stack:
            total = total.joined(self.own(node := stack.pop()))
            stack += () if isinstance(node, Thunk) else children(node)
        return total

    def own(self, node: Node) -> Effect:
        """Leave out what its arguments and its blocks do."""
        match node:
            case Read(variable=variable):
                return Effect(reads=frozenset([variable]), raises=variable in self._late)
            case Field():
                return Effect(looks=True, raises=slot_of(node) in self._late)
            case SetField():
                return Effect(writes=True)
            case Fail() | Narrow() | Reraise():
                return Effect(raises=True)
            case Statement():
                return Effect(assigns=frozenset(node.variables), raises=isinstance(node, While))
            case Call(copy=copy):
                effect = Effect() if copy.is_generator else self._of_copy[copy]
                return effect._replace(raises=True)
            case Operation(flags=flags):
                looks = not all(has_kind(each.type, "number", "str", "range") for each in node.args)
                looks &= not node.template.startswith(("get<", "each<")) and "same" not in flags
                effect = Effect(looks=looks, writes="writes" in flags, raises="safe" not in flags)
                if "pulls" in flags and not is_cursor(node.args[0]):
                    effect = effect.joined(self._of_pulling)
                for hook in called_by(node):
                    effect = effect.joined(self._of_copy[hook])
                return effect
        return Effect()

    def conflict(self, first: Effect, second: Effect) -> bool:
        """Tell whether anyone could notice that two evaluations had changed places."""
        return any(
            (a.writes and (b.writes or b.looks or b.raises))
            or not a.assigns.isdisjoint(b.reads | b.assigns)
            or (self._catches and bool(a.assigns) and b.raises)
            or (self._tells_errors_apart and a.raises and b.raises)
            for a, b in ((first, second), (second, first))
        )


def is_cursor(node: Node) -> bool:
    """Tell a new iterator over its operands from one that may be running the program's code."""
    return isinstance(node, Operation) and "cursor" in node.flags


def _outside(effect: Effect) -> Effect:
    def shared(variables: frozenset[Variable]) -> frozenset[Variable]:
        return frozenset(each for each in variables if each.is_shared)

    return effect._replace(reads=shared(effect.reads), assigns=shared(effect.assigns))
