"""Which variables have been assigned on every path to each statement.

One pass forwards is enough, because a variable that anything unbinds is never called sure. So
what is bound stays bound: at the next turn of a loop, in a handler, and in a function called later.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence

from bundler.program.text.nodes import Definition, Import, end_position, field_of, position
from bundler.program.text.scopes import Scope, Scopes, Use

# A set of variables and of import statements, with a bit for each. `&` joins two paths.
State = int
_UNREACHED: State = -1
_BINDERS = ("Assign", "AnnAssign", "For", "AsyncFor", "With", "AsyncWith", "TypeAlias")
_AROUND_TARGETS = ast.Tuple | ast.List | ast.Starred | ast.withitem


class SurelyBound:
    def __init__(self, scopes: Scopes) -> None:
        self._scopes = scopes
        self._bits: dict[tuple[Scope, str] | ast.stmt, State] = {}
        self._binds: dict[ast.AST, State] = defaultdict(int)  # by a statement, outside its blocks
        self._unbound = {(use.owner, use.name) for use in scopes.uses if use.unbinds}
        self._parameters = {(u.owner, u.name) for u in scopes.uses if isinstance(u.node, ast.arg)}
        for use in scopes.uses:
            if use.action == "bind" and (statement := self._binder(use.node)):
                self._binds[statement] |= self._bit((use.owner, use.name))
        self._before: dict[ast.stmt, State] = {}
        self._after: dict[ast.stmt, State] = {}
        self._at_breaks = [_UNREACHED]  # for each loop that the pass is in
        self._block(field_of(scopes.module.node, "body"), 0)

    def at(self, use: Use, node: ast.AST | None = None) -> bool:
        """Tell whether a variable has a value where it is used, or else at another node.

        That holds from the start of the statement, unless a lambda or comprehension binds it.
        """
        variable, node = (use.owner, use.name), node or use.node
        if variable in self._unbound:
            return False
        if use.owner.kind == "comprehension":
            return self._in_comprehension(use, node)
        return variable in self._parameters or self._holds(variable, node)

    def has_run(self, statement: ast.stmt, node: ast.AST) -> bool:
        """Tell whether a node can only be reached by way of an import statement."""
        return self._holds(statement, node)

    def first_bound_by(self, statement: ast.stmt) -> set[str]:
        """Return the globals that are sure to be bound after a top-level statement and not before.

        Unlike `at`, this counts those that something may unbind.
        """
        if self._after[statement] == _UNREACHED:
            return set()
        new, module = self._after[statement] & ~self._before[statement], self._scopes.module
        uses = filter(None, map(self._scopes.use_of.get, ast.walk(statement)))
        return {use.name for use in uses if new & self._bits.get((module, use.name), 0)}

    def _bit(self, key: tuple[Scope, str] | ast.stmt) -> State:
        return self._bits.setdefault(key, 1 << len(self._bits))

    def _holds(self, key: tuple[Scope, str] | ast.stmt, node: ast.AST) -> bool:
        return bool(self._before[self._scopes.statement_of(node)] & self._bits.get(key, 0))

    def _binder(self, target: ast.AST) -> ast.AST | None:
        """Return the statement that assigns a name. `:=` and patterns may be skipped: no answer."""
        if isinstance(target, Definition | ast.ClassDef):
            return target
        outer = next(
            n for n in self._scopes.ancestors(target) if not isinstance(n, _AROUND_TARGETS)
        )
        is_plain = isinstance(target, ast.Name) and type(outer).__name__ in _BINDERS
        return outer if is_plain or isinstance(target, ast.alias) else None

    def _in_comprehension(self, use: Use, node: ast.AST) -> bool:
        clauses: list[ast.comprehension] = field_of(use.owner.node, "generators")
        first = next(each for each in self._scopes.uses_of(use.name, use.owner) if each.writes)
        clause = next(c for c in clauses if position(first.node) < position(c.iter))
        return not position(clauses[0].target) <= position(node) < end_position(clause.iter)

    def _block(self, block: Sequence[ast.stmt], state: State) -> State:
        finishes = True
        for statement in block:
            self._before[statement] = state
            after = self._after[statement] = self._statement(statement, state)
            if after == _UNREACHED:
                finishes = False  # dead code keeps the last state, where not everything is bound
            else:
                state = after
        return state if finishes else _UNREACHED

    def _statement(self, statement: ast.stmt, state: State) -> State:
        bound = state | self._binds[statement]
        match statement:
            case ast.If():
                return self._branches(statement, state)
            case ast.For() | ast.AsyncFor() | ast.While():
                return self._loop(statement, state)
            case ast.Try(body, handlers, orelse, final):
                end = self._block([*body, *orelse], state)
                for handler in handlers:
                    end &= self._block(handler.body, state)
                return end | self._block(final, state)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                # A decorator may call a function before its name is bound.
                runs_early = isinstance(statement, ast.ClassDef) or statement.decorator_list
                self._block(statement.body, state if runs_early else bound)
                return bound
            case ast.Break():
                self._at_breaks[-1] &= state
                return _UNREACHED
            case ast.Continue() | ast.Return() | ast.Raise():
                return _UNREACHED
            case _ if isinstance(statement, Import):
                return bound | self._bit(statement)
        blocks = list(_blocks(statement))
        for block in blocks:
            self._block(block, bound)
        return state if blocks else bound  # `with` may swallow an error, and `match` match nothing

    def _branches(self, statement: ast.If, state: State) -> State:
        end = self._block(statement.body, state)
        # A loop, not recursion: a long chain of `elif` is a very deep tree.
        while len(statement.orelse) == 1 and isinstance(statement.orelse[0], ast.If):
            statement = statement.orelse[0]
            self._before[statement] = state
            end &= self._block(statement.body, state)
        return end & self._block(statement.orelse, state)

    def _loop(self, loop: ast.For | ast.AsyncFor | ast.While, state: State) -> State:
        self._at_breaks.append(_UNREACHED)
        self._block(loop.body, state | self._binds[loop])
        broken = self._at_breaks.pop()
        ended = self._block(loop.orelse, state)
        match loop:
            case ast.While(ast.Constant(test)) if test:
                return broken
        return broken & ended


def _blocks(statement: ast.stmt) -> Iterator[list[ast.stmt]]:
    clauses = [*getattr(statement, "handlers", ()), *getattr(statement, "cases", ())]
    for holder in (statement, *clauses):
        blocks = (getattr(holder, field, []) for field in ("body", "orelse", "finalbody"))
        yield from filter(None, blocks)
