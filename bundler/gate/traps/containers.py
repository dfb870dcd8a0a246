"""Dicts, strings and lists used in ways that take quadratic time."""

import ast
from collections.abc import Iterator, Sequence
from itertools import islice

from bundler.gate.concern import Concern
from bundler.program.estimates.input_flow import Shape
from bundler.program.facts import Facts
from bundler.program.proofs.bindings import Key
from bundler.program.request import Target
from bundler.program.text.nodes import has_star, subtrees

_MAPPINGS = ("dict", "defaultdict", "Counter", "OrderedDict")
_HASHING = (
    "builtins.set", "builtins.frozenset", "builtins.dict.fromkeys", "collections.Counter",
)  # fmt: skip


def hash_keys(facts: Facts, target: Target, modules: Sequence[Facts]) -> Iterator[Concern]:
    if not target.judge.hacks:
        return
    inputs = facts.estimated.inputs
    message = "input integers become dict or set keys: a crafted test makes that quadratic"
    fix = "use SafeDict, SafeSet or SafeCounter from cplib.safe_hash, or str(x) as the key"
    # An integer that also indexes a list is too small to craft collisions with.
    small = {
        _core(facts, node.slice)
        for node in facts.nodes(ast.Subscript)
        if facts.estimated.kinds.of(node.value) == "list"
    }
    reported: set[object] = set()
    for table, key in sorted(_insertions(facts), key=lambda pair: pair[1].lineno):
        identity = facts.bindings.key(table) or table
        if identity in reported or not (
            inputs.holds(key, Shape.INT) and facts.estimated.loops.around(key)
        ):
            continue
        if (_core(facts, key) or key) not in small and not _adds_edge(facts, key):
            reported.add(identity)
            yield Concern("hash-keys", key, message, fix)
    for keys in _bulk_insertions(facts):
        if inputs.holds(keys, Shape.INTS) and not _is_written_out(keys):
            yield Concern("hash-keys", keys, message, fix)


