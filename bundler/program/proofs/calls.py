"""Who may call whom. It errs on the safe side: a call that it lacks cannot happen."""

import ast
from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple, TypeVar

from bundler.program.proofs.bindings import Bindings, Key
from bundler.program.proofs.callees.flow import Flow
from bundler.program.proofs.callees.model import (
    ITEMS,
    KEYS,
    NOTHING,
    SOURCES,
    WRAPS,
    Instance,
    Value,
    Values,
    Way,
)
from bundler.program.proofs.callees.tables import OF_ATOMS
from bundler.program.proofs.names import Names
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
_CONTAINER_METHODS = frozenset(name for kind in (list, dict, set, str) for name in dir(kind))


class Call(NamedTuple):
    caller: ast.AST  # a function or the module
    node: ast.AST  # `f(x)`; or `map(f, xs)`, `a[i]`, a `for` statement and so on
    callee: Function
    way: Way


class Calls:
    def __init__(self, tree: Tree, bindings: Bindings, names: Names) -> None:
        self._tree, self._bindings, self._names = tree, bindings, names
        self.runner: dict[ast.AST, ast.AST] = {}  # the function or module that runs a node
        self.looped: set[ast.AST] = set()  # nodes in a loop of their own runner
        self._locate()

    def is_method(self, function: Function) -> bool:
        return self._tree.scopes.scope_of[function].kind == "class"

    def is_generator(self, function: ast.AST) -> bool:
        return function in self._flow.objects.generators

    def key_of(self, function: Definition) -> Key | None:
        """Like `Bindings.key`, but a private method is spelt as its callers spell it."""
        return (None, function.name) if self.is_method(function) else self._bindings.key(function)

    def reads_of(self, function: Definition) -> list[ast.expr]:
        return self._bindings.reads[self.key_of(function)]

    def values_of(self, node: ast.AST) -> Values:
        """Return all that an expression may evaluate to, besides numbers, text and None."""
        return self._flow.store.cells.get(node, NOTHING)

    def is_own_object(self, node: ast.AST, owner: ast.AST) -> bool:
        """Tell whether a node is sure to be an instance of a class that is wholly the program's."""
        objects = self._flow.objects
        return all(
            isinstance(each, Instance)
            and owner in objects.ancestors(each.of)
            and not objects.outside_bases(each.of)
            for each in self.values_of(node)
        )

    def repeats(self, node: ast.AST) -> bool:
        """Tell whether a node can run many times. This decides speed, never meaning."""
        runner = self.runner[node]
        return node in self.looped or (isinstance(runner, Function) and runner in self._hot)

    def reaches(self, functions: Iterable[ast.AST], nodes: Iterable[ast.AST]) -> bool:
        return not self.reached_from(functions).isdisjoint(self.runner[node] for node in nodes)

    def reached_from(self, functions: Iterable[ast.AST]) -> set[ast.AST]:
        roots = list(functions)
        return _reached(self._edges, roots) if roots else set()

    def made_in(self, roots: Iterable[ast.AST]) -> list[Call]:
        """Return the calls that some code makes."""
        nodes = subtrees(roots)
        return [call for call in self.all if call.node in nodes]

    def recursive_functions(self) -> list[Function]:
        """Return the functions that the program's top level may recurse into."""
        reached = self.reached_from([self._tree.source.tree]) & self._on_cycles
        return sorted((each for each in reached if isinstance(each, Function)), key=position)

    def recursive_function(self) -> ast.AST | None:
        """Return a function that the program's top level may recurse into."""
        return next(iter(self.recursive_functions()), None)

    @cached_property
    def all(self) -> list[Call]:
        """Every call of one of the program's functions, in source order."""
        if not self._functions:
            return []
        callees = self._flow.objects.callees
        found: list[Call] = []
        for node, runner in self.runner.items():
            known: dict[Function, Way] = dict.fromkeys(self._by_name_alone(node), "direct")
            known |= callees.get(node, {})
            known |= dict.fromkeys(self._resumed_by(node), "hidden")
            site = node if hasattr(node, "lineno") or not known else _subject(node)
            found += (Call(runner, site, each, known[each]) for each in sorted(known, key=position))
        return found

    @cached_property
    def callbacks(self) -> list[Function]:
        """The functions that Python or a library calls for the program, but for a thread's own."""
        threads = self._names.calls("threading.Thread")
        return [c.callee for c in self.all if c.way == "hidden" and c.node not in threads]

    @cached_property
    def implicit(self) -> list[ast.AST]:
        """The methods that can run without being named."""
        return [each for each in self._functions if self.is_method(each) and _is_implicit(each)]

    @cached_property
    def nests_data(self) -> bool:
        """Tell whether containers or iterators may lie one inside another to any depth.

        Comparing, hashing, printing or reading those takes as much stack as they are deep.
        """
        holds: dict[Value, list[Value]] = defaultdict(list)
        for cell, values in self._flow.store.cells.items():
            if isinstance(cell, tuple) and self._is_looked_into(*cell):
                holds[cell[0]] += values
        return bool(cycles(holds))

    def _is_looked_into(self, owner: Value, part: object) -> bool:
        if isinstance(owner, Instance) and part != ITEMS:  # a dataclass compares its fields
            family = self._flow.objects.ancestors(owner.of)
            return self._flow.objects.can_hold(owner) or any(c.decorator_list for c in family)
        return part in (ITEMS, KEYS, SOURCES, WRAPS)

    @cached_property
    def _flow(self) -> Flow:
        return Flow(self._tree, self._names)

    @cached_property
    def _functions(self) -> list[Function]:
        return self._tree.nodes_named("FunctionDef", "AsyncFunctionDef", "Lambda")

    def _resumed_by(self, node: ast.AST) -> Iterator[Function]:
        """Yield what runs when a node reads a `map` or a generator expression made elsewhere."""
        objects = self._flow.objects
        for maker in objects.resumed.get(node, ()):
            if self.runner[maker] is not self.runner[node] and self._is_lazy(maker):
                for part in ast.walk(maker) if isinstance(maker, ast.GeneratorExp) else [maker]:
                    yield from objects.callees.get(part, ())

    def _is_lazy(self, maker: ast.AST) -> bool:
        return isinstance(maker, ast.GeneratorExp) or maker in self._flow.objects.lazy_calls

    def _by_name_alone(self, node: ast.AST) -> Iterator[Function]:
        """Yield the methods that `x.f()` may mean, where only another module can supply `x`."""
        match node:
            case ast.Call(ast.Attribute(owner, name)) if not self.values_of(owner):
                for method in () if name in OF_ATOMS else self._functions:
                    if getattr(method, "name", "") == name and self.is_method(method):
                        yield method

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

    @cached_property
    def _edges(self) -> dict[ast.AST, list[ast.AST]]:
        edges: dict[ast.AST, list[ast.AST]] = defaultdict(list)
        for call in self.all:
            edges[call.caller].append(call.callee)
        return edges

    @cached_property
    def _on_cycles(self) -> set[ast.AST]:
        return set().union(*cycles(self._edges))

    @cached_property
    def _hot(self) -> set[ast.AST]:
        busy = [call.callee for call in self.all if call.node in self.looped]
        busy += (each for each in self.callbacks if getattr(each, "name", "") != "__init__")
        return self.reached_from([*busy, *self.implicit, *self._on_cycles])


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


def _subject(clause: ast.AST) -> ast.expr:
    """Stand for a clause of `with` or of a comprehension, which has no place of its own."""
    assert isinstance(clause, ast.withitem | ast.comprehension)
    return clause.context_expr if isinstance(clause, ast.withitem) else clause.iter


def _is_implicit(method: ast.AST) -> bool:
    if not isinstance(method, ast.FunctionDef) or method.decorator_list:
        return True
    name = method.name
    return name != "__init__" and (name.endswith("__") or name in _CONTAINER_METHODS)
