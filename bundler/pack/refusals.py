"""What neither strategy can bundle. Only code that is kept can cause a refusal."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from bundler.diagnostics import Diagnostic, did_you_mean
from bundler.pack.flat.graph import Graph, Part, Variable
from bundler.pack.flat.shake import Kept
from bundler.pack.imports import imported_by_call, is_guarded, may_load
from bundler.pack.model import Target
from bundler.pack.paths import Paths
from bundler.pack.program import Import, Module, lineage

_READS_PACKAGE_DATA = ("pkgutil.get_data", "importlib.resources.", "pkg_resources.")
_OPENERS = ("builtins.open", "io.open", "codecs.open")


def find_refusals(graph: Graph, kept: Kept, target: Target, opaque: bool) -> list[Diagnostic]:
    exposed = _exposed(graph, kept)
    found: list[Diagnostic] = []
    for part in graph.parts:
        if part in kept.parts:
            for node in part.imports:
                is_caught = part.module not in exposed or is_guarded(node, part.module)
                found += _bad_import(graph, part, node, is_caught, opaque)
            for call in ast.walk(part.node):
                if isinstance(call, ast.Call):
                    found += _bad_call(graph, part.module, call, target)
    return list(dict.fromkeys(found))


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


def _bad_import(
    graph: Graph, part: Part, node: Import, is_caught: bool, opaque: bool
) -> Iterator[Diagnostic]:
    program, place = graph.program, part.module.place(node)
    yield from (program.broken[n] for n in may_load(node, part.module) if n in program.broken)
    if is_caught:
        return
    for name in part.module.required_by(node):
        if name in program.missing:
            yield replace(program.missing[name], place=place)
            return
    for ref in graph.bindings[node]:
        source = ref.source
        if opaque or not isinstance(source, Variable) or source.writes:
            continue
        module, submodule = source.module, f"{source.module.name}.{source.name}"
        defined = {name for name in graph.names.exports(module.name) or () if name != source.name}
        is_dynamic = "__getattr__" in module.scopes.module.bound or source.name.startswith("__")
        if is_dynamic or submodule in program.broken or (module.stars and not defined):
            continue
        if module.scopes.uses_of("__path__") and submodule in program.missing:
            yield replace(program.missing[submodule], place=place)
            continue
        hint = did_you_mean(source.name, defined | module.scopes.module.bound)
        otherwise = (
            program.missing[submodule].hint
            if module.is_package and submodule in program.missing
            else ""
        )
        message = f"{module.name} does not define '{source.name}'"
        yield Diagnostic(
            "unknown-name", message, hint or otherwise or f"look in {module.label}", place
        )


def _bad_call(graph: Graph, module: Module, call: ast.Call, target: Target) -> Iterator[Diagnostic]:
    place = module.place(call)
    imported = imported_by_call(call, module, graph.names)
    if imported is None:
        message = "this imports a module by a computed name, so the bundler cannot find it"
        yield Diagnostic("computed-import", message, "use `import` statements", place)
    for name in lineage(imported[0]) if imported else ():
        if name in graph.program.broken:
            yield graph.program.broken[name]
        elif name in graph.program.missing and not is_guarded(call, module):
            yield replace(graph.program.missing[name], place=place)
    if name_of_file := _data_file(graph, module, call, target):
        message = f"this reads {name_of_file}, which the judge will not have"
        hint = "put the data in a Python module; for the problem's own input, set input_file"
        yield Diagnostic("data-file", message, hint, place)


def _data_file(graph: Graph, module: Module, call: ast.Call, target: Target) -> str | None:
    function = graph.names.dotted(module, call.func) or ""
    if function.startswith(_READS_PACKAGE_DATA):
        return "a package's data file"
    match call:
        case ast.Call(_, [path, *rest]) if function in _OPENERS:
            pass
        case ast.Call(ast.Attribute(path, "open" | "read_text" | "read_bytes"), rest):
            pass
        case _:
            return None
    modes = [*rest[:1], *(keyword.value for keyword in call.keywords if keyword.arg == "mode")]
    if any(
        isinstance(mode, ast.Constant) and set(str(mode.value)) <= set("waxbt+") for mode in modes
    ):
        return None
    # `if os.path.exists("in.txt"): sys.stdin = open("in.txt")` is meant to do nothing on the judge.
    if any(
        isinstance(each, ast.If | ast.IfExp | ast.Try) and not _is_main_guard(each)
        for each in module.scopes.ancestors(call)
    ):
        return None
    file = Paths(module, graph.names, graph.program.main.path.parent).evaluate(path)
    if file:
        is_data = (
            file.is_file() and not file.is_relative_to("/dev") and file != graph.program.main.path
        )
        return (
            file.name
            if is_data and file.name not in (target.input_file, target.output_file)
            else None
        )
    is_beside_module = not module.is_main and module.scopes.uses_of("__file__")
    return (
        "a file beside its own source"
        if is_beside_module and function in _OPENERS and not isinstance(path, ast.Constant)
        else None
    )


def _is_main_guard(node: ast.AST) -> bool:
    match node:
        case ast.If(ast.Compare(ast.Name("__name__"))):
            return True
    return False
