"""A recursive function counts its levels, and hands over to its twin when it has no room left.

The twin does the same work without the machine's stack: as a loop where it can, else as a
generator. So shallow recursion keeps its speed, and the author's function stays as it was written.
"""

import ast
from collections.abc import Iterator, Sequence

from bundler.program.estimates.recursion import Cycle
from bundler.program.facts import Facts
from bundler.program.text.nodes import Comprehension, has_star
from bundler.program.text.source import Edit, Source
from bundler.tune.lever import Rewrite
from bundler.tune.levers.recursion import editing, proofs
from bundler.tune.levers.recursion.closures import EAGER_BUILTINS
from bundler.tune.levers.recursion.copying import Copy
from bundler.tune.levers.recursion.generator_form import Statements
from bundler.tune.levers.recursion.loop_form import loop_form
from bundler.tune.levers.recursion.signatures import bind, is_literal, positional
from bundler.tune.levers.recursion.spelling import Words
from bundler.tune.levers.recursion.unsupported import Unsupported
from bundler.tune.levers.recursion.writer import Writer

# Of the 1,000 frames that Python allows, one cycle takes up to 200, and all together up to 600.
_FRAMES_FOR_ONE, _FRAMES_FOR_ALL = 200, 600
_FRAMES_FOR_COMPREHENSION = 2  # its own, and that of the `sum` which reads it


