"""What must hold before a recursive function may be rewritten. Each check raises Unsupported."""

import ast
from collections.abc import Iterator, Sequence

from bundler.program.estimates.recursion import Cycle
from bundler.program.facts import Facts
from bundler.program.proofs.calls import Call
from bundler.program.proofs.hazards import Hazard
from bundler.program.proofs.names import is_under
from bundler.program.text.nodes import Function, position, subtrees
from bundler.program.tree import Obstacle
from bundler.tune.lever import Rewrite
from bundler.tune.levers.recursion.unsupported import Unsupported

_CATCHING = ("RecursionError", "RuntimeError", "Exception", "BaseException")
_DO_WITHOUT = "do without that"


def catcher(rewrite: Rewrite, cycle: Cycle) -> Obstacle | None:
    """Find where the program may catch a cycle's RecursionError, and so may count on it."""
    advice = "catch only the errors that you expect there, such as EOFError"
    for facts in rewrite.modules:
        for node in facts.names.possible_uses("builtins.RecursionError"):
            is_raised = any(isinstance(n, ast.Raise) for n in facts.scopes.ancestors(node))
            if not is_raised:
                return Obstacle(facts.source.place(node), "may catch RecursionError", advice)
    facts = rewrite.facts
    recursive = [call.node for call in cycle.calls]
    for handler, body in _catch_alls(facts):
        if facts.calls.reaches((call.callee for call in facts.calls.made_in(body)), recursive):
            return Obstacle(facts.source.place(handler), "may catch RecursionError", advice)
    return None


def _catch_alls(facts: Facts) -> Iterator[tuple[ast.AST, list[ast.stmt]]]:
    def catches(kinds: Sequence[ast.expr]) -> bool:
        return any(facts.names.is_builtin(node, *_CATCHING) for node in subtrees(kinds))

    for block in facts.nodes_named("Try", "TryStar"):
        for handler in block.handlers:
            passes_on = isinstance(last := handler.body[-1], ast.Raise) and last.exc is None
            if not passes_on and (handler.type is None or catches([handler.type])):
                yield handler, block.body
    for call in facts.names.calls("contextlib.suppress"):
        block = facts.parents[facts.parents[call]]
        if isinstance(block, ast.With) and catches(call.args):
            yield call, block.body


def observer(rewrite: Rewrite) -> Obstacle | None:
    """Find what could see a function's variables and frames, or when their values are freed."""
    for hazard in Hazard.REFLECTION, Hazard.UNKNOWN_CODE:
        if obstacle := rewrite.hazards.get(hazard):
            return obstacle._replace(advice=_DO_WITHOUT)
    for facts in rewrite.modules:
        found = [(node, f"uses {word}") for word, node in facts.words() if word == "__del__"]
        found += [(n, f"uses {p}") for n, p in facts.names.imported if is_under(p, "weakref")]
        blocks = [*facts.nodes(ast.With), *(n for n in facts.nodes(ast.Try) if n.finalbody)]
        for pause in subtrees(blocks).intersection(facts.nodes(ast.Yield, ast.YieldFrom)):
            if not getattr(facts.calls.runner[pause], "decorator_list", None):  # a context manager
                found.append((pause, "suspends a generator that cleans up when it is freed"))
        if found:
            node, reason = min(found, key=lambda each: position(each[0]))
            return facts.obstacle(node, reason)._replace(advice=_DO_WITHOUT)
    return None


def nested(facts: Facts, cycle: Cycle, cycles: Sequence[Cycle]) -> Obstacle | None:
    """Find a recursive function inside one of the cycle's, whose twin would need it too."""
    own = set(cycle.functions)
    for inner in (f for each in cycles for f in each.functions if isinstance(f, ast.FunctionDef)):
        if not own.isdisjoint(facts.scopes.ancestors(inner)):
            reason = "defines a recursive function inside it"
            advice = "move that one out, and pass it what it needs"
            return Obstacle(facts.source.place(inner), reason, advice)
    return None


