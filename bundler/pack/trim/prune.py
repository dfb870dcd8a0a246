"""Prune what cannot run or matter in a submission: dead branches and edits of the search path."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bundler.base.reachable import reachable
from bundler.pack.scan.imports import may_load, wanted_by
from bundler.pack.scan.path_values import Paths
from bundler.pack.scan.program import Module, Program
from bundler.pack.scan.resolver import Resolver
from bundler.pack.trim.path_edits import removable_edits
from bundler.program import stdlib
from bundler.program.proofs.constants.conditions import DEBUG
from bundler.program.text.edits import remove_statements, replace_with_block, skip_blanks
from bundler.program.text.nodes import Import, position
from bundler.program.text.source import Edit, outermost

_DEBUG_MODULE, _, _DEBUG_NAME = DEBUG.rpartition(".")
_UP_TO_COLON = re.compile(r"(?:[\s)]|#[^\n]*)*")


def prune(program: Program) -> Program:
    # One round takes the outermost branches; those inside them wait for the next.
    while True:
        names = Resolver(program.modules)
        also_false = () if _sets_debug(program) else (DEBUG,)
        before = list(program.modules.values())
        after = [module.edited(_dead_branches(module, names, also_false)) for module in before]
        if after == before:
            break
        program = program.with_modules(after)
    modules, unfollowed = [], []
    for module in _still_imported(program, names):
        paths = Paths(module, names, program.main.path.parent)
        followed, others = removable_edits(paths, _names_outside(module, program))
        if others:
            unfollowed.append(module.place(max(others, key=position)))
        removals = outermost(remove_statements(module.source, followed | others))
        modules.append(module.edited([*removals, *_debug_switch(module)]))
    return replace(program.with_modules(modules), unfollowed_edit=next(iter(unfollowed), None))


def _names_outside(module: Module, program: Program) -> set[str]:
    """For a library that edits `sys.path`, collect the names that others may import from it."""
    if module.is_main or not module.facts.names.possible_uses("sys.path"):
        return set()
    others = (other for other in program.modules.values() if other is not module)
    return {word for other in others for word, _ in other.facts.words()}


def _still_imported(program: Program, names: Resolver) -> list[Module]:
    """Leave out the modules that only a dead branch imported."""

    def imported(module: Module) -> list[Module]:
        nodes = module.nodes(ast.Import, ast.ImportFrom, ast.Call)
        wanted = [name for node in nodes for name in wanted_by(node, module, names)]
        starred = tuple(name.removesuffix("*") for name in wanted if name.endswith(".*"))
        wanted += (name for name in program.modules if name.startswith(starred))
        return [program.modules[name] for name in wanted if name in program.modules]

    reached = set(reachable([program.main], imported))
    return [module for module in program.modules.values() if module in reached]


def _sets_debug(program: Program) -> bool:
    for module in program.modules.values():
        attributes = (node for node in module.nodes(ast.Attribute) if node.attr == _DEBUG_NAME)
        if any(not isinstance(node.ctx, ast.Load) for node in attributes):
            return True
    debug = program.modules.get(_DEBUG_MODULE)
    return not debug or sum(use.writes for use in debug.scopes.uses_of(_DEBUG_NAME)) != 1


def _debug_switch(module: Module) -> Iterator[Edit]:
    if module.name == _DEBUG_MODULE:
        for use in module.scopes.uses_of(_DEBUG_NAME):
            statement = use.statement
            if use.writes and isinstance(statement, ast.Assign | ast.AnnAssign) and statement.value:
                yield module.source.replace(statement.value, "False")


def _dead_branches(module: Module, names: Resolver, also_false: Sequence[str]) -> Iterator[Edit]:
    handled_up_to = 0
    emptied: list[ast.stmt] = []
    for node in module.nodes(ast.If, ast.Try):
        start, end = module.source.span(node)
        if start < handled_up_to:
            continue
        if isinstance(node, ast.Try) and _cannot_fail(node, module, names):
            handled_up_to = end
            yield from replace_with_block(module.source, node, node.body)
        if not isinstance(node, ast.If):
            continue
        result = names.outcome(module, node.test, *also_false)
        if result is None or _shapes_its_scope(node.orelse if result else node.body, module):
            continue
        handled_up_to = end
        is_elif = module.source.text.startswith("elif", start)
        if result or node.orelse or is_elif:
            yield from _keep_branch(module, node, result, is_elif)
        else:
            emptied.append(node)
    yield from remove_statements(module.source, emptied)


def _cannot_fail(node: ast.Try, module: Module, names: Resolver) -> bool:
    """Recognise a library's `try: <an import that every Python 3 has> except: <Python 2's>`."""
    if module.is_main or module.scopes.scope_of[node].parent or node.orelse or node.finalbody:
        return False
    imports = [statement for statement in node.body if isinstance(statement, Import)]
    wanted = [name for statement in imports for name in may_load(statement, module)]
    return len(imports) == len(node.body) and all(
        stdlib.is_portable(name, (3, 6)) and not names.is_own(name) for name in wanted
    )


def _keep_branch(module: Module, node: ast.If, result: bool, is_elif: bool) -> Iterator[Edit]:
    source = module.source
    start, end = source.span(node)
    body_end = source.span(node.body[-1])[1]
    next_clause = skip_blanks(source, body_end)
    if result and is_elif:
        colon = _UP_TO_COLON.match(source.text, source.span(node.test)[1])
        assert colon
        yield Edit(start, colon.end(), "else")
        yield Edit(body_end, end)
    elif result:
        yield from replace_with_block(source, node, node.body)
    elif is_elif:
        yield Edit(start, next_clause if node.orelse else end)
    elif source.text.startswith("elif", next_clause):
        yield Edit(start, next_clause + len("el"))
    else:
        yield from replace_with_block(source, node, node.orelse)


def _shapes_its_scope(block: Sequence[ast.stmt], module: Module) -> bool:
    """Dead code still makes its function a generator, and its variables local or global."""
    scopes = module.scopes
    if not block or (scope := scopes.scope_of[block[0]]).kind == "module":
        return False
    inside = {node for statement in block for node in ast.walk(statement)}
    for node in inside:
        if isinstance(node, ast.Yield | ast.YieldFrom) and scopes.scope_of[node] is scope:
            return True
        if isinstance(node, ast.Global | ast.Nonlocal) and scopes.scope_of[node] is scope:
            return True
        if (use := scopes.use_of.get(node)) and use.owner is scope and use.action != "read":
            others = [u for u in scopes.uses_of(use.name, scope) if u.node not in inside]
            if others and not any(other.writes and other.scope is scope for other in others):
                return True
    return False
