"""A long list of tuples, or one with an int key, put nearly in order by a sort of plain ints.

PyPy sorts ints ten times as fast as anything else. The helper checks what is not proved of the keys
when it runs, and always ends with the real sort.
"""

import ast

from bundler.program.facts import Facts
from bundler.program.proofs.hazards import UNSEEN_WRITES
from bundler.program.proofs.types.model import INT, STR, Values, boxes
from bundler.program.text.nodes import has_star, subtrees
from bundler.program.text.source import Edit
from bundler.tune.lever import Lever, Rewrite
from bundler.tune.levers.cliffs.editing import CLIFFS


def apply(rewrite: Rewrite) -> None:
    facts, source, keys = rewrite.facts, rewrite.facts.source, []
    for call in facts.nodes(ast.Call):
        match call:
            case ast.Call(ast.Attribute(ast.Name() as values, "sort"), []):
                if _pays(rewrite, call, values) and facts.types.is_list(values):
                    start = source.span(call)[0]
                    end = (
                        source.span(call.keywords[0])[0] if call.keywords else source.span(call)[1]
                    )
                    text = f"{rewrite.helper('sort_by_ints')}({values.id}"
                    rewrite.edits.append(Edit(start, end, text + (", " if call.keywords else ")")))
                    keys.append(_keys(facts, call, values))
            case ast.Call(function, [values]) if facts.names.is_builtin(function, "sorted"):
                if not has_star([values]) and _pays(rewrite, call, values):
                    rewrite.replace(function, rewrite.helper("sorted_by_ints"))
                    keys.append(_keys(facts, call, values))
    rewrite.report("a sort of tuples starts with a sort of ints", len(keys))
    if keys:
        kinds = {_proved_kind(facts, each) for each in keys}
        rewrite.values["key_kind"] = kinds.pop() if len(kinds) == 1 else "any"


LEVER = Lever("sorting", apply, UNSEEN_WRITES, runtimes=("pypy",), template=CLIFFS)


def _pays(rewrite: Rewrite, call: ast.Call, values: ast.expr) -> bool:
    facts = rewrite.facts
    options = {keyword.arg: keyword.value for keyword in call.keywords}
    if not (set(options) <= {"key", "reverse"} and rewrite.can_edit(call)):
        return False
    is_fixed = ast.unparse(options.get("reverse", ast.Constant(False))) in ("False", "True")
    if not is_fixed or _is_sorted_again(facts, call, values):
        return False
    if facts.calls.runner[call] in facts.calls.recursive_functions():
        return False  # the recursion lever can follow calls through `sorted`, but not the helper
    match options.get("key"):
        case None:
            return _are_rows(facts, _keys(facts, call, values))
        case ast.Lambda(body=body):
            keys = facts.types.of(body)
            is_of_ints = keys == {INT} or _are_rows(facts, keys)
            return is_of_ints and _can_run_twice(facts, body, values)
    return False


def _keys(facts: Facts, call: ast.Call, values: ast.expr) -> Values:
    """Return what a sort compares. `_pays` allows no key but a lambda."""
    for keyword in call.keywords:
        if isinstance(keyword.value, ast.Lambda):
            return facts.types.of(keyword.value.body)
    return facts.types.items_of(facts.types.of(values))


def _proved_kind(facts: Facts, keys: Values) -> str:
    if keys == {INT}:
        return "ints"
    is_one_type = len(keys) in (len(boxes(keys, "tuple")), len(boxes(keys, "list")))
    return "rows" if is_one_type and facts.types.items_of(keys) == {INT} else "any"


def _can_run_twice(facts: Facts, key: ast.expr, values: ast.expr) -> bool:
    """Tell whether a key changes nothing, and cannot see the list, which `sort` empties."""
    types = facts.types
    reached = types.reached_by([key])
    has_walrus = any(isinstance(node, ast.NamedExpr) for node in ast.walk(key))
    fills_itself = any(box.sources.values for box in boxes(reached, "dict"))  # a defaultdict
    if has_walrus or fills_itself or boxes(reached, "iterator") or types.changed_by([key]):
        return False
    return types.is_inert([key]) and reached.isdisjoint(boxes(types.of(values), "list"))


def _are_rows(facts: Facts, keys: Values) -> bool:
    fields = facts.types.items_of(set(boxes(keys, "tuple", "list")))
    return INT in fields and STR not in fields


def _is_sorted_again(facts: Facts, call: ast.Call, values: ast.expr) -> bool:
    """Recognise a list that a loop keeps in order, where the plain sort has little to do."""
    loop = facts.estimated.loops.around(call)
    made = facts.bindings.values[facts.bindings.key(values)] if isinstance(values, ast.Name) else []
    return bool(loop and made and subtrees([loop]).isdisjoint(set(made) - {call}))
