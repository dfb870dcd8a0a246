"""The last stage: how many bytes each module takes, why it is there, and whether it all fits."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bundler import gate
from bundler.base.diagnostics import Place
from bundler.pack.assembled import Assembled
from bundler.pack.bundle import Bundle, ModuleReport
from bundler.pack.checks import refuse_errors
from bundler.pack.emit.notices import model_written
from bundler.pack.link.graph import Graph, Part
from bundler.pack.link.shake import Kept
from bundler.pack.scan.program import Module, Program
from bundler.program.request import Request
from bundler.program.text.source import Source


def report(emitted: Assembled, request: Request) -> Bundle:
    """Describe a finished `main`, in any language, and hold its size against the judge's limit."""
    code, libraries, linked = emitted.main, emitted.libraries, emitted.linked
    if libraries:
        modules = tuple(_module_reports(libraries, linked.program.main, linked.graph))
    else:
        modules = tuple(_flat_reports(code, linked.graph, linked.kept))
    size, place = len(code.text.encode()), _heaviest(linked.program, modules)
    parts = modules
    if request.target.is_cpp:
        parts += (ModuleReport("the C++ runtime", size - sum(m.size for m in modules), ()),)
    too_large = refuse_errors(gate.check_size(size, request, place, _largest(parts)))
    return Bundle(
        text=code.text,
        strategy="modules" if libraries else "flat",
        forced_by=emitted.forced_by,
        fast_io=emitted.fast_io,
        levers=emitted.levers,
        modules=modules,
        warnings=emitted.warnings + too_large,
        origins={"": tuple(code.origins)} | {m.label: tuple(m.source.origins) for m in libraries},
        model_written=model_written(emitted),
    )


def _flat_reports(bundle: Source, graph: Graph, kept: Kept) -> Iterator[ModuleReport]:
    sizes: Counter[object] = Counter()
    for line, origin in zip(bundle.lines, bundle.origins, strict=True):
        sizes[origin and origin.path] += len(line.encode()) + 1
    for module in [*graph.program.libraries, graph.program.main]:
        parts = [part for part in graph.parts_of[module] if part in kept.parts]
        if size := sizes.pop(module.path, 0):
            reasons = ["the solution"] if module.is_main else _reasons(parts, kept)
            yield ModuleReport(module.label, size, tuple(dict.fromkeys(reasons)))


def _reasons(parts: Sequence[Part], kept: Kept) -> Iterator[str]:
    for part in parts:
        if need := kept.parts[part]:
            yield f"{need.name} is used by {need.user.module.label}:{need.user.place.line}"
        elif not part.pure:
            yield f"line {part.place.line} may have an effect"


def _module_reports(
    libraries: Sequence[Module], main: Module, graph: Graph
) -> Iterator[ModuleReport]:
    importers: dict[str, str] = {}
    for part in graph.parts:
        for node in part.imports:
            for loaded in graph.loads[node]:
                importers.setdefault(
                    loaded.name, f"{part.module.label}:{part.module.place(node).line}"
                )
    for module in libraries:
        reason = f"imported by {importers.get(module.name, 'a call')}"
        yield ModuleReport(module.label, len(module.source.text.encode()), (reason,))
    yield ModuleReport(main.label, len(main.source.text.encode()), ("the solution",))


def _heaviest(program: Program, reports: Sequence[ModuleReport]) -> Place:
    """Point at the solution's import that is most likely to blame for an oversize bundle."""
    main = program.main
    largest = max(reports, key=lambda report: report.size).label if reports else ""
    for node in main.imports:
        if largest.removesuffix(".py").partition("/")[0] in main.required_by(node):
            return main.place(node)
    longest = max(main.source.tree.body, key=lambda n: len(main.source.segment(n)), default=None)
    return main.place(longest) if longest else Place(main.path)


def _largest(reports: Sequence[ModuleReport]) -> str:
    largest = sorted(reports, key=lambda report: -report.size)[:3]
    return ", ".join(f"{report.label} ({report.size:,})" for report in largest)
