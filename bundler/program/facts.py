"""What can be known of one source, for every stage that asks.

Its parts are proofs, and may license a rewrite. Guesses are under `estimated`, so that each use
of one shows: they choose where a rewrite pays, or raise a warning.
"""

from functools import cached_property

from bundler.program.estimates.control import Control
from bundler.program.estimates.input_flow import InputFlow
from bundler.program.estimates.kinds import Kinds
from bundler.program.estimates.loops import Loops
from bundler.program.proofs.bindings import Bindings
from bundler.program.proofs.calls import Calls
from bundler.program.proofs.constants.numbers import Numbers
from bundler.program.proofs.names import Names
from bundler.program.proofs.types import Types
from bundler.program.tree import Tree


class Facts(Tree):
    """Each part is worked out when it is first asked for."""

    @cached_property
    def bindings(self) -> Bindings:
        return Bindings(self)

    @cached_property
    def names(self) -> Names:
        return Names(self, self.bindings)

    @cached_property
    def numbers(self) -> Numbers:
        return Numbers(self.bindings, self.names)

    @cached_property
    def types(self) -> Types:
        return Types(self, self.names)

    @cached_property
    def calls(self) -> Calls:
        return Calls(self, self.bindings, self.names)

    @cached_property
    def estimated(self) -> "Estimates":
        return Estimates(self)


class Estimates:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts

    @cached_property
    def control(self) -> Control:
        return Control(self._facts, self._facts.bindings, self._facts.names)

    @cached_property
    def loops(self) -> Loops:
        return Loops(self._facts, self._facts.bindings, self._facts.numbers)

    @cached_property
    def kinds(self) -> Kinds:
        return Kinds(self._facts.bindings, self._facts.names)

    @cached_property
    def inputs(self) -> InputFlow:
        return InputFlow(self._facts, self._facts.bindings, self._facts.names, self.kinds)
