"""The functions that call themselves or each other, and what their calls cost."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from bundler.program.facts import Facts
from bundler.program.proofs.callees.tables import OF_ATOMS
from bundler.program.proofs.calls import Call
from bundler.program.proofs.graphs import cycles
from bundler.program.proofs.names import is_under
from bundler.program.text.nodes import Function, has_star, is_read, position, subtrees

_SHALLOW = re.compile(r"#[ \t]*cpkit:[ \t]*shallow\b", re.IGNORECASE)
_WITH_EFFECTS = ("builtins.input", "builtins.next", "builtins.print", "builtins.setattr")


class Cycle(NamedTuple):
    functions: list[Function]  # in source order; each can reach all the others
    calls: list[Call]  # among themselves
    is_deep: bool  # it may be, unless its author says otherwise
    is_guessed: bool  # it only cannot be ruled out, and may stand for several


def find_cycles(facts: Facts) -> list[Cycle]:
    if not facts.calls.may_recurse:
        return []
    calls = [call for call in facts.calls.all if not _is_trampolined(facts, call)]
    found = []
    run = facts.calls.reached_from([facts.source.tree])
    for group in groups(calls):
        if len(run) > 1 and group.isdisjoint(run) and not group.isdisjoint(facts.calls.implicit):
            continue  # such as a `__repr__` that was written for debugging
        inside = [call for call in calls if call.caller in group and call.callee in group]
        functions = sorted({call.callee for call in inside}, key=position)
        is_guessed = facts.calls.is_coarse and any(call.way == "hidden" for call in inside)
        is_deep = is_guessed or not any(_is_marked(facts, f) for f in functions)
        found.append(Cycle(functions, inside, is_deep, is_guessed))
    return sorted(found, key=lambda cycle: position(cycle.functions[0]))


def groups(calls: Iterable[Call]) -> list[set[ast.AST]]:
    """Group the functions that can reach themselves by these calls."""
    edges: dict[ast.AST, list[ast.AST]] = defaultdict(list)
    for call in calls:
        edges[call.caller].append(call.callee)
    return cycles(edges)


def needs_no_stack(facts: Facts, cycle: Cycle, level: tuple[int, int] | None) -> bool:
    """Tell whether CPython 3.11+ makes every call of a cycle without the machine's stack."""
    for _, call, callee, way in cycle.calls:
        if not (way == "direct" and isinstance(call, ast.Call)):
            return False
        is_plain = all(isinstance(each, Function) for each in facts.calls.values_of(call.func))
        unpacks = has_star(call.args) or not all(keyword.arg for keyword in call.keywords)
        if unpacks and not (is_plain and level and level >= (3, 12)):
            return False
        around = facts.scopes.scope_of[call].chain()
        if any(isinstance(scope.node, ast.GeneratorExp) for scope in around):
            return False
        if getattr(callee, "name", "") == "__call__":
            return False
    return True


def recurses_in_handler(facts: Facts, cycle: Cycle) -> bool:
    """Find `except KeyError: f(x)`, where each new error takes time for all those being handled."""
    handlers = subtrees(facts.nodes(ast.ExceptHandler))
    return any(call.node in handlers for call in cycle.calls)


def changes_nothing(facts: Facts, function: Function) -> bool:
    """Guess that a function only computes, and so never calls itself with its own arguments."""
    reached, own = facts.calls.reached_from([function]), {call.node for call in facts.calls.all}
    decorators = subtrees(d for each in reached for d in getattr(each, "decorator_list", ()))
    for node in subtrees(reached) - decorators - own:
        match node:
            case ast.Global() | ast.Nonlocal():
                return False
            case ast.Attribute() | ast.Subscript() if not is_read(node):
                return False
            case ast.Call(callee) if paths := facts.names.may_mean(callee):
                if paths[0] in _WITH_EFFECTS or not is_under(paths[0], "builtins", "math"):
                    return False
            case ast.Call(ast.Attribute(owner, name)):
                is_fresh = isinstance(facts.bindings.only_value(owner), ast.List)
                is_local = is_fresh and facts.scopes.use_of[owner].owner.node is function
                if not (is_local or name in OF_ATOMS or name in ("get", "items")):
                    return False
    return True


def _is_trampolined(facts: Facts, call: Call) -> bool:
    """Recognise `yield f(x)` under a decorator, which makes the call and sends its result."""
    is_decorated = bool(getattr(call.caller, "decorator_list", None))
    if not (is_decorated and isinstance(facts.parents[call.node], ast.Yield)):
        return False
    return call.way == "hidden" or any(facts.method_calls("send"))


def _is_marked(facts: Facts, function: Function) -> bool:
    """Find `# cpkit: shallow` on any line of a `def`, since a formatter may move it."""
    body = function.body if isinstance(function, ast.Lambda) else function.body[0]
    last = max(function.lineno, body.lineno - 1)
    return any(map(_SHALLOW.search, facts.source.lines[function.lineno - 1 : last]))
