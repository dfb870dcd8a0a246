"""The shape of a rewrite. A lever reads the facts of a program, and records what to change."""

import ast
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bundler.base.diagnostics import Place
from bundler.base.judges import RuntimeName
from bundler.program.facts import Facts
from bundler.program.proofs.hazards import Hazard
from bundler.program.request import Target
from bundler.program.text.source import Edit
from bundler.program.tree import Obstacle
from bundler.tune.helpers import FreshNames, Template


@dataclass
class Rewrite:
    """What one lever is given, and what it has decided so far."""

    facts: Facts
    original: Facts  # before any lever: a call of a helper hides the type of its result
    libraries: Sequence[Facts]  # under the modules strategy; they can be read but not edited
    target: Target
    names: FreshNames
    hazards: Mapping[Hazard, Obstacle]  # for a lever of which they rule out only a part
    edits: list[Edit] = field(default_factory=list)  # they must not overlap
    helpers: set[str] = field(default_factory=set)  # the parts of the template that it wants
    values: dict[str, object] = field(default_factory=dict)  # for the template
    notes: list[str] = field(default_factory=list)  # for --explain
    # For the gate: each recursive function that it looked at, and what kept it from being cured.
    outcomes: dict[Place, Obstacle | None] = field(default_factory=dict)
    is_partial: bool = False

    @property
    def for_pypy(self) -> bool:
        return self.target.runtime_name == "pypy"

    @property
    def modules(self) -> tuple[Facts, ...]:
        return (self.facts, *self.libraries)

    def helper(self, name: str) -> str:
        """Ask for something that the template defines, and return what the program must call it."""
        self.helpers.add(name)
        return self.names.of_helper(name)

    def can_edit(self, node: ast.AST) -> bool:
        # `f"{x=}"` prints its own source, and old Pythons allow few characters in the braces.
        return node not in self.facts.in_fstrings

    def replace(self, node: ast.AST, text: str) -> None:
        self.edits.append(self.facts.source.replace(node, text))

    def wrap(self, outer: ast.expr, inner: ast.expr, before: str, after: str) -> None:
        """Replace what surrounds `inner`, which stays open to other edits."""
        (start, end), (first, last) = self.facts.source.span(outer), self.facts.source.span(inner)
        self.edits += [Edit(start, first, before), Edit(last, end, after)]

    def append(self, statement: ast.stmt, text: str) -> None:
        """Add a statement after a simple one. The formatter will give it a line of its own."""
        _, end = self.facts.source.span(statement)
        self.edits.append(Edit(end, end, f"; {text}"))

    def report(self, sentence: str, count: int) -> None:
        if count:
            self.notes.append(f"{sentence} ({count} place{'s' * (count > 1)})")

    def withhold(self, sentence: str) -> None:
        """Say why something that would gain is left as it is."""
        self.is_partial = True
        self.notes.append(sentence)


class Lever(NamedTuple):
    name: str
    apply: Callable[[Rewrite], None]
    blocked_by: frozenset[Hazard]  # only what could notice this rewrite
    runtimes: tuple[RuntimeName, ...] = ("pypy", "cpython")  # where it pays; it is right on both
    template: Template | None = None
    is_optional: bool = True  # false if a setting asks for it, so that nothing turns it off
