"""What may need a deep stack although it is no cycle of plain calls."""

import ast
from collections.abc import Collection

from bundler.program.estimates.recursion import Cycle
from bundler.program.facts import Facts
from bundler.program.proofs.names import is_under
from bundler.program.text.nodes import Comprehension, Function, is_read, subtrees

_RECURSIVE_MODULES = ("ast", "copy.deepcopy", "json", "pickle", "pprint")
_REDUCERS = ("all", "any", "max", "min", "sum")


def may_recurse_unseen(facts: Facts, known: Collection[Function]) -> bool:
    """Look for recursion by way of operators, callbacks or a module."""
    calls = facts.calls
    if any(is_under(path, *_RECURSIVE_MODULES) for _, path in facts.names.imported):
        return True
    if not set(calls.recursive_functions()).issubset(known):
        return True
    for method in calls.implicit:
        # `self.child.insert(x)` is taken for a list's, and an operator names no method at all.
        if not isinstance(method, ast.FunctionDef) or method.name.endswith("__"):
            return True
        if method not in known and calls.reaches([method], calls.reads_of(method)):
            return True
    indirect = [call for call in facts.nodes(ast.Call) if _calls_a_value(facts, call)]
    return calls.reaches(calls.handed_on(), indirect)


def _calls_a_value(facts: Facts, call: ast.Call) -> bool:
    if isinstance(call.func, ast.Attribute) or facts.names.may_mean(call.func):
        return False
    value = facts.bindings.only_value(call.func)
    is_alias = isinstance(value, ast.Attribute)  # input = sys.stdin.readline
    return not is_alias and facts.bindings.key(call.func) not in facts.calls.named


def may_nest_data(facts: Facts, cycle: Cycle) -> bool:
    """Look for data as deep as the recursion, which takes as much stack to compare or to print.

    `return tuple(sorted(f(v) for v in graph[u]))` makes such data, and so does `f(v, (u, path))`.
    """
    calls = [call for mention in cycle.mentions if (call := facts.call_of(mention.node))]
    arguments = [argument for call in calls for argument in call.args]
    if any(isinstance(argument, ast.Tuple | ast.List) for argument in arguments):
        return True
    items = [
        node
        for node in subtrees(cycle.functions)
        if isinstance(node, ast.Subscript)
        and is_read(node)
        and not isinstance(node.slice, ast.Slice)
    ]
    return any(_is_wrapped(facts, n) for n in facts.bindings.derived([*calls, *items], ast.IfExp))


def _is_wrapped(facts: Facts, node: ast.AST) -> bool:
    """Tell whether a value is put into a container that may be kept."""
    container = facts.parents[node]
    if isinstance(container, ast.Call):
        return getattr(container.func, "attr", "") in ("append", "add")
    if not isinstance(container, ast.Tuple | ast.List | ast.Set | ast.Dict | Comprehension):
        return False
    match facts.parents[container]:
        case ast.For() | ast.comprehension() | ast.Compare() | ast.Assign([ast.Tuple()]):
            return False
        case ast.Call(function):
            is_join = getattr(function, "attr", "") == "join"
            return not (is_join or facts.names.is_builtin(function, *_REDUCERS))
    return True
