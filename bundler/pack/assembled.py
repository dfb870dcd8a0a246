"""What the shared stages hand to a back end."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from bundler.base.diagnostics import Diagnostic, Place
from bundler.pack.link import Linked
from bundler.pack.scan.program import Module
from bundler.program.text.nodes import top_level
from bundler.program.text.source import Source
from bundler.program.tree import Obstacle


class Assembled(NamedTuple):
    """A program on its way to a bundle. Each stage of a back end returns a changed copy."""

    linked: Linked  # for the reports and the notices
    main: Source  # the whole program, unless there are `libraries`
    warnings: tuple[Diagnostic, ...]
    libraries: tuple[Module, ...] = ()  # under the modules strategy
    forced_by: Diagnostic | None = None  # what ruled out flat
    added_code: tuple[str, ...] = ()  # names what the back end has put in of cpkit's own
    # The rest comes from tuning.
    fast_io: str = "off"
    levers: tuple[str, ...] = ()
    outcomes: Mapping[Place, Obstacle | None] = MappingProxyType({})

    @property
    def library_sources(self) -> list[Source]:
        return [module.source for module in self.libraries]

    @property
    def served_packages(self) -> set[str]:
        """The top-level names that the bundle's own importer serves."""
        return {top_level(module.name) for module in self.libraries}
