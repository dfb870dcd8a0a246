"""Put every top-level statement of every module into the order in which Python would run them."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from bundler.pack.link.graph import Graph, Part
from bundler.pack.scan.program import Module
from bundler.pack.scan.resolver import listed_in_all
from bundler.program.text.nodes import Import, field_of, lineage


def order(graph: Graph) -> None:
    """Fill in the parts. The modules that only nested imports reach go last, and are `lazy`."""
    modules = graph.program.modules
    _run(graph, graph.program.main)
    eager = set(graph.parts_of)
    for module in modules.values():
        for name in lineage(module.name):
            _run(graph, modules[name])
    graph.lazy = set(graph.parts_of) - eager


def _run(graph: Graph, first: Module) -> None:
    stack = [iter([first])]  # each item is a module that is paused at an import
    while stack:
        if (module := next(stack[-1], None)) is None:
            stack.pop()
        elif module not in graph.parts_of:
            graph.parts_of[module] = []
            stack.append(_statements(graph, module))


def _statements(graph: Graph, module: Module) -> Iterator[Module]:
    held: dict[ast.AST, list[Import]] = defaultdict(list)
    for node in module.imports:
        held[module.scopes.top_statement(node)].append(node)
    for statement in module.source.tree.body:
        part = Part(module, statement, 0, imports=held[statement])
        for node in part.imports:
            graph.loads[node] = []
            for loaded in _loads(graph, part, node):
                graph.loads[node].append(loaded)
                if node is statement:
                    yield loaded
        part.time = len(graph.parts)
        graph.parts.append(part)
        graph.parts_of[module].append(part)
    graph.loaded_at[module] = len(graph.parts)


def _loads(graph: Graph, part: Part, node: Import) -> Iterator[Module]:
    modules = graph.program.modules
    required = part.module.required_by(node)
    yield from (modules[name] for name in required if name in modules)
    package = modules.get(required[-1])
    if isinstance(node, ast.Import) or not package or not package.is_package:
        return
    wanted = [alias.name for alias in node.names]
    for name in (listed_in_all(package) or ()) if wanted == ["*"] else wanted:
        # Python looks for a submodule only if the package has no attribute of that name.
        if submodule := modules.get(f"{package.name}.{name}"):
            hidden = _is_hidden(graph, package, name, node is part.node)
            if hidden is None:
                part.rule_out_flat(node, f"'{name}' may be a submodule or a name in its package")
            if not hidden:
                yield submodule


def _is_hidden(graph: Graph, package: Module, name: str, right_now: bool) -> bool | None:
    """Tell whether a package has bound the name of one of its submodules to something else."""
    is_bound = name in package.scopes.module.bound
    is_starred = any(name in (graph.names.exports(star) or ()) for star in package.stars)
    if not is_starred and (not is_bound or _only_imports_it(package, name)):
        return False
    done = graph.parts_of.get(package, ())
    has_run = [part.node for part in done] if right_now else package.source.tree.body
    stars = [n for n in has_run if isinstance(n, ast.ImportFrom) and n.names[0].name == "*"]
    starred = (graph.names.exports(package.imported_from(node)) or () for node in stars)
    assigned = map(package.bindings.surely_bound.first_bound_by, has_run)
    return any(name in names for names in (*assigned, *starred)) or None


def _only_imports_it(package: Module, name: str) -> bool:
    for use in package.scopes.uses_of(name):
        statement = package.scopes.parents.get(use.node)
        if use.writes and not (
            isinstance(statement, ast.ImportFrom)
            and package.imported_from(statement) == package.name
            and field_of(use.node, "name") == name
        ):
            return False
    return True
