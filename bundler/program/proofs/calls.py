"""Who may call whom, and so which code can run many times. Methods are told apart by name alone."""

import ast
from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from bundler.program.proofs.bindings import Bindings, Key
from bundler.program.text.nodes import (
    Comprehension,
    Definition,
    Function,
    field_of,
    position,
    subtrees,
)
from bundler.program.text.scopes import Scope
from bundler.program.tree import Tree

V = TypeVar("V", bound=Hashable)
# A function, the module, or a variable. Going through variables keeps the graph linear in size.
Vertex = ast.AST | Key | None
# A call of one of these is taken to be the built-in's, unless it is made on `self`.
CONTAINER_METHODS = frozenset(name for kind in (list, dict, set, str) for name in dir(kind))


class Calls:
    def __init__(self, tree: Tree, bindings: Bindings) -> None:
        self._tree, self._bindings = tree, bindings
        self.runner: dict[ast.AST, ast.AST] = {}  # the function or module that runs a node
        self.looped: set[ast.AST] = set()  # nodes in a loop of their own runner
        self._locate()
        self._edges: dict[Vertex, list[Vertex]] = defaultdict(list)
        self._busy: list[Vertex] = []  # called from a loop, or handed to who knows what
        self.implicit: list[ast.AST] = []  # methods that can run without being named
        self.named: dict[Key | None, list[Function]] = defaultdict(list)  # what each may call
        self._link()

    def is_method(self, function: Function) -> bool:
        return self._tree.scopes.scope_of[function].kind == "class"

    def key_of(self, function: Definition) -> Key | None:
        """Like `Bindings.key`, but a private method is spelt as its callers spell it."""
        return (None, function.name) if self.is_method(function) else self._bindings.key(function)

    def reads_of(self, function: Definition) -> list[ast.expr]:
        return self._bindings.reads[self.key_of(function)]

    def repeats(self, node: ast.AST) -> bool:
        """Tell whether a node can run many times. This decides speed, never meaning."""
        return node in self.looped or self.runner[node] in self._hot

    def reaches(self, functions: Iterable[ast.AST], nodes: Iterable[ast.AST]) -> bool:
        return not _reached(self._edges, functions).isdisjoint(self.runner[node] for node in nodes)

    def mentioned_in(self, statements: Iterable[ast.stmt]) -> Iterator[ast.AST]:
        """Yield the functions that some statements name, and the lambdas that they make."""
        for node in subtrees(statements):
            if isinstance(node, ast.Lambda):
                yield node
            elif isinstance(node, ast.Name | ast.Attribute) and _may_be_own(node):
                yield from self.named.get(self._bindings.key(node), ())

    def handed_on(self) -> Iterator[Function]:
        """Yield the functions that become values, and so may be called under any name."""
        tree = self._tree
        for key, functions in self.named.items():
            reads = filter(_may_be_own, self._bindings.reads[key])
            if not all(tree.call_of(read) or _is_thread_target(tree, read) for read in reads):
                yield from functions
        for node in tree.nodes(ast.Lambda):
            if not any(self._names_of(node)) and not _is_thread_target(tree, node):
                yield node

    def recursive_functions(self) -> list[Function]:
        """Return the functions that the program's top level may recurse into."""
        reached = _reached(self._edges, [self._tree.source.tree]) & self._on_cycles
        return sorted((each for each in reached if isinstance(each, Function)), key=position)

    def recursive_function(self) -> ast.AST | None:
        """Return a function that the program's top level may recurse into."""
        return next(iter(self.recursive_functions()), None)

    def _locate(self) -> None:
        parents, scopes = self._tree.parents, self._tree.scopes
        runners: dict[Scope, ast.AST] = {}
        for scope in scopes.all:
            outer = None if scope.kind == "function" else scope.parent
            runners[scope] = runners[outer] if outer else scope.node
        self.runner = {node: runners[scope] for node, scope in scopes.scope_of.items()}
        for node, parent in parents.items():
            match parent:
                case ast.comprehension():
                    whole = parents[parent]
                    is_first = node is parent.iter and parent is field_of(whole, "generators")[0]
                    looped = not is_first or whole in self.looped
                case ast.For(iter=once) if node is once:
                    looped = parent in self.looped
                case _:
                    is_loop = isinstance(parent, ast.For | ast.While | Comprehension)
                    looped = is_loop or (parent in self.looped and not isinstance(parent, Function))
            if looped:
                self.looped.add(node)

    def _link(self) -> None:
        tree = self._tree
        for function in tree.nodes_named("FunctionDef", "AsyncFunctionDef", "Lambda"):
            names = list(self._names_of(function))
            for name in names:
                self._edges[name].append(function)
                self.named[name].append(function)
            if not names:
                self._edges[self.runner[function]].append(function)
            if not names or getattr(function, "decorator_list", None):
                self._busy.append(function)
            if self.is_method(function) and _is_implicit(function):
                self.implicit.append(function)
        for key, reads in self._bindings.reads.items():
            for read in filter(_may_be_own, reads):
                self._edges[self.runner[read]].append(key)
                if read in self.looped or not (_is_thread_target(tree, read) or tree.call_of(read)):
                    self._busy.append(key)

    def _names_of(self, function: ast.AST) -> Iterator[Key | None]:
        """Yield the names by which a function is called."""
        owner = self._tree.scopes.scope_of[function].node
        if isinstance(function, Definition):
            yield self.key_of(function)
            if isinstance(owner, ast.ClassDef) and function.name == "__init__":
                yield self._bindings.key(owner)
        elif isinstance(parent := self._tree.parents[function], ast.Assign):
            yield from (self._bindings.key(t) for t in parent.targets if isinstance(t, ast.Name))

    @cached_property
    def _on_cycles(self) -> set[Vertex]:
        return set().union(*cycles(self._edges))

    @cached_property
    def _hot(self) -> set[Vertex]:
        return _reached(self._edges, [*self._busy, *self.implicit, *self._on_cycles])


