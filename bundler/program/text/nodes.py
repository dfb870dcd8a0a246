"""Small questions about syntax nodes, with the types that `ast` leaves open."""

import ast
from collections.abc import Callable, Iterable
from typing import Any, cast

Definition = ast.FunctionDef | ast.AsyncFunctionDef
Function = Definition | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
Import = ast.Import | ast.ImportFrom
Position = tuple[int, int]  # a line, and a column in UTF-8 bytes


def position(node: ast.AST) -> Position:
    placed = cast(ast.expr, node)
    return placed.lineno, placed.col_offset


def end_position(node: ast.AST) -> Position:
    placed = cast(ast.expr, node)
    return cast(Position, (placed.end_lineno, placed.end_col_offset))


def first_line(node: ast.AST) -> int:
    return position(node)[0]


def last_line(node: ast.AST) -> int:
    return end_position(node)[0]


def field_of(node: ast.AST, name: str) -> Any:
    """Read a field of a node whose class is not known, or is newer than the Python that runs us."""
    return getattr(node, name)


def is_read(node: ast.AST) -> bool:
    """Tell `x` in `print(x)` from `x` in `x = 1` and `del x`."""
    return isinstance(field_of(node, "ctx"), ast.Load)


def is_docstring(node: ast.AST) -> bool:
    """Tell whether a statement is a bare string."""
    match node:
        case ast.Expr(ast.Constant(str())):
            return True
    return False


def future_annotations(module: ast.Module) -> list[ast.ImportFrom]:
    """Find `from __future__ import annotations`."""
    imports = (node for node in module.body if isinstance(node, ast.ImportFrom))
    futures = (node for node in imports if node.module == "__future__")
    return [node for node in futures if any(alias.name == "annotations" for alias in node.names)]


def has_star(items: Iterable[ast.AST]) -> bool:
    return any(isinstance(item, ast.Starred) for item in items)


def parameters(function: Function) -> list[ast.arg]:
    args = function.args
    every = [*args.posonlyargs, *args.args, args.vararg, *args.kwonlyargs, args.kwarg]
    return [parameter for parameter in every if parameter]


def subtrees(
    roots: Iterable[ast.AST], skip: Callable[[ast.AST], bool] = lambda node: False
) -> set[ast.AST]:
    """Collect the nodes under any of the roots, in linear time however the roots nest."""
    found: set[ast.AST] = set()
    stack = list(roots)
    while stack:
        node = stack.pop()
        if node not in found and not skip(node):
            found.add(node)
            stack += ast.iter_child_nodes(node)
    return found


def lineage(name: str) -> list[str]:
    """Turn "a.b.c" into ["a", "a.b", "a.b.c"]."""
    parts = [name] if name.startswith(".") else name.split(".")
    return [".".join(parts[:length]) for length in range(1, len(parts) + 1)]


def top_level(name: str) -> str:
    return name.partition(".")[0]
