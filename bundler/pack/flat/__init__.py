"""The flat strategy: one namespace, with unused code gone. It is used only where it is proved."""

from bundler.base.diagnostics import Diagnostic
from bundler.pack.assembled import Assembled
from bundler.pack.flat.layout import lay_out
from bundler.pack.flat.obstacles import find_obstacles
from bundler.pack.flat.rename import choose_names
from bundler.pack.flat.respell import Speller
from bundler.pack.link import Linked
from bundler.pack.link.graph import Graph, NotFlat
from bundler.pack.link.shake import Kept
from bundler.program.request import Request
from bundler.program.text.parse import check_syntax
from bundler.program.text.source import Source


def flatten(linked: Linked, request: Request) -> Assembled:
    """Make the program one module; or leave it in modules, by request or with the reason."""
    program = linked.program
    in_modules = Assembled(linked, program.main.source, linked.warnings, tuple(program.libraries))
    if request.strategy == "modules":
        return in_modules
    try:
        return Assembled(linked, _as_one_module(linked.graph, linked.kept), linked.warnings)
    except NotFlat as obstacle:  # a lone file needs no flattening: it goes in as it is
        return in_modules._replace(forced_by=obstacle.reason if program.libraries else None)


def _as_one_module(graph: Graph, kept: Kept) -> Source:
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