def plain_function(facts: Facts, function: Function) -> ast.FunctionDef:
    """Check that it runs when it is called, and that nothing looks into it."""
    if isinstance(function, ast.Lambda):
        raise Unsupported(function, "recurses in a lambda", "write it with def, and call it there")
    if not isinstance(function, ast.FunctionDef) or facts.calls.is_generator(function):
        reason = "is a generator or a coroutine"
        raise Unsupported(function, reason, "have a plain function append the values to a list")
    for read in facts.calls.reads_of(function):
        match facts.parents[read]:
            case ast.Attribute(attr=name) as node if name.endswith("__") and name != "__name__":
                raise Unsupported(node, f"uses {function.name}.{name}", _DO_WITHOUT)
    return function


def plain_call(facts: Facts, call: Call) -> ast.Call:
    """Check that a call is written as one, where its caller could yield."""
    node, name = call.node, getattr(call.callee, "name", "")
    if not (isinstance(node, ast.Call) and call.way != "hidden"):
        if call.callee in facts.calls.implicit or name == "__init__":
            advice = "move the recursion into a plain method, and call that"
            raise Unsupported(node, f"runs {name} without naming it", advice)
        advice = "call it yourself, in a loop or a comprehension"
        raise Unsupported(node, "hands the function on without calling it", advice)
    between = facts.scopes.scope_of[node].chain()
    if next(scope for scope in between if scope.kind != "comprehension").node is not call.caller:
        raise Unsupported(node, "recurses in the body of a class")
    editable(facts, node)
    return node


def editable(facts: Facts, call: ast.Call) -> None:
    """`f"{f(x)=}"` prints its own text, and before 3.12 a long f-string misplaces its parts."""
    for outer in facts.scopes.ancestors(call) if call in facts.in_fstrings else ():
        match outer:
            case ast.FormattedValue(value):
                after = facts.source.text[facts.source.span(value)[1] :]
                is_unsure = after.lstrip(" )").startswith("=")
            case ast.JoinedStr():
                is_unsure = outer.lineno != outer.end_lineno
            case _:
                is_unsure = type(outer).__name__ == "Interpolation"
        if is_unsure:
            raise Unsupported(call, "recurses inside an f-string that cannot be edited")


def same_order(rewrite: Rewrite, calls: Sequence[ast.Call]) -> None:
    """Before 3.8 a dict comprehension evaluates each value before its key."""
    if (rewrite.target.runtime.level or (3, 8)) < (3, 8):
        inside = subtrees(rewrite.facts.nodes(ast.DictComp))
        for call in filter(inside.__contains__, calls):
            raise Unsupported(call, "recurses in a dict comprehension", "write that as a loop")


def same_exceptions(facts: Facts, calls: Sequence[ast.Call]) -> None:
    """Check that nothing tells how an exception travels once the callers wait in a list."""
    around = {outer for call in calls for outer in facts.scopes.ancestors(call)}
    if any(isinstance(outer, ast.GeneratorExp) for outer in around):
        # It would leave a generator expression as a RuntimeError, and leaves a loop as it is.
        risks = facts.names.possible_uses("builtins.StopIteration")
        if facts.calls.reaches(facts.calls.callbacks, calls):
            # As in `map(f, xs)`, which would take it for the end of the items.
            risks += (call for call in facts.names.calls("builtins.next") if len(call.args) == 1)
        if risks:
            reason = "may raise or catch StopIteration, beside recursion in a generator expression"
            raise Unsupported(risks[0], reason, "make that a list comprehension")
    if any(isinstance(outer, ast.Try | ast.With) for outer in around):
        handled = subtrees(facts.nodes(ast.ExceptHandler))
        for statement in facts.nodes(ast.Raise):
            if statement.exc is None and statement not in handled:
                reason = "raises again an exception that its caller is handling"
                raise Unsupported(statement, reason, "name the exception there")
