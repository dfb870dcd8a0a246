"""A function that calls only itself, as one loop over a list of suspended calls.

On PyPy this takes half the memory of generators. The generator form is cut into numbered steps:
step 0 starts a call, and each later one starts a loop or goes on after a call or an `if`.
"""

import ast
from ast import unparse
from collections.abc import Sequence, Set
from copy import copy as shallow_copy
from typing import NamedTuple

from bundler.program.proofs.closures import lasting_captures
from bundler.program.proofs.liveness import Liveness
from bundler.program.text.source import Source
from bundler.tune.levers.recursion.signatures import bind, defaults, is_literal, named
from bundler.tune.levers.recursion.spelling import Words
from bundler.tune.levers.recursion.writer import Writer

_STATEMENTS = (
    *(ast.If, ast.For, ast.While, ast.Break, ast.Continue, ast.Return, ast.Raise, ast.Assert),
    *(ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Pass, ast.Delete),
    *(ast.Global, ast.Nonlocal),
)
_JUMPS = (ast.Break, ast.Continue, ast.Return, ast.Raise)
_RETURN = -1  # in place of a step: return None


class _Loop(NamedTuple):
    """The loops that are cut into steps around some statement."""

    head: int = _RETURN  # of the innermost
    end: int = _RETURN
    iterators: tuple[str, ...] = ()  # of them all


def loop_form(generator: Source, builtins: Set[str], words: Words) -> Source | None:
    """Return the loop's body, or None if calls that share their variables could be told apart."""
    function, scopes = generator.tree.body[0], generator.scopes
    assert isinstance(function, ast.FunctionDef)
    scope = scopes.scope_of[function.body[0]]
    inside = [node for statement in function.body for node in ast.walk(statement)]
    if any(isinstance(node, ast.stmt) and not isinstance(node, _STATEMENTS) for node in inside):
        return None
    if any(use.unbinds for use in scopes.uses) or lasting_captures([scope], scopes, builtins):
        return None
    calls = {}
    for node in inside:
        if isinstance(node, ast.Yield) and isinstance(node.value, ast.Call):
            if (bound := bind(node.value, function)) is None:
                return None
            omitted = {name: each for name, each in defaults(function).items() if name not in bound}
            assigns = any(isinstance(part, ast.NamedExpr) for part in ast.walk(node))
            if assigns or not all(map(is_literal, omitted.values())):
                return None
            calls[node] = bound | omitted
    liveness = Liveness(function, scopes)
    if not liveness.at_entry.issubset(named(function)):  # a variable may be read while unbound
        return None
    return _Steps(generator, function, calls, liveness, words).written()


