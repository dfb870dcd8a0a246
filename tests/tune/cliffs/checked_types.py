"""A program that checks, as it runs, each type that `Facts.types` claims to have proved."""

import ast
import copy

from bundler.program.proofs.types.model import UNKNOWN, Atom, Box

PRELUDE = """
def checked_type(value, names, line, type=type, print=print):
    if type(value).__name__ not in names:
        print("line %d: %r is not among %r" % (line, type(value), names))
    return value
"""
NAMES = {
    Atom.INT: ["int"], Atom.BOOL: ["bool"], Atom.FLOAT: ["float", "complex"], Atom.STR: ["str"],
    Atom.NONE: ["NoneType"], "dict": ["dict", "defaultdict", "Counter"],
}  # fmt: skip


def claimed_names(values):
    kinds = [value.kind if isinstance(value, Box) else value for value in values]
    is_data = all(isinstance(value, Atom | Box) for value in values)
    if not is_data or UNKNOWN in kinds or "iterator" in kinds:
        return None
    return tuple(name for kind in kinds for name in NAMES.get(kind, [kind]))


def with_checks(facts):
    tree = copy.deepcopy(facts.source.tree)
    pairs = zip(ast.walk(tree), ast.walk(facts.source.tree), strict=True)
    claims = {
        twin: claimed_names(facts.types.of(node))
        for twin, node in pairs
        if isinstance(node, ast.expr) and not isinstance(node, ast.Constant)
        if isinstance(getattr(node, "ctx", ast.Load()), ast.Load) and node not in facts.in_fstrings
    }

    class Checker(ast.NodeTransformer):
        def visit(self, node):
            self.generic_visit(node)
            if not claims.get(node):
                return node
            arguments = [node, ast.Constant(claims[node]), ast.Constant(node.lineno)]
            return ast.Call(ast.Name("checked_type"), arguments, [])

    return PRELUDE + ast.unparse(Checker().visit(tree))
