"""A program as found on disk: the solution and every module that it may import."""

import ast
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from bundler.base.cache import digest
from bundler.base.diagnostics import Diagnostic, Place
from bundler.program.proofs.bindings import Bindings
from bundler.program.text.nodes import Import, lineage
from bundler.program.text.scopes import Scopes
from bundler.program.text.source import Edit, Source
from bundler.program.tree import Tree

if TYPE_CHECKING:
    from bundler.program.facts import Facts

N = TypeVar("N", bound=ast.AST)

MAIN = "__main__"
# Why a module is among the missing ones, if it is on this machine.
EDITED_PATH = "edited-path"
LEFT_OUT = "local-only"


@dataclass(frozen=True, eq=False)
class Module:
    name: str
    label: str  # cplib/dsu.py; a package with no __init__.py ends in "/"
    path: Path
    source: Source
    is_package: bool = False

    @property
    def scopes(self) -> Scopes:
        return self.source.scopes

    @cached_property
    def tree(self) -> Tree:
        return Tree(self.source)

    @cached_property
    def bindings(self) -> Bindings:
        return Bindings(self.tree)

    @cached_property
    def facts(self) -> "Facts":
        from bundler.program.facts import Facts  # most scans, and so a cached build, do without

        return Facts(self.source)

    @cached_property
    def imports(self) -> Sequence[Import]:
        return [node for node in self.scopes.scope_of if isinstance(node, Import)]

    @cached_property
    def stars(self) -> Sequence[str]:
        """The modules named by its `from ... import *` statements."""
        froms = (node for node in self.imports if isinstance(node, ast.ImportFrom))
        return [self.imported_from(node) for node in froms if node.names[0].name == "*"]

    @property
    def is_main(self) -> bool:
        return self.name == MAIN

    def nodes(self, *kinds: type[N]) -> Iterator[N]:
        return (node for node in self.scopes.scope_of if isinstance(node, kinds))

    def place(self, node: ast.AST) -> Place:
        return self.source.place(node) or Place(self.path)

    def edited(self, edits: Iterable[Edit]) -> "Module":
        source = self.source.edited(edits)
        return self if source is self.source else replace(self, source=source)

    def imported_from(self, node: ast.ImportFrom) -> str:
        """Return the absolute name after `from`. One that climbs too high keeps its dots."""
        parts = self.name.split(".")
        package = parts if self.is_package else parts[:-1]
        if node.level > len(package):
            return "." * node.level + (node.module or "")
        base = package[: len(package) - node.level + 1] if node.level else []
        return ".".join([*base, *filter(None, [node.module])])

    def required_by(self, node: Import) -> list[str]:
        """List the modules that an import statement must find, each after its packages."""
        if isinstance(node, ast.Import):
            return [name for alias in node.names for name in lineage(alias.name)]
        return lineage(self.imported_from(node))


@dataclass(frozen=True)
class Program:
    modules: Mapping[str, Module]  # the solution is under MAIN
    missing: Mapping[str, Diagnostic] = field(default_factory=dict)  # importing these raises
    broken: Mapping[str, Diagnostic] = field(default_factory=dict)  # found, but not usable
    packages: Mapping[str, Path] = field(default_factory=dict)  # installed ones that it imports
    external: frozenset[str] = frozenset()  # third-party packages that stay imports
    added_folders: tuple[Path, ...] = ()  # by its edits of `sys.path`
    unfollowed_edit: Place | None = None  # of `sys.path`, which has been left out all the same

    @property
    def main(self) -> Module:
        return self.modules[MAIN]

    @property
    def libraries(self) -> list[Module]:
        return [module for module in self.modules.values() if not module.is_main]

    @property
    def provided(self) -> Mapping[str, Path]:
        """The installed packages that the bundle still imports."""
        return {name: path for name, path in self.packages.items() if name in self.external}

    @property
    def left_out(self) -> list[str]:
        """The modules that are on this machine and stay out of the bundle, as by `local_only`."""
        return [name for name, why in self.missing.items() if why.code == LEFT_OUT]

    @property
    def files(self) -> tuple[Path, ...]:
        """Every source file that was read."""
        read = [module.path for module in self.modules.values() if not module.label.endswith("/")]
        return (*read, *(error.place.path for error in self.broken.values() if error.place))

    @cached_property
    def digest(self) -> str:
        modules = self.modules.values()
        parts = [part for m in modules for part in (m.name, str(m.path), m.source.text)]
        return digest(*parts, repr((self.missing, self.broken, sorted(self.external))))

    def with_modules(self, modules: Iterable[Module]) -> "Program":
        return replace(self, modules={module.name: module for module in modules})
