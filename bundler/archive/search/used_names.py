"""What a solution takes from other modules, as dotted names such as `cplib.dsu.DSU`."""

import ast
import builtins
import re
import warnings
from collections.abc import Iterator

_IMPORT = re.compile(r"^[ \t]*(from[ \t]+\S+[ \t]+import[ \t]*\([^()]*\)|(?:from|import) .*)", re.M)


def parse(source: str) -> ast.Module | None:
    """Return the syntax tree, or None for code that is unfinished or too new for this Python."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def imported_names(source: str) -> set[str]:
    """Name all that is imported, or reached through an imported name.

    After `from m import *` the result has `m.*`, and `*.f` for each `f` that could come from it.
    """
    if "import" not in source:
        return set()
    whole = parse(source)
    trees = [whole] if whole else filter(None, map(parse, _IMPORT.findall(source)))
    nodes = [node for tree in trees for node in ast.walk(tree)]

    names: set[str] = set()
    meanings: dict[str, str] = {}
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                package = alias.name.partition(".")[0]
                names.add(alias.name)
                meanings[alias.asname or package] = alias.name if alias.asname else package
        elif isinstance(node, ast.ImportFrom) and node.module:
            for alias in node.names:
                meanings[alias.asname or alias.name] = name = f"{node.module}.{alias.name}"
                names.add(name)

    for first, dot, rest in (name.partition(".") for name in dotted_names(nodes)):
        if dot and first in meanings:
            names.add(f"{meanings[first]}.{rest}")
    if "*" in meanings:
        names.update(f"*.{name}" for name in _unbound_names(nodes) - meanings.keys())
    return names


def source_module(node: ast.ImportFrom, package: str) -> str:
    """Name the module of a `from` import that stands in `package`."""
    parts = package.split(".")
    parents = parts[: len(parts) + 1 - node.level] if node.level else []
    return ".".join(filter(None, [*parents, node.module]))


def dotted_names(nodes: list[ast.AST]) -> Iterator[str]:
    """Yield `a`, `a.b` and `a.b.c` for each `a.b.c`."""
    for node in nodes:
        tail = ""
        while isinstance(node, ast.Attribute):
            tail = f".{node.attr}{tail}"
            node = node.value
        if isinstance(node, ast.Name):
            yield node.id + tail


def _unbound_names(nodes: list[ast.AST]) -> set[str]:
    read: set[str] = set()
    bound = set(vars(builtins))
    for node in nodes:
        if isinstance(node, ast.Name):
            (read if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            bound.add(node.name)
        elif isinstance(node, ast.arg):
            bound.add(node.arg)
    return read - bound
