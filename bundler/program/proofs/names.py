"""What an expression such as `gcd` or `sys.stdin.readline` stands for outside the source.

An answer is a dotted path: "math.gcd", "builtins.print". The source's own variables have none.
"""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from bundler.program import stdlib
from bundler.program.proofs.bindings import Bindings
from bundler.program.text.nodes import Import, is_read, position, top_level
from bundler.program.text.scopes import Scope
from bundler.program.tree import Tree

_LONGEST_PATH = 6  # parts; sys.stdin.buffer.raw.readline has five


class _Meaning(NamedTuple):
    paths: tuple[str, ...] = ()
    is_assigned: bool = False  # the source also gives the variable values of its own


class Names:
    def __init__(self, tree: Tree, bindings: Bindings) -> None:
        self._tree, self._bindings = tree, bindings
        self.imports = {alias: self._imported_path(alias) for alias in tree.nodes(ast.alias)}
        self.stars = {a: path[:-2] for a, path in self.imports.items() if a.name == "*"}
        self._meanings: dict[ast.AST, _Meaning] = {}
        self._nodes: dict[str, list[ast.expr]] = defaultdict(list)
        meaning_of = cache(self._meaning)
        for use in tree.scopes.uses:
            if use.action in ("read", "update") and isinstance(use.node, ast.Name):
                self._record(use.node, meaning_of(use.owner, use.name))

    def may_mean(self, node: ast.AST) -> tuple[str, ...]:
        """List all that a node could stand for, besides a value of the source's own."""
        return self._meanings.get(node, _Meaning()).paths

    def means(self, node: ast.AST) -> str | None:
        """Return the one thing that a node is sure to stand for, if it evaluates at all."""
        paths, is_assigned = self._meanings.get(node, _Meaning())
        return paths[0] if len(paths) == 1 and not is_assigned else None

    def is_builtin(self, node: ast.AST, *names: str) -> bool:
        path = self.means(node)
        return any(path == f"builtins.{name}" for name in names)

    def probably_means(self, node: ast.AST, *paths: str) -> bool:
        """For warnings: it may mean one of the paths, and the source never assigns the name."""
        meaning = self._meanings.get(node, _Meaning())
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
            return f"{'.' * statement.level}{statement.module or ''}.{alias.name}"
        return alias.name if alias.asname else top_level(alias.name)

    def _meaning(self, owner: Scope, name: str) -> _Meaning:
        scopes = self._tree.scopes
        writes = [use.node for use in scopes.uses_of(name, owner) if use.writes]
        paths = [self.imports[node] for node in writes if isinstance(node, ast.alias)]
        is_assigned = len(paths) < len(writes)
        if owner.kind == "class":  # until the class binds the name, it means the global
            paths += self._meaning(scopes.module, name).paths
        elif owner.kind == "module":
            paths += self._unassigned_paths(name)
        return _Meaning(tuple(dict.fromkeys(paths)), is_assigned)

    def _unassigned_paths(self, name: str) -> Iterator[str]:
        """Yield what a global may hold that no statement names: a star's, or the builtin."""
        first = self._tree.scopes.uses_of(name)[:1]
        is_always_bound = self._bindings.is_always_bound(name)
        hides_builtin = is_always_bound
        for star, module in self.stars.items():
            known, path = stdlib.star_names(module), f"{module}.{name}"
            comes_first = not first or position(star) < position(first[0].node)
            if (known is None or name in known) and not (is_always_bound and comes_first):
                yield path
                always_runs = self._tree.parents[star] in self._tree.body
                hides_builtin |= comes_first and always_runs and stdlib.is_portable(path, (3, 6))
        if stdlib.is_builtin(name) and not hides_builtin:
            yield f"builtins.{name}"

    def _record(self, node: ast.expr, meaning: _Meaning) -> None:
        if not meaning.paths:
            return
        for parent in islice(self._tree.scopes.ancestors(node), _LONGEST_PATH):
            self._meanings[node] = meaning
            for path in meaning.paths:
                self._nodes[path].append(node)
            if not isinstance(parent, ast.Attribute):
                return
            paths = tuple(f"{path}.{parent.attr}" for path in meaning.paths)
            node, meaning = parent, _Meaning(paths, meaning.is_assigned)


def is_under(path: str, *prefixes: str) -> bool:
    """Tell that "sys.stdin.read" is under "sys.stdin", as "sys.stdin" itself is."""
    return any(path == prefix or path.startswith(prefix + ".") for prefix in prefixes)
