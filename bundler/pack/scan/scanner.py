"""Scan: follow the solution's imports, in the order in which Python would, to every module."""

import ast
from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from bundler.base.diagnostics import Diagnostic, Place, UserError, did_you_mean, short_path
from bundler.base.resources import UPDATE_LIBRARY, is_shipped
from bundler.pack.scan.finder import Finder, Location, holds_compiled_code
from bundler.pack.scan.imports import is_optional, wanted_by
from bundler.pack.scan.path_values import Paths
from bundler.pack.scan.program import EDITED_PATH, LEFT_OUT, MAIN, Module, Program
from bundler.pack.scan.resolver import Resolver, listed_in_all
from bundler.pack.scan.sys_path import ImportPath, path_edits
from bundler.program import stdlib
from bundler.program.text.parse import read_source
from bundler.program.text.source import Source

MAX_MODULES = 2000


class SearchPath(NamedTuple):
    roots: Sequence[Path] = ()  # searched after the solution's own folder
    installed: Callable[[], Sequence[Path]] = tuple  # site-packages folders; slow to find
    provided: Collection[str] = ()  # packages that the judge has, which stay imports
    known: Collection[str] = ()  # those of its other runtimes, which need not be installed here
    local_only: Collection[str] = ()  # top-level modules that must not reach the judge


def scan(entry: Path, search: SearchPath) -> Program:
    """Only a fault in `entry` raises: any other matters once code that is kept imports it."""
    return _Scanner(entry, search).run()


