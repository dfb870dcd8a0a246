"""The linked program: top-level statements, the variables they share, and who refers to what."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import inf

from bundler.base.diagnostics import Diagnostic, Place
from bundler.base.judges import Version
from bundler.base.reachable import reachable
from bundler.pack.scan.program import Module, Program
from bundler.pack.scan.resolver import Resolver
from bundler.program.proofs import reflection
from bundler.program.text.nodes import Import
from bundler.program.text.scopes import Action, Scope


@dataclass(frozen=True, slots=True)
class External:
    """What an import that stays an import yields: a module, or with `name` one of its members."""

    module: str
    name: str | None = None

    def __str__(self) -> str:
        return f"{self.module}.{self.name}" if self.name else self.module


@dataclass(eq=False, slots=True)
class Part:
    """One top-level statement. `time` is its position in the order of execution."""

    module: Module
    node: ast.stmt
    time: int
    refs: list["Ref"] = field(default_factory=list)
    imports: list[Import] = field(default_factory=list)  # itself, or those nested in it
    free_names: set[str] = field(default_factory=set)  # builtins, or names that are not defined
    obstacles: list[Diagnostic] = field(default_factory=list)  # why, if kept, it rules out flat
    # The rest is found by `forms`.
    pure: bool = False  # it only binds names, and cannot fail
    movable: bool = False  # ... and would do the same at any earlier time
    next_call: float = inf  # the time of the first part, from this one on, that is not pure

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, Import)

    @property
    def place(self) -> Place:
        return self.module.place(self.node)

    def rule_out_flat(self, node: ast.AST, reason: str) -> None:
        self.obstacles.append(obstacle(self.module, node, reason))


@dataclass(eq=False, slots=True)
class Variable:
    """A module's global, or a local that an import of one of our modules binds."""

    module: Module
    scope: Scope
    name: str
    refs: list["Ref"] = field(default_factory=list)
    bound_at: float = inf  # the time of the first part that is sure to bind it
    holds: Module | None = None  # the one module of ours that it stands for
    merged_into: "Variable | None" = None  # the variable that it was imported from
    hoisted: External | None = None  # all that it ever holds, so one import at the top will do

    @property
    def is_global(self) -> bool:
        return self.scope.kind == "module"

    @property
    def writes(self) -> list["Ref"]:
        return [ref for ref in self.refs if ref.writes]

    @property
    def reads(self) -> list["Ref"]:
        return [ref for ref in self.refs if ref.reads]

    @property
    def root(self) -> "Variable":
        variable = self
        while variable.merged_into:
            variable = variable.merged_into
        return variable


@dataclass(eq=False, slots=True)
class Ref:
    """One mention of a variable: `f`, `lib.f`, a definition, or a name in an import."""

    variable: Variable
    node: ast.AST
    action: Action
    scope: Scope
    part: Part
    source: "Variable | Module | External | None" = None  # what an import binds it to
    is_loop_variable: bool = False  # as `i` in `for i in a: f(i)`, where no other write matters
    may_be_attribute: bool = False  # of the class whose body it is in; so it cannot be renamed
    overwritten: bool = False  # an import's binding that is replaced before anything can read it
    obstacle: Diagnostic | None = None  # why, if this binding is needed, it rules out flat

    @property
    def writes(self) -> bool:
        return self.action in ("bind", "update", "delete") and not self.overwritten

    @property
    def reads(self) -> bool:
        return self.action in ("read", "update", "delete") and not self.is_loop_variable

    @property
    def is_starred(self) -> bool:
        """`from lib import *` binds it."""
        return isinstance(self.node, ast.alias) and self.node.name == "*"

    @property
    def has_as(self) -> bool:
        return isinstance(self.node, ast.alias) and self.node.asname is not None

    @property
    def earliest(self) -> float:
        """The first time at which this can run."""
        return self.part.next_call if self.scope.deferred else self.part.time


@dataclass(eq=False)
class Graph:
    program: Program
    names: Resolver
    oldest: Version  # the oldest Python on which the bundle must behave
    parts: list[Part] = field(default_factory=list)
    parts_of: dict[Module, list[Part]] = field(default_factory=dict)
    loaded_at: dict[Module, int] = field(default_factory=dict)  # the time after its last part
    lazy: set[Module] = field(default_factory=set)  # only nested imports reach these
    loads: dict[Import, list[Module]] = field(default_factory=dict)
    variables: dict[tuple[Scope, str], Variable] = field(default_factory=dict)
    ref_at: dict[ast.AST, Ref] = field(default_factory=dict)  # by node, except for imports
    bound_by: dict[Import, list[Ref]] = field(default_factory=dict)  # the names of an import
    imported: dict[Variable, list[Ref]] = field(default_factory=dict)  # the imports of a name
    # Each step of `package.module.name`, which is left out of the bundle but must be there.
    steps: list[Ref] = field(default_factory=list)
    inert: set[Module] = field(default_factory=set)  # it does not matter when, or if, these run

    @cached_property
    def mentions(self) -> set[str]:
        """What any code of the program mentions, kept or not."""
        modules = self.program.modules.values()
        return reflection.mentions(node for module in modules for node in module.scopes.scope_of)

    def variable(self, module: Module, name: str, scope: Scope | None = None) -> Variable:
        key = scope or module.scopes.module, name
        if key not in self.variables:
            self.variables[key] = Variable(module, key[0], name)
        return self.variables[key]

    def imported_by(self, module: Module) -> Iterator[Module]:
        """Yield the modules that its top-level import statements load."""
        for part in self.parts_of[module]:
            if isinstance(part.node, Import):
                yield from self.loads[part.node]


class NotFlat(Exception):
    """The flat strategy cannot be proved right for this program."""

    def __init__(self, reason: Diagnostic) -> None:
        super().__init__(reason)
        self.reason = reason


def obstacle(module: Module, node: ast.AST, reason: str) -> Diagnostic:
    located = next(n for n in (node, *module.scopes.ancestors(node)) if hasattr(n, "lineno"))
    place = module.place(located)
    return Diagnostic("not-flat", reason, place=place, severity="warning")


def definitions(variable: Variable) -> list[Ref]:
    """Follow imports back to the statements that bind a variable's values."""

    def sources(importer: Variable) -> list[Variable]:
        return [ref.source for ref in importer.writes if isinstance(ref.source, Variable)]

    writes = (ref for each in reachable([variable], sources) for ref in each.writes)
    return [ref for ref in writes if not isinstance(ref.source, Variable)]
