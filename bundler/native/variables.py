"""Split names: assignments that never reach a common read make different variables.

So `s = input()` followed by `s = list(s)` gives a str and a list, and not one variable for both.
"""

import ast
from collections.abc import Hashable, Iterable, Iterator, Sequence

from bundler.program.text.nodes import parameters
from bundler.program.text.scopes import Scope, Scopes, Use

_Key = tuple[Scope, str]
# The assignments that may have given each name its value. None where no code runs.
_Reaching = dict[_Key, frozenset[Use]] | None


class Module:
    """A normalised module, and which variable each use of a name means."""

    def __init__(self, tree: ast.Module, is_library: bool = False) -> None:
        self.tree, self.is_library, self.scopes = tree, is_library, Scopes(tree)
        self.scope_opened_by = {scope.node: scope for scope in self.scopes.all}
        self._flow = _Flow(self.scopes)
        for scope in self.scopes.all:
            if isinstance(scope.node, ast.Module | ast.FunctionDef):
                self._flow.run(scope)
        self._shared = {self.variable_key(u) for u in self.scopes.uses if _shares(self.scopes, u)}

    def is_shared(self, use: Use) -> bool:
        return self.variable_key(use) in self._shared

    def variable_key(self, use: Use) -> Hashable:
        is_split = isinstance(use.owner.node, ast.Module | ast.FunctionDef)
        return self._flow.leader(use) if is_split else _key(use)

    def is_never_assigned(self, use: Use) -> bool:
        """Tell whether a read finds no value for certain, and so may mean a builtin."""
        writes = [each for each in self.scopes.uses_of(use.name, use.owner) if each.writes]
        if any(host(each.scope) is not host(use.owner) for each in [use, *writes]):
            return not writes
        return use not in self._flow.reached and (use.owner.kind == "module" or not writes)


def _shares(scopes: Scopes, use: Use) -> bool:
    """Tell a use that may run at another time than the code which owns the variable."""
    is_default = use.action == "read" and isinstance(scopes.parents.get(use.node), ast.arguments)
    return is_default or use.owner.kind == "class" or host(use.scope) is not host(use.owner)


def host(scope: Scope) -> Scope:
    """Return the module, function or generator expression in whose run a scope's code runs."""
    kinds = ast.Module | ast.FunctionDef | ast.Lambda | ast.GeneratorExp
    return next(each for each in scope.chain() if isinstance(each.node, kinds))


def _key(use: Use) -> _Key:
    return use.owner, use.name


def _merged(*states: _Reaching) -> _Reaching:
    live = [state for state in states if state is not None]
    merged = dict(live[0]) if live else None
    for state in live[1:]:
        assert merged is not None
        for key, uses in state.items():
            merged[key] = merged.get(key, uses) | uses
    return merged


class _Flow:
    def __init__(self, scopes: Scopes) -> None:
        self._scopes = scopes
        self._leaders: dict[Use, Use] = {}
        self.reached: set[Use] = set()  # the reads that some assignment reaches
        self._state: _Reaching = None
        self._assigned: list[Use] = []
        self._captured: dict[_Key, Use] = {}  # from its first such use on, a name is one variable
        self._jumps: list[tuple[list[_Reaching], list[_Reaching]]] = []  # by break, by continue

    def leader(self, use: Use) -> Use:
        while use in self._leaders:
            use = self._leaders[use]
        return use

    def run(self, scope: Scope) -> None:
        assert isinstance(scope.node, ast.Module | ast.FunctionDef)
        self._state, self._scope = {}, scope
        if isinstance(scope.node, ast.FunctionDef):
            for parameter in parameters(scope.node):
                self._assign(self._scopes.use_of[parameter])
        self._block(scope.node.body)

    def _block(self, block: Sequence[ast.stmt]) -> None:
        for statement in block:
            self._statement(statement)

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.If(test, body, otherwise):
                self._evaluate(test)
                before = _merged(self._state)
                self._block(body)
                after, self._state = self._state, before
                self._block(otherwise)
                self._state = _merged(after, self._state)
            case ast.For() | ast.While():
                self._loop(node)
            case ast.Try():
                self._try(node)
            case ast.With(items, body):
                self._evaluate(*items)
                self._block(body)
            case ast.Assign(targets, value):
                self._evaluate(value, *targets)
            case ast.AugAssign(target, _, value):
                self._evaluate(value, target)
            case ast.FunctionDef() | ast.ClassDef():
                self._evaluate(*ast.iter_child_nodes(node))
                self._assign(self._scopes.use_of[node])
            case ast.Break() | ast.Continue():
                self._jumps[-1][isinstance(node, ast.Continue)].append(self._state)
                self._state = None
            case _:
                self._evaluate(node)
                if isinstance(node, ast.Return | ast.Raise):
                    self._state = None

    def _loop(self, node: ast.For | ast.While) -> None:
        self._jumps.append(([], []))
        if isinstance(node, ast.For):
            self._evaluate(node.iter)
        for _ in range(2):  # the second round sees what the first assigned
            if isinstance(node, ast.While):
                self._evaluate(node.test)
            head = _merged(self._state)
            if isinstance(node, ast.For):
                self._evaluate(node.target)
            self._block(node.body)
            self._state = _merged(head, self._state, *self._jumps[-1][1])
        breaks, _ = self._jumps.pop()
        self._block(node.orelse)
        self._state = _merged(self._state, *breaks)

    def _try(self, node: ast.Try) -> None:
        before, first = _merged(self._state), len(self._assigned)
        self._block(node.body)
        inside = ({_key(use): frozenset([use])} for use in self._assigned[first:])
        anywhere = _merged(before, *inside)
        self._block(node.orelse)
        ends = [self._state]
        for handler in node.handlers:
            self._state = _merged(anywhere)
            self._evaluate(*filter(None, [handler.type]))
            self._block(handler.body)
            ends.append(self._state)
        self._state = _merged(*ends)
        self._block(node.finalbody)

    def _evaluate(self, *nodes: ast.AST) -> None:
        uses = [use for use in self._uses(nodes) if use.owner is self._scope]
        for use in uses:
            if _shares(self._scopes, use):
                self._captured.setdefault(_key(use), use)
                self._read(use)
        parents = self._scopes.parents
        inline = [
            use for use in uses if isinstance(parents[use.node], ast.NamedExpr) and use.writes
        ]
        for use in inline:  # it may or may not run, before or after any read
            self._assign(use, surely=False)
        for use in uses:
            if use.action in ("read", "update", "delete"):
                self._read(use)
            if use.action in ("bind", "update") and use not in inline:
                self._assign(use, surely=use.scope is self._scope)

    def _uses(self, nodes: Iterable[ast.AST]) -> Iterator[Use]:
        stack = list(nodes)[::-1]
        while stack:
            if use := self._scopes.use_of.get(node := stack.pop()):
                yield use
            stack += list(ast.iter_child_nodes(node))[::-1]

    def _read(self, use: Use) -> None:
        for assignment in (self._state or {}).get(_key(use), ()):
            self.reached.add(use)
            self._unite(use, assignment)
        self._unite(use, self._captured.get(_key(use), use))

    def _unite(self, first: Use, second: Use) -> None:
        if (mine := self.leader(first)) is not (theirs := self.leader(second)):
            self._leaders[mine] = theirs

    def _assign(self, use: Use, surely: bool = True) -> None:
        self._assigned.append(use)
        self._unite(use, self._captured.get(_key(use), use))
        if self._state is not None:
            earlier = frozenset() if surely else self._state.get(_key(use), frozenset())
            self._state[_key(use)] = earlier | {use}
