"""Warnings about what a hurry leaves behind: a breakpoint, debug output, a forgotten import.

They look at the modules apart, where each name still means what its author wrote.
"""

import ast
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from bundler.base.diagnostics import Diagnostic, did_you_mean
from bundler.gate.concern import Concern, diagnose
from bundler.pack.link.graph import Graph
from bundler.pack.link.shake import Kept
from bundler.pack.scan.namespaces import namespace_access
from bundler.pack.scan.program import Module
from bundler.program import stdlib
from bundler.program.estimates.control import Reach
from bundler.program.request import Request
from bundler.program.text.nodes import is_read, top_level
from bundler.program.text.scopes import Use

_BREAKPOINTS = ("builtins.breakpoint", "pdb.set_trace")
# Where a forgotten name is looked for, in this order.
_USUAL_MODULES = (
    "collections", "heapq", "bisect", "math", "itertools", "functools", "fractions", "decimal",
    "random", "copy", "string", "sys", "typing", "dataclasses", "operator",
)  # fmt: skip


def leftovers(graph: Graph, kept: Kept, request: Request) -> Iterator[Diagnostic]:
    statements: set[ast.AST] = {part.node for part in kept.parts}
    for module in graph.program.modules.values():
        if top_level(module.name) in graph.program.packages:
            continue
        may_run = partial(_may_run, module, statements)
        concerns = [each for each in _debugging(module, graph) if may_run(each.node)]
        concerns += (_undefined(use, request) for use in _undefined_uses(module, graph, may_run))
        if concerns:
            yield from diagnose(concerns, module.facts, request)


def _may_run(module: Module, kept: set[ast.AST], node: ast.AST) -> bool:
    """A template has functions that the solution never calls."""
    if module.scopes.top_statement(node) not in kept:
        return False
    uncalled = Reach.GUARDED if module.is_main and not _is_implicit(node, module) else Reach.UNSURE
    return module.facts.estimated.control.reach(node, if_never_called=uncalled) >= Reach.UNSURE


def _is_implicit(node: ast.AST, module: Module) -> bool:
    """Tell code that runs with no mention of its name: in a lambda, or in `__init__`."""
    return any(
        isinstance(outer, ast.Lambda)
        or (isinstance(outer, ast.FunctionDef) and outer.name.startswith("__"))
        for outer in module.scopes.ancestors(node)
    )


def _debugging(module: Module, graph: Graph) -> Iterator[Concern]:
    for call in module.nodes(ast.Call):
        called = graph.names.dotted(module, call.func)
        if called in _BREAKPOINTS:
            message = "on the judge, this breakpoint takes the input for the debugger's commands"
            fix = "delete it, or put it under `if DEBUG:`; `cp run --case NAME` stops there"
            yield Concern("breakpoint", call, message, fix)
        elif called == "cplib.debug.debug":
            message = "this debug(...) reaches the judge, since leaving it out might have an effect"
            yield Concern("debug-kept", call, message, "put it under `if DEBUG:`")


def _undefined_uses(
    module: Module, graph: Graph, may_run: Callable[[ast.AST], bool]
) -> Iterable[Use]:
    """Return the first use of each name that nothing defines."""
    stars = [graph.names.exports(star) for star in module.stars]
    defined = module.scopes.module.bound.union(*filter(None, stars))
    missing = [
        use
        for use in module.scopes.uses
        if use.is_global and use.action == "read" and use.name not in defined
        if not stdlib.is_builtin(use.name)
        if may_run(use.node) and not _is_excused(use.node, module)
    ]
    if not missing or None in stars or _adds_names(module, graph):
        return ()
    assigned = _assigned_attributes(graph)  # as by `builtins.read = ...`
    return {use.name: use for use in reversed(missing) if use.name not in assigned}.values()


def _is_excused(node: ast.AST, module: Module) -> bool:
    """The program is ready for it to be missing, or it annotates a local and is never evaluated."""
    if module.facts.estimated.control.is_guarded(node):
        return True
    for outer in module.scopes.ancestors(node):
        if isinstance(outer, ast.AnnAssign) and node is outer.annotation:
            return module.scopes.scope_of[outer].kind == "function"
        node = outer
    return False


def _adds_names(module: Module, graph: Graph) -> bool:
    found = (what for _, what in namespace_access(module, graph.names))
    return any(what != "eval" and not what.startswith("pdb") for what in found)


def _assigned_attributes(graph: Graph) -> set[str]:
    modules = graph.program.modules.values()
    nodes = ((node, module) for module in modules for node in module.nodes(ast.Attribute))
    return {
        node.attr
        for node, module in nodes
        if not is_read(node)
        and graph.names.dotted(module, node.value) in ("builtins", *graph.program.modules)
    }


def _undefined(use: Use, request: Request) -> Concern:
    name = use.name
    lines = list(request.import_lines(name)) if request.import_lines else []
    owners = (each for each in _USUAL_MODULES if name in (stdlib.star_names(each) or ()))
    if name in stdlib.EVERYDAY:
        lines.append(f"import {name}")
    if owner := next(owners, None):
        lines.append(f"from {owner} import {name}")
    near = did_you_mean(name, (each for scope in use.scope.chain() for each in scope.bound))
    fix = f"{near} If not, define it" if near else "define it, or import it"
    if lines:
        fix = "add " + " or ".join(f"`{line}`" for line in lines)
    return Concern("undefined-name", use.node, f"'{name}' is not defined", fix)
