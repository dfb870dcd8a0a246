"""Recursion through `map` or a named lambda, spelt with the calls and `def` that twins need."""

import ast
from collections.abc import Iterator

from bundler.program.estimates.recursion import Cycle
from bundler.program.facts import Facts
from bundler.program.proofs.closures import EAGER_BUILTINS
from bundler.program.text.source import Edit
from bundler.tune.lever import Rewrite
from bundler.tune.levers.recursion import editing
from bundler.tune.levers.recursion.spelling import Words


def defined_lambdas(facts: Facts, cycle: Cycle) -> Iterator[Edit]:
    """Write `f = lambda n: ...` as `def f(n): return ...`, where nothing asks for its name."""
    if any(node.attr in ("__name__", "__qualname__") for node in facts.nodes(ast.Attribute)):
        return
    for function in cycle.functions:
        match facts.parents[function]:
            case ast.Assign([ast.Name(name)], ast.Lambda(args, body)) as statement:
                if editing.has_own_lines(facts.source, statement):
                    (start, end), (first, last) = map(facts.source.span, (statement, body))
                    yield Edit(start, first, f"def {name}({ast.unparse(args)}): return (")
                    yield Edit(last, end, ")")


def spelt_out_maps(rewrite: Rewrite, cycle: Cycle, words: Words) -> Iterator[Edit]:
    """Write `sum(map(f, xs))` as `sum(f(each) for each in xs)`."""
    facts, names = rewrite.facts, rewrite.facts.names
    for mapping in dict.fromkeys(call.node for call in cycle.calls):
        match mapping, facts.parents[mapping]:
            case ast.Call(mapper, [mapped, items], []), ast.Call(reader, [only, *_]):
                is_read = only is mapping and names.is_builtin(reader, *EAGER_BUILTINS)
            case _:
                continue
        if not (is_read and names.is_builtin(mapper, "map") and _is_steady(facts, mapped)):
            continue
        if _is_plain(items) and rewrite.can_edit(mapping) and not _may_stop(rewrite):
            (start, end), (before, after) = facts.source.span(mapping), facts.source.span(items)
            each = words.fresh("each")
            yield Edit(start, before, f"({ast.unparse(mapped)}({each}) for {each} in ")
            yield Edit(after, end, ")")


def _is_steady(facts: Facts, node: ast.expr) -> bool:
    """Tell whether `f` or `x.f` gives the same function each time, and runs no code."""
    if isinstance(node, ast.Attribute):
        is_set = facts.bindings.values[facts.bindings.key(node)] or facts.calls.made_in([node])
        return not is_set and _is_steady(facts, node.value)
    use = facts.scopes.use_of.get(node)
    return bool(use and sum(each.writes for each in facts.scopes.uses_of(use.name, use.owner)) == 1)


def _is_plain(items: ast.expr) -> bool:
    """Tell whether an expression can stand after the `in` of a generator expression as it is."""
    is_loose = isinstance(items, ast.Starred | ast.IfExp | ast.Lambda | ast.Set)
    return not (is_loose or any(isinstance(node, ast.NamedExpr) for node in ast.walk(items)))


def _may_stop(rewrite: Rewrite) -> bool:
    """`map` takes a StopIteration from its function for the end of the items."""
    for facts in rewrite.modules:
        calls = (facts.call_of(node) for node in facts.names.possible_uses("builtins.next"))
        if not all(call and len(call.args) == 2 for call in calls):
            return True
        if any(word in ("StopIteration", "__next__", "send") for word, _ in facts.words()):
            return True
    return False
