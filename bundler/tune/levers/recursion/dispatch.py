"""Twins for calls whose callee only the run can tell: `child.size()`, a decorator, a table.

Such a call cannot be given one more argument, so the levels are counted in a global, and a twin
asks each callee for its own twin.
"""

import ast
from collections.abc import Iterator

from bundler.program.estimates.recursion import Cycle, groups
from bundler.program.facts import Facts
from bundler.program.text.edits import statement_span
from bundler.program.text.source import Edit
from bundler.tune.lever import Rewrite
from bundler.tune.levers.recursion import caches, editing
from bundler.tune.levers.recursion.spelling import Words
from bundler.tune.levers.recursion.twins import Twins
from bundler.tune.levers.recursion.unsupported import Unsupported

_FRAMES_FOR_OBJECT = 3  # calling one passes through C


class DispatchedTwins(Twins):
    def __init__(self, rewrite: Rewrite, cycle: Cycle, words: Words) -> None:
        super().__init__(rewrite, cycle, words)
        # Counting takes time, so a function is spared it if every round passes through another.
        self._uncounted: set[ast.AST] = set()
        for function in sorted(self._functions, key=lambda each: len(each.decorator_list)):
            spared = {*self._uncounted, function}
            among = (call for call in cycle.calls if {call.caller, call.callee} <= spared)
            if not (caches.is_cached(self._facts, function) or groups(among)):
                self._uncounted = spared
        self.frames_a_level *= 1 + len(self._uncounted)
        for function in (each for each in self._functions if each.name == "__call__"):
            if function.decorator_list:
                raise Unsupported(function, "decorates __call__", "do without that")
            self.frames_a_level += _FRAMES_FOR_OBJECT
        for call in (each for each in cycle.calls if each.way == "cached"):
            if not caches.is_cached(self._facts, call.callee):
                advice = "put @lru_cache(None) directly above its def"
                raise Unsupported(call.node, "calls it through a cache", advice)
            words.helper("through_cache")
        self.frames_a_level += any(call.way == "cached" for call in cycle.calls)

    def _edits_of(self, function: ast.FunctionDef, levels: str | None) -> Iterator[Edit]:
        source, words = self._facts.source, self._words
        twin, indent = words.beside(function, "deep"), editing.own_indent(source, function)
        parameters = self._parameters(function, {})
        code = self._twin(function, parameters, words.helper("twin_of"))
        top, start = statement_span(source, function)[0], source.span(function)[0]
        text = "".join(f"{line}\n{indent}" for line in code.lines)
        yield Edit(top, top, text, [*code.origins, source.place(function)])
        yield Edit(start, start, f"@{words.helper('with_twin')}({twin})\n{indent}")
        if levels and function in self._uncounted:
            return
        if self._facts.calls.is_method(function):
            twin = f"{_class_name(self._facts, function)}.{twin}"
        handover = f"{words.helper('run_deep')}({twin}({', '.join(self._passed_on(function))}))"
        if levels is None:
            yield from self._starting_again(function, handover)
            return
        left, cost = words.helper("frames_left"), self.frames_a_level
        guard = [f"global {left}", f"if {left} <= 0:", f"    return {handover}"]
        guard.append(f"{left} -= {cost}")
        yield from editing.add_try(source, function, guard, [f"finally: {left} += {cost}"])


def _class_name(facts: Facts, method: ast.FunctionDef) -> str:
    """Return a name by which a method is sure to find its class."""
    use = facts.scopes.use_of[facts.scopes.scope_of[method].node]
    writes = sum(each.writes for each in facts.scopes.uses_of(use.name, use.owner))
    if writes > 1 or facts.scopes.scope_of[method.body[0]].owner(use.name) is not use.owner:
        advice = "define the class at the top level, under a name of its own"
        raise Unsupported(use.node, "defines a class that its methods cannot name", advice)
    return use.name
