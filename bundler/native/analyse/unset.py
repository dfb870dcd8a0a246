"""Which variables and attributes may be read before they are assigned, and so need a check."""

from collections.abc import Sequence
from typing import NamedTuple

from bundler.base.reachable import reachable
from bundler.native.tree import (
    Block,
    Break,
    Call,
    Choice,
    Construct,
    Convert,
    Copy,
    Expression,
    Field,
    For,
    Forget,
    If,
    Let,
    Operation,
    Read,
    Return,
    SetField,
    Statement,
    Thunk,
    Try,
    Variable,
    While,
    called_by,
    goes_on,
    walk,
)
from bundler.native.types import Box, known, sole_as

Slot = Variable | tuple[Box, str]
_State = frozenset[Slot] | None  # what is surely assigned; None where no code runs


class _Summary(NamedTuple):
    """Of a call. Attributes count as assigned only on the first argument."""

    needs: frozenset[Slot]  # what it may read without having assigned it
    gives: frozenset[Slot]  # what it surely assigns


def slot_of(node: Field | SetField) -> Slot:
    box = sole_as(node.args[-1].type, Box)
    return box, node.name


def may_be_unset(copies: Sequence[Copy]) -> set[Slot]:
    search = _Search()
    escaped = search.summary(copies[0]).needs
    # A closure that is called after its maker has returned finds what the maker left.
    return search.late | (search.unset_at_return & escaped)


def _met(*states: _State) -> _State:
    live = [state for state in states if state is not None]
    return live[0].intersection(*live[1:]) if live else None


def _variables(slots: frozenset[Slot]) -> frozenset[Slot]:
    return frozenset(each for each in slots if isinstance(each, Variable))


class _Search:
    def __init__(self) -> None:
        self.late: set[Slot] = set()
        self.unset_at_return: set[Slot] = set()
        self._summaries: dict[Copy, _Summary] = {}
        self._reads: dict[Copy, frozenset[Slot]] = {}
        self._open: set[Copy] = set()

    def summary(self, copy: Copy) -> _Summary:
        if copy in self._open:  # in recursion, assume that it needs all that it can reach
            return _Summary(self.reads(copy), frozenset())
        if copy not in self._summaries:
            self._open.add(copy)
            self._summaries[copy] = _Walker(self, copy).run()
            self._open.remove(copy)
        return self._summaries[copy]

    def reads(self, copy: Copy) -> frozenset[Slot]:
        """Return the attributes, and the variables of other code, that a call may read."""
        if copy not in self._reads:
            reached = reachable([copy], lambda c: (d for n in walk(*c.body) for d in called_by(n)))
            nodes = [node for each in reached for node in walk(*each.body)]
            shared = (n.variable for n in nodes if isinstance(n, Read) and n.variable.is_shared)
            variables = (each for each in shared if each.home not in reached)
            fields = (slot_of(node) for node in nodes if isinstance(node, Field))
            self._reads[copy] = frozenset([*variables, *fields])
        return self._reads[copy]


