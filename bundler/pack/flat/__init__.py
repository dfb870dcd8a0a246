"""The flat strategy: one namespace, with unused code gone. It is used only where it is proved."""

from bundler.base.diagnostics import Diagnostic
from bundler.pack.flat.layout import lay_out
from bundler.pack.flat.obstacles import find_obstacles
from bundler.pack.flat.rename import choose_names
from bundler.pack.flat.respell import Speller
from bundler.pack.link.graph import Graph, NotFlat
from bundler.pack.link.shake import Kept
from bundler.program.text.parse import check_syntax
from bundler.program.text.source import Source


def flatten(graph: Graph, kept: Kept) -> Source:
    """Return the program as one module, or raise NotFlat with the first reason against it."""
    if reason := next(find_obstacles(graph, kept), None):
        raise NotFlat(reason)
    source = lay_out(graph, Speller(graph, kept, choose_names(graph, kept)))
    try:
        check_syntax(source)
    except SyntaxError as error:
        place = source.origins[(error.lineno or 1) - 1]
        message = f"as one module: {error.msg}"
        raise NotFlat(Diagnostic("not-flat", message, "", place, "warning")) from None
    return source
