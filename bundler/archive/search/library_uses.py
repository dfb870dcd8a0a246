"""What a solution uses through the library: `kruskal` calls `DSU`, so its users use `DSU` too.

Names are followed one by one, so importing a function does not count as using all that its
module imports.
"""

import ast
from collections.abc import Collection, Mapping

from bundler.archive.library.modules import library_files, package_of
from bundler.archive.root import Archive, library_roots
from bundler.archive.search.record import read_leniently
from bundler.archive.search.used_names import dotted_names, parse, source_module


class LibraryUses:
    def __init__(self, archive: Archive) -> None:
        self._needs: dict[str, set[str]] = {}  # what each definition refers to
        self._imports: dict[str, str] = {}  # what each imported name stands for
        self._stars: dict[str, list[str]] = {}  # the modules that each imports * from
        self._reached: dict[str, set[str]] = {}
        for module, path in library_files(library_roots(archive)).items():
            if tree := parse(read_leniently(path, [])):
                self._read_imports(module, package_of(module, path), tree)
                self._read_definitions(module, tree)

    def origin(self, name: str) -> str:
        """Give the dotted name of the definition that `name` re-exports, or else `name`."""
        return self._resolve(name) or name

    def with_origins(self, uses: Collection[str]) -> set[str]:
        """Add what `uses` take through a re-export, which is as direct a use as any."""
        return {*uses, *filter(None, map(self._resolve, _with_starred(uses)))}

    def through(self, uses: Collection[str]) -> Mapping[str, list[str]]:
        """Map each dotted name that `uses` lead to, to the names of theirs that lead there."""
        found: dict[str, list[str]] = {}
        for use in _with_starred(uses):
            for name in self._reach(use):
                found.setdefault(name, []).append(self._written_name(use))
        return found

    def _read_imports(self, module: str, package: str, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                for alias in node.names:
                    meaning = alias.name if alias.asname else alias.name.partition(".")[0]
                    self._imports[f"{module}.{alias.asname or meaning}"] = meaning
            elif isinstance(node, ast.ImportFrom):
                source = source_module(node, package)
                for alias in node.names:
                    if alias.name == "*":
                        self._stars.setdefault(module, []).append(source)
                    else:
                        name = f"{module}.{alias.asname or alias.name}"
                        self._imports[name] = f"{source}.{alias.name}"

    def _read_definitions(self, module: str, tree: ast.Module) -> None:
        for statement in tree.body:
            nodes = list(ast.walk(statement))
            stored = {
                n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
            }
            if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                defined = {statement.name}
                stored.update(node.arg for node in nodes if isinstance(node, ast.arg))
            else:
                defined = stored
            read = [name for name in dotted_names(nodes) if name.partition(".")[0] not in stored]
            for name in defined:
                needs = self._needs.setdefault(f"{module}.{name}", set())
                needs.update(f"{module}.{each}" for each in read)

    def _reach(self, use: str) -> set[str]:
        if use not in self._reached:
            start = self._resolve(use)
            found, pending = {start} - {None}, [start]
            while pending:
                needs = {self._resolve(name) for name in self._needs.get(pending.pop() or "", ())}
                pending += needs - found
                found |= needs
            self._reached[use] = {name for name in found if name and not _is_within(use, name)}
        return self._reached[use]

    def _resolve(self, name: str, seen: frozenset[str] = frozenset()) -> str | None:
        """Follow imports to the definition that a name is in, or out of the library."""
        parts = name.split(".")
        for length in range(len(parts), 1, -1):
            module, head = ".".join(parts[: length - 1]), ".".join(parts[:length])
            if head in self._needs:
                return head
            if head in seen:  # modules import each other
                continue
            if self._imports.get(head, head) != head:
                meant = self._imports[head] + name[len(head) :]
                return self._resolve(meant, seen | {head}) or meant
            for source in self._stars.get(module, ()):
                if found := self._resolve(source + name[len(module) :], seen | {head}):
                    return found
        return None

    def _written_name(self, use: str) -> str:
        """`DSU` for cplib.dsu.DSU.find."""
        return self.origin(use).rpartition(".")[2]


def _with_starred(uses: Collection[str]) -> list[str]:
    """Add each name that may have come from a `*` import, under each module that it may be in."""
    starred = [use[:-1] for use in uses if use.endswith(".*")]
    loose = [use[2:] for use in uses if use.startswith("*.")]
    return [*uses, *(module + name for module in starred for name in loose)]


def _is_within(name: str, outer: str) -> bool:
    return f"{name}.".startswith(f"{outer}.")
