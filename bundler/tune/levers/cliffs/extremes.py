"""`min(a, b)` in an inner loop as `b if b < a else a`, which spares CPython a call.

That is what `min` does, for any types: it keeps the first unless a later one is less.
"""

import ast

from bundler.program.facts import Facts
from bundler.program.proofs.hazards import UNSEEN_WRITES, Hazard
from bundler.program.text.nodes import subtrees
from bundler.program.text.source import Edit
from bundler.tune.lever import Lever, Rewrite
from bundler.tune.levers.cliffs.editing import as_value

_SIGNS = {"builtins.min": "<", "builtins.max": ">"}
_HOLDERS = ("first", "second", "third")
_PLAIN = (ast.Name, ast.Constant, ast.Subscript, ast.Attribute, ast.BinOp, ast.UnaryOp, ast.Tuple)


def apply(rewrite: Rewrite) -> None:
    facts, count = rewrite.facts, 0
    for call in facts.names.calls(*_SIGNS):
        sign = _SIGNS.get(facts.names.means(call.func) or "")
        if not (sign and 2 <= len(call.args) <= len(_HOLDERS) and not call.keywords):
            continue
        is_plain = all(_is_plain(facts, node) for node in subtrees(call.args))
        if is_plain and _is_hot(facts, call) and (statement := _statement_begun_by(facts, call)):
            _spell_out(rewrite, statement, call, sign)
            count += 1
    rewrite.report("min() or max() in an inner loop is a comparison", count)


# The holders keep their values alive for longer.
LEVER = Lever("min-max", apply, UNSEEN_WRITES | {Hazard.SHUTDOWN}, runtimes=("cpython",))


def _is_hot(facts: Facts, call: ast.Call) -> bool:
    loops = [n for n in facts.scopes.ancestors(call) if isinstance(n, ast.For | ast.While)]
    is_local = facts.scopes.scope_of[call].kind == "function"
    return is_local and call in facts.calls.looped and facts.calls.repeats(loops[0])


def _is_plain(facts: Facts, node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return facts.names.is_builtin(node.func, "abs", "len")
    return isinstance(node, _PLAIN) or not isinstance(node, ast.expr)


def _is_steady(facts: Facts, node: ast.AST) -> bool:
    """Tell whether a node has the same value, and no effect, whenever its statement reads it."""
    if not isinstance(node, ast.Name):
        return isinstance(node, ast.Constant)
    use = facts.scopes.use_of[node]
    writers = {each.scope for each in facts.scopes.uses_of(use.name, use.owner) if each.writes}
    return writers == {use.scope} and use.owner is use.scope and facts.bindings.is_bound(node)


def _statement_begun_by(facts: Facts, node: ast.AST) -> ast.stmt | None:
    """Return the assignment around a node, if nothing that matters is evaluated before the node."""
    while isinstance(parent := facts.parents[node], ast.BinOp):
        if node is parent.right and not _is_steady(facts, parent.left):
            return None
        node = parent
    if isinstance(parent, ast.AugAssign):
        return parent if _is_steady(facts, parent.target) else None
    return parent if isinstance(parent, ast.Assign) else None


def _spell_out(rewrite: Rewrite, statement: ast.stmt, call: ast.Call, sign: str) -> None:
    facts, source = rewrite.facts, rewrite.facts.source
    steps, operands = [], []
    for argument, holder in zip(call.args, _HOLDERS, strict=False):
        operands.append(as_value(source, argument))
        if not _is_steady(facts, argument):
            steps.append(f"{rewrite.names.of_helper(holder)} = {operands[-1]}; ")
            operands[-1] = rewrite.names.of_helper(holder)
    best, *middle, last = operands
    for other in middle:
        holder = rewrite.names.of_helper(_HOLDERS[0])
        steps.append(f"{holder} = {other} if {other} {sign} {best} else {best}; ")
        best = holder
    choice = f"{last} if {last} {sign} {best} else {best}"
    start = source.span(statement)[0]
    rewrite.edits.append(Edit(start, start, "".join(steps)))
    rewrite.replace(call, choice if facts.parents[call] is statement else f"({choice})")
