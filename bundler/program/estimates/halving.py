"""Recursive calls that plainly go only logarithmically deep. This is a guess."""

import ast
from collections.abc import Iterator

from bundler.program.facts import Facts
from bundler.program.text.nodes import Function, parameters, subtrees

_REDUCING = (ast.FloorDiv, ast.RShift, ast.Mod)


def halves(facts: Facts, callee: ast.expr, function: Function) -> bool:
    """Judge a function's call of itself: `f(n // 2)`, `f(lo, middle)` and `f(b, a % b)` halve."""
    call = facts.call_of(callee)
    if call is None:
        return False
    names = [parameter.arg for parameter in parameters(function)]
    is_method = facts.calls.is_method(function)
    given = dict(zip(names[is_method:], call.args, strict=False))
    given |= {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
    loops = (outer for outer in facts.scopes.ancestors(call) if outer in facts.calls.looped)
    targets = subtrees(
        parent.target for outer in loops if isinstance(parent := facts.parents[outer], ast.For)
    )
    if not _names(*targets).isdisjoint(getattr(value, "id", "") for value in given.values()):
        return False  # it follows the edges of a graph, whatever else it does
    tested = _names(*_tests(function)) or set(names)
    changes = [
        (name, change)
        for name, value in given.items()
        if name in tested
        for change in _changes(facts, value, names)
    ]
    if any(_bisects(facts, value, call) for value in given.values()):
        return not any(_counts(change, name) for name, change in changes)
    return bool(changes) and all(
        _scales(facts, function, change, name) or _makes_even(function, call, change, name)
        for name, change in changes
    )


def _changes(facts: Facts, argument: ast.expr, names: list[str]) -> Iterator[ast.expr]:
    """Yield an argument that is no plain parameter, and what is assigned to a parameter in it."""
    if getattr(argument, "id", "") not in names:
        yield argument
    parameter = argument
    while isinstance(parameter, ast.BinOp):
        parameter = parameter.right if isinstance(parameter.left, ast.Constant) else parameter.left
    if not isinstance(parameter, ast.Name) or parameter.id not in names:
        return
    use = facts.scopes.use_of[parameter]
    for other in facts.scopes.uses_of(use.name, use.owner):
        if other.writes and not isinstance(other.node, ast.arg):
            match facts.parents[other.node]:
                case ast.AugAssign(_, operator, value):
                    yield ast.BinOp(parameter, operator, value)
                case ast.Assign(_, value):
                    yield value
                case _:
                    yield parameter


def _counts(value: ast.expr, name: str) -> bool:
    """Recognise the `i + 1` of `f(i + 1, ...)`."""
    match value:
        case ast.BinOp(ast.Name(counter), ast.Add() | ast.Sub(), ast.Constant()):
            return counter == name
    return False


def _names(*roots: ast.AST) -> set[str]:
    return {node.id for node in subtrees(roots) if isinstance(node, ast.Name)}


def _tests(function: Function) -> Iterator[ast.expr]:
    for node in ast.walk(function):
        if isinstance(node, ast.If | ast.IfExp | ast.While):
            yield node.test
        elif isinstance(node, ast.BoolOp):
            yield from node.values[:-1]


def _core(facts: Facts, node: ast.expr) -> ast.expr:
    """Look through `+ 1`, `| 1`, and a variable that is assigned once."""
    for _ in range(4):
        match node:
            case ast.BinOp(left, ast.Add() | ast.Sub() | ast.BitOr(), ast.Constant()):
                node = left
            case ast.Name():
                node = facts.bindings.only_value(node) or node
    return node


def _bisects(facts: Facts, value: ast.expr, call: ast.Call) -> bool:
    """Recognise `f(lo, middle)` and `f(items[:middle])`."""
    match _core(facts, value):
        case ast.Subscript(_, ast.Slice(lower, upper)):
            return any(bound and _halved(_core(facts, bound)) for bound in (lower, upper))
        case ast.BinOp(_, ast.Add(), half) | half if whole := _halved(half):
            passed = {getattr(argument, "id", "") for argument in call.args}
            is_of_ends = not any(isinstance(part, ast.Subscript) for part in ast.walk(whole))
            return is_of_ends and len(_names(whole)) > 1 and not passed.isdisjoint(_names(whole))
    return False


def _halved(node: ast.AST) -> ast.expr | None:
    match node:
        case ast.BinOp(whole, ast.FloorDiv() | ast.RShift(), ast.Constant()):
            return whole
    return None


def _scales(facts: Facts, function: Function, value: ast.expr, name: str) -> bool:
    if ast.unparse(value) in (f"{name} & {name} - 1", f"{name} - ({name} & -{name})"):
        return True  # it drops a bit
    match facts.bindings.resolved(value):
        case ast.BinOp(ast.Name(dividend), ast.Mod(), divisor):  # as in Euclid's algorithm
            is_parameter = any(parameter.arg == dividend for parameter in parameters(function))
            return is_parameter and name in (dividend, getattr(divisor, "id", ""))
    match _core(facts, value):
        case ast.BinOp(left, ast.FloorDiv() | ast.RShift() | ast.Div()):
            return getattr(_core(facts, left), "id", "") == name
        case ast.BinOp(ast.Name(grown), ast.Mult() | ast.LShift(), ast.Constant()) | ast.BinOp(
            ast.Constant(), ast.Mult(), ast.Name(grown)
        ):
            return grown == name and not _is_also_reduced(function, name)
    return False


def _is_also_reduced(function: Function, name: str) -> bool:
    """A number that goes both up and down, as in Collatz's sequence, can go on for long."""
    for node in ast.walk(function):
        match node:
            case ast.BinOp(number, operator) | ast.AugAssign(number, operator):
                if isinstance(operator, _REDUCING) and name in _names(number):
                    return True
    return False


def _makes_even(function: Function, call: ast.Call, value: ast.expr, name: str) -> bool:
    """Recognise the `f(n - 1)` of a power, which only odd numbers reach."""
    if ast.unparse(value) != f"{name} - 1":
        return False
    odd = (f"{name} % 2", f"{name} & 1", f"{name} % 2 == 1", f"{name} & 1 == 1", f"{name} % 2 != 0")
    even = (f"{name} % 2 == 0", f"{name} & 1 == 0", f"not {name} % 2", f"not {name} & 1")
    for node in ast.walk(function):
        if isinstance(node, ast.If | ast.IfExp) and (test := ast.unparse(node.test)) in odd + even:
            body = node.body if isinstance(node, ast.If) else [node.body]
            if test in odd and call in subtrees(body):
                return True
            leaves = isinstance(body[-1], ast.Return) or call in subtrees([node])
            if test in even and leaves and call not in subtrees(body):
                return True
    return False
