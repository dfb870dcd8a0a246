"""`s += x` in a loop, with `s` set aside whenever it gets long. PyPy copies all of it each time."""

import ast
from collections.abc import Iterator

from bundler.program import stdlib
from bundler.program.facts import Facts
from bundler.program.proofs.hazards import UNSEEN_WRITES
from bundler.program.text.nodes import Function, field_of, subtrees
from bundler.program.text.scopes import Use
from bundler.program.text.source import Edit
from bundler.program.tree import Obstacle
from bundler.tune.lever import Lever, Rewrite
from bundler.tune.levers.cliffs.editing import CLIFFS, assigned, line_after, line_before

Growths = dict[ast.stmt, list[ast.expr]]  # each `s += x` or `s = s + x + y`, with what it adds
_ADDED_TO_STRINGS = ("__radd__", "UserList", "UserString")  # and the sum is no string


def apply(rewrite: Rewrite) -> None:
    facts = rewrite.facts
    growths = dict(_growths(facts))
    regions: dict[tuple[ast.stmt, str], Use] = {}
    for statement in growths:
        use = facts.scopes.use_of[_target(statement)]
        if facts.estimated.loops.around(statement) and (region := _region(facts, use, growths)):
            regions.setdefault((region, use.name), use)
    count = 0
    # Inner ones first: where two end on one line, the inner one's `join` must come first.
    for (region, name), use in sorted(regions.items(), key=lambda item: -item[0][0].col_offset):
        inside = subtrees([region])
        own = [each for each in growths if each in inside and _is_of(facts, each, use)]
        obstacles = [*_obstacles(facts, use, region), *_odd_values(rewrite, use, growths)]
        if obstacle := next(iter(obstacles), None):
            rewrite.withhold(f"additions to '{name}' are left as they are: {obstacle}")
        else:
            _collect(rewrite, name, region, own)
            count += 1
    rewrite.report("a string is built from a list of pieces", count)


LEVER = Lever("strings", apply, UNSEEN_WRITES, runtimes=("pypy",), template=CLIFFS)


def _growths(facts: Facts) -> Iterator[tuple[ast.stmt, list[ast.expr]]]:
    for statement in facts.nodes(ast.AugAssign, ast.Assign):
        match statement:
            case ast.AugAssign(ast.Name() as name, ast.Add(), value):
                added = [value]
            case ast.Assign([ast.Name() as name], value):
                added = []
                while isinstance(value, ast.BinOp) and isinstance(value.op, ast.Add):
                    added.insert(0, value.right)
                    value = value.left
                if not (isinstance(value, ast.Name) and value.id == name.id):
                    continue
            case _:
                continue
        if added and facts.estimated.kinds.of(name) == "str":
            yield statement, added


def _target(growth: ast.stmt) -> ast.AST:
    return next(ast.iter_child_nodes(growth))


def _is_of(facts: Facts, growth: ast.stmt, use: Use) -> bool:
    return facts.bindings.key(_target(growth)) == facts.bindings.key(use.node)


def _region(facts: Facts, use: Use, growths: Growths) -> ast.stmt | None:
    """Return the outermost loop or `try` around a growth in which the string does nothing else."""
    own = {s: added for s, added in growths.items() if _is_of(facts, s, use)}
    growing = subtrees(own) - subtrees(piece for added in own.values() for piece in added)
    others = [each.node for each in facts.scopes.uses_of(use.name, use.owner)]
    busy = {outer for n in others if n not in growing for outer in facts.scopes.ancestors(n)}
    region, is_long = None, False
    for outer in facts.scopes.ancestors(use.node):
        if outer in busy or isinstance(outer, Function | ast.ClassDef):
            break
        is_long |= outer is facts.estimated.loops.around(use.node)
        if is_long and isinstance(outer, ast.For | ast.While | ast.Try):
            region = outer
    return region


def _obstacles(facts: Facts, use: Use, region: ast.stmt) -> Iterator[Obstacle]:
    """Find what could see the variable before the `join`."""
    scopes = facts.scopes
    uses = scopes.uses_of(use.name, use.owner)
    if use.owner.kind == "class" or not facts.bindings.surely_bound.at(use, region):
        yield facts.obstacle(use.node, "may find it without a value")
    for other in uses:
        between = set(other.scope.chain()) - set(use.owner.chain())
        if any(isinstance(scope.node, Function | ast.GeneratorExp) for scope in between):
            yield facts.obstacle(other.node, "uses it from another function")
    for outer in scopes.ancestors(region):
        if outer is use.owner.node:
            break
        may_catch = isinstance(outer, ast.With | ast.AsyncWith) or hasattr(outer, "handlers")
        if may_catch and not _is_private_to(facts, use, field_of(outer, "body")):
            yield facts.obstacle(outer, "may use it after an error")
    for jump in subtrees([region]).intersection(facts.nodes(ast.Break, ast.Continue)):
        if not _stays_inside(facts, jump, region):
            yield facts.obstacle(jump, "jumps out")


def _odd_values(rewrite: Rewrite, use: Use, growths: Growths) -> Iterator[Obstacle]:
    """Prove the variable a string: it is assigned strings, and `+` gives one or raises."""
    facts = rewrite.facts
    if facts.types.is_str(use.node):
        return
    for other in facts.scopes.uses_of(use.name, use.owner):
        if other.writes and facts.parents[other.node] not in growths:
            value = assigned(facts, other.node)
            if not (value and facts.types.is_str(value)):
                yield facts.obstacle(other.node, "may give it a value that is not a string")
    for module in rewrite.modules:
        nodes = [node for word, node in module.words() if word in _ADDED_TO_STRINGS]
        for alias, path in module.names.imports.items():
            if not stdlib.is_stdlib(path.partition(".")[0]):
                nodes.append(alias)
        yield from (module.obstacle(node, "may add what is not a string") for node in nodes)


def _is_private_to(facts: Facts, use: Use, block: list[ast.stmt]) -> bool:
    """Tell whether only a block uses a variable, and assigns it afresh each time that it runs."""
    nodes = {each.node for each in facts.scopes.uses_of(use.name, use.owner)}
    return nodes <= subtrees(block) and facts.bindings.is_always_bound(use.name, use.owner)


def _stays_inside(facts: Facts, jump: ast.AST, region: ast.stmt) -> bool:
    while jump is not region:
        outer = facts.parents[jump]
        if isinstance(outer, ast.For | ast.While) and jump in outer.body:
            return True
        jump = outer
    return False


def _collect(rewrite: Rewrite, name: str, region: ast.stmt, own: list[ast.stmt]) -> None:
    source, pieces = rewrite.facts.source, rewrite.names.new(f"{name}_pieces")
    rewrite.edits.append(line_before(source, region, f"{pieces} = []"))
    shortening = f"{name} = {rewrite.helper('set_aside')}({name}, {pieces}); "
    rewrite.edits += (Edit(start, start, shortening) for start, _ in map(source.span, own))
    joining = f'if {pieces}: {name} = "".join([*{pieces}, {name}])'
    rewrite.edits.append(line_after(source, region, joining))
