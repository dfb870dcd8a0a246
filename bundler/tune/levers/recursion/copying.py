"""A copy of a function's body to take apart, with what is known of its nodes."""

import ast
from collections.abc import Mapping, Set
from copy import copy as shallow_copy
from functools import reduce
from typing import TypeVar

from bundler.program.proofs.closures import lasting_captures
from bundler.program.text.scopes import Scope, Scopes
from bundler.tune.levers.recursion.spelling import Words
from bundler.tune.levers.recursion.unsupported import Unsupported

_Node = TypeVar("_Node", bound=ast.AST)


class Copy:
    """Each call in `twins` becomes `(yield twin(...))`, by the name that it maps to.

    With `is_asked`, that name finds the twin: `(yield twin_of(callee)(...))`.
    """

    def __init__(
        self,
        function: ast.FunctionDef,
        twins: Mapping[ast.Call, str],
        is_asked: bool,
        scopes: Scopes,
        builtins: Set[str],
        words: Words,
    ) -> None:
        self.builtins = builtins  # those that read a generator, and that nothing hides here
        self.calling: set[ast.AST] = set()  # the nodes that hold a recursive call
        self.steady: set[ast.AST] = set()  # the names that nothing changes during a statement
        self._twins, self._scopes, self._words = twins, scopes, words
        self._is_asked = is_asked
        self._own = scopes.scope_of[function.body[0]]
        self._renamed = self._comprehension_variables(function)
        self._declarations: list[ast.stmt] = []
        body = function.body[1:] if ast.get_docstring(function) is not None else function.body
        copied = [self._copied(statement) for statement in body]
        self.body = self._declarations + [each for each in copied if not isinstance(each, ast.Pass)]

    def _comprehension_variables(self, function: ast.FunctionDef) -> dict[tuple[Scope, str], str]:
        """Name the variables of comprehensions that recurse, which become the function's own."""
        scopes = self._scopes
        around = {outer for call in self._twins for outer in scopes.ancestors(call)}
        opened = [s for s in scopes.all if s.kind == "comprehension" and s.node in around]
        if opened and (captures := lasting_captures(opened, scopes, self.builtins)):
            reason = f"keeps {captures[0].name} of a comprehension that recurses, for later"
            raise Unsupported(captures[0].node, reason, "write the comprehension as a loop")
        uses = [use for use in scopes.uses if self._own in use.scope.chain()]
        return {
            (scope, name): self._words.fresh(f"{name.lstrip('_') or 'each'}_{number}")
            for number, scope in enumerate(opened, 1)
            for name in sorted(scope.bound)
            if any(use.name == name and use.owner is not scope for use in uses)
        }

    def _copied(self, node: _Node) -> _Node:
        new = shallow_copy(node)
        for field, value in ast.iter_fields(node):
            if isinstance(value, list):
                setattr(new, field, [self._child(item) for item in value])
            else:
                setattr(new, field, self._child(value))
        self._note_calls(new)
        return new

    def _child(self, node: object) -> object:
        match node:
            case ast.Call() if node in self._twins:
                return self._pause(node)
            case ast.Name():
                return self._variable(node)
            case ast.JoinedStr():
                return self._concatenation(node)
            case ast.Global() | ast.Nonlocal() if self._scopes.scope_of[node] is self._own:
                self._declarations.append(node)
                return ast.copy_location(ast.Pass(), node)
            case ast.AST():
                return self._copied(node)
        return node

    def _note_calls(self, node: ast.expr | _Node) -> None:
        if not self.calling.isdisjoint(ast.iter_child_nodes(node)):
            self.calling.add(node)

    def _pause(self, original: ast.Call) -> ast.Yield:
        call, twin = self._copied(original), self._twins[original]
        if self._is_asked:
            call.func = ast.Call(finder := ast.Name(twin), [call.func], [])
            self.steady.add(finder)
            self._note_calls(call.func)
        elif isinstance(call.func, ast.Attribute):
            call.func = ast.Attribute(call.func.value, twin)
        else:
            call.func = ast.Name(twin)
        pause = ast.copy_location(ast.Yield(call), original)
        self.calling.add(pause)
        return pause

    def _variable(self, original: ast.Name) -> ast.Name:
        use, name = self._scopes.use_of[original], shallow_copy(original)
        name.id = self._renamed.get((use.owner, use.name), name.id)
        # The code that owns a variable is suspended during a call; other code, and `:=`, is not.
        if not any(
            other.scope is not use.owner
            or isinstance(self._scopes.parents[other.node], ast.NamedExpr)
            for other in self._scopes.uses_of(use.name, use.owner)
            if other.writes and not isinstance(other.node, ast.arg)
        ):
            self.steady.add(name)
        return name

    def _concatenation(self, string: ast.JoinedStr) -> ast.expr:
        """Spell f"a{b!r}" as "a" + "{!r}".format(b), which every Python reads alike."""

        def added(left: ast.expr, right: ast.expr) -> ast.expr:
            total = ast.copy_location(ast.BinOp(left, ast.Add(), right), string)
            self._note_calls(total)
            return total

        parts = [self._formatted(part) for part in string.values]
        return reduce(added, parts) if parts else ast.Constant("")

    def _formatted(self, part: ast.expr) -> ast.expr:
        if not isinstance(part, ast.FormattedValue):
            return part
        copied = self._copied(part)
        conversion = f"!{chr(part.conversion)}" if part.conversion >= 0 else ""
        spec = [copied.format_spec] if copied.format_spec else []
        pattern = ast.Constant("{" + conversion + ":{}" * len(spec) + "}")
        call = ast.Call(ast.Attribute(pattern, "format"), [copied.value, *spec], [])
        self._note_calls(call)
        return ast.copy_location(call, part)
