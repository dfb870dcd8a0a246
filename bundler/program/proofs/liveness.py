"""Which variables of a function may be read again before they are next assigned."""

import ast
from collections.abc import Sequence
from typing import NamedTuple

from bundler.program.text.scopes import Scope, Scopes

Live = frozenset[str]


class _Exits(NamedTuple):
    """What is live where a `break` and a `continue` lead."""

    broken: Live = frozenset()
    continued: Live = frozenset()


class Liveness:
    """For a function made of `if`, `for`, `while` and simple statements only."""

    def __init__(self, function: ast.FunctionDef, scopes: Scopes) -> None:
        self._scopes = scopes
        self._scope: Scope = scopes.scope_of[function.body[0]]
        self._is_final = True  # not a trial pass over a loop's body
        self.after: dict[ast.stmt, Live] = {}
        self.at_entry = self._block(function.body, frozenset(), _Exits())

    def _block(self, body: Sequence[ast.stmt], live: Live, exits: _Exits) -> Live:
        for statement in reversed(body):
            self.after[statement] = live
            live = self._statement(statement, live, exits)
        return live

    def _statement(self, statement: ast.stmt, live: Live, exits: _Exits) -> Live:
        match statement:
            case ast.If(test, body, orelse):
                branches = self._block(body, live, exits) | self._block(orelse, live, exits)
                return self._reads(test) | branches
            case ast.For() | ast.While():
                return self._loop(statement, live, exits)
            case ast.Break():
                return exits.broken
            case ast.Continue():
                return exits.continued
            case ast.Return() | ast.Raise():
                return self._reads(statement)
            case ast.Assign(targets):
                return live - self._assigned(*targets) | self._reads(statement)
        return live | self._reads(statement)

    def _loop(self, loop: ast.For | ast.While, live: Live, exits: _Exits) -> Live:
        is_endless = isinstance(loop, ast.While) and ast.unparse(loop.test) in ("True", "1")
        head = self._block(loop.orelse, frozenset() if is_endless else live, exits)
        # One trial pass finds all that is live at the head; a second records it inside the body.
        is_final, self._is_final = self._is_final, False
        inside = self._block(loop.body, head, _Exits(live, head))
        self._is_final = is_final
        if isinstance(loop, ast.While):
            head |= inside | self._reads(loop.test)
        else:
            head |= inside - self._assigned(loop.target) | self._reads(loop.target)
        if is_final:
            self._block(loop.body, head, _Exits(live, head))
        return head | self._reads(loop.iter) if isinstance(loop, ast.For) else head

    def _reads(self, root: ast.AST) -> Live:
        return self._variables(root, "read", "update")

    def _assigned(self, *targets: ast.expr) -> Live:
        return frozenset().union(*(self._variables(target, "bind") for target in targets))

    def _variables(self, root: ast.AST, *actions: str) -> Live:
        uses = filter(None, map(self._scopes.use_of.get, ast.walk(root)))
        return frozenset(u.name for u in uses if u.owner is self._scope and u.action in actions)
