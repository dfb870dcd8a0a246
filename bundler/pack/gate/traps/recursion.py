"""Recursion that can go deeper than the judge's Python allows."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bundler.pack.facts.loops import constant_value
from bundler.pack.gate.program import Definition, Finding, Program, Variable, spell, subtrees
from bundler.pack.model import Target

_CACHES = ("functools.cache", "functools.lru_cache")
_TRANSPARENT = (*_CACHES, "builtins.staticmethod", "builtins.classmethod")
_SCALING = (ast.FloorDiv, ast.RShift, ast.LShift, ast.Mult, ast.Div, ast.Mod)
_MASKING = (ast.BitXor, ast.BitOr, ast.BitAnd)
_HUGE_LIMIT = 300_000
_DEEP = "use a loop and a list as the stack, or @deep from cplib.recursion if memory allows"


class Room(NamedTuple):
    """What the submission as a whole does to make room for recursion."""

    high_limit: bool
    big_stack: bool


def find_room(programs: Sequence[Program], target: Target) -> Room:
    def uses(*names: str) -> bool:
        return bool(target.stack_size) or any(_sets_for_good(p, names) for p in programs)

    return Room(uses("sys.setrecursionlimit"), uses("threading.stack_size", "resource.setrlimit"))


def _sets_for_good(program: Program, setters: Sequence[str]) -> bool:
    """Find a call that its function does not undo again in a finally block, as @deep's does."""
    scope_of = program.scopes.scope_of
    calls = program.references(*setters)
    cleanup = subtrees(statement for node in program.nodes(ast.Try) for statement in node.finalbody)
    return bool({scope_of[c] for c in calls} - {scope_of[c] for c in calls if c in cleanup})


def huge_limits(program: Program) -> Iterator[Finding]:
    for call in program.calls("sys.setrecursionlimit"):
        limit = constant_value(program, call.args[0]) if call.args else None
        if limit and limit > _HUGE_LIMIT:
            message = "PyPy sets aside over 1 KB for each level that this recursion limit allows"
            fix = "delete the call; if you do recurse deeply, use @deep from cplib.recursion"
            yield Finding("recursion-limit", call, message, fix)


def deep_recursion(program: Program, target: Target, room: Room) -> Iterator[Finding]:
    level = target.runtime.level
    is_cpython = target.runtime_name == "cpython"
    for function in _unbounded(program):
        decorators = [d.func if isinstance(d, ast.Call) else d for d in function.decorator_list]
        if any(_may_cure(program, decorator) for decorator in decorators):
            continue
        is_cached = any(program.means(decorator, *_CACHES) for decorator in decorators)
        # From 3.11 on, CPython needs no machine stack to call Python from Python.
        uses_stack = is_cached or not is_cpython or (level is not None and level < (3, 11))
        if is_cached and is_cpython and level and level >= (3, 12):
            message = (
                f"on Python {spell(level)} this cached function stops a few thousand "
                "calls deep at most, whatever the recursion limit"
            )
            fix = "use @deep above @memo, both from cplib.recursion, in place of the cache"
            yield Finding("cached-recursion", function, message, fix)
        elif not room.high_limit:
            message = "this function recurses, and Python stops about 1,000 calls deep"
            yield Finding("deep-recursion", function, message, _DEEP)
        elif uses_stack and not room.big_stack:
            message = "this function recurses, and a higher limit does not enlarge the stack"
            yield Finding("deep-recursion", function, message, _DEEP)


def _may_cure(program: Program, decorator: ast.expr) -> bool:
    """Trust a decorator of the user's own, unless its name says that it only remembers results."""
    _, name = program.variable(decorator) or (None, "")
    return not (program.means(decorator, *_TRANSPARENT) or "memo" in name.lower())


def _unbounded(program: Program) -> set[Definition]:
    """Return one function of each cycle of calls in which no call halves its argument."""
    scope_of = program.scopes.scope_of
    calls: list[tuple[Definition, Definition, ast.Call]] = []
    for call in program.nodes(ast.Call):
        callee = _callee(program, call)
        caller = next(s.node for s in scope_of[call].chain() if s.kind != "comprehension")
        is_trampolined = isinstance(program.parents[call], ast.Yield)
        if callee and isinstance(caller, Definition) and not is_trampolined:
            calls.append((caller, callee, call))
    if not calls:
        return set()
    scaled, neighbours = _scaled(program), _neighbours(program)
    parity_tests = {scope_of[n].node for n in program.nodes(ast.BinOp) if _is_parity(n)}
    graph: dict[Definition, list[Definition]] = defaultdict(list)
    powers = set()  # functions that step to an even number and then halve it
    for caller, callee, call in calls:
        if scaled.isdisjoint(call.args) or program.variable(call.args[0]) in neighbours:
            graph[caller].append(callee)
        elif caller is callee and caller in parity_tests:
            powers.add(caller)
    return _cycle_entries(graph) - powers


def _is_parity(node: ast.BinOp) -> bool:
    match node:
        case ast.BinOp(_, ast.Mod(), ast.Constant(2)) | ast.BinOp(_, ast.BitAnd(), ast.Constant(1)):
            return True
    return False


def _neighbours(program: Program) -> set[Variable | None]:
    """Find each `v` of `for v in graph[u]`, which goes deeper whatever other arguments do."""
    loops = (loop for loop in program.nodes(ast.For) if isinstance(loop.iter, ast.Subscript))
    return {program.variable(node) for node in subtrees(loop.target for loop in loops)} - {None}


def _callee(program: Program, call: ast.Call) -> Definition | None:
    match call.func:
        case ast.Name() | ast.Attribute(ast.Name("self" | "cls")):
            return program.functions.get(program.variable(call.func))
    return None


def _scaled(program: Program) -> set[ast.AST]:
    """Collect the expressions that halve, double or set a bit, directly or through a variable."""
    seeds = [
        getattr(node, "target", node)
        for node in program.nodes_named("BinOp", "AugAssign")
        if isinstance(node.op, _SCALING + _MASKING)
    ]
    found = program.derived(seeds, ast.BinOp | ast.Slice)
    return found | {program.parents[node] for node in found if isinstance(node, ast.Slice)}


def _cycle_entries(calls: Mapping[Definition, Sequence[Definition]]) -> set[Definition]:
    """Find the functions that a depth-first search meets again while it is still inside them."""
    entries: set[Definition] = set()
    is_open: dict[Definition | None, bool] = {}
    stack: list[tuple[Definition | None, Iterator[Definition]]] = [(None, iter(list(calls)))]
    while stack:
        caller, callees = stack[-1]
        callee = next(callees, None)
        if callee is None:
            stack.pop()
            is_open[caller] = False
        elif callee not in is_open:
            is_open[callee] = True
            stack.append((callee, iter(calls.get(callee, ()))))
        elif is_open[callee]:
            entries.add(callee)
    return entries
