"""Run a bundle so that another process can see, at any moment, which of its lines is running.

    marker.py ORDERS BUNDLE

ORDERS is a JSON file: {"cells": PATH, "marks": {FILE: {LINE: [MARK, IS_SOLUTION]}}}, where FILE is
"" for the bundle itself. The file at PATH holds three ints. Each statement stores its mark in the
first, and a statement of the solution stores it in the second too. The third is the process id.

Tracing would switch PyPy's JIT off. A signal would not, but the JIT attends to one only when some
loop turns, so the time of `x in long_list` would go to whichever small loop comes next.
"""

import ast
import builtins
import json
import mmap
import os
import sys
from typing import Any

CELLS = "_cpkit_cells"
_RESTORING = f"_cpkit_mark = {CELLS}[0]\ntry: pass\nfinally: {CELLS}[0] = _cpkit_mark"


class Marker(ast.NodeTransformer):
    def __init__(self, marks: "dict[str, tuple[int, bool]]") -> None:
        self.marks = marks

    def generic_visit(self, node: Any) -> Any:
        super().generic_visit(node)
        for part in ("body", "orelse", "finalbody"):
            if isinstance(getattr(node, part, None), list):
                statements = getattr(node, part)
                setattr(node, part, [new for old in statements for new in [*self.mark(old), old]])
        if isinstance(node, (ast.For, ast.While)):  # its heading runs again
            node.body += self.mark(node)
        elif isinstance(node, ast.FunctionDef) and self.mark(node):  # the caller's line goes on
            save, attempt = statements_at(node, _RESTORING)
            attempt.body, node.body = node.body, [save, attempt]
        return node

    def mark(self, node: Any) -> "list[Any]":
        # Only a docstring may come before an import from __future__.
        is_text = isinstance(node, ast.Expr) and type(node.value).__name__ in ("Str", "Constant")
        if is_text or isinstance(node, ast.ImportFrom) or str(node.lineno) not in self.marks:
            return []
        mark, is_solution = self.marks[str(node.lineno)]
        return statements_at(node, f"{CELLS}[1] = " * is_solution + f"{CELLS}[0] = {mark}")


def statements_at(node: ast.AST, code: str) -> "list[Any]":
    statements = ast.parse(code).body
    for statement in statements:
        for part in ast.walk(statement):
            ast.copy_location(part, node)
    return statements


def open_cells(path: str) -> Any:
    with open(path, "r+b") as file:
        shared = mmap.mmap(file.fileno(), 0)
    if sys.implementation.name != "pypy":
        return memoryview(shared).cast("i")
    import _cffi_backend as ffi  # type: ignore[import-untyped]

    # The JIT makes one machine instruction of a store to this; a memoryview costs it 200 ns.
    ints = ffi.new_array_type(ffi.new_pointer_type(ffi.new_primitive_type("int")), None)
    return ffi.from_buffer(ints, shared)


def main() -> None:
    with open(sys.argv[1]) as file:
        orders = json.load(file)
    bundle, real_compile = sys.argv[2], compile
    marks = {name or bundle: lines for name, lines in orders["marks"].items()}

    def marking_compile(source: Any, name: str, *rest: Any, **options: Any) -> Any:
        if name in marks:  # the bundle, or a module that it serves
            source = Marker(marks[name]).visit(
                real_compile(source, name, "exec", ast.PyCF_ONLY_AST)
            )
        return real_compile(source, name, *rest, **options)

    cells = open_cells(orders["cells"])
    cells[2] = os.getpid()
    vars(builtins).update({CELLS: cells, "compile": marking_compile})
    with open(bundle, "rb") as source:
        code = marking_compile(source.read(), bundle, "exec")
    sys.argv, sys.path[0] = [bundle], os.path.dirname(bundle)
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = bundle
    try:
        exec(code, vars(module))
    finally:
        cells[0] = 0  # the interpreter's exit is no line's time


if __name__ == "__main__":
    main()
