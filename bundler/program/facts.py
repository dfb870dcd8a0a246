"""What can be known of one source, for every stage that asks.

`bindings`, `names`, `types` and `hazards` prove what they say, and may license a rewrite.
`control`, `calls`, `loops`, `kinds` and `inputs` estimate: they choose where a rewrite pays, or
raise a warning.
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
    def control(self) -> Control:
        return Control(self, self.bindings, self.names)

    @cached_property
    def calls(self) -> Calls:
        return Calls(self, self.bindings)

    @cached_property
    def loops(self) -> Loops:
        return Loops(self, self.bindings, self.numbers)

    @cached_property
    def kinds(self) -> Kinds:
        return Kinds(self.bindings, self.names)

    @cached_property
    def inputs(self) -> InputFlow:
        return InputFlow(self, self.bindings, self.names, self.kinds)
