"""A list that `pop(0)` empties, as a deque. Each `pop(0)` of a list moves all the other items."""

import ast
from collections.abc import Iterator, Sequence

from bundler.program.facts import Facts
from bundler.program.proofs.errors import message_readers
from bundler.program.proofs.hazards import UNSEEN_WRITES
from bundler.program.text.nodes import has_star
from bundler.program.text.scopes import Use
from bundler.program.text.source import Edit
from bundler.program.tree import Obstacle
from bundler.tune.lever import Lever, Rewrite
from bundler.tune.levers.cliffs.editing import CLIFFS, assigned

_SAME_METHODS = {("append", 1), ("extend", 1), ("pop", 0), ("clear", 0), ("reverse", 0)}
_READERS = ("bool", "len", "list", "max", "min", "set", "sorted", "sum", "tuple")


def apply(rewrite: Rewrite) -> None:
    facts, scopes = rewrite.facts, rewrite.facts.scopes
    variables = {
        (use.owner, use.name): None
        for values, call in facts.method_calls("pop")
        if _pops_front(call) and facts.calls.repeats(call) and (use := scopes.use_of.get(values))
        if facts.estimated.kinds.of(values) == "list"
    }
    count = 0
    for owner, name in variables:
        uses = scopes.uses_of(name, owner)
        obstacles = [*_obstacles(rewrite, uses), *message_readers(rewrite.modules)]
        if obstacles:
            rewrite.withhold(f"'{name}' stays a list: {obstacles[0]}")
        else:
            rewrite.edits += (edit for use in uses for edit in _edits(rewrite, use))
            count += 1
    rewrite.report("a list with pop(0) is a deque", count)


LEVER = Lever("queues", apply, UNSEEN_WRITES, template=CLIFFS)


def _pops_front(call: ast.AST) -> bool:
    match call:
        case ast.Call(ast.Attribute(attr="pop"), [ast.Constant(int(0))], []):
            return True
    return False


def _obstacles(rewrite: Rewrite, uses: Sequence[Use]) -> Iterator[Obstacle]:
    """Prove that the list has no other name, and is only asked what a deque answers alike."""
    facts = rewrite.facts
    for use in uses:
        if use.action == "declare":
            continue
        if not isinstance(use.node, ast.Name) or use.scope.kind == "class":
            yield facts.obstacle(use.node, "gives it a value that may have another name")
        elif use.action == "bind":
            if not _is_new_list(facts, assigned(facts, use.node)):
                yield facts.obstacle(use.node, "gives it a value that may have another name")
        elif facts.names.may_mean(use.node) or not _suits_deque(facts, use.node):
            yield facts.obstacle(use.node, "uses it as more than a queue")
        elif not rewrite.can_edit(use.node):
            yield facts.obstacle(use.node, "uses it in an f-string")


def _is_new_list(facts: Facts, value: ast.expr | None) -> bool:
    match value:
        case ast.List() | ast.ListComp():
            return True
        case ast.BinOp():
            return facts.types.is_list(value)
        case ast.Call(ast.Attribute(text, "split")):
            return facts.types.is_str(text)
        case ast.Call(function):
            return facts.names.is_builtin(function, "list", "sorted")
    return False


def _suits_deque(facts: Facts, node: ast.AST) -> bool:
    match parent := facts.parents[node]:
        case ast.Attribute(attr=method) if call := facts.call_of(parent):
            is_plain = not (call.keywords or has_star(call.args))
            return _pops_front(call) or (is_plain and (method, len(call.args)) in _SAME_METHODS)
        case ast.Subscript(value, index):  # the middle of a deque is slow to reach
            return value is node and ast.unparse(index) in ("0", "-1")
        case ast.Call(function, [_], []):
            return facts.names.is_builtin(function, *_READERS)
        case ast.Compare(_, [ast.In() | ast.NotIn()], [last]):
            return last is node
        case ast.Compare(_, [ast.Eq() | ast.NotEq()], [ast.List([])]):
            return True
        case ast.AugAssign(target, ast.Add(), ast.List() | ast.ListComp()):
            return target is node
        case ast.Starred():
            return True
    return _is_only_tested(facts, node)


def _is_only_tested(facts: Facts, node: ast.AST) -> bool:
    while isinstance(parent := facts.parents[node], ast.BoolOp):
        node = parent
    if isinstance(parent, ast.If | ast.While | ast.IfExp):
        return parent.test is node
    return isinstance(parent, ast.UnaryOp) and isinstance(parent.op, ast.Not)


def _edits(rewrite: Rewrite, use: Use) -> Iterator[Edit]:
    facts, source = rewrite.facts, rewrite.facts.source
    parent = facts.parents[use.node]
    is_taken = "deque" in facts.names.starred or any(u.name == "deque" for u in facts.scopes.uses)
    deque = rewrite.helper("as_deque" if is_taken else "deque")
    if use.action == "bind" and (value := assigned(facts, use.node)):
        start, end = source.span(value)
        yield from (Edit(start, start, f"{deque}("), Edit(end, end, ")"))
    elif isinstance(parent, ast.Compare) and isinstance(parent.comparators[0], ast.List):
        yield source.replace(parent.comparators[0], f"{deque}()")
    elif isinstance(parent, ast.Attribute) and _pops_front(call := facts.parents[parent]):
        yield source.replace(call, f"{source.segment(use.node)}.popleft()")
