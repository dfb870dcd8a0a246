"""How many bytes of a bundle each module takes, and why it is there."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bundler.pack.bundle import ModuleReport
from bundler.pack.link.graph import Graph, Part
from bundler.pack.link.shake import Kept
from bundler.pack.scan.program import Module
from bundler.program.text.source import Source


def flat_reports(bundle: Source, graph: Graph, kept: Kept) -> Iterator[ModuleReport]:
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


def module_reports(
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
