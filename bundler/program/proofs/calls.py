"""Who may call whom. It errs on the safe side: a call that it lacks cannot happen."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from bundler.program.proofs.bindings import Bindings, Key
from bundler.program.proofs.callees.by_name import ByName
from bundler.program.proofs.callees.flow import Flow
from bundler.program.proofs.callees.model import (
    ITEMS,
    KEYS,
    NOTHING,
    SOURCES,
    UNKNOWN,
    WRAPS,
    Instance,
    TooTangled,
    Value,
    Values,
    Way,
)
from bundler.program.proofs.callees.objects import Objects
from bundler.program.proofs.callees.tables import OF_ATOMS
from bundler.program.proofs.graphs import cycles, reach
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
        pauses = self._tree.nodes(ast.Yield, ast.YieldFrom)
        is_async = isinstance(function, ast.AsyncFunctionDef)
        return is_async or any(self.runner[pause] is function for pause in pauses)

    def key_of(self, function: Definition) -> Key | None:
        """Like `Bindings.key`, but a private method is spelt as its callers spell it."""
        return (None, function.name) if self.is_method(function) else self._bindings.key(function)

    def reads_of(self, function: Definition) -> list[ast.expr]:
        return self._bindings.reads[self.key_of(function)]

    def values_of(self, node: ast.AST) -> Values:
        """Return all that an expression may evaluate to, besides numbers, text and None."""
        return self._objects.store.cells.get(node, NOTHING) if self._objects else {UNKNOWN}

    def is_own_object(self, node: ast.AST, owner: ast.AST) -> bool:
        """Tell whether a node is sure to be an instance of a class that is wholly the program's."""
        objects = self._objects
        return objects is not None and all(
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
        roots, runners = list(functions), {self.runner[node] for node in nodes}
        is_possible = not runners.isdisjoint(self._reached_by_name(roots))
        return is_possible and not runners.isdisjoint(self.reached_from(roots))

    def recurses(self, runner: ast.AST) -> bool:
        """Tell whether it is one of `recursive_functions`."""
        is_possible = runner in self._reached_by_name(self._mentioned.get(runner, ()))
        return is_possible and runner in self.recursive_functions()

    def reached_from(self, functions: Iterable[ast.AST]) -> set[ast.AST]:
        roots = list(functions)
        return reach(self._edges, roots) if roots else set()

    def made_in(self, roots: Iterable[ast.AST]) -> list[Call]:
        """Return the calls that some code makes."""
        roots = list(roots)
        if not roots:
            return []
        nodes = subtrees(roots)
        found = [call for call in self.all if call.node in nodes]
        return found + self._loose_calls(roots) if self.is_coarse else found

    def recursive_functions(self) -> list[Function]:
        """Return the functions that the program's top level may recurse into."""
        if not self.may_recurse:
            return []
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
        if not (objects := self._objects):
            return self._coarse_calls()
        found: list[Call] = []
        for node, runner in self.runner.items():
            known: dict[Function, Way] = dict.fromkeys(self._by_name_alone(node), "direct")
            known |= objects.callees.get(node, {})
            known |= dict.fromkeys(self._resumed_by(objects, node), "hidden")
            site = node if hasattr(node, "lineno") or not known else _subject(node)
            found += (Call(runner, site, each, known[each]) for each in sorted(known, key=position))
        return found

    @cached_property
    def callbacks(self) -> list[Function]:
        """The functions that Python or a library calls for the program, but for a thread's own."""
        threads = self._names.calls("threading.Thread")
        return [c.callee for c in self.all if c.way == "hidden" and c.node not in threads]

    @property
    def implicit(self) -> list[Function]:
        """The methods that can run without being named."""
        return self._by_name.implicit

    @property
    def is_coarse(self) -> bool:
        """Tell whether values were too tangled to follow, so that `all` holds far too much."""
        return self._objects is None

    @cached_property
    def may_recurse(self) -> bool:
        """Tell, without following values, whether `all` can hold a cycle."""
        return bool(self._by_name.loose or cycles(self._mentioned))

    @cached_property
    def nests_data(self) -> bool:
        """Tell whether containers or iterators may lie one inside another to any depth.

        Comparing, hashing, printing or reading those takes as much stack as they are deep.
        """
        if not (objects := self._objects):
            return True
        holds: dict[Value, list[Value]] = defaultdict(list)
        for cell, values in objects.store.cells.items():
            if isinstance(cell, tuple) and _is_looked_into(objects, *cell):
                holds[cell[0]] += values
        return bool(cycles(holds))

    @cached_property
    def _objects(self) -> Objects | None:
        try:
            return Flow(self._tree, self._names).objects
        except TooTangled:
            return None

    @cached_property
    def _by_name(self) -> ByName:
        return ByName(self._tree, self._bindings, self.runner)

    @property
    def _functions(self) -> list[Function]:
        return self._by_name.functions

    def _reached_by_name(self, roots: Iterable[ast.AST]) -> set[ast.AST]:
        """Return at least what they reach, without following values."""
        return reach(self._mentioned, [*roots, *self._by_name.loose])

    def _coarse_calls(self) -> list[Call]:
        """Take the calls that name a function, and let all code call every loose one."""
        found = [
            Call(self.runner[call], call, function, "direct")
            for node, function in self._by_name.mentions
            if (call := self._tree.call_of(node)) and function not in self._by_name.loose
        ]
        starts = [f.body if isinstance(f, ast.Lambda) else f.body[0] for f in self._functions]
        found += self._loose_calls([self._tree.body[0], *starts])
        return sorted(found, key=lambda call: position(call.node))

    def _loose_calls(self, nodes: Iterable[ast.AST]) -> list[Call]:
        loose = sorted(self._by_name.loose, key=position)
        return [Call(self.runner[node], node, each, "hidden") for node in nodes for each in loose]

    def _resumed_by(self, objects: Objects, node: ast.AST) -> Iterator[Function]:
        """Yield what runs when a node reads a `map` or a generator expression made elsewhere."""
        for maker in objects.resumed.get(node, ()):
            is_lazy = isinstance(maker, ast.GeneratorExp) or maker in objects.lazy_calls
            if is_lazy and self.runner[maker] is not self.runner[node]:
                for part in ast.walk(maker) if isinstance(maker, ast.GeneratorExp) else [maker]:
                    yield from objects.callees.get(part, ())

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
    def _mentioned(self) -> dict[ast.AST, list[ast.AST]]:
        edges: dict[ast.AST, list[ast.AST]] = defaultdict(list)
        for node, function in self._by_name.mentions:
            edges[self.runner[node]].append(function)
        return edges

    @cached_property
    def _hot(self) -> set[ast.AST]:
        """Guess by names: a function that is handed on, but not to a thread, is called often."""
        once = subtrees(self._names.calls("threading.Thread"))
        busy: set[ast.AST] = set(self.implicit).union(*cycles(self._mentioned))
        for node, function in self._by_name.mentions:
            is_handed_on = not (self._tree.call_of(node) or node in once)
            if node in self.looped or (
                is_handed_on and getattr(function, "name", "") != "__init__"
            ):
                busy.add(function)
        return reach(self._mentioned, busy)


def _is_looked_into(objects: Objects, owner: Value, part: object) -> bool:
    if isinstance(owner, Instance) and part != ITEMS:  # a dataclass compares its fields
        return objects.can_hold(owner) or any(c.decorator_list for c in objects.ancestors(owner.of))
    return part in (ITEMS, KEYS, SOURCES, WRAPS)


def _subject(clause: ast.AST) -> ast.expr:
    """Stand for a clause of `with` or of a comprehension, which has no place of its own."""
    assert isinstance(clause, ast.withitem | ast.comprehension)
    return clause.context_expr if isinstance(clause, ast.withitem) else clause.iter