class Twins:
    """The edits for one cycle. Making them raises Unsupported if they cannot be proved right."""

    def __init__(
        self,
        rewrite: Rewrite,
        cycle: Cycle,
        all_cycles: Sequence[Cycle],
        words: Words,
        may_stay: bool,
    ) -> None:
        """With `may_stay`, the function never hands over on a Python that needs no stack."""
        self._facts = facts = rewrite.facts
        self._words, self._room = words, words.fresh("room")
        self._functions = [proofs.plain_function(facts, each) for each in cycle.functions]
        self._callees: dict[ast.Call, ast.FunctionDef] = {}
        for function in self._functions:
            _check(rewrite, function, all_cycles)
            mentions = (mention for mention in cycle.mentions if mention.callee is function)
            self._callees |= {proofs.direct_call(facts, each): function for each in mentions}
        proofs.same_exceptions(facts, list(self._callees))
        proofs.same_order(rewrite, list(self._callees))

        frames = min(_FRAMES_FOR_ONE, _FRAMES_FOR_ALL // len(all_cycles))
        self.native_depth = max(1, frames // max(map(self._frames_a_level, self._callees)))
        self._first_room = str(self.native_depth)
        if may_stay:
            self._first_room = (
                f"{words.depth:_} if {words.helper('NEEDS_NO_STACK')} else {self.native_depth}"
            )
        self.is_loop = False
        self.edits = [edit for function in self._functions for edit in self._edits_of(function)]

    def _frames_a_level(self, call: ast.Call) -> int:
        around = self._facts.scopes.ancestors(call)
        return 1 + _FRAMES_FOR_COMPREHENSION * sum(isinstance(n, Comprehension) for n in around)

    def _edits_of(self, function: ast.FunctionDef) -> Iterator[Edit]:
        facts, source, room = self._facts, self._facts.source, self._room
        indent, use = editing.own_indent(source, function), facts.scopes.use_of[function]
        if use.scope is not use.owner:
            declaration = Source.generated(f"global {self._words.beside(function, 'deep')}")
            yield editing.add_after(source, function, declaration, indent)
        yield editing.add_after(source, function, self._twin(function), indent)

        by_name = bool(function.args.kwonlyargs) or not _calls_all_fit(facts, function)
        yield editing.add_parameter(source, function, f"{room}={self._first_room}", by_name)
        for call, callee in self._callees.items():
            if callee is function:
                given = isinstance(call.func, ast.Attribute) + len(call.args)
                is_next = given == len(positional(function)) and not has_star(call.args)
                argument = f"{room} - 1" if is_next and not by_name else f"{room}={room} - 1"
                yield from editing.add_argument(source, call, argument)

        handover = self._handover(function)
        if not self.is_loop:
            handover = f"{self._words.helper('run_deep')}({handover})"
        guard = [f"if not {room}:", f"    return {handover}"]
        yield from editing.add_prologue(source, function, guard)

    def _handover(self, function: ast.FunctionDef) -> str:
        args, names = function.args, positional(function)
        twin = self._words.beside(function, "deep")
        if self._facts.calls.is_method(function):
            twin = f"{names.pop(0)}.{twin}"
        names += [f"*{args.vararg.arg}"] if args.vararg else []
        names += [f"{name}={name}" for name in self._keywords(function)]
        names += [f"**{args.kwarg.arg}"] if args.kwarg else []
        return f"{twin}({', '.join(names)})"

    def _keywords(self, function: ast.FunctionDef) -> list[str]:
        """Name the keyword-only parameters, with private names as their class spells them."""
        return [self._facts.scopes.use_of[each].name for each in function.args.kwonlyargs]

    def _twin(self, function: ast.FunctionDef) -> Source:
        facts, words = self._facts, self._words
        builtins = _unhidden_builtins(facts, function)
        twins = {
            call: words.beside(callee, "deep")
            for call, callee in self._callees.items()
            if facts.calls.runner[call] is function
        }
        copy = Copy(function, twins, facts.scopes, builtins, words)
        statements = Writer(facts.source)
        Statements(copy, statements, words).write(copy.body)
        body = statements.written()

        loop = None
        if len(self._functions) == 1:
            loop = loop_form(self._defined(function, body), builtins, words)
        self.is_loop = loop is not None
        if loop:
            return self._defined(function, loop, "with a list in place of Python's stack")
        out = Writer(facts.source)
        out.follow(function)
        with out.block("try"):
            out.paste(body)
        with out.block(f"except {words.builtin('StopIteration')} as {words.fresh('stop')}"):
            out.line(f"raise {words.helper('Stopped')}({words.fresh('stop')})")
        return self._defined(function, out.written(), "yielding each of its recursive calls")

    def _defined(self, function: ast.FunctionDef, body: Source, manner: str = "") -> Source:
        out = Writer(self._facts.source)
        out.follow(function)
        name = self._words.beside(function, "deep")
        parameters = ast.unparse(_parameters(function, self._keywords(function)))
        with out.block(f"def {name}({parameters})"):
            if manner:
                out.line(f"# The same as {function.name}, {manner}.")
            out.paste(body)
        return out.written()


def _check(rewrite: Rewrite, function: ast.FunctionDef, cycles: Sequence[Cycle]) -> None:
    facts = rewrite.facts
    if function.decorator_list:
        advice = "do the decorator's work inside the function, or use @lru_cache(None)"
        raise Unsupported(function.decorator_list[0], "wraps it in a decorator", advice)
    if facts.calls.is_method(function):
        proofs.fixed_method(rewrite, function)
        if not positional(function):
            raise Unsupported(function, "is a method without a self", "give it one")
    for inner in (inner for cycle in cycles for inner in cycle.functions):
        if function in facts.scopes.ancestors(inner):
            reason = "defines a recursive function inside it"
            raise Unsupported(inner, reason, "move that one out, and pass it what it needs")


def _calls_all_fit(facts: Facts, function: ast.FunctionDef) -> bool:
    """Tell that no call passes too many arguments, one of which a new parameter would take."""
    for read in facts.calls.reads_of(function):
        call = facts.call_of(read)
        if call is None or bind(call, function) is None:
            return False
    return True


def _unhidden_builtins(facts: Facts, function: ast.FunctionDef) -> set[str]:
    names = (node for node in ast.walk(function) if isinstance(node, ast.Name))
    return set(EAGER_BUILTINS) - {n.id for n in names if not facts.names.is_builtin(n, n.id)}


def _parameters(function: ast.FunctionDef, keywords: list[str]) -> ast.arguments:
    """Copy the parameters. A default is the function's own object, and is not evaluated again."""

    def bare(parameters: Sequence[ast.arg]) -> list[ast.arg]:
        return [ast.arg(parameter.arg) for parameter in parameters]

    def shared(default: ast.expr | None, holder: str, key: object) -> ast.expr | None:
        is_kept = default is None or is_literal(default)
        return default if is_kept else ast.Name(f"{function.name}.{holder}[{key!r}]")

    args = function.args
    keyword_defaults = zip(keywords, args.kw_defaults, strict=True)
    return ast.arguments(
        bare(args.posonlyargs),
        bare(args.args),
        args.vararg and ast.arg(args.vararg.arg),
        bare(args.kwonlyargs),
        [shared(default, "__kwdefaults__", name) for name, default in keyword_defaults],
        args.kwarg and ast.arg(args.kwarg.arg),
        [shared(each, "__defaults__", index) or each for index, each in enumerate(args.defaults)],
    )
