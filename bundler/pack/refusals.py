"""What neither strategy can bundle. Only code that is kept can cause a refusal."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from math import inf

from bundler.diagnostics import Diagnostic, Place, did_you_mean
from bundler.pack.flat.graph import Graph, Part, Variable
from bundler.pack.flat.shake import Kept
from bundler.pack.gate.guards import Guards
from bundler.pack.gate.program import Program as Indexed
from bundler.pack.imports import imported_by_call, is_guarded, may_load
from bundler.pack.model import Target
from bundler.pack.paths import Paths
from bundler.pack.program import Import, Module, lineage
from bundler.pack.scan import EDITED_PATH

_READS_PACKAGE_DATA = ("pkgutil.get_data", "importlib.resources.", "pkg_resources.")
_OPENERS = ("builtins.open", "io.open", "codecs.open")


def find_refusals(graph: Graph, kept: Kept, target: Target, opaque: bool) -> list[Diagnostic]:
    parts = [part for part in graph.parts if part in kept.parts]
    exposed = _exposed(graph, kept)
    guards = cache(lambda module: Guards(Indexed(module.source)))
    found: list[Diagnostic] = []
    for part in parts:
        for node in part.imports:
            found += (
                graph.program.broken[n]
                for n in may_load(node, part.module)
                if n in graph.program.broken
            )
            for fault in _import_faults(graph, part, node, opaque):
                is_expected = part.module not in exposed or is_guarded(node, part.module)
                # As in `if "LOCAL" in os.environ: import icecream`.
                is_expected = is_expected or guards(part.module).cover(node)
                # With an edited path the original may find the module, and never need its spare.
                if fault.code == "missing-module" and (edit := _unknown_path_edit(graph, parts)):
                    hint = (
                        f"the edit of sys.path at {edit} is not followed; name the folder with -I"
                    )
                    fault, is_expected = fault._replace(hint=hint), False
                if not is_expected or fault.code == EDITED_PATH:
                    found.append(fault._replace(place=part.module.place(node)))
        for call in ast.walk(part.node):
            if isinstance(call, ast.Call):
                found += _bad_call(graph, part.module, call, target)
    return list(dict.fromkeys(found))


def path_warnings(graph: Graph, kept: Kept) -> list[Diagnostic]:
    """An edit that cannot be followed might put another module of the same name first."""
    parts = [part for part in graph.parts if part in kept.parts]
    if not graph.program.libraries or not (edit := _unknown_path_edit(graph, parts)):
        return []
    message = "cpkit cannot follow this use of sys.path, and finds modules as if it were not here"
    hint = (
        'spell the folder out, or use -I; allow = ["computed-path"] in problem.toml silences this'
    )
    return [Diagnostic("computed-path", message, hint, edit, "warning")]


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
            if not is_guarded(node, part.module):
                imports[part.module] += graph.loads[node]
    exposed, stack = {graph.program.main}, [graph.program.main]
    while stack:
        fresh = set(imports[stack.pop()]) - exposed
        exposed |= fresh
        stack += fresh
    return exposed


def _import_faults(graph: Graph, part: Part, node: Import, opaque: bool) -> list[Diagnostic]:
    missing = graph.program.missing
    faults = [missing[name] for name in part.module.required_by(node) if name in missing]
    if faults or opaque:
        return faults
    sources = (ref.source for ref in graph.bindings[node])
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


def _bad_call(graph: Graph, module: Module, call: ast.Call, target: Target) -> Iterator[Diagnostic]:
    place = module.place(call)
    imported = imported_by_call(call, module, graph.names)
    if imported is None:
        message = "this imports a module by a computed name, so the bundler cannot find it"
        yield Diagnostic("computed-import", message, "use `import` statements", place)
    for index, name in enumerate(imported or ()):
        for step in lineage(name):
            # After the first name, a dotted one may be an attribute rather than a submodule.
            is_required = not index or "." not in step
            if step in graph.program.broken:
                yield graph.program.broken[step]
            elif step in graph.program.missing and is_required and not is_guarded(call, module):
                yield graph.program.missing[step]._replace(place=place)
    if name_of_file := _data_file(graph, module, call, target):
        message = f"this reads {name_of_file}, which the judge will not have"
        hint = "put the data in a Python module; for the problem's own input, set input_file"
        yield Diagnostic("data-file", message, hint, place)


def _data_file(graph: Graph, module: Module, call: ast.Call, target: Target) -> str | None:
    """Name the file on this machine that a call reads whenever it is reached."""
    function = graph.names.dotted(module, call.func) or ""
    if function.startswith(_READS_PACKAGE_DATA):
        return "a package's data file"
    path = _path_read_by(call, function)
    if not path or any(map(_is_a_choice, module.scopes.ancestors(call))):
        return None
    if file := Paths(module, graph.names, graph.program.main.path.parent).evaluate(path):
        is_given = file.is_relative_to("/dev") or file.name in (
            target.input_file,
            target.output_file,
        )
        return (
            file.name
            if file.is_file() and not is_given and file != graph.program.main.path
            else None
        )
    knows_its_folder = not module.is_main and module.scopes.uses_of("__file__")
    return (
        "a file beside its source"
        if knows_its_folder and not isinstance(path, ast.Constant)
        else None
    )


def _path_read_by(call: ast.Call, function: str) -> ast.expr | None:
    match call:
        case ast.Call(_, [path, *rest]) if function in _OPENERS:
            pass
        case ast.Call(ast.Attribute(path, "open" | "read_text" | "read_bytes"), rest):
            pass
        case _:
            return None
    modes = [*rest[:1], *(keyword.value for keyword in call.keywords if keyword.arg == "mode")]
    letters = [set(str(mode.value)) for mode in modes if isinstance(mode, ast.Constant)]
    return None if any(each <= set("waxbt+") for each in letters) else path


def _is_a_choice(node: ast.AST) -> bool:
    """`if os.path.exists("in.txt"): sys.stdin = open("in.txt")` is to do nothing on the judge."""
    match node:
        case ast.If(ast.Compare(ast.Name("__name__"))):
            return False
    return isinstance(node, ast.If | ast.IfExp | ast.Try)
