"""`[0 for _ in range(n)]` as `[0] * n`, which fills the list without running a loop."""

import ast

from bundler.program.proofs.hazards import UNSEEN_WRITES
from bundler.tune.lever import Lever, Rewrite
from bundler.tune.levers.cliffs.editing import as_operand

_BINDS_TIGHTER = (ast.Attribute, ast.BinOp, ast.Subscript, ast.UnaryOp, ast.Await, ast.Call)


def apply(rewrite: Rewrite) -> None:
    facts, source = rewrite.facts, rewrite.facts.source
    for node in facts.nodes(ast.ListComp):
        match node.generators:
            case [ast.comprehension(ast.Name(), ast.Call(counter, [size], []), [], 0)] if (
                facts.calls.repeats(node)
                and facts.names.is_builtin(counter, "range")
                and _is_literal(node.elt)
                and not any(isinstance(part, ast.ListComp | ast.Starred) for part in ast.walk(size))
                and rewrite.can_edit(node)
                and facts.types.is_int(size)
            ):
                text = f"[{source.segment(node.elt)}] * {as_operand(source, size)}"
                parent = facts.parents[node]
                is_operand = isinstance(parent, _BINDS_TIGHTER)
                is_argument = isinstance(parent, ast.Call) and node in parent.args
                rewrite.replace(node, f"({text})" if is_operand and not is_argument else text)
    rewrite.report("a list of one value is made by *", len(rewrite.edits))


LEVER = Lever("fills", apply, UNSEEN_WRITES, runtimes=("cpython",))


def _is_literal(item: ast.expr) -> bool:
    match item:
        case ast.Constant() | ast.UnaryOp(ast.USub(), ast.Constant(int())):
            return True
    return False
