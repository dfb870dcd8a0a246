"""Who may call whom, judged by names alone, and so which code can run many times."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from bundler.pack.text.scopes import Comprehension, Function, Scope
from bundler.pack.tune.survey import Survey

# A function, the module, or a name. Going through names keeps the graph linear in size.
Vertex = ast.AST | str
# A call of one of these is taken to be the built-in's, unless it is made on `self`.
_CONTAINER_METHODS = frozenset(name for kind in (list, dict, set, str) for name in dir(kind))


class Calls:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._holder: dict[ast.AST, ast.AST] = {}  # the function or module that runs a node
        self.looped: set[ast.AST] = set()  # nodes in a loop of their own holder
        self._locate()
        self._edges: dict[Vertex, list[Vertex]] = defaultdict(list)
        self._busy: list[Vertex] = []  # called from a loop, or handed to who knows what
        self.implicit: list[ast.AST] = []  # methods that can run without being named
        self._link()

    def repeats(self, node: ast.AST) -> bool:
        """Tell whether a node can run many times. This decides speed, never meaning."""
        return node in self.looped or self._holder[node] in self._hot

    def reaches(self, functions: Iterable[ast.AST], nodes: Iterable[ast.AST]) -> bool:
        return not self._reached(functions).isdisjoint(self._holder[node] for node in nodes)

    def recursive_function(self) -> ast.AST | None:
        """Return a function that the program's top level may recurse into."""
        reached = self._reached([self._survey.source.tree]) & self._on_cycles
        functions = [vertex for vertex in reached if isinstance(vertex, Function)]
        return min(functions, key=lambda function: function.lineno, default=None)

    def _locate(self) -> None:
        parents, scope_of = self._survey.parents, self._survey.scopes.scope_of
        holders: dict[Scope, ast.AST] = {}
        for scope in self._survey.scopes.all:
            outer = None if scope.kind == "function" else scope.parent
            holders[scope] = holders[outer] if outer else scope.node
        self._holder = {node: holders[scope] for node, scope in scope_of.items()}
        for node, parent in parents.items():
            match parent:
                case ast.comprehension():
                    whole = parents[parent]
                    is_first = node is parent.iter and parent is vars(whole)["generators"][0]
                    looped = not is_first or whole in self.looped
                case ast.For(iter=once) if node is once:
                    looped = parent in self.looped
                case _:
                    is_loop = isinstance(parent, ast.For | ast.While | Comprehension)
                    looped = is_loop or (parent in self.looped and not isinstance(parent, Function))
            if looped:
                self.looped.add(node)

    def _link(self) -> None:
        survey = self._survey
        for function in survey.nodes(ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda):
            names = list(self._names_of(function))
            for name in names:
                self._edges[name].append(function)
            if not names:
                self._edges[self._holder[function]].append(function)
            if not names or getattr(function, "decorator_list", None):
                self._busy.append(function)
            if survey.scopes.scope_of[function].kind == "class" and _is_implicit(function):
                self.implicit.append(function)
        for use in survey.scopes.uses:
            if use.action == "read":
                self._edges[self._holder[use.node]].append(use.name)
                is_thread = getattr(survey.parents[use.node], "arg", None) == "target"
                if use.node in self.looped or not (is_thread or survey.call_of(use.node)):
                    self._busy.append(use.name)
        for node in survey.nodes(ast.Attribute):
            if node.attr not in _CONTAINER_METHODS or getattr(node.value, "id", "") == "self":
                self._edges[self._holder[node]].append("." + node.attr)
                if node in self.looped or not survey.call_of(node):
                    self._busy.append("." + node.attr)

    def _names_of(self, function: ast.AST) -> Iterator[str]:
        owner = self._survey.scopes.scope_of[function].node
        if not isinstance(function, ast.Lambda):
            name = vars(function)["name"]
            yield "." + name if isinstance(owner, ast.ClassDef) else name
            if isinstance(owner, ast.ClassDef) and name == "__init__":
                yield owner.name
        elif isinstance(parent := self._survey.parents[function], ast.Assign):
            yield from (target.id for target in parent.targets if isinstance(target, ast.Name))

    def _reached(self, roots: Iterable[Vertex]) -> set[Vertex]:
        stack = list(roots)
        seen = set(stack)
        while stack:
            fresh = set(self._edges.get(stack.pop(), ())) - seen
            seen |= fresh
            stack += fresh
        return seen

    @cached_property
    def _on_cycles(self) -> set[Vertex]:
        """The vertices that lie on a cycle or between two: those that peeling never removes."""
        backward: dict[Vertex, list[Vertex]] = defaultdict(list)
        for vertex, targets in self._edges.items():
            for target in targets:
                backward[target].append(vertex)
        return _unpeeled(self._edges, backward) & _unpeeled(backward, self._edges)

    @cached_property
    def _hot(self) -> set[Vertex]:
        return self._reached([*self._busy, *self.implicit, *self._on_cycles])


def _is_implicit(method: ast.AST) -> bool:
    if not isinstance(method, ast.FunctionDef) or method.decorator_list:
        return True
    name = method.name
    return name != "__init__" and (name.endswith("__") or name in _CONTAINER_METHODS)


def _unpeeled(edges: dict[Vertex, list[Vertex]], back: dict[Vertex, list[Vertex]]) -> set[Vertex]:
    """Remove vertices that lead nowhere until none is left, and return the rest."""
    exits = {vertex: len(targets) for vertex, targets in edges.items()}
    stack = [vertex for vertex in back if not exits.get(vertex)]
    while stack:
        for source in back.get(stack.pop(), ()):
            exits[source] -= 1
            if not exits[source]:
                stack.append(source)
    return {vertex for vertex, count in exits.items() if count}
