"""The flat strategy: one namespace, with unused code gone. It is used only where it is proved."""

from bundler.diagnostics import Diagnostic
from bundler.judges import Version
from bundler.pack.flat.effects import find_effects
from bundler.pack.flat.graph import Graph, NotFlat
from bundler.pack.flat.layout import lay_out
from bundler.pack.flat.link import link
from bundler.pack.flat.name import choose_names
from bundler.pack.flat.obstacles import find_obstacles
from bundler.pack.flat.order import order
from bundler.pack.flat.respell import Speller
from bundler.pack.flat.shake import Kept
from bundler.pack.flat.timing import check_and_merge, find_inert_modules
from bundler.pack.names import Names
from bundler.pack.parse import check_syntax
from bundler.pack.program import Program
from bundler.pack.source import Source


def analyse(program: Program, oldest: Version) -> Graph:
    graph = Graph(program, Names(program.modules), oldest)
    order(graph)
    link(graph)
    find_effects(graph)
    find_inert_modules(graph)
    check_and_merge(graph)
    return graph


def flatten(graph: Graph, kept: Kept) -> Source:
    """Return the program as one module, or raise NotFlat with the first reason against it."""
    for reason in find_obstacles(graph, kept):
        raise NotFlat(reason)
    source = lay_out(graph, Speller(graph, kept, choose_names(graph, kept)))
    try:
        check_syntax(source)
    except SyntaxError as error:
        place = source.origins[(error.lineno or 1) - 1]
        raise NotFlat(
            Diagnostic("not-flat", f"as one module: {error.msg}", "", place, "warning")
        ) from None
    return source