class _Steps:
    def __init__(
        self,
        source: Source,
        function: ast.FunctionDef,
        calls: dict[ast.Yield, dict[str, ast.expr]],
        liveness: Liveness,
        words: Words,
    ) -> None:
        self._source, self._function, self._calls = source, function, calls
        self._liveness, self._words = liveness, words
        self._step, self._steps, self._frames, self._result, self._item = map(
            words.fresh, ("step", "steps", "frames", "result", "item")
        )
        self._bodies: list[Writer] = []

        scopes = source.scopes
        returns = (node for node in ast.walk(function) if isinstance(node, ast.Return))
        around = (outer for node in returns for outer in scopes.ancestors(node))
        left_by_return = [node for node in around if isinstance(node, ast.For | ast.While)]
        cuts = [*calls, *left_by_return]
        self._cut = {*cuts, *(outer for node in cuts for outer in scopes.ancestors(node))}
        scope = scopes.scope_of[function.body[0]]
        self._shared = {  # parameters that every call passes on as they are, such as `self`
            name
            for name in named(function)
            if sum(use.writes for use in scopes.uses_of(name, scope)) == 1
            and all(unparse(arguments[name]) == name for arguments in calls.values())
        }

    def written(self) -> Source:
        out, body = Writer(self._source), list(self._function.body)
        while isinstance(body[0], ast.Global | ast.Nonlocal):
            out.statement(body.pop(0))
        first = self._bodies[self._new_step(self._function)]
        with first.block(f"if {self._words.builtin('len')}({self._steps}) > {self._words.depth:_}"):
            first.line(f"raise {self._words.helper('too_deep')}()")
        self._write(first, body, _Loop(), _RETURN)

        out.follow(self._function)
        out.line(f"{self._step}, {self._steps}, {self._frames} = 0, [-1], []")
        with out.block(f"while {self._step} >= 0"):
            for number, step in enumerate(self._bodies):
                with out.block(f"if {self._step} == {number}"):
                    out.paste(step.written())
        out.line(f"return {self._result}")
        return out.written()

    def _new_step(self, node: ast.stmt) -> int:
        self._bodies.append(Writer(self._source))
        self._bodies[-1].follow(node)
        return len(self._bodies) - 1

    def _write(
        self, out: Writer, body: Sequence[ast.stmt], loop: _Loop, end: int | None, last: bool = True
    ) -> None:
        """Write statements, then go to step `end`; with None, run on into what `out` gets next.

        `last` tells that nothing follows them in the present step, so `continue` can be left out.
        """
        for index, statement in enumerate(body):
            out.follow(statement)
            match statement:
                case ast.Return(value):
                    self._return(out, unparse(value) if value else "None")
                case ast.Break():
                    self._go(out, loop.end)
                case ast.Continue():
                    self._go(out, loop.head)
                case _ if statement not in self._cut or _is_early_exit(statement):
                    self._write_whole(out, statement, loop)
                    continue
                case _:
                    self._write_cut(out, statement, body[index + 1 :], loop, end)
            break
        else:
            if end is None:
                return
            self._go(out, end)
        if not last:
            out.line("continue")

    def _write_whole(self, out: Writer, statement: ast.stmt, loop: _Loop) -> None:
        """Write a statement whose end is only reached within the present step."""
        match statement:
            case ast.If():
                self._if(out, statement, loop, None)
            case ast.For() | ast.While():
                bare = shallow_copy(statement)
                bare.orelse = []
                out.statement(bare)
                if statement.orelse:  # a `break` there is for the loop around this one
                    with out.block("else"):
                        self._write(out, statement.orelse, loop, None, last=False)
            case _:
                out.statement(statement)

    def _write_cut(
        self,
        out: Writer,
        statement: ast.stmt,
        rest: Sequence[ast.stmt],
        loop: _Loop,
        end: int | None,
    ) -> None:
        if isinstance(statement, ast.Assign | ast.Expr):
            resumed = self._bodies[self._call(out, statement, loop)]
            self._write(resumed, rest, loop, end)
            return
        head = self._new_step(statement) if isinstance(statement, ast.For | ast.While) else _RETURN
        after = self._new_step(rest[0]) if rest else end
        assert after is not None  # an early exit ends in a jump, which is then the rest
        if isinstance(statement, ast.If):
            self._if(out, statement, loop, after)
        elif isinstance(statement, ast.For | ast.While):
            self._loop(out, statement, loop, _Loop(head, after, loop.iterators))
        if rest:
            self._write(self._bodies[after], rest, loop, end)

    def _if(self, out: Writer, statement: ast.If, loop: _Loop, end: int | None) -> None:
        keyword, branch = "if", list[ast.stmt]([statement])
        while len(branch) == 1 and isinstance(branch[0], ast.If):
            out.follow(branch[0])
            with out.block(f"{keyword} {unparse(branch[0].test)}"):
                self._write(out, branch[0].body, loop, end, last=end is not None)
            keyword, branch = "elif", branch[0].orelse
        if branch or end is not None:
            with out.block("else"):
                self._write(out, branch, loop, end, last=end is not None)

    def _loop(self, out: Writer, loop: ast.For | ast.While, outer: _Loop, inner: _Loop) -> None:
        head = self._bodies[inner.head]
        if isinstance(loop, ast.For):
            iterator = self._words.fresh(f"loop{len(inner.iterators) + 1}")
            inner = inner._replace(iterators=(*inner.iterators, iterator))
            out.line(f"{iterator} = {self._words.iterator(loop.iter)}")
            head.line(f"{self._item} = {self._words.builtin('next')}({iterator}, {self._frames})")
            test = f"{self._item} is not {self._frames}"
        else:
            test = unparse(loop.test)
        self._go(out, inner.head)
        with head.block(f"if {test}"):
            if isinstance(loop, ast.For):
                head.line(f"{unparse(loop.target)} = {self._item}")
            self._write(head, loop.body, inner, inner.head)
        with head.block("else"):
            self._write(head, loop.orelse, outer, inner.end)

    def _call(self, out: Writer, statement: ast.Assign | ast.Expr, loop: _Loop) -> int:
        """Suspend the present call and start another. Returns the step that resumes this one."""
        assert isinstance(statement.value, ast.Yield)
        target = unparse(statement.targets[0]) if isinstance(statement, ast.Assign) else None
        live = self._liveness.after[statement] - self._shared - {target}
        saved = [*sorted(live), *loop.iterators]
        frame = ", ".join(saved)
        resume = self._new_step(statement)
        if frame:
            value = f"({frame})" if len(saved) > 1 else frame
            out.line(f"{self._frames}.append({value})")
            self._bodies[resume].line(f"{frame} = {self._frames}.pop()")
        if target:
            self._bodies[resume].line(f"{target} = {self._result}")
        out.line(f"{self._steps}.append({resume})")
        arguments = {name: unparse(each) for name, each in self._calls[statement.value].items()}
        if changed := {name: value for name, value in arguments.items() if value != name}:
            out.line(f"{', '.join(changed)} = {', '.join(changed.values())}")
        self._go(out, 0)
        return resume

    def _go(self, out: Writer, step: int) -> None:
        if step == _RETURN:
            self._return(out, "None")
        else:
            out.line(f"{self._step} = {step}")

    def _return(self, out: Writer, value: str) -> None:
        out.line(f"{self._result} = {value}")
        out.line(f"{self._step} = {self._steps}.pop()")


def _is_early_exit(statement: ast.stmt) -> bool:
    """Recognise `if test: ...; return`, after which comes only what runs when the test fails."""
    match statement:
        case ast.If(body=[*_, last], orelse=[]):
            return isinstance(last, _JUMPS)
    return False
