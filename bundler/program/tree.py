"""A source's syntax nodes, found by their kind."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from bundler.base.diagnostics import Place
from bundler.program.text.nodes import subtrees
from bundler.program.text.source import Source

N = TypeVar("N", bound=ast.AST)


class Obstacle(NamedTuple):
    """The line that rules out a rewrite."""

    place: Place | None
    reason: str  # with the line as its subject: "uses eval"
    advice: str = ""  # what would lift it, where a warning will say so

    def __str__(self) -> str:
        return f"{self.place or 'the program'} {self.reason}"


class Tree:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.body = source.tree.body
        self.scopes = source.scopes
        self.parents = self.scopes.parents
        self._nodes: dict[str, list[Any]] = defaultdict(list)
        for node in self.scopes.scope_of:
            self._nodes[type(node).__name__].append(node)

    def nodes(self, *kinds: type[N]) -> list[N]:
        """Return the nodes of these exact kinds, each kind in source order."""
        return self.nodes_named(*(kind.__name__ for kind in kinds))

    def nodes_named(self, *kinds: str) -> list[Any]:
        """Like `nodes`, also for classes that the Python which runs the tool may lack."""
        return [node for kind in kinds for node in self._nodes.get(kind, ())]

    @cached_property
    def in_fstrings(self) -> set[ast.AST]:
        """The nodes between the braces of an f-string or a t-string."""
        return subtrees(self.nodes_named("FormattedValue", "Interpolation"))

    def call_of(self, node: ast.AST) -> ast.Call | None:
        """Return `f(x)` for the node `f`."""
        parent = self.parents[node]
        return parent if isinstance(parent, ast.Call) and parent.func is node else None

    def method_calls(self, *names: str) -> Iterator[tuple[ast.expr, ast.Call]]:
        """Pair each call of a method with its receiver."""
        for call in self.nodes(ast.Call):
            if isinstance(call.func, ast.Attribute) and call.func.attr in names:
                yield call.func.value, call

    def words(self) -> Iterator[tuple[str, ast.AST]]:
        """Yield every name, attribute and string: whatever could spell a special method."""
        yield from ((use.name, use.node) for use in self.scopes.uses)
        yield from ((node.attr, node) for node in self.nodes(ast.Attribute))
        yield from ((node.name, node) for node in self.nodes(ast.alias))
        yield from ((n.value, n) for n in self.nodes(ast.Constant) if isinstance(n.value, str))

    def obstacle(self, node: ast.AST, reason: str) -> Obstacle:
        return Obstacle(self.source.place(node), reason)