class _Walker:
    def __init__(self, search: _Search, copy: Copy) -> None:
        self._search, self._copy = search, copy

    def run(self) -> _Summary:
        copy = self._copy
        self._needs: set[Slot] = set()
        self._state: _State = frozenset(copy.parameters)
        self._returns: list[_State] = []
        self._breaks: dict[Statement, list[_State]] = {}
        assigned = {
            v for node in walk(*copy.body) if isinstance(node, Statement) for v in node.variables
        }
        # The instance whose attributes are followed, by each variable that holds it.
        self._holders = set(copy.parameters[:1]) - assigned
        self._block(copy.body)
        given = _met(self._state, *self._returns)
        own = frozenset(copy.variables.values())
        self._search.unset_at_return |= own - given if given is not None else set()
        gives = frozenset() if copy.is_generator else (given or frozenset()) - own
        return _Summary(frozenset(self._needs), gives)

    def _need(self, slots: frozenset[Slot]) -> None:
        for slot in slots - self._state if self._state is not None else ():
            if isinstance(slot, Variable) and slot.home is self._copy:
                self._search.late.add(slot)
            else:
                self._needs.add(slot)

    def _give(self, *slots: Slot) -> None:
        self._state = None if self._state is None else self._state.union(slots)

    def _block(self, block: Sequence[Statement]) -> None:
        for statement in block:
            self._statement(statement)
        if not goes_on(block):
            self._state = None

    def _statement(self, node: Statement) -> None:
        if isinstance(node, While | For | Try) and self._state:
            inside = (n.variables[0] for n in walk(node) if isinstance(n, Forget))
            self._state = self._state.difference(inside)
        if node.value:
            self._expression(node.value)
        before = self._state
        match node:
            case If():
                self._state = _met(*(self._after(before, block) for block in node.blocks))
            case While() | For():
                self._breaks[node] = []
                self._give(*node.variables)
                self._block(node.blocks[0])
                is_endless = isinstance(node, While) and node.value and known(node.value.type)
                ended = None if is_endless else self._after(before, node.blocks[1])
                self._state = _met(ended, *self._breaks[node])
            case Try(blocks=[body, otherwise, *handlers]):
                ended = self._after(self._after(before, body), otherwise)
                self._state = _met(ended, *(self._after(before, each) for each in handlers))
            case Break():
                self._breaks[node.loop].append(before)
            case Return():
                self._returns.append(before)
            case Forget(variables=[variable]):
                self._state = before and before - {variable}
                self._search.late |= {variable} if variable.is_shared else set()
            case _:
                self._give(*node.variables)

    def _after(self, start: _State, block: Sequence[Statement]) -> _State:
        self._state = start
        self._block(block)
        return self._state

    def _is_followed(self, node: Expression) -> bool:
        while isinstance(node, Convert) or (isinstance(node, Operation) and "same" in node.flags):
            node = node.args[0]
        if isinstance(node, Read) and node.variable.origin and node.variable not in self._holders:
            return self._is_followed(node.variable.origin)
        if isinstance(node, Let | Block):
            return self._is_followed(node.args[-1])
        return isinstance(node, Read) and node.variable in self._holders

    def _expression(self, node: Expression) -> None:
        match node:
            case Let(args=[Construct(), body]):
                return self._construct(node.variable, body)
            case Choice(args=[test, *branches]):
                self._expression(test)
                before, ends = self._state, []
                for branch in branches:
                    self._state = before
                    self._expression(branch)
                    ends.append(self._state if branch.type else None)
                self._state = _met(*ends)
                return None
            case Block():
                self._block(node.statements)
        before = self._state
        for each in node.args:
            self._expression(each)
        if isinstance(node, Thunk):
            self._state = before
        elif isinstance(node, Read) and node.variable.home:
            self._need(frozenset([node.variable]))
        elif isinstance(node, Field):
            self._need(frozenset([slot_of(node)]))
        elif isinstance(node, SetField) and self._is_followed(node.args[1]):
            self._give(slot_of(node))
        for copy in called_by(node):
            self._call(copy, isinstance(node, Call) and any(map(self._is_followed, node.args[1:2])))
        return None

    def _call(self, copy: Copy, is_on_followed: bool) -> None:
        needs, gives = self._search.summary(copy)
        if not is_on_followed:  # what it assigns is then another instance's
            reads = self._search.reads(copy)
            needs, gives = needs | (reads - _variables(reads)), _variables(gives)
        self._need(needs)
        self._give(*gives)

    def _construct(self, made: Variable, body: Expression) -> None:
        """What is read too soon, or left unassigned, is checked on every instance."""
        box = sole_as(made.type, Box)
        before, holders, needs = self._state, self._holders, self._needs
        self._state = before and _variables(before)
        self._holders, self._needs = {made}, set()
        self._expression(body)
        own = {(box, name) for name, cell in box.cells.items() if cell.type}
        if self._state is not None:
            self._search.late |= (own & self._needs) | (own - self._state)
            self._state = _variables(self._state) | (before or frozenset())
        found, self._holders, self._needs = frozenset(self._needs - own), holders, needs
        self._need(found)
