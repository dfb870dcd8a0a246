"""What every rule of inference has to hand while it types one copy."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from bundler.native.describe import describe
from bundler.native.infer.build import convert
from bundler.native.infer.solver import Solver
from bundler.native.refusal import Refusal
from bundler.native.tree import Assign, Copy, Expression, Literal, Narrow, Read, Statement, Variable
from bundler.native.types import Box, Builtin, Cell, Class, shapes
from bundler.native.variables import host
from bundler.program.text.scopes import Use

_CODE = ("cpkit.", "sys.stdin", "sys.stdout", "sys.stderr", "operator.", "math.", "collections.")


class Arguments(NamedTuple):
    """A call's arguments. They are already bound, and so can be used in any order."""

    positional: Sequence[Expression]
    keywords: Mapping[str, Expression] = MappingProxyType({})
    starred: frozenset[int] = frozenset()  # which are iterables of unknown length, after a `*`

    @property
    def is_plain(self) -> bool:
        return not self.keywords and not self.starred

    def with_first(self, first: Expression) -> "Arguments":
        starred = frozenset(index + 1 for index in self.starred)
        return Arguments([first, *self.positional], self.keywords, starred)


class Context(ABC):
    """The abstract methods let the rules, which are in many modules, call one another."""

    def __init__(self, solver: Solver, copy: Copy) -> None:
        self.solver, self.copy, self.scopes = solver, copy, copy.module.scopes
        self.node: ast.AST = copy.node  # the innermost that is being typed

    @abstractmethod
    def value(self, node: ast.expr) -> Expression: ...

    @abstractmethod
    def test(self, node: ast.expr) -> Expression:
        """Type an expression of which only the truth counts."""

    @abstractmethod
    def invoke(self, function: Expression, arguments: Arguments) -> Expression: ...

    @abstractmethod
    def call(self, function: Expression | str, *args: Expression) -> Expression:
        """Call a value, or a builtin by its path."""

    def box(self, kind: str | Class) -> Box:
        """Return the container or the instance that the current node makes."""
        if (key := (self.node, kind)) not in self.copy.made:
            self.copy.made[key] = Box(kind, self.solver.watch, self.copy.authors_node(self.node))
        box: Box = self.copy.made[key]
        return box

    def scratch(self, name: str) -> Variable:
        """Return a variable of the current node's own, such as the total of a `sum`."""
        return self._variable(self.copy, (self.node, name), name, None)

    def parameter(self, copy: Copy, name: str) -> Variable:
        """Return a parameter that the source does not spell out."""
        return self._variable(copy, name, name, None)

    def variable(self, use: Use, start: Copy | None = None) -> Variable:
        home: Copy | None = start or self.copy
        while home and home.scope is not host(use.owner):
            home = home.outer
        assert home
        return self._variable(home, home.module.variable_key(use), use.name, use)

    def assign(self, variable: Variable, value: Expression) -> Statement:
        self.flow(variable, value)
        return Assign(variables=[variable], value=self.stored(value, variable))

    def flow(self, variable: Variable, value: Expression) -> None:
        if isinstance(variable.cell, Cell):
            variable.cell.add(value.type)
            for shape in shapes(value.type):
                variable.first_seen.setdefault(describe(shape), self.node)

    def stored(self, value: Expression, place: Variable | Cell) -> Expression:
        """Add a value to what a place may hold, and convert it to that."""
        cell = place.cell if isinstance(place, Variable) else place
        if isinstance(cell, Cell):
            cell.add(value.type)
        return convert(value, place.type) if value.type else value

    def library_name(self, module: str, name: str) -> Expression | None:
        """Look up a function or a class that the library has in Python."""
        if not (home := self.solver.library(module)) or name not in home.scope.bound:
            return None
        use = next(each for each in home.module.scopes.uses_of(name) if each.writes)
        return Literal(self.variable(use, home).type, [])

    def check_usable(self, path: str) -> None:
        if cause := self.solver.refused_classes.get(path):
            raise self.refusal(cause.reason, cause.fix)

    def check_is_code(self, value: Expression) -> None:
        """Anything in a module is taken for a function, but `sys.platform`, say, is not one."""
        for each in value.type:
            if isinstance(each, Builtin) and "." in each.path and not each.path.startswith(_CODE):
                reason = f"the value of `{each.path}` is not known"
                raise self.refusal(reason, "remove the test, and keep the code for the judge")

    def refusal(self, reason: str, fix: str, *culprits: Expression) -> Refusal:
        """If a culprit comes from a variable of several types, say where it got each."""
        for value in culprits:
            while isinstance(value, Narrow) or (isinstance(value, Read) and value.variable.origin):
                value = value.variable.origin or value if isinstance(value, Read) else value.args[0]
            if isinstance(value, Read) and len(value.variable.first_seen) > 1:
                return Refusal(reason, fix, self.node, value.variable)
        return Refusal(reason, fix, self.node)

    def _variable(self, home: Copy, key: Hashable, name: str, use: Use | None) -> Variable:
        if key not in home.variables:
            is_shared = bool(use and home.module.is_shared(use))
            scope = use.owner if use else None
            home.variables[key] = Variable(name, Cell(self.solver.watch), home, scope, is_shared)
        return home.variables[key]
