"""`sum(map(f, xs))` inside `f` as `sum(f(each) for each in xs)`, whose call can be rewritten."""

import ast
from collections.abc import Iterator

from bundler.program.estimates.recursion import Cycle
from bundler.program.text.source import Edit
from bundler.tune.lever import Rewrite
from bundler.tune.levers.recursion.closures import EAGER_BUILTINS
from bundler.tune.levers.recursion.proofs import is_on_self
from bundler.tune.levers.recursion.spelling import Words


def spelt_out_maps(rewrite: Rewrite, cycle: Cycle, words: Words) -> Iterator[Edit]:
    facts, names = rewrite.facts, rewrite.facts.names
    for mention in cycle.mentions:
        node, mapping = mention.node, facts.parents[mention.node]
        match mapping, facts.parents[mapping]:
            case ast.Call(mapper, [first, items], []), ast.Call(reader, [only, *_]):
                is_read = only is mapping and names.is_builtin(reader, *EAGER_BUILTINS)
            case _:
                continue
        is_own = isinstance(node, ast.Name) or is_on_self(facts, node, mention.callee)
        if not (first is node and is_own and is_read and names.is_builtin(mapper, "map")):
            continue
        if _is_plain(items) and rewrite.can_edit(mapping) and not _may_stop(rewrite):
            (start, end), (before, after) = facts.source.span(mapping), facts.source.span(items)
            each = words.fresh("each")
            yield Edit(start, before, f"({ast.unparse(node)}({each}) for {each} in ")
            yield Edit(after, end, ")")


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
