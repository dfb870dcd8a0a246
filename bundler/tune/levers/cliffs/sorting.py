"""A long list of tuples, or one with an int key, put nearly in order by a sort of plain ints.

PyPy sorts ints ten times as fast as anything else. The helper leaves alone a list that is short or
largely in order, and always ends with the real sort.
"""

import ast

from bundler.program.facts import Facts
from bundler.program.proofs.hazards import UNSEEN_WRITES
from bundler.program.proofs.types.model import INT, boxes
from bundler.program.text.nodes import has_star
from bundler.program.text.source import Edit
from bundler.tune.lever import Lever, Rewrite
from bundler.tune.levers.cliffs.editing import CLIFFS

# A key is computed twice, so it may only pick fields and add them up.
_CHEAP = (ast.Name, ast.Constant, ast.Subscript, ast.Tuple, ast.UnaryOp, ast.Add, ast.Sub)


def apply(rewrite: Rewrite) -> None:
    facts, source, count = rewrite.facts, rewrite.facts.source, 0
    for call in facts.nodes(ast.Call):
        match call:
            case ast.Call(ast.Attribute(ast.Name() as values, "sort"), []):
                if _pays(rewrite, call, values) and facts.types.is_list(values):
                    start, end = source.span(call)
                    end = source.span(call.keywords[0])[0] if call.keywords else end
                    text = f"{rewrite.helper('sort_by_ints')}({values.id}"
                    rewrite.edits.append(Edit(start, end, text + (", " if call.keywords else ")")))
                    count += 1
            case ast.Call(function, [values]) if facts.names.is_builtin(function, "sorted"):
                if not has_star([values]) and _pays(rewrite, call, values):
                    rewrite.replace(function, rewrite.helper("sorted_by_ints"))
                    count += 1
    rewrite.report("a sort of tuples starts with a sort of ints", count)


LEVER = Lever("sorting", apply, UNSEEN_WRITES, runtimes=("pypy",), template=CLIFFS)


def _pays(rewrite: Rewrite, call: ast.Call, values: ast.expr) -> bool:
    facts = rewrite.facts
    options = {keyword.arg: keyword.value for keyword in call.keywords}
    if not (set(options) <= {"key", "reverse"} and rewrite.can_edit(call)):
        return False
    is_fixed = ast.unparse(options.get("reverse", ast.Constant(False))) in ("False", "True")
    # The recursion lever can follow calls through `sorted`, but not through the helper.
    if not is_fixed or facts.calls.recurses(facts.calls.runner[call]):
        return False
    match options.get("key"):
        case None:
            keys = facts.types.items_of(facts.types.of(values))
        case ast.Lambda(body=body) if _is_cheap(body) and _can_run_twice(facts, body, values):
            keys = facts.types.of(body)
        case _:
            return False
    is_one_type = len(keys) in (len(boxes(keys, "tuple")), len(boxes(keys, "list")))
    are_rows = is_one_type and facts.types.items_of(keys) == {INT}
    return are_rows or (keys == {INT} and "key" in options)


def _is_cheap(key: ast.expr) -> bool:
    parts = (
        n.op if isinstance(n, ast.BinOp) else n for n in ast.walk(key) if isinstance(n, ast.expr)
    )
    return all(isinstance(part, _CHEAP) for part in parts)


def _can_run_twice(facts: Facts, key: ast.expr, values: ast.expr) -> bool:
    """Tell whether a cheap key changes nothing, and cannot see the list, which `sort` empties."""
    types = facts.types
    reached = types.reached_by([key])
    if any(box.sources.values for box in boxes(reached, "dict")):  # a defaultdict fills itself
        return False
    return types.is_inert([key]) and reached.isdisjoint(boxes(types.of(values), "list"))
