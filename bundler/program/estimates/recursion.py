"""The functions that call themselves or each other, and whether they may go deep."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from bundler.program.estimates.halving import halves
from bundler.program.facts import Facts
from bundler.program.proofs.calls import CONTAINER_METHODS, cycles
from bundler.program.text.nodes import Definition, Function, has_star, position, subtrees

CACHES = ("functools.cache", "functools.lru_cache")
PLAIN_DECORATORS = ("builtins.staticmethod", "builtins.classmethod")
_SHALLOW = re.compile(r"#[ \t]*cpkit:[ \t]*shallow\b", re.IGNORECASE)


class Mention(NamedTuple):
    """The `g` of `g(x)` or `map(g, xs)` in a function; or a lambda that is handed on."""

    caller: Function
    node: ast.expr
    callee: Function


class Cycle(NamedTuple):
    functions: list[Function]  # in source order; each can reach all the others
    mentions: list[Mention]  # among themselves
    is_deep: bool  # a guess: False if each round halves some number, or its author says so


def find_cycles(facts: Facts) -> list[Cycle]:
    mentions = list(_mentions(facts))
    found = []
    for group in cycles(_graph(mentions)):
        inside = [each for each in mentions if each.caller in group and each.callee in group]
        steps = [
            m for m in inside if m.caller is not m.callee or not halves(facts, m.node, m.callee)
        ]
        steps = [each for each in steps if _is_run(facts, each.node)]
        is_deep = bool(cycles(_graph(steps))) and not any(_is_marked(facts, f) for f in group)
        found.append(Cycle(sorted(group, key=position), inside, is_deep))
    return sorted(found, key=lambda cycle: position(cycle.functions[0]))


def needs_no_stack(facts: Facts, cycle: Cycle) -> bool:
    """Tell whether CPython 3.11+ makes every call of a cycle without the machine's stack."""
    for function in cycle.functions:
        decorators = getattr(function, "decorator_list", ())
        is_wrapped = any(facts.names.means(each) not in PLAIN_DECORATORS for each in decorators)
        if (
            is_wrapped
            or is_generator(facts, function)
            or getattr(function, "name", "") == "__init__"
        ):
            return False
    for mention in cycle.mentions:
        call = facts.call_of(mention.node)
        if not call or has_star(call.args) or not all(keyword.arg for keyword in call.keywords):
            return False
        if any(isinstance(s.node, ast.GeneratorExp) for s in facts.scopes.scope_of[call].chain()):
            return False
    return True


def recurses_in_handler(facts: Facts, cycle: Cycle) -> bool:
    """Find `except KeyError: f(x)`, where each new error takes time for all those being handled."""
    handlers = subtrees(facts.nodes(ast.ExceptHandler))
    return any(mention.node in handlers for mention in cycle.mentions)


def is_generator(facts: Facts, function: Function) -> bool:
    pauses = facts.nodes(ast.Yield, ast.YieldFrom)
    is_async = isinstance(function, ast.AsyncFunctionDef)
    return is_async or any(facts.calls.runner[pause] is function for pause in pauses)


def own_class(facts: Facts, receiver: ast.expr) -> ast.ClassDef | None:
    """Return the class, if `receiver` is the `self` of one of its methods and is never assigned."""
    use = facts.scopes.use_of.get(receiver)
    if use is None or not isinstance(method := use.owner.node, Definition):
        return None
    owner = facts.scopes.scope_of[method].node
    first = [*method.args.posonlyargs, *method.args.args][:1]
    writes = [each.node for each in facts.scopes.uses_of(use.name, use.owner) if each.writes]
    return owner if isinstance(owner, ast.ClassDef) and writes == first else None


def _is_marked(facts: Facts, function: Function) -> bool:
    """Find `# cpkit: shallow` on any line of a `def`, since a formatter may move it."""
    body = function.body if isinstance(function, ast.Lambda) else function.body[0]
    last = max(function.lineno, body.lineno - 1)
    return any(map(_SHALLOW.search, facts.source.lines[function.lineno - 1 : last]))


def _is_run(facts: Facts, node: ast.expr) -> bool:
    """Tell `f(x)`, `map(f, xs)` and `key=f` from a function that is only stored or returned."""
    match facts.parents[node]:
        case ast.Call(function):
            return node is function or facts.names.is_builtin(function, "map", "filter")
        case ast.keyword("key"):
            return True
    return False


def _graph(mentions: list[Mention]) -> dict[Function, list[Function]]:
    edges = defaultdict(list)
    for mention in mentions:
        edges[mention.caller].append(mention.callee)
    return edges


def _mentions(facts: Facts) -> Iterator[Mention]:
    runner = facts.calls.runner
    for key, functions in facts.calls.named.items():
        for read in facts.bindings.reads[key]:
            call, caller = facts.call_of(read), runner[read]
            is_trampolined = call and isinstance(facts.parents[call], ast.Yield)
            is_owner = isinstance(facts.parents[read], ast.Attribute)  # of `f.cache_clear`
            if isinstance(caller, Function) and not is_trampolined and not is_owner:
                yield from (Mention(caller, read, each) for each in _meant(facts, read, functions))
    for node in facts.nodes(ast.Lambda):
        is_named = isinstance(facts.parents[node], ast.Assign)
        if isinstance(caller := runner[node], Function) and not is_named:
            yield Mention(caller, node, node)


def _meant(facts: Facts, read: ast.expr, functions: list[Function]) -> list[Function]:
    """Choose among the functions of one name, where a wrong choice would make up a cycle."""
    if isinstance(read, ast.Name):
        is_class = any(getattr(function, "name", "") == "__init__" for function in functions)
        return [] if is_class and not facts.call_of(read) else functions
    assert isinstance(read, ast.Attribute)
    if owner := own_class(facts, read.value):
        return [each for each in functions if facts.parents[each] is owner] or functions
    held = _classes_held(facts, read.value)
    if facts.call_of(read) and (methods := [f for f in functions if facts.parents[f] in held]):
        return methods
    is_sure = len(functions) == 1 and facts.call_of(read) and not _may_be_foreign(facts, read)
    return functions if is_sure else []


def _classes_held(facts: Facts, receiver: ast.expr) -> set[ast.ClassDef]:
    """Find `Node` for `self.left`, given `self.left = Node(x)` or `self.left = self`."""
    bindings = facts.bindings
    values = bindings.values[bindings.key(receiver)]
    made = {bindings.key(value.func) for value in values if isinstance(value, ast.Call)}
    classes = {each for each in facts.nodes(ast.ClassDef) if bindings.key(each) in made}
    return classes.union(filter(None, (own_class(facts, value) for value in values)))


def _may_be_foreign(facts: Facts, method: ast.Attribute) -> bool:
    """Tell `self.buffer.read` and `super().read` from `self.child.read`."""
    if method.attr in CONTAINER_METHODS or facts.names.may_mean(method):
        return True
    bindings, receiver = facts.bindings, method.value
    values = [receiver, *bindings.values[bindings.key(receiver)]]
    is_made_outside = any(isinstance(v, ast.Call) and facts.names.may_mean(v.func) for v in values)
    return is_made_outside or bool(bindings.values[bindings.key(method)])
