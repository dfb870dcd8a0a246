"""What an expression such as `gcd` or `sys.stdin.readline` stands for outside the source.

An answer is a dotted path: "math.gcd", "builtins.print". The source's own variables have none.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple, cast

from bundler.program import stdlib
from bundler.program.proofs.bindings import Bindings
from bundler.program.text.nodes import Import, is_read, position, top_level
from bundler.program.text.scopes import Scope
from bundler.program.tree import Tree

_LONGEST_PATH = 6  # parts; sys.stdin.buffer.raw.readline has five


class Meaning(NamedTuple):
    paths: tuple[str, ...] = ()
    is_assigned: bool = False  # the source also gives the variable values of its own


def _as_written(node: ast.ImportFrom) -> str:
    return f"{'.' * node.level}{node.module or ''}"


class Names:
    """Whoever has the other modules can say where an import leads, and what a star binds."""

    def __init__(
        self,
        tree: Tree,
        bindings: Bindings,
        origin: Callable[[ast.ImportFrom], str] = _as_written,
        star_names: Callable[[str], Collection[str] | None] = stdlib.star_names,
    ) -> None:
        self._tree, self._bindings = tree, bindings
        self._origin, self._star_names = origin, star_names
        self.imports = {alias: self._imported_path(alias) for alias in tree.nodes(ast.alias)}
        self.stars = {a: path[:-2] for a, path in self.imports.items() if a.name == "*"}

    def of_variable(self, owner: Scope, name: str) -> Meaning:
        """Return all that the source's own reads of a variable may find."""
        paths, is_assigned = self._written(owner, name)
        if owner.kind == "class":  # until the class binds the name, it means the global
            paths += self.of_variable(self._tree.scopes.module, name).paths
        elif owner.kind == "module":
            paths += tuple(self._unassigned_paths(name))
        return Meaning(tuple(dict.fromkeys(paths)), is_assigned)

    def of_member(self, name: str) -> Meaning:
        """Return all that another module may find as this one's attribute."""
        paths, is_assigned = self._written(self._tree.scopes.module, name)
        return Meaning((*paths, *self._starred_paths(name).values()), is_assigned)

    def may_mean(self, node: ast.AST) -> tuple[str, ...]:
        """List all that a node could stand for, besides a value of the source's own."""
        return self._meanings.get(node, Meaning()).paths

    def means(self, node: ast.AST) -> str | None:
        """Return the one thing that a node is sure to stand for, if it evaluates at all."""
        paths, is_assigned = self._meanings.get(node, Meaning())
        return paths[0] if len(paths) == 1 and not is_assigned else None

    def is_builtin(self, node: ast.AST, *names: str) -> bool:
        path = self.means(node)
        return any(path == f"builtins.{name}" for name in names)

    def probably_means(self, node: ast.AST, *paths: str) -> bool:
        """For warnings: it may mean one of the paths, and the source never assigns the name."""
        meaning = self._meanings.get(node, Meaning())
        return not meaning.is_assigned and any(path in paths for path in meaning.paths)

    def possible_uses(self, *paths: str) -> list[ast.expr]:
        """Find every node that may mean one of the paths."""
        return [node for path in paths for node in self._nodes.get(path, ())]

    def uses(self, *paths: str) -> list[ast.expr]:
        """Find the nodes that probably mean one of the paths, however it was imported."""
        return [node for node in self.possible_uses(*paths) if not self._meanings[node].is_assigned]

    def calls(self, *paths: str) -> list[ast.Call]:
        return [call for node in self.uses(*paths) if (call := self._tree.call_of(node))]

    @cached_property
    def imported(self) -> list[tuple[ast.expr, str]]:
        """Each use of an import with all the attributes taken from it, in source order."""
        parents = self._tree.parents
        return [
            (node, path)
            for node, meaning in self._meanings.items()
            if isinstance(node, ast.expr) and parents[node] not in self._meanings
            for path in meaning.paths
            if not self._is_bare_builtin(node, path)
        ]

    def modules(self) -> Iterator[tuple[Import, str]]:
        """Pair each absolute import with its top-level module."""
        for plain in self._tree.nodes(ast.Import):
            yield from ((plain, top_level(alias.name)) for alias in plain.names)
        for node in self._tree.nodes(ast.ImportFrom):
            if node.module and not node.level:
                yield node, top_level(node.module)

    def lookups(self, paths: Collection[str]) -> Iterator[tuple[ast.expr | ast.alias, str]]:
        """Find where the paths are looked up in their modules, and so can be found missing."""
        for alias, path in self.imports.items():
            if path in paths and isinstance(self._tree.parents[alias], ast.ImportFrom):
                yield alias, path
        for path, nodes in self._nodes.items():
            if path in paths and all(map(is_read, nodes)):  # else the program supplies it
                for node in self.uses(path):
                    use = self._tree.scopes.use_of.get(node)
                    if not use or (use.name not in use.owner.bound and self.means(node)):
                        yield node, path

    @cached_property
    def starred(self) -> frozenset[str]:
        """The names that its star imports of known modules may bind."""
        return frozenset().union(*filter(None, map(stdlib.star_names, self.stars.values())))

    def _is_bare_builtin(self, node: ast.expr, path: str) -> bool:
        """Tell `print` from `builtins.print`, which takes an import."""
        while isinstance(node, ast.Attribute):
            node = node.value
        name = self._tree.scopes.use_of[node].name
        return path.split(".")[:2] == ["builtins", name]

    def _imported_path(self, alias: ast.alias) -> str:
        statement = self._tree.parents[alias]
        if isinstance(statement, ast.ImportFrom):
            return f"{self._origin(statement)}.{alias.name}"
        return alias.name if alias.asname else top_level(alias.name)

    def _written(self, owner: Scope, name: str) -> Meaning:
        writes = [use.node for use in self._tree.scopes.uses_of(name, owner) if use.writes]
        paths = tuple(self.imports[node] for node in writes if isinstance(node, ast.alias))
        return Meaning(paths, len(paths) < len(writes))

    def _starred_paths(self, name: str) -> dict[ast.alias, str]:
        return {
            star: f"{module}.{name}"
            for star, module in self.stars.items()
            if (known := self._star_names(module)) is None or name in known
        }

    def _unassigned_paths(self, name: str) -> Iterator[str]:
        """Yield what a global may hold that no statement names: a star's, or the builtin."""
        scopes, starred = self._tree.scopes, self._starred_paths(name)
        if not (starred or stdlib.is_builtin(name)):
            return
        is_always_bound = name in scopes.module.bound and self._bindings.is_always_bound(name)
        hides_builtin = is_always_bound
        for star, path in starred.items():
            comes_first = all(position(star) < position(u.node) for u in scopes.uses_of(name)[:1])
            if not (is_always_bound and comes_first):
                yield path
                always_runs = self._tree.parents[star] in self._tree.body
                hides_builtin |= comes_first and always_runs and stdlib.is_portable(path, (3, 6))
        if stdlib.is_builtin(name) and not hides_builtin:
            yield f"builtins.{name}"

    @cached_property
    def _meanings(self) -> dict[ast.AST, Meaning]:
        """Map each name that has paths, and each attribute taken from it, to its meaning."""
        found: dict[ast.AST, Meaning] = {}
        of_variable = cache(self.of_variable)
        for use in self._tree.scopes.uses:
            if use.action in ("read", "update") and isinstance(use.node, ast.Name):
                paths, is_assigned = of_variable(use.owner, use.name)
                node: ast.expr = use.node
                for parent in islice(
                    self._tree.scopes.ancestors(node), _LONGEST_PATH if paths else 0
                ):
                    found[node] = Meaning(paths, is_assigned)
                    if not isinstance(parent, ast.Attribute):
                        break
                    node, paths = parent, tuple(f"{path}.{parent.attr}" for path in paths)
        return found

    @cached_property
    def _nodes(self) -> dict[str, list[ast.expr]]:
        found = defaultdict(list)
        for node, meaning in self._meanings.items():
            for path in meaning.paths:
                found[path].append(cast(ast.expr, node))
        return found


def is_under(path: str, *prefixes: str) -> bool:
    """Tell that "sys.stdin.read" is under "sys.stdin", as "sys.stdin" itself is."""
    return any(path == prefix or path.startswith(prefix + ".") for prefix in prefixes)