def cycles(edges: Mapping[V, list[V]]) -> list[set[V]]:
    """Group the vertices that can reach themselves: those of one group can reach each other."""
    finished: list[V] = []
    seen: set[V] = set()
    stack = [(vertex, False) for vertex in edges]
    while stack:
        vertex, is_done = stack.pop()
        if is_done:
            finished.append(vertex)
        elif vertex not in seen:
            seen.add(vertex)
            stack += [(vertex, True), *((target, False) for target in edges.get(vertex, ()))]
    callers: dict[V, list[V]] = defaultdict(list)
    for vertex, targets in edges.items():
        for target in targets:
            callers[target].append(vertex)
    groups, grouped = [], set[V]()
    for vertex in reversed(finished):
        group = _reached(callers, [vertex], avoiding=grouped)
        grouped |= group
        if len(group) > 1 or (group and vertex in edges.get(vertex, ())):
            groups.append(group)
    return groups


def _reached(edges: Mapping[V, list[V]], roots: Iterable[V], avoiding: Container[V] = ()) -> set[V]:
    stack, seen = list(roots), set[V]()
    while stack:
        if (vertex := stack.pop()) not in seen and vertex not in avoiding:
            seen.add(vertex)
            stack += edges.get(vertex, ())
    return seen


def _may_be_own(read: ast.expr) -> bool:
    if not isinstance(read, ast.Attribute) or read.attr not in CONTAINER_METHODS:
        return True
    return isinstance(read.value, ast.Name) and read.value.id == "self"


def _is_thread_target(tree: Tree, node: ast.expr) -> bool:
    return getattr(tree.parents[node], "arg", None) == "target"


def _is_implicit(method: ast.AST) -> bool:
    if not isinstance(method, ast.FunctionDef) or method.decorator_list:
        return True
    name = method.name
    return name != "__init__" and (name.endswith("__") or name in CONTAINER_METHODS)
