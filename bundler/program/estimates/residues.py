"""Which values are likely to be as large as a modulus, as factorials and inverses are."""

import ast

from bundler.program.facts import Facts

_LEAST_MODULUS = 2**20


def residues(facts: Facts) -> set[ast.AST]:
    """Find the results of arithmetic under a large modulus, and the reads of what holds them."""
    found: list[ast.AST] = [c for c in facts.names.calls("builtins.pow") if len(c.args) == 3]
    for node in facts.nodes_named("BinOp", "AugAssign"):
        match node:
            case ast.BinOp(ast.BinOp(), ast.Mod(), modulus) | ast.AugAssign(_, ast.Mod(), modulus):
                if (facts.numbers.int_of(modulus) or _LEAST_MODULUS) >= _LEAST_MODULUS:
                    found.append(node)
    for statement in {facts.scopes.statement_of(node) for node in found}:
        if key := facts.bindings.key(_holder(facts, statement)):
            found += (facts.call_of(read) or read for read in facts.bindings.reads[key])
    return facts.bindings.derived(found, ast.Subscript | ast.UnaryOp)


def _holder(facts: Facts, statement: ast.stmt) -> ast.AST:
    """Return the variable, the table or the function in which a statement leaves its value."""
    match statement:
        case ast.Assign([kept, *_]) | ast.AugAssign(kept) | ast.Expr(ast.Call(ast.Attribute(kept))):
            while isinstance(kept, ast.Subscript):
                kept = kept.value
            return kept
        case ast.Return():
            return facts.scopes.scope_of[statement].node
    return statement
