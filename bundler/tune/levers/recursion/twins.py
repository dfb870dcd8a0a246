"""A recursive function counts its levels, and hands over to its twin when it has no room left.

One that changes nothing need not count: it starts again in its twin when Python stops it.
The twin does the same work without the machine's stack: as a loop where it can, else as a
generator. So shallow recursion keeps its speed, and the author's function stays as it was written.
"""

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence

from bundler.program.estimates.recursion import Cycle
from bundler.program.facts import Facts
from bundler.program.proofs.closures import EAGER_BUILTINS
from bundler.program.text.nodes import Comprehension, has_star
from bundler.program.text.source import Edit, Source
from bundler.tune.lever import Rewrite
from bundler.tune.levers.recursion import editing, proofs
from bundler.tune.levers.recursion.copying import Copy
from bundler.tune.levers.recursion.generator_form import Statements
from bundler.tune.levers.recursion.loop_form import loop_form
from bundler.tune.levers.recursion.signatures import bind, is_literal, positional
from bundler.tune.levers.recursion.spelling import Words
from bundler.tune.levers.recursion.writer import Writer

_FRAMES_FOR_GENERATOR = 4  # its own, and the much larger ones of the `sum` which reads it


class Twins(ABC):
    """The edits for one cycle. Making them raises Unsupported if they cannot be proved right."""

    def __init__(self, rewrite: Rewrite, cycle: Cycle, words: Words) -> None:
        self._facts, self._words = rewrite.facts, words
        self._functions = [proofs.plain_function(self._facts, each) for each in cycle.functions]
        self._callees = {proofs.plain_call(self._facts, c): c.callee for c in cycle.calls}
        proofs.same_exceptions(self._facts, list(self._callees))
        proofs.same_order(rewrite, list(self._callees))
        self.frames_a_level = max(map(self._frames_of, self._callees))
        self.is_loop = False

    def edits(self, levels: str | None) -> list[Edit]:
        """Hand over after some levels; or, with None, start again when Python stops the call."""
        return [edit for each in self._functions for edit in self._edits_of(each, levels)]

    @abstractmethod
    def _edits_of(self, function: ast.FunctionDef, levels: str | None) -> Iterator[Edit]: ...

    def _frames_of(self, call: ast.Call) -> int:
        around = (n for n in self._facts.scopes.ancestors(call) if isinstance(n, Comprehension))
        return 1 + sum(_FRAMES_FOR_GENERATOR if type(n) is ast.GeneratorExp else 1 for n in around)

    def _starting_again(self, function: ast.FunctionDef, handover: str) -> list[Edit]:
        # Not in the handler: PyPy fails if the stack runs out while it handles an error.
        ending = [f"except {self._words.builtin('RecursionError')}: pass"]
        ending += [] if editing.never_ends(function.body) else ["else: return None"]
        ending += [f"{self._words.helper('unwind')}()", f"return {handover}"]
        return editing.add_try(self._facts.source, function, [], ending)

    def _passed_on(self, function: ast.FunctionDef) -> list[str]:
        args, names = function.args, positional(function)
        names += [f"*{args.vararg.arg}"] if args.vararg else []
        names += [f"{name}={name}" for name in self._keywords(function)]
        return names + ([f"**{args.kwarg.arg}"] if args.kwarg else [])

    def _keywords(self, function: ast.FunctionDef) -> list[str]:
        """Name the keyword-only parameters, with private names as their class spells them."""
        return [self._facts.scopes.use_of[each].name for each in function.args.kwonlyargs]

    def _parameters(self, function: ast.FunctionDef, defaults: Mapping[ast.expr, ast.expr]) -> str:
        """Copy the parameters, with other defaults or with none."""

        def bare(parameters: Sequence[ast.arg]) -> list[ast.arg]:
            return [ast.arg(parameter.arg) for parameter in parameters]

        args = function.args
        copy = ast.arguments(
            bare(args.posonlyargs),
            bare(args.args),
            args.vararg and ast.arg(args.vararg.arg),
            bare(args.kwonlyargs),
            [each and defaults.get(each) for each in args.kw_defaults],
            args.kwarg and ast.arg(args.kwarg.arg),
            [defaults[each] for each in args.defaults if defaults],
        )
        return ast.unparse(copy)

    def _twin(self, function: ast.FunctionDef, parameters: str, finder: str = "") -> Source:
        """Write the twin. It calls other twins by name, or asks the `finder` for them."""
        facts, words = self._facts, self._words
        builtins = _unhidden_builtins(facts, function)
        twins = {
            call: finder or words.beside(callee, "deep")
            for call, callee in self._callees.items()
            if facts.calls.runner[call] is function and isinstance(callee, ast.FunctionDef)
        }
        copy = Copy(function, twins, bool(finder), facts.scopes, builtins, words)
        statements = Writer(facts.source)
        Statements(copy, statements, words).write(copy.body)
        body = statements.written()

        def defined(body: Source, manner: str = "") -> Source:
            out = Writer(facts.source)
            out.follow(function)
            with out.block(f"def {words.beside(function, 'deep')}({parameters})"):
                if manner:
                    out.line(f"# The same as {function.name}, {manner}.")
                out.paste(body)
            return out.written()

        may_loop = len(self._functions) == 1 and not finder
        if may_loop and (loop := loop_form(defined(body), builtins, words)):
            self.is_loop = True
            return defined(loop, "with a list in place of Python's stack")
        out = Writer(facts.source)
        out.follow(function)
        with out.block("try"):
            out.paste(body)
        with out.block(f"except {words.builtin('StopIteration')} as {words.fresh('stop')}"):
            out.line(f"raise {words.helper('Stopped')}({words.fresh('stop')})")
        return defined(out.written(), "yielding each of its recursive calls")


