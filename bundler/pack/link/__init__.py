"""Link: order the statements of all modules, resolve their names, and find what is needed."""

from typing import NamedTuple

from bundler.base.diagnostics import Diagnostic
from bundler.pack.link.forms import find_pure_parts
from bundler.pack.link.graph import Graph
from bundler.pack.link.merge import check_and_merge, find_inert_modules
from bundler.pack.link.order import order
from bundler.pack.link.references import find_references
from bundler.pack.link.shake import Kept, shake
from bundler.pack.scan.program import Program
from bundler.pack.scan.resolver import Resolver
from bundler.pack.trim import Trimmed
from bundler.pack.trim.slim import Observed, quote_annotations
from bundler.program.request import Request

_OLDEST_BY_DEFAULT = (3, 8)  # for a judge whose Python is not known


class Linked(NamedTuple):
    program: Program  # as trimmed; the graph's has its postponed annotations in quotes
    observed: Observed
    graph: Graph
    kept: Kept
    warnings: tuple[Diagnostic, ...] = ()


def link(trimmed: Trimmed, request: Request) -> Linked:
    program, observed = trimmed
    quoted = program.with_modules(map(quote_annotations, program.modules.values()))
    oldest = request.target.runtime.level or _OLDEST_BY_DEFAULT
    graph = Graph(quoted, Resolver(quoted.modules), oldest)
    order(graph)
    find_references(graph)
    find_pure_parts(graph)
    find_inert_modules(graph)
    check_and_merge(graph)
    return Linked(program, observed, graph, shake(graph))
