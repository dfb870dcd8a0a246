"""Code that passes the samples and then fails on a large or a crafted input."""

import ast
from collections.abc import Iterator
from itertools import islice

from bundler.pack.facts.inputs import Inputs, Shape
from bundler.pack.facts.loops import Loops
from bundler.pack.gate.program import Finding, Program, Variable

_MAPPINGS = ("dict", "defaultdict", "Counter", "OrderedDict")
_HASHING = (
    "builtins.set", "builtins.frozenset", "builtins.dict.fromkeys", "collections.Counter",
)  # fmt: skip


def hash_keys(program: Program, inputs: Inputs, loops: Loops) -> Iterator[Finding]:
    message = "input integers become dict or set keys: a crafted test makes that quadratic"
    fix = "use SafeDict, SafeSet or SafeCounter from cplib.safe_hash, or str(x) as the key"
    # An integer that also indexes a list is too small to craft collisions with.
    small = {
        _core(program, node.slice)
        for node in program.nodes(ast.Subscript)
        if program.kind(node.value) == "list"
    }
    reported: set[object] = set()
    for table, key in sorted(_insertions(program), key=lambda pair: pair[1].lineno):
        identity = program.variable(table) or table
        if identity in reported or not (inputs.holds(key, Shape.INT) and loops.around(key)):
            continue
        if (_core(program, key) or key) not in small and not _adds_edge(program, inputs, key):
            reported.add(identity)
            yield Finding("hash-keys", key, message, fix)
    for keys in _bulk_insertions(program):
        if inputs.holds(keys, Shape.INTS) and not _is_written_out(keys):
            yield Finding("hash-keys", keys, message, fix)


def _insertions(program: Program) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Pair dicts and sets with the keys that are put into them."""
    for node in program.nodes(ast.Subscript):
        kind = program.kind(node.value)
        if kind == "defaultdict" or (kind in _MAPPINGS and isinstance(node.ctx, ast.Store)):
            yield node.value, node.slice
    for table, call in program.method_calls("add", "setdefault"):
        if call.args and program.kind(table) in ("set", *_MAPPINGS):
            yield table, call.args[0]
    yield from ((node, node.elt) for node in program.nodes(ast.SetComp))
    yield from ((node, node.key) for node in program.nodes(ast.DictComp))


def _bulk_insertions(program: Program) -> Iterator[ast.expr]:
    """Yield the collections whose items all become keys."""
    calls = list(program.calls(*_HASHING))
    for table, call in program.method_calls("update"):
        if program.kind(table) in ("set", "Counter"):
            calls.append(call)
    for call in program.calls("builtins.dict"):
        match call.args:
            case [ast.Call(ast.Name("zip")) as pairs]:
                calls.append(pairs)
    yield from (call.args[0] for call in calls if call.args)
    for literal in program.nodes(ast.Set):
        yield from (item.value for item in literal.elts if isinstance(item, ast.Starred))


def _is_written_out(values: ast.expr) -> bool:
    items = values.elts if isinstance(values, ast.List | ast.Tuple) else None
    return items is not None and not any(isinstance(item, ast.Starred) for item in items)


def _adds_edge(program: Program, inputs: Inputs, key: ast.expr) -> bool:
    """Recognise `graph[u].append(v)`, where the keys are vertices, and so small."""
    match list(islice(program.scopes.ancestors(key), 3)):
        case [ast.Subscript(), ast.Attribute(attr="append" | "add"), ast.Call(args=[end])]:
            return inputs.holds(end, Shape.INT) or inputs.holds(end, Shape.INTS)
    return False


def _core(program: Program, key: ast.expr) -> Variable | None:
    return program.variable(key.left if isinstance(key, ast.BinOp) else key)


def string_growth(program: Program, loops: Loops) -> Iterator[Finding]:
    growths: list[tuple[ast.AugAssign | ast.Assign, ast.expr]] = [
        (node, node.target) for node in program.nodes(ast.AugAssign) if isinstance(node.op, ast.Add)
    ]
    growths += [(n, n.targets[0]) for n in program.nodes(ast.Assign) if _adds_to_itself(program, n)]
    restarts = _restarts(program, loops)
    reported = set()
    for node, target in sorted(growths, key=lambda pair: pair[0].lineno):
        variable, loop = program.variable(target), loops.around(node)
        if not variable or variable in reported or program.kind(target) != "str":
            continue
        adds_number = program.kind(node.value) in ("int", "float")
        if loop and (variable, loop) not in restarts and not adds_number:
            reported.add(variable)
            message = (
                f"on PyPy each addition to '{variable[1]}' copies it, so the loop is quadratic"
            )
            fix = 'append the pieces to a list, and "".join it after the loop'
            yield Finding("string-concat", node, message, fix)


def _adds_to_itself(program: Program, node: ast.AST) -> bool:
    if not isinstance(node, ast.Assign):
        return False
    value, terms = node.value, []
    while isinstance(value, ast.BinOp) and isinstance(value.op, ast.Add):
        terms += [value.left, value.right]
        value = value.left
    variable = program.variable(node.targets[0])
    return variable is not None and variable in map(program.variable, terms)


def _restarts(program: Program, loops: Loops) -> set[tuple[Variable | None, ast.AST | None]]:
    """Pair variables with the loops that give them a fresh value, and so keep them short."""
    return {
        (program.variable(name), loops.around(name))
        for name in program.nodes_named("Name", "Attribute")
        if isinstance(name.ctx, ast.Store)
        and not isinstance(program.parents[name], ast.AugAssign)
        and not _adds_to_itself(program, program.parents[name])
    }


def front_pops(program: Program, loops: Loops) -> Iterator[Finding]:
    restarts = None
    for values, call in program.method_calls("pop"):
        match call.args:
            case [ast.Constant(0)] if loop := loops.around(call):
                restarts = restarts or _restarts(program, loops)
                if _is_list(program, values) and (program.variable(values), loop) not in restarts:
                    message = "pop(0) moves every other item, so the loop is quadratic"
                    fix = "use collections.deque and popleft()"
                    yield Finding("pop-front", call, message, fix)


def _is_list(program: Program, values: ast.expr) -> bool:
    has_own_pop = (None, "pop") in program.functions
    kind = program.kind(values)
    return kind == "list" or (kind is None and not has_own_pop)
