"""One module as the levers see it: its nodes by kind, and what its imported names stand for."""

import ast
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from bundler.diagnostics import Place
from bundler.pack.text.scopes import Use, position
from bundler.pack.text.source import Source

Node = TypeVar("Node", bound=ast.AST)


class Obstacle(NamedTuple):
    """The line that rules out a lever."""

    place: Place | None
    reason: str  # with the line as its subject: "uses eval"

    def __str__(self) -> str:
        return f"{self.place or 'the program'} {self.reason}"


class Reference(NamedTuple):
    """An imported name with the attributes taken from it, such as `sys.stdin.readline`."""

    node: ast.expr
    path: str
    certain: bool  # false if the name can also hold something else

    def is_under(self, *paths: str) -> bool:
        return any(self.path == path or self.path.startswith(path + ".") for path in paths)


class Survey:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.body = source.tree.body
        self.scopes = source.scopes
        self.parents = self.scopes.parents
        self._nodes: dict[type, list[ast.AST]] = defaultdict(list)
        for node in self.scopes.scope_of:
            self._nodes[type(node)].append(node)

    def nodes(self, *kinds: type[Node]) -> list[Node]:
        """Return the nodes of these exact kinds, each kind in source order."""
        return [node for kind in kinds for node in self._nodes[kind] if isinstance(node, kind)]

    def obstacle(self, node: ast.AST, reason: str) -> Obstacle:
        return Obstacle(self.source.origins[vars(node)["lineno"] - 1], reason)

    def within(self, *kinds: type[ast.AST]) -> set[ast.AST]:
        """Return every node that lies inside a node of these kinds."""
        inside: set[ast.AST] = set()
        for node, parent in self.parents.items():  # a parent comes before its children
            if parent in inside or isinstance(parent, kinds):
                inside.add(node)
        return inside

    @cached_property
    def interpolated(self) -> set[ast.AST]:
        return self.within(ast.JoinedStr)

    def call_of(self, node: ast.AST) -> ast.Call | None:
        parent = self.parents[node]
        return parent if isinstance(parent, ast.Call) and parent.func is node else None

    def builtin_reads(self, name: str) -> list[Use]:
        """Return the reads of a name that may find the builtin, not a variable of the program."""
        in_classes = [
            use
            for scope in self.scopes.all
            if scope.kind == "class"
            for use in self.scopes.uses_of(name, scope)
        ]
        uses = self.scopes.uses_of(name)
        unbound = [] if self.is_always_bound(uses) else uses
        return [use for use in (*unbound, *in_classes) if use.action in ("read", "update")]

    def is_always_bound(self, uses: Sequence[Use]) -> bool:
        """Tell whether a variable is sure to have been assigned wherever it is read."""
        bound_from = bound_to = (0, 0)
        for use in uses:
            if use.unbinds:
                return False
            if use.action in ("read", "update"):
                if not bound_from <= position(use.node) < bound_to:
                    return False
            elif use.action == "bind" and use.scope is use.owner:
                start, end = self._extent(use.node)
                if end > bound_to:
                    bound_from, bound_to = start, end
        return True

    def _extent(self, target: ast.AST) -> tuple[tuple[int, int], tuple[int, int]]:
        """Return the stretch of source that runs only after a target has been assigned."""
        while isinstance(parent := self.parents[target], ast.Tuple | ast.List | ast.Starred):
            target = parent
        if isinstance(parent, ast.For):
            return position(parent.body[0]), _end(parent.body[-1])
        if isinstance(target, ast.FunctionDef):
            return position(target.body[0]), _end(self.scopes.block_of(target)[-1])
        if isinstance(parent, ast.Assign | ast.AnnAssign | ast.Import | ast.ImportFrom):
            return _end(parent), _end(self.scopes.block_of(parent)[-1])
        return (0, 0), (0, 0)

    @cached_property
    def imports(self) -> dict[ast.alias, str]:
        """Map each imported name to its full path; a star import's ends in `.*`."""
        paths = {}
        for alias in self.nodes(ast.alias):
            statement = self.parents[alias]
            if isinstance(statement, ast.ImportFrom):
                paths[alias] = f"{'.' * statement.level}{statement.module or ''}.{alias.name}"
            else:
                paths[alias] = alias.name if alias.asname else alias.name.partition(".")[0]
        return paths

    @cached_property
    def references(self) -> list[Reference]:
        """Every use of an imported name, in source order."""
        meanings: dict[object, dict[str | None, None]] = defaultdict(dict)  # None: not an import
        if "sys.*" in self.imports.values():
            for name in dir(sys):
                if not name.startswith("_"):
                    meanings[self.scopes.module, name][f"sys.{name}"] = None
        for use in self.scopes.uses:
            if use.writes or isinstance(use.node, ast.arg):
                path = self.imports[use.node] if isinstance(use.node, ast.alias) else None
                meanings[use.owner, use.name][path] = None
        for owner, name in {(u.owner, u.name) for u in self.scopes.uses if u.node in self.imports}:
            if not self.is_always_bound(self.scopes.uses_of(name, owner)):
                meanings[owner, name][None] = None
        return [
            self._reference(use.node, path, certain=len(paths) == 1)
            for use in self.scopes.uses
            if use.action == "read" and isinstance(use.node, ast.Name)
            for paths in [meanings[use.owner, use.name]]
            for path in paths
            if path
        ]

    def _reference(self, node: ast.expr, path: str, certain: bool) -> Reference:
        while isinstance(parent := self.parents[node], ast.Attribute):
            node, path = parent, f"{path}.{parent.attr}"
        return Reference(node, path, certain)

    def words(self) -> Iterator[tuple[str, ast.AST]]:
        """Yield every name, attribute and string: whatever could spell a special method."""
        yield from ((use.name, use.node) for use in self.scopes.uses)
        yield from ((node.attr, node) for node in self.nodes(ast.Attribute))
        yield from ((node.name, node) for node in self.nodes(ast.alias))
        yield from ((n.value, n) for n in self.nodes(ast.Constant) if isinstance(n.value, str))

    def catches(self, *names: str) -> bool:
        """Tell whether code may run after one of these exceptions is raised."""
        for handler in self.nodes(ast.ExceptHandler):
            kinds = handler.type.elts if isinstance(handler.type, ast.Tuple) else [handler.type]
            for kind in kinds:
                is_known = isinstance(kind, ast.Name) and self.scopes.is_builtin(kind, kind.id)
                if not is_known or vars(kind)["id"] in ("BaseException", *names):
                    return True
        has_finally = any(statement.finalbody for statement in self.nodes(ast.Try))
        return has_finally or bool(self.nodes(ast.With, ast.AsyncWith))


def _end(node: ast.AST) -> tuple[int, int]:
    return vars(node)["end_lineno"], vars(node)["end_col_offset"]
