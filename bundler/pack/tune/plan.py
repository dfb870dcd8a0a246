"""What the levers have decided so far about one program."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field

from bundler.pack.facts.calls import Calls
from bundler.pack.model import Target
from bundler.pack.text.source import Edit
from bundler.pack.tune.helpers import Layer
from bundler.pack.tune.survey import Survey


@dataclass
class Plan:
    survey: Survey
    calls: Calls
    libraries: Sequence[Survey]  # other modules, which can be read but not edited
    target: Target
    layer: Layer
    first_line: int  # code above this line runs before the layer exists
    edits: list[Edit] = field(default_factory=list)
    levers: list[str] = field(default_factory=list)
    weakened: bool = False

    @property
    def for_pypy(self) -> bool:
        return self.target.runtime_name == "pypy"

    @property
    def modules(self) -> tuple[Survey, ...]:
        return (self.survey, *self.libraries)

    def can_edit(self, node: ast.expr | ast.stmt) -> bool:
        # `f"{x=}"` prints its own source, and old Pythons allow few characters in the braces.
        return node.lineno >= self.first_line and node not in self.survey.interpolated

    def replace(self, node: ast.expr, text: str) -> None:
        self.edits.append(self.survey.source.replace(node, text))

    def wrap(self, outer: ast.expr, inner: ast.expr, before: str, after: str) -> None:
        """Replace what surrounds `inner`, which stays open to other edits."""
        (start, end), (first, last) = self.survey.source.span(outer), self.survey.source.span(inner)
        self.edits += [Edit(start, first, before), Edit(last, end, after)]

    def append(self, statement: ast.stmt, text: str) -> None:
        """Add a statement after a simple one. The formatter will give it a line of its own."""
        _, end = self.survey.source.span(statement)
        self.edits.append(Edit(end, end, f"; {text}"))

    def withhold(self, sentence: str) -> None:
        self.weakened = True
        self.levers.append(sentence)

    def report(self, sentence: str, count: int) -> None:
        if count:
            self.levers.append(f"{sentence} ({count} place{'s' * (count > 1)})")
