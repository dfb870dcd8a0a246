"""What neither strategy can bundle. Only code that is kept can cause a refusal."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf

from bundler.base.diagnostics import Diagnostic, Place, did_you_mean
from bundler.base.reachable import reachable
from bundler.gate.concern import Concern, by_setting, diagnose
from bundler.pack.checks.data_files import data_file_reads
from bundler.pack.link.graph import Graph, Part, Variable
from bundler.pack.link.shake import Kept
from bundler.pack.scan.imports import imported_by_call, is_optional, may_load
from bundler.pack.scan.program import EDITED_PATH, Module
from bundler.program.request import Request
from bundler.program.text.nodes import Import, lineage, top_level


def check_sources(graph: Graph, kept: Kept, request: Request, reflects: bool) -> list[Diagnostic]:
    """Return the errors and warnings that need the modules apart."""
    parts = [part for part in graph.parts if part in kept.parts]
    edit = graph.program.unfollowed_edit or _unknown_path_edit(graph, parts)
    found = list(_bad_imports(graph, parts, _exposed(graph, kept), edit, reflects))
    concerns: dict[Module, list[Concern]] = defaultdict(list)
    for module, concern in data_file_reads(parts, graph, request.target):
        concerns[module].append(concern)
    for part in parts:
        calls = [node for node in ast.walk(part.node) if isinstance(node, ast.Call)]
        found += (error for call in calls for error in _bad_import_call(graph, part.module, call))
        concerns[part.module] += _optional_imports(graph, part)
    for module in filter(concerns.get, concerns):
        found += diagnose(concerns[module], module.facts, request)
    if edit and graph.program.libraries and "computed-path" not in request.allow:
        # The edit might put another module of the same name first.
        message = (
            "cpkit cannot follow this use of sys.path, and finds modules as if it were not here"
        )
        hint = f"spell the folder out, or use -I; to silence this, {by_setting('computed-path')}"
        found.append(Diagnostic("computed-path", message, hint, edit, "warning"))
    return list(dict.fromkeys(found))


def _optional_imports(graph: Graph, part: Part) -> Iterator[Concern]:
    """Find `try: import mydebug`, whose author may count on the judge not having it."""
    own = top_level(part.module.name)
    for node in part.imports if own not in graph.program.packages else ():
        for name in sorted({top_level(module.name) for module in graph.loads[node]} - {own}):
            if is_optional(node, part.module):
                message = f"'{name}' goes into the bundle, so this import succeeds on the judge too"
                fix = f'to leave it out, put local_only = ["{name}"] under [tool.cpkit]'
                yield Concern("optional-import", node, message, fix)


def _bad_imports(
    graph: Graph, parts: Sequence[Part], exposed: set[Module], edit: Place | None, reflects: bool
) -> Iterator[Diagnostic]:
    broken = graph.program.broken
    for part, node in [(each, node) for each in parts for node in each.imports]:
        module = part.module
        yield from (broken[name] for name in may_load(node, module) if name in broken)
        for fault in _import_faults(graph, part, node, reflects):
            fault = fault._replace(place=module.place(node))
            # With an edited path the original may find the module, and never reach its `except`.
            if fault.code == EDITED_PATH:
                yield fault
            elif fault.code == "missing-module" and edit:
                hint = f"the edit of sys.path at {edit} is not followed; name the folder with -I"
                yield fault._replace(hint=hint)
            elif module in exposed and not module.facts.estimated.control.is_guarded(node):
                yield fault


def _unknown_path_edit(graph: Graph, parts: Sequence[Part]) -> Place | None:
    """Find a use of `sys.path`: the edits that the scan could follow have been pruned."""
    for part in parts:
        for node in ast.walk(part.node):
            if isinstance(node, ast.expr) and graph.names.dotted(part.module, node) == "sys.path":
                return part.module.place(node)
    return None


def _exposed(graph: Graph, kept: Kept) -> set[Module]:
    """Find the modules from which an ImportError can travel to the top uncaught."""
    imports: dict[Module, list[Module]] = defaultdict(list)
    for part in kept.parts:
        for node in part.imports:
            if graph.loads[node] and not is_optional(node, part.module):
                imports[part.module] += graph.loads[node]
    return set(reachable([graph.program.main], imports.__getitem__))


def _import_faults(graph: Graph, part: Part, node: Import, reflects: bool) -> list[Diagnostic]:
    missing = graph.program.missing
    faults = [missing[name] for name in part.module.required_by(node) if name in missing]
    if faults or reflects:
        return faults
    sources = (ref.source for ref in graph.bound_by[node])
    undefined = (
        s for s in sources if isinstance(s, Variable) and s.bound_at == inf and not s.writes
    )
    return [fault for source in undefined if (fault := _unknown_name(graph, source))]


def _unknown_name(graph: Graph, variable: Variable) -> Diagnostic | None:
    module, name = variable.module, variable.name
    is_dynamic = "__getattr__" in module.scopes.module.bound or name.startswith("__")
    has_unknown_star = any(graph.names.exports(star) is None for star in module.stars)
    if is_dynamic or has_unknown_star or f"{module.name}.{name}" in graph.program.broken:
        return None
    as_submodule = graph.program.missing.get(f"{module.name}.{name}") if module.is_package else None
    if as_submodule and as_submodule.code == EDITED_PATH:
        return as_submodule
    hint = did_you_mean(name, module.scopes.module.bound) or _defined_below(module, name)
    hint = hint or (as_submodule.hint if as_submodule else f"look in {module.label}")
    return Diagnostic("unknown-name", f"{module.name} does not define '{name}'", hint)


def _defined_below(package: Module, name: str) -> str:
    """Help with `from cplib import DSU`, by finding the module of the package that defines it."""
    definition = re.compile(rf"^(?:def|class) {name}\b".encode(), re.MULTILINE)
    folder = package.path if package.path.is_dir() else package.path.parent
    for file in sorted(folder.glob("*.py")) if package.is_package else ():
        if file.is_file() and definition.search(file.read_bytes()):
            return f"write `from {package.name}.{file.stem} import {name}`"
    return ""


def _bad_import_call(graph: Graph, module: Module, call: ast.Call) -> Iterator[Diagnostic]:
    place = module.place(call)
    imported = imported_by_call(call, module, graph.names)
    if imported is None:
        message = "this imports a module by a computed name, so the bundler cannot find it"
        yield Diagnostic("computed-import", message, "use `import` statements", place)
    for index, name in enumerate(imported or ()):
        for step in lineage(name):
            # After the first name, a dotted one may be an attribute rather than a submodule.
            is_missing = step in graph.program.missing and (index == 0 or "." not in step)
            if step in graph.program.broken:
                yield graph.program.broken[step]
            elif is_missing and not module.facts.estimated.control.is_guarded(call):
                yield graph.program.missing[step]._replace(place=place)
