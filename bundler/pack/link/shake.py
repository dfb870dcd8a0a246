"""Shake: keep what has an effect, and whatever that needs, with a reason for each."""

import ast
from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from bundler.pack.link.graph import External, Graph, Part, Ref, Variable
from bundler.pack.scan.program import Module
from bundler.program import stdlib
from bundler.program.text.nodes import Import


class Need(NamedTuple):
    """Why a part is kept: `user` reads `name`, which the part binds."""

    name: str
    user: Part


@dataclass(slots=True)
class Kept:
    parts: dict[Part, Need | None] = field(default_factory=dict)  # None: kept for its own sake
    variables: set[Variable] = field(default_factory=set)
    imported_names: set[Ref] = field(default_factory=set)  # those that are needed
    modules: set[Module] = field(default_factory=set)  # all that may be loaded


def shake(graph: Graph) -> Kept:
    kept = Kept()
    queue: deque[tuple[Module | Part | Variable | Ref, Need | None]] = deque()
    queue.append((graph.program.main, None))
    while queue:
        item, need = queue.popleft()
        match item:
            case Module() if item not in kept.modules:
                kept.modules.add(item)
                queue += ((part, None) for part in graph.parts_of[item] if _is_root(part))
            case Part() if item not in kept.parts:
                kept.parts[item] = need
                queue += ((loaded, None) for node in item.imports for loaded in graph.loads[node])
                for ref in item.refs:
                    if ref.reads:
                        queue.append((ref.variable, Need(ref.variable.name, item)))
                    elif ref.source and _binding_stays(ref, graph):
                        queue.append((ref, Need(ref.variable.name, item)))
            case Variable() if item not in kept.variables:
                kept.variables.add(item)
                for ref in item.writes:
                    if ref.source:
                        queue.append((ref, need))
                    # A write inside a function matters only if something needs that function.
                    if not ref.scope.deferred:
                        queue.append((ref.part, need))
            case Ref() if item not in kept.imported_names:
                kept.imported_names.add(item)
                if isinstance(item.source, Variable) and not item.source.holds:
                    queue.append((item.source, need))
    return kept


def _is_root(part: Part) -> bool:
    """Every import is a root, for what it loads; each name in it is kept or not on its own."""
    if not part.pure or part.is_import:
        return True
    # What the solution itself computes is what its author is timing, even if nothing reads it.
    is_definition = isinstance(part.node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
    is_constant = isinstance(part.node, ast.Assign) and not _repeats_a_list(part.node)
    return part.module.is_main and not (is_definition or is_constant)


def _repeats_a_list(statement: ast.stmt) -> bool:
    operations = (node for node in ast.walk(statement) if isinstance(node, ast.BinOp))
    return any(isinstance(node.left, ast.List) for node in operations)


def _binding_stays(ref: Ref, graph: Graph) -> bool:
    """Tell whether an imported name is needed even if no code reads it."""
    if ref.variable.scope.kind == "class":
        return True
    if not isinstance(ref.source, External) or ref.is_starred:
        return False
    statement = ref.part.module.scopes.parents[ref.node]
    assert isinstance(statement, Import)
    if ref.source.module == "__future__":
        return False
    # `import collections.abc` also serves a module that only says `import collections`.
    is_dotted = ref.source.name is None and "." in ref.source.module
    return is_dotted or not stdlib.is_portable(str(ref.source), graph.oldest)
