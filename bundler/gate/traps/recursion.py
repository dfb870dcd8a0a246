"""Recursion that is not rewritten, and that can go deeper than the judge's Python allows."""

import ast
from collections.abc import Iterator, Mapping, Sequence

from bundler.base.diagnostics import Place
from bundler.gate.concern import Concern
from bundler.program.estimates.recursion import (
    CACHES,
    PLAIN_DECORATORS,
    find_cycles,
    needs_no_stack,
)
from bundler.program.facts import Facts
from bundler.program.request import Target
from bundler.program.text.nodes import subtrees
from bundler.program.tree import Obstacle

_HUGE_LIMIT = 300_000
_NOT_TUNED = Obstacle(None, "is built without the recursion lever", "build it with that lever on")


def huge_limits(facts: Facts, target: Target, modules: Sequence[Facts]) -> Iterator[Concern]:
    if target.runtime_name != "pypy":
        return
    for call in facts.names.calls("sys.setrecursionlimit"):
        limit = facts.numbers.of(call.args[0]) if call.args else None
        if limit and limit > _HUGE_LIMIT:
            message = "PyPy sets aside over 1 KB for each level that this recursion limit allows"
            fix = "delete the call: the bundle makes room for recursion, and warns where it cannot"
            yield Concern("recursion-limit", call, message, fix)


def deep_recursion(
    facts: Facts,
    target: Target,
    modules: Sequence[Facts],
    outcomes: Mapping[Place, Obstacle | None],
) -> Iterator[Concern]:
    level = target.runtime.level
    is_cpython = target.runtime_name == "cpython"
    has_limit = target.stack_size or _is_set(modules, "sys.setrecursionlimit")
    has_stack = target.stack_size or _is_set(modules, "threading.stack_size", "resource.setrlimit")
    for cycle in find_cycles(facts):
        function = cycle.functions[0]
        place = facts.source.place(function)
        obstacle = place and outcomes.get(place, _NOT_TUNED)
        decorators = [
            getattr(decorator, "func", decorator)
            for each in cycle.functions
            for decorator in getattr(each, "decorator_list", ())
        ]
        if not (cycle.is_deep and obstacle) or any(_may_cure(facts, each) for each in decorators):
            continue
        why = f"it is not rewritten, because {obstacle}"
        is_cached = any(facts.names.probably_means(decorator, *CACHES) for decorator in decorators)
        is_stackless = is_cpython and (level or (3, 11)) >= (3, 11) and needs_no_stack(facts, cycle)
        if is_cached and is_cpython and level and level >= (3, 12):
            message = f"this function's cache stops it a few thousand calls deep; {why}"
            yield Concern("cached-recursion", function, message, obstacle.advice)
        elif not has_limit:
            message = f"this function recurses, and Python stops about 1,000 calls deep; {why}"
            yield Concern("deep-recursion", function, message, obstacle.advice)
        elif not (has_stack or is_stackless):
            message = (
                f"this function recurses, and a higher limit does not enlarge the stack; {why}"
            )
            yield Concern("deep-recursion", function, message, obstacle.advice)


def _is_set(modules: Sequence[Facts], *setters: str) -> bool:
    return any(_sets_for_good(facts, setters) for facts in modules)


def _sets_for_good(facts: Facts, setters: Sequence[str]) -> bool:
    """Find a call that its function does not undo again in a finally block."""
    scope_of = facts.scopes.scope_of
    calls = facts.names.uses(*setters)
    cleanup = subtrees(statement for node in facts.nodes(ast.Try) for statement in node.finalbody)
    return bool({scope_of[c] for c in calls} - {scope_of[c] for c in calls if c in cleanup})


def _may_cure(facts: Facts, decorator: ast.expr) -> bool:
    """Trust a decorator of the user's own, unless its name says that it only remembers results."""
    _, name = facts.bindings.key(decorator) or (None, "")
    is_known = facts.names.probably_means(decorator, *CACHES, *PLAIN_DECORATORS)
    return not (is_known or "memo" in name.lower())
