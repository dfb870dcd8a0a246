"""Recursion that can go deeper than the judge's Python allows."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence

from bundler.pack.facts import Facts
from bundler.pack.facts.bindings import Key
from bundler.pack.facts.calls import cycles
from bundler.pack.facts.values import rough_value
from bundler.pack.gate.concern import Concern
from bundler.pack.model import Target
from bundler.pack.text.nodes import Definition, position, subtrees

_CACHES = ("functools.cache", "functools.lru_cache")
_TRANSPARENT = (*_CACHES, "builtins.staticmethod", "builtins.classmethod")
_SCALING = (ast.FloorDiv, ast.RShift, ast.LShift, ast.Mult, ast.Div, ast.Mod)
_MASKING = (ast.BitXor, ast.BitOr, ast.BitAnd)
_HUGE_LIMIT = 300_000
_DEEP = "use a loop and a list as the stack, or @deep from cplib.recursion if memory allows"


def _is_set(modules: Sequence[Facts], *setters: str) -> bool:
    return any(_sets_for_good(facts, setters) for facts in modules)


def _sets_for_good(facts: Facts, setters: Sequence[str]) -> bool:
    """Find a call that its function does not undo again in a finally block, as @deep's does."""
    scope_of = facts.scopes.scope_of
    calls = facts.names.uses(*setters)
    cleanup = subtrees(statement for node in facts.nodes(ast.Try) for statement in node.finalbody)
    return bool({scope_of[c] for c in calls} - {scope_of[c] for c in calls if c in cleanup})


def huge_limits(facts: Facts, target: Target, modules: Sequence[Facts]) -> Iterator[Concern]:
    if target.runtime_name != "pypy":
        return
    for call in facts.names.calls("sys.setrecursionlimit"):
        limit = rough_value(facts.bindings, call.args[0]) if call.args else None
        if limit and limit > _HUGE_LIMIT:
            message = "PyPy sets aside over 1 KB for each level that this recursion limit allows"
            fix = "delete the call; if you do recurse deeply, use @deep from cplib.recursion"
            yield Concern("recursion-limit", call, message, fix)


def deep_recursion(facts: Facts, target: Target, modules: Sequence[Facts]) -> Iterator[Concern]:
    level = target.runtime.level
    is_cpython = target.runtime_name == "cpython"
    for function in _unbounded(facts):
        decorators = [d.func if isinstance(d, ast.Call) else d for d in function.decorator_list]
        if any(_may_cure(facts, decorator) for decorator in decorators):
            continue
        is_cached = any(facts.names.probably_means(decorator, *_CACHES) for decorator in decorators)
        # From 3.11 on, CPython needs no machine stack to call Python from Python.
        uses_stack = is_cached or not is_cpython or (level is not None and level < (3, 11))
        if is_cached and is_cpython and level and level >= (3, 12):
            message = (
                f"on Python 3.{level[1]} this cached function stops a few thousand "
                "calls deep at most, whatever the recursion limit"
            )
            fix = "use @deep above @memo, both from cplib.recursion, in place of the cache"
            yield Concern("cached-recursion", function, message, fix)
        elif not _is_set(modules, "sys.setrecursionlimit"):
            message = "this function recurses, and Python stops about 1,000 calls deep"
            yield Concern("deep-recursion", function, message, _DEEP)
        elif uses_stack and not _is_set(modules, "threading.stack_size", "resource.setrlimit"):
            message = "this function recurses, and a higher limit does not enlarge the stack"
            yield Concern("deep-recursion", function, message, _DEEP)


def _may_cure(facts: Facts, decorator: ast.expr) -> bool:
    """Trust a decorator of the user's own, unless its name says that it only remembers results."""
    _, name = facts.bindings.key(decorator) or (None, "")
    return not (facts.names.probably_means(decorator, *_TRANSPARENT) or "memo" in name.lower())


def _unbounded(facts: Facts) -> set[Definition]:
    """Return one function of each cycle of calls in which no call halves its argument."""
    scope_of = facts.scopes.scope_of
    calls: list[tuple[Definition, Definition, ast.Call]] = []
    for call in facts.nodes(ast.Call):
        callee = facts.calls.callee(call)
        caller = facts.calls.runner[call]
        is_trampolined = isinstance(facts.parents[call], ast.Yield)
        if callee and isinstance(caller, Definition) and not is_trampolined:
            calls.append((caller, callee, call))
    if not calls:
        return set()
    scaled, neighbours = _scaled(facts), _neighbours(facts)
    parity_tests = {scope_of[n].node for n in facts.nodes(ast.BinOp) if _is_parity(n)}
    graph: dict[Definition, list[Definition]] = defaultdict(list)
    powers = set()  # functions that step to an even number and then halve it
    for caller, callee, call in calls:
        if scaled.isdisjoint(call.args) or facts.bindings.key(call.args[0]) in neighbours:
            graph[caller].append(callee)
        elif caller is callee and caller in parity_tests:
            powers.add(caller)
    return {min(cycle, key=position) for cycle in cycles(graph)} - powers


def _is_parity(node: ast.BinOp) -> bool:
    match node:
        case ast.BinOp(_, ast.Mod(), ast.Constant(2)) | ast.BinOp(_, ast.BitAnd(), ast.Constant(1)):
            return True
    return False


def _neighbours(facts: Facts) -> set[Key | None]:
    """Find each `v` of `for v in graph[u]`, which goes deeper whatever other arguments do."""
    loops = (loop for loop in facts.nodes(ast.For) if isinstance(loop.iter, ast.Subscript))
    return {facts.bindings.key(node) for node in subtrees(loop.target for loop in loops)} - {None}


def _scaled(facts: Facts) -> set[ast.AST]:
    """Collect the expressions that halve, double or set a bit, directly or through a variable."""
    seeds = [
        getattr(node, "target", node)
        for node in facts.nodes_named("BinOp", "AugAssign")
        if isinstance(node.op, _SCALING + _MASKING)
    ]
    found = facts.bindings.derived(seeds, ast.BinOp | ast.Slice)
    return found | {facts.parents[node] for node in found if isinstance(node, ast.Slice)}
