"""The stages after the scan, in order."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bundler import gate
from bundler.base.diagnostics import Diagnostic, Place, UserError
from bundler.pack.bundle import Bundle, ModuleReport
from bundler.pack.checks.refusals import check_sources
from bundler.pack.checks.unfinished_code import leftovers
from bundler.pack.emit.format import formatted
from bundler.pack.emit.header import under_header
from bundler.pack.emit.importer import with_importer
from bundler.pack.emit.site_builtins import with_exit
from bundler.pack.explain import flat_reports, module_reports
from bundler.pack.flat import flatten
from bundler.pack.link import link
from bundler.pack.link.graph import NotFlat
from bundler.pack.link.shake import shake
from bundler.pack.scan.program import Program
from bundler.pack.trim.debug_calls import without_debug_calls
from bundler.pack.trim.prune import prune
from bundler.pack.trim.slim import observed, quote_annotations, slim
from bundler.program.request import Request
from bundler.program.text.nodes import top_level
from bundler.program.text.source import OverlappingEdits, Source
from bundler.tune import tune

_OLDEST_BY_DEFAULT = (3, 8)  # for a judge whose Python is not known


def pack(program: Program, request: Request) -> Bundle:
    """Bundle a program, or raise UserError with every reason why it is refused."""
    try:
        return _pack(program, request)
    except RecursionError:
        message = "the program is nested more deeply than the bundler can follow"
        hint = "split the longest expression, or the longest chain of imports"
        raise UserError.of("too-deep", message, hint, Place(program.main.path)) from None
    except OverlappingEdits as error:
        message = "two of the bundler's changes meet on this line, which is a fault of cpkit's"
        hint = "write the statement more plainly, on a line of its own"
        raise UserError.of("bundler-fault", message, hint, error.place) from None


def _pack(program: Program, request: Request) -> Bundle:
    target = request.target
    program = without_debug_calls(prune(program))
    seen = observed(program)
    program = slim(program, seen)
    quoted = program.with_modules(map(quote_annotations, program.modules.values()))
    graph = link(quoted, target.runtime.level or _OLDEST_BY_DEFAULT)
    kept = shake(graph)
    _refuse(diagnostics := check_sources(graph, kept, request, seen.namespaces))
    diagnostics += leftovers(graph, kept, request)

    main, libraries, forced_by = program.main.source, program.libraries, None
    try:
        if request.strategy != "modules":
            main, libraries = flatten(graph, kept), []
    except NotFlat as obstacle:  # a lone file needs no flattening: it goes in as it is
        forced_by = obstacle.reason if libraries else None

    own = {top_level(module.name) for module in libraries}
    tuned = tune(main, [module.source for module in libraries], request, own)
    own |= {top_level(name) for name in program.missing if libraries}  # refused above if need be
    diagnostics += gate.check(
        [tuned.source, *(module.source for module in libraries)], request, own, tuned.outcomes
    )
    _refuse(diagnostics)

    main = with_exit(tuned.source, target.judge)
    libraries = [replace(each, source=with_exit(each.source, target.judge)) for each in libraries]
    texts = [module.source for module in libraries]
    code = with_importer(main, libraries, request.templates) if libraries else main
    code = under_header(code, request, _notices(program, [code, *texts]))
    bundle = formatted(code, seen.docstrings, request.cache)

    if libraries:
        modules = tuple(module_reports(libraries, program.main, graph))
    else:
        modules = tuple(flat_reports(bundle, graph, kept))
    size = len(bundle.text.encode())
    diagnostics += gate.check_size(size, request, _heaviest(program, modules), _largest(modules))
    _refuse(diagnostics)
    return Bundle(
        text=bundle.text,
        strategy="modules" if libraries else "flat",
        forced_by=forced_by,
        fast_io=tuned.level,
        levers=tuned.notes,
        modules=modules,
        warnings=tuple(diagnostics),
        origins={"": tuple(bundle.origins)} | {m.label: tuple(m.source.origins) for m in libraries},
    )


def _refuse(diagnostics: Sequence[Diagnostic]) -> None:
    if errors := [each for each in diagnostics if each.severity == "error"]:
        raise UserError(*errors)


def _notices(program: Program, sources: Iterable[Source]) -> list[str]:
    if not program.packages:
        return []
    from bundler.pack.emit.notices import notice  # reading package metadata takes a slow import

    files = {origin.path for source in sources for origin in source.origins if origin}
    inlined = (p for p in program.packages.values() if any(f.is_relative_to(p) for f in files))
    return sorted(set(map(notice, inlined)))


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