class NamedTwins(Twins):
    """For calls that are sure of their callee: each passes on the count as one more argument."""

    def _edits_of(self, function: ast.FunctionDef, levels: str | None) -> Iterator[Edit]:
        facts, source = self._facts, self._facts.source
        indent, use = editing.own_indent(source, function), facts.scopes.use_of[function]
        twin, passed = self._words.beside(function, "deep"), self._passed_on(function)
        parameters = self._parameters(function, self._shared_defaults(function))
        code = self._twin(function, parameters)
        if facts.calls.is_method(function):
            twin = f"{passed.pop(0)}.{twin}"
        handover = f"{twin}({', '.join(passed)})"
        if not self.is_loop:
            handover = f"{self._words.helper('run_deep')}({handover})"
        if levels is None:
            yield from self._starting_again(function, handover)
        else:
            yield from self._counting(function, levels, handover)
        if use.scope is not use.owner:
            yield editing.add_after(source, function, Source.generated(f"global {twin}"), indent)
        yield editing.add_after(source, function, code, indent)

    def _counting(self, function: ast.FunctionDef, levels: str, handover: str) -> Iterator[Edit]:
        facts, source, room = self._facts, self._facts.source, self._words.fresh("room")
        by_name = bool(function.args.kwonlyargs) or not _calls_all_fit(facts, function)
        yield editing.add_parameter(source, function, f"{room}={levels}", by_name)
        for call, callee in self._callees.items():
            if callee is function:
                given = isinstance(call.func, ast.Attribute) + len(call.args)
                is_next = given == len(positional(function)) and not has_star(call.args)
                argument = f"{room} - 1" if is_next and not by_name else f"{room}={room} - 1"
                yield from editing.add_argument(source, call, argument)

        guard = [f"if not {room}:", f"    return {handover}"]
        yield from editing.add_prologue(source, function, guard)

    def _shared_defaults(self, function: ast.FunctionDef) -> dict[ast.expr, ast.expr]:
        """A default is the function's own object, and is not evaluated again."""
        args = function.args
        places = {each: f"__defaults__[{index}]" for index, each in enumerate(args.defaults)}
        keywords = zip(self._keywords(function), args.kw_defaults, strict=True)
        places |= {each: f"__kwdefaults__[{name!r}]" for name, each in keywords if each}
        return {
            default: default if is_literal(default) else ast.Name(f"{function.name}.{place}")
            for default, place in places.items()
        }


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