def _insertions(facts: Facts) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Pair dicts and sets with the keys that are put into them."""
    for node in facts.nodes(ast.Subscript):
        kind = facts.estimated.kinds.of(node.value)
        if kind == "defaultdict" or (kind in _MAPPINGS and isinstance(node.ctx, ast.Store)):
            yield node.value, node.slice
    for table, call in facts.method_calls("add", "setdefault"):
        if call.args and facts.estimated.kinds.of(table) in ("set", *_MAPPINGS):
            yield table, call.args[0]
    yield from ((node, node.elt) for node in facts.nodes(ast.SetComp))
    yield from ((node, node.key) for node in facts.nodes(ast.DictComp))


def _bulk_insertions(facts: Facts) -> Iterator[ast.expr]:
    """Yield the collections whose items all become keys."""
    calls = list(facts.names.calls(*_HASHING))
    for table, call in facts.method_calls("update"):
        if facts.estimated.kinds.of(table) in ("set", "Counter"):
            calls.append(call)
    for call in facts.names.calls("builtins.dict"):
        match call.args:
            case [ast.Call(ast.Name("zip")) as pairs]:
                calls.append(pairs)
    yield from (call.args[0] for call in calls if call.args)
    for literal in facts.nodes(ast.Set):
        yield from (item.value for item in literal.elts if isinstance(item, ast.Starred))


def _is_written_out(values: ast.expr) -> bool:
    items = values.elts if isinstance(values, ast.List | ast.Tuple) else None
    return items is not None and not has_star(items)


def _adds_edge(facts: Facts, key: ast.expr) -> bool:
    """Recognise `graph[u].append(v)`, where the keys are vertices, and so small."""
    match list(islice(facts.scopes.ancestors(key), 3)):
        case [ast.Subscript(), ast.Attribute(attr="append" | "add"), ast.Call(args=[end])]:
            return facts.estimated.inputs.holds(end, Shape.INT) or facts.estimated.inputs.holds(
                end, Shape.INTS
            )
    return False


def _core(facts: Facts, key: ast.expr) -> Key | None:
    return facts.bindings.key(key.left if isinstance(key, ast.BinOp) else key)


def string_growth(facts: Facts, target: Target, modules: Sequence[Facts]) -> Iterator[Concern]:
    if target.runtime_name != "pypy":
        return
    growths: list[tuple[ast.AugAssign | ast.Assign, ast.expr]] = [
        (node, node.target) for node in facts.nodes(ast.AugAssign) if isinstance(node.op, ast.Add)
    ]
    growths += [(n, n.targets[0]) for n in facts.nodes(ast.Assign) if _adds_to_itself(facts, n)]
    restarts = _restarts(facts)
    reported = set()
    for node, grown in sorted(growths, key=lambda pair: pair[0].lineno):
        variable, loop = facts.bindings.key(grown), facts.estimated.loops.around(node)
        if not variable or variable in reported or facts.estimated.kinds.of(grown) != "str":
            continue
        adds_number = facts.estimated.kinds.of(node.value) in ("int", "float")
        if loop and (variable, loop) not in restarts and not adds_number:
            reported.add(variable)
            message = (
                f"on PyPy each addition to '{variable[1]}' copies it, so the loop is quadratic"
            )
            fix = 'append the pieces to a list, and "".join it after the loop'
            yield Concern("string-concat", node, message, fix)


def _adds_to_itself(facts: Facts, node: ast.AST) -> bool:
    if not isinstance(node, ast.Assign):
        return False
    value, terms = node.value, []
    while isinstance(value, ast.BinOp) and isinstance(value.op, ast.Add):
        terms += [value.left, value.right]
        value = value.left
    variable = facts.bindings.key(node.targets[0])
    return variable is not None and variable in map(facts.bindings.key, terms)


def _restarts(facts: Facts) -> set[tuple[Key | None, ast.AST | None]]:
    """Pair variables with the loops that give them a fresh value, and so keep them short."""
    return {
        (facts.bindings.key(name), facts.estimated.loops.around(name))
        for name in facts.nodes_named("Name", "Attribute")
        if isinstance(name.ctx, ast.Store)
        and not isinstance(facts.parents[name], ast.AugAssign)
        and not _adds_to_itself(facts, facts.parents[name])
    }


def front_pops(facts: Facts, target: Target, modules: Sequence[Facts]) -> Iterator[Concern]:
    restarts = None
    for values, call in facts.method_calls("pop"):
        match call.args:
            case [ast.Constant(0)] if _is_list(facts, values):
                restarts = restarts or _restarts(facts)
                key, loop = facts.bindings.key(values), facts.estimated.loops.around(call)
                is_made_here = (
                    key and key[0] is facts.scopes.scope_of[call] and facts.bindings.values[key]
                )
                if not (loop or is_made_here):
                    loop = facts.estimated.loops.around_calls_of(facts.calls.runner[call])
                if loop and (key, loop) not in restarts:
                    message = "pop(0) moves every other item, so the loop is quadratic"
                    fix = "use collections.deque and popleft()"
                    yield Concern("pop-front", call, message, fix)


def _is_list(facts: Facts, values: ast.expr) -> bool:
    has_own_pop = (None, "pop") in facts.bindings.functions
    kind = facts.estimated.kinds.of(values)
    # Tuning leaves `pop(0)` in place, and turns a long list into a subclass of deque.
    classes = facts.nodes(ast.ClassDef)
    deques = {
        c.name
        for c in classes
        if any(facts.names.probably_means(b, "collections.deque") for b in c.bases)
    }
    made = subtrees(facts.bindings.values[facts.bindings.key(values)])
    if any(isinstance(node, ast.Name) and node.id in deques for node in made):
        return False
    return kind == "list" or (kind is None and not has_own_pop)