class _Scanner:
    def __init__(self, entry: Path, search: SearchPath) -> None:
        self.entry, self.search = entry, search
        self.path = ImportPath([entry.parent, *search.roots])
        self.imported_at: dict[str, list[tuple[ast.AST, Module]]] = {}
        self.finder = Finder()
        self.names = Resolver({})  # each module is read on its own: the rest are not known yet
        self.modules = {MAIN: Module(MAIN, entry.name, entry, read_source(entry))}
        self.folders: dict[str, Sequence[Path]] = {}
        self.missing: dict[str, Diagnostic] = {}
        self.broken: dict[str, Diagnostic] = {}
        self.packages: dict[str, Path] = {}
        self.external: set[str] = set()
        self.in_functions: deque[Iterator[str]] = deque()

    @cached_property
    def installed(self) -> Sequence[Path]:
        return self.search.installed()

    def run(self) -> Program:
        # A stack of the modules that are "running", each paused at an import.
        stack = [self._imports(self.modules[MAIN])]
        while stack or self.in_functions:
            stack = stack or [self.in_functions.popleft()]
            if (name := next(stack[-1], None)) is None:
                stack.pop()
            elif module := self._load(name):
                stack.append(self._imports(module))
        external = frozenset(self.external)
        added = tuple(self.path.added)
        return Program(self.modules, self.missing, self.broken, self.packages, external, added)

    def _imports(self, module: Module) -> Iterator[str]:
        """Yield what the top level imports, and queue what its functions do."""
        paths = Paths(module, self.names, self.entry.parent)
        edits = {
            e.statement: e
            for e in path_edits(paths)
            if not self.names.is_ruled_out(module, e.statement)
        }
        self.path.note_uncertain(module, (edit for edit in edits.values() if not edit.is_certain))
        later: list[str] = []
        for node, scope in module.scopes.scope_of.items():
            if isinstance(node, ast.stmt) and node in edits:
                self.path.apply(module, edits[node])
            wanted = wanted_by(node, module, self.names)
            if wanted and not self.names.is_ruled_out(module, node):
                for name in wanted:
                    self.imported_at.setdefault(name, []).append((node, module))
                if scope.deferred:
                    later += wanted
                else:
                    yield from (name for each in wanted for name in self._expand_star(each))
        self.in_functions.append(name for each in later for name in self._expand_star(each))

    def _expand_star(self, name: str) -> list[str]:
        """`from package import *` imports the submodules that `__all__` names."""
        package, _, last = name.rpartition(".")
        if last != "*":
            return [name]
        if package not in self.folders or not self.modules[package].scopes.uses_of("__all__"):
            return []
        listed = listed_in_all(self.modules[package])
        every = self.finder.names(self.folders[package]) if listed is None else listed
        return [f"{package}.{each}" for each in every if not each.startswith("__")]

    def _load(self, name: str) -> Module | None:
        """Return the module if it is ours to bundle and this is its first import."""
        if name in self.modules or name in self.broken or name in self.external:
            return None
        found = self._find_submodule(name) if "." in name else self._find_top_level(name)
        if not found:
            return None
        self.missing.pop(name, None)  # the search path has grown since
        if len(self.modules) >= MAX_MODULES:
            message = f"the solution imports more than {MAX_MODULES:,} modules"
            hint = "import from the modules that you use, not from a package that loads them all"
            raise UserError.of("too-many-modules", message, hint, Place(self.entry))
        try:
            self.modules[name] = _read_module(name, found)
        except UserError as error:
            self.broken[name] = error.diagnostics[0]
            return None
        if found.folders:
            self.folders[name] = found.folders
        return self.modules[name]

    def _optional(self, name: str) -> Iterator[bool]:
        """For each import of a module so far, tell whether the program can do without it."""
        return (is_optional(node, module) for node, module in self.imported_at.get(name, ()))

    def _find_top_level(self, name: str) -> Location | None:
        if name in stdlib.UNSHADOWABLE:
            return None
        if name in self.search.local_only:
            message = f"'{name}' is listed in local_only, so the judge will not have it"
            hint = "import it in a try with `except ImportError`, or under `if DEBUG:`"
            self.missing[name] = Diagnostic(LEFT_OUT, message, hint)
            return None
        found = self._find_for_certain(name)
        is_found = bool(found or name in self.external or stdlib.is_stdlib(name))
        rivals = {
            rival: added.place
            for added in self.path.uncertain
            if (added.is_first or not is_found)
            and (rival := self.finder.find(name, [added.folder]))
            and rival != found
            and (rival.file or not is_found)
        }
        if not rivals:
            return found
        rival, place = next(iter(rivals.items()))
        if is_found or len(rivals) > 1 or any(self._optional(name)):
            message = (
                f"whether this edit is in force decides if '{name}' is {short_path(rival.path)}"
            )
            hint = "edit sys.path once, unconditionally, at the top of the file; or use -I instead"
            self.broken[name] = Diagnostic("ambiguous-import", message, hint, place)
            self.missing.pop(name, None)
            return None
        return rival

    def _find_for_certain(self, name: str) -> Location | None:
        found = self.finder.find(name, self.path.first)
        if found and found.file:
            return found
        if stdlib.is_stdlib(name):
            return None
        folders = [*self.path.first, *self.installed, *self.path.last]
        found = self.finder.find(name, folders)
        installed = found if found and found.path.parent in self.installed else None
        is_provided = name in self.search.provided
        if installed and not is_provided and all(self._optional(name)):
            from bundler.pack.scan.own_packages import is_needed_by_tool  # a slow import

            if is_needed_by_tool(installed.path):  # the user may never have wanted it
                self.missing[name] = Diagnostic(LEFT_OUT, f"there is no module '{name}'")
                return None
        if installed:
            self.packages[name] = installed.path
            paths = installed.folders or [installed.path]
            is_external = is_provided or any(map(holds_compiled_code, paths))
        elif found:
            is_external = is_provided and not found.file
        else:
            is_external = is_provided or name in self.search.known
        if is_external:
            self.external.add(name)
            return None
        if not found:
            own = [*self.path.first, *self.path.last]
            standard = [each for each in stdlib.EVERYDAY if each[0] == name[0].lower()]
            hint = did_you_mean(name, [*self.finder.names(own), *standard]) or (
                f"it is not installed, nor in {', '.join(map(short_path, own))}; "
                "install it, or name its folder with -I"
            )
            self._note_missing(name, hint)
        return found

    def _find_submodule(self, name: str) -> Location | None:
        package, _, last = name.rpartition(".")
        if name.startswith("."):
            message = "this relative import reaches above the top-level package"
            hint = "the solution is not in a package: write `import name`, with no leading dot"
            self.missing[name] = Diagnostic("missing-module", message, hint)
        if package not in self.modules:
            return None
        folders = self.folders.get(package, ())
        if found := self.finder.find(last, folders):
            return found
        if self.modules[package].scopes.uses_of("__path__"):
            message = f"'{name}' can only be found through the edits of __path__ in '{package}'"
            real = next((p for f in folders for p in f.glob(f"*/{last}.py")), None)
            hint = "import it by the folders that it is really in"
            hint += f": {package}.{real.parent.name}.{last}" if real else ""
            self.missing[name] = Diagnostic(EDITED_PATH, message, hint)
        elif is_shipped(name):
            self._note_missing(name, UPDATE_LIBRARY)
        else:
            near = did_you_mean(last, self.finder.names(folders))
            where = f"{short_path(self.modules[package].path)} has no such module"
            if self.modules[package].label == f"{package}/":
                where += f"; if you mean the package '{package}', install it"
            self._note_missing(name, near or where)
        return None

    def _note_missing(self, name: str, hint: str) -> None:
        self.missing[name] = Diagnostic("missing-module", f"there is no module '{name}'", hint)


def _read_module(name: str, found: Location) -> Module:
    stem = name.replace(".", "/")
    if not found.file:
        return Module(name, f"{stem}/", found.path, Source.generated(""), is_package=True)
    if found.is_compiled:
        message = f"'{name}' is a compiled extension, which cannot go into a source file"
        hint = "use a pure-Python version of it"
        raise UserError.of("compiled-module", message, hint, Place(found.file))
    label = f"{stem}/__init__.py" if found.folders else f"{stem}.py"
    return Module(name, label, found.file, read_source(found.file), bool(found.folders))
