"""`float("inf")` in a table of ints. Beside a float, PyPy keeps only ints of 32 bits unboxed."""

import ast
from collections.abc import Iterator, Sequence

from bundler.gate.concern import Concern
from bundler.program.facts import Facts
from bundler.program.request import Target

_SMALL = 10**4  # a step with which a table's values stay within 32 bits
_FLOAT_FUNCTIONS = ("math.sqrt", "math.hypot", "math.log", "math.dist")


def infinite_tables(facts: Facts, target: Target, modules: Sequence[Facts]) -> Iterator[Concern]:
    spelt = [call for call in facts.names.calls("builtins.float") if _is_infinite(call)]
    infinities = [*spelt, *facts.names.uses("math.inf")]
    if target.runtime_name != "pypy" or not infinities or _computes_floats(facts, spelt):
        return
    derived = facts.bindings.derived
    large = derived((n for n in facts.nodes(ast.BinOp) if _may_be_large(facts, n)), ast.Call)
    filled = [
        cell.value
        for statement in facts.nodes(ast.Assign)
        if statement.value in large and _is_in_dense_loop(facts, statement)
        for cell in statement.targets
        if isinstance(cell, ast.Subscript)
    ]
    for infinity in infinities:
        holders = (facts.parents[node] for node in derived([infinity], ast.UnaryOp))
        lists = [node for node in holders if isinstance(node, ast.List | ast.ListComp)]
        parts = derived(lists, ast.BinOp | ast.ListComp | ast.Subscript | ast.Call)
        if not parts.isdisjoint(filled):
            message = "on PyPy, float infinity makes a table of ints over 2**31 much slower"
            fix = "use an int above every answer, such as 10**18"
            yield Concern("float-infinity", infinity, message, fix)


def _is_infinite(call: ast.Call) -> bool:
    match call.args:
        case [ast.Constant(str(text))]:
            return "inf" in text.lower()
    return False


def _computes_floats(facts: Facts, infinities: list[ast.Call]) -> bool:
    """A table of floats alone is as fast as one of ints."""
    conversions = set(facts.names.uses("builtins.float")) - {call.func for call in infinities}
    divides = any(isinstance(node.op, ast.Div) for node in facts.nodes_named("BinOp", "AugAssign"))
    return bool(divides or conversions or facts.names.uses(*_FLOAT_FUNCTIONS))


def _may_be_large(facts: Facts, node: ast.BinOp) -> bool:
    """Tell `dp[j] + cost` from `dp[j] + 1` and `dp[j] + (a != b)`, which count."""
    sides = (node.left, node.right)
    if not isinstance(node.op, ast.Add | ast.Sub) or any(isinstance(s, ast.Compare) for s in sides):
        return False
    sizes = [facts.numbers.of(side) for side in sides]
    return all(size is None or abs(size) > _SMALL for size in sizes)


def _is_in_dense_loop(facts: Facts, statement: ast.stmt) -> bool:
    """Tell a loop over a `range` inside another loop from one over a vertex's few edges."""
    loop = facts.estimated.loops.around(statement)
    is_counted = isinstance(loop, ast.For) and facts.estimated.kinds.of(loop.iter) in (
        "range",
        "reversed",
    )
    return bool(loop and is_counted and facts.calls.repeats(loop))
