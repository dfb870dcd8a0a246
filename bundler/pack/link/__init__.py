"""Link: order the statements of all modules, resolve their names, and find what is needed."""

from bundler.base.judges import Version
from bundler.pack.link.forms import find_pure_parts
from bundler.pack.link.graph import Graph
from bundler.pack.link.merge import check_and_merge, find_inert_modules
from bundler.pack.link.order import order
from bundler.pack.link.references import find_references
from bundler.pack.scan.program import Program
from bundler.pack.scan.resolver import Resolver


def link(program: Program, oldest: Version) -> Graph:
    graph = Graph(program, Resolver(program.modules), oldest)
    order(graph)
    find_references(graph)
    find_pure_parts(graph)
    find_inert_modules(graph)
    check_and_merge(graph)
    return graph
