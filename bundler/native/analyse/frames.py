"""Where shared variables live: in static storage if their scope runs once, else in a frame."""

import ast
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from bundler.native.analyse.unset import Slot
from bundler.native.refusal import Refusal
from bundler.native.tree import (
    Assign,
    Call,
    Capture,
    Copy,
    For,
    Node,
    Read,
    Statement,
    Thunk,
    Variable,
    While,
    children,
    walk,
)
from bundler.native.types import Atom, Builtin, Class, Closure, sole, sole_as
from bundler.native.variables import host
from bundler.program.text.scopes import Scope


class Frame(NamedTuple):
    home: Copy
    scope: Scope


class Frames:
    def __init__(
        self, copies: Sequence[Copy], late: Collection[Slot], hooks: Collection[Copy]
    ) -> None:
        self._once = _run_once(copies, hooks)
        nodes = [node for copy in copies for node in walk(*copy.body)]
        assigning = [node for node in nodes if isinstance(node, Statement)]
        every = [v for copy in copies for v in copy.parameters]
        computed = {*every, *(v for n in assigning if not _is_definition(n) for v in n.variables)}
        every += [variable for node in assigning for variable in node.variables]
        every += [node.variable for node in nodes if isinstance(node, Read)]
        # Storing a function in the frame that it captures would make a cycle, and leak it.
        self.definitions = {v for v in every if len(v.type) == 1 and v.home} - computed - set(late)
        self.statics: list[Variable] = []
        self.variables: dict[Frame, list[Variable]] = defaultdict(list)
        for variable in dict.fromkeys(every):
            needs_room = variable in late or not (
                variable in self.definitions or _is_blank(variable)
            )
            if variable.is_shared and needs_room and variable.home and variable.scope:
                frame = Frame(variable.home, variable.scope)
                (self.statics if self._is_static(frame) else self.variables[frame]).append(variable)
        self.variables = dict(self.variables)
        self._check_classes(copies)

    def around(self, closure: Closure | Class) -> list[Frame]:
        """List the frames that a function captures, innermost first."""
        return self.outside(closure.home, closure.home.module.scope_opened_by[closure.node])

    def outside(self, home: Copy, scope: Scope) -> list[Frame]:
        return [frame for frame in _chain(home, scope.parent) if frame in self.variables]

    def _is_static(self, frame: Frame) -> bool:
        is_inline = frame.scope.kind == "comprehension" and frame.scope is not frame.home.scope
        return (frame.home.module.is_library and not frame.home.outer) or (
            frame.home in self._once and not is_inline
        )

    def _check_classes(self, copies: Sequence[Copy]) -> None:
        for copy in copies:
            scopes = copy.module.scopes
            for scope in scopes.all:
                if isinstance(scope.node, ast.ClassDef) and host(scope) is copy.scope:
                    loops = (
                        n
                        for n in scopes.ancestors(scope.node)
                        if isinstance(n, ast.For | ast.While)
                    )
                    is_in_loop = any(scopes.scope_of[loop] is scope.parent for loop in loops)
                    if is_in_loop or any(frame in self.variables for frame in _chain(copy, scope)):
                        reason = (
                            f"the class {scope.node.name} is defined anew in each run of this code"
                        )
                        raise Refusal(reason, "move it to the top level", scope.node)


def _chain(start: Copy, innermost: Scope | None) -> Iterator[Frame]:
    home: Copy | None = start
    for scope in innermost.chain() if innermost else ():
        while home and home.scope is not host(scope):
            home = home.outer
        assert home
        yield Frame(home, scope)


def _is_definition(node: Statement) -> bool:
    if not (isinstance(node, Assign) and isinstance(node.value, Capture)):
        return False
    closure = sole_as(node.value.type, Closure)
    return closure.home.module.scopes.scope_of[closure.node] is node.variables[0].scope


def _is_blank(variable: Variable) -> bool:
    """Tell a variable whose type has only one value."""
    only = sole(variable.type) if len(variable.type) == 1 else None
    return not variable.type or only is Atom.NONE or isinstance(only, Builtin | Class)


def _run_once(copies: Sequence[Copy], hooks: Collection[Copy]) -> set[Copy]:
    counts = Counter(copy.node for copy in copies)
    callers: dict[Copy, list[Copy | None]] = defaultdict(list)  # None for a call that repeats

    def visit(node: Node, caller: Copy | None) -> None:
        if isinstance(node, Call):
            callers[node.copy].append(caller)
        for child in children(node):
            is_head = isinstance(node, For) and child is node.value
            visit(child, None if isinstance(node, For | While | Thunk) and not is_head else caller)

    for copy in copies:
        for statement in copy.body:
            visit(statement, copy)
    once = {copies[0]}
    for copy in copies[1:]:  # a sole caller comes before its callee
        is_sole = len(callers[copy]) == 1 and callers[copy][0] in once and copy not in hooks
        if is_sole and counts[copy.node] == 1:
            once.add(copy)
    return once
