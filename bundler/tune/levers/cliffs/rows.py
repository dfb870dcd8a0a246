"""`d[i][j]` in a loop over `j` as `d_i[j]`, with the row looked up once before the loop.

A row that does not exist becomes an empty list, so the program fails only where it would have.
"""

import ast
import re
from collections.abc import Iterator

from bundler.program.facts import Facts
from bundler.program.proofs.errors import catchers
from bundler.program.proofs.hazards import UNSEEN_WRITES, Hazard
from bundler.program.proofs.types.model import INTEGERS, Values, boxes
from bundler.program.text.nodes import Comprehension, is_read, position, subtrees
from bundler.tune.lever import Lever, Rewrite
from bundler.tune.levers.cliffs.editing import CLIFFS, line_before

_FEWEST_TURNS = 16  # of a loop that repays the call before it
_NEVER_FAIL = (ast.Add, ast.Sub, ast.Mult, ast.BitAnd, ast.BitOr, ast.BitXor)  # on ints
_SIGNS = {"+": " plus ", "-": " minus ", "*": " times "}


def apply(rewrite: Rewrite) -> None:
    facts = rewrite.facts
    found = {loop: list(_fixed_rows(rewrite, loop)) for loop in _inner_loops(facts)}
    found = {loop: rows for loop, rows in found.items() if rows}
    if found and (obstacle := next(catchers(rewrite.modules), None)):
        rewrite.withhold(f"rows are looked up as written: {obstacle}")
        return
    names: dict[str, str] = {}
    for loop, rows in found.items():
        lookups = {}
        for row in rows:
            text = ast.unparse(row)
            if text not in names:
                names[text] = rewrite.names.new(_name_for(text))
            lookups[names[text]] = _lookup(rewrite, row)
            rewrite.replace(row, names[text])
        for name, lookup in lookups.items():
            rewrite.edits.append(line_before(facts.source, loop, f"{name} = {lookup}"))
    rewrite.report("an inner loop looks up its rows once", len(found))


# A finaliser can run at any moment, and change a table.
LEVER = Lever("rows", apply, UNSEEN_WRITES | {Hazard.SHUTDOWN}, template=CLIFFS)


def _inner_loops(facts: Facts) -> Iterator[ast.For]:
    """Yield the innermost loops over a `range` that may be long, and that run many times."""
    loops = facts.nodes(ast.For, ast.While)
    outer = {node for loop in loops for node in facts.scopes.ancestors(loop)}
    for loop in facts.nodes(ast.For):
        counter = loop.iter
        match counter:
            case ast.Call(function, [inner]) if facts.names.is_builtin(function, "reversed"):
                counter = inner
        if loop in outer or not (isinstance(counter, ast.Call) and facts.calls.repeats(loop)):
            continue
        sizes = [facts.numbers.of(bound) for bound in counter.args]
        is_short = all(size is not None and abs(size) < _FEWEST_TURNS for size in sizes)
        is_in_class = facts.scopes.scope_of[loop].kind == "class"
        if facts.names.is_builtin(counter.func, "range") and not (is_short or is_in_class):
            yield loop


def _fixed_rows(rewrite: Rewrite, loop: ast.For) -> Iterator[ast.Subscript]:
    """Yield each `d[i]` that is indexed in the loop, and is the same row on every turn."""
    facts = rewrite.facts
    inside = subtrees(loop.body, skip=lambda node: isinstance(node, Comprehension))
    names = (node for node in subtrees([loop]) if isinstance(node, ast.Name))
    written = {name.id for name in names if not is_read(name)}
    cells = [
        n for n in inside if isinstance(n, ast.Subscript) and not isinstance(n.slice, ast.Slice)
    ]
    rows = [
        cell.value
        for cell in sorted(cells, key=position)
        if isinstance(cell.value, ast.Subscript) and rewrite.can_edit(cell)
        if written.isdisjoint(n.id for n in ast.walk(cell.value) if isinstance(n, ast.Name))
    ]
    if not rows or not facts.types.is_inert([loop]):
        return
    changed = facts.types.changed_by([loop])
    fixed = [row for row in rows if _is_fixed(facts, row, changed)]
    within = subtrees(row.value for row in fixed)
    yield from (row for row in fixed if row not in within)


def _is_fixed(facts: Facts, row: ast.expr, changed: Values) -> bool:
    while isinstance(row, ast.Subscript):
        tables = facts.types.of(row.value)
        if boxes(tables, "dict") or not changed.isdisjoint(tables):
            return False
        if not all(_cannot_fail(facts, node) for node in ast.walk(row.slice)):
            return False
        row = row.value
    return isinstance(row, ast.Name) and facts.bindings.is_bound(row)


def _cannot_fail(facts: Facts, node: ast.AST) -> bool:
    match node:
        case ast.Name():
            return facts.bindings.is_bound(node) and facts.types.of(node) <= INTEGERS
        case ast.BinOp(_, ast.Mod(), ast.Constant(int(divisor))):
            return divisor != 0
        case ast.BinOp(op=op):
            return isinstance(op, _NEVER_FAIL)
        case ast.Constant(value):
            return isinstance(value, int)
    return isinstance(node, ast.UnaryOp) or not isinstance(node, ast.expr)


def _lookup(rewrite: Rewrite, row: ast.expr) -> str:
    if not isinstance(row, ast.Subscript):
        return ast.unparse(row)
    return f"{rewrite.helper('row_at')}({_lookup(rewrite, row.value)}, {ast.unparse(row.slice)})"


def _name_for(row: str) -> str:
    """Turn "dp[i - 1]" into "dp_i_minus_1"."""
    words = re.findall(r"[^\W_]+", "".join(_SIGNS.get(letter, letter) for letter in row))
    name = "_".join(words)
    return name if name.isidentifier() and len(words) > 1 else f"row_{name}"
