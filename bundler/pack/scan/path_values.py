"""File paths that the source spells out: literals, and expressions built on `__file__`."""

import ast
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from bundler.pack.scan.program import Module
from bundler.pack.scan.resolver import Resolver

_MAX_DEPTH = 30
_FUNCTIONS: dict[str, Callable[..., str | Path]] = {
    "builtins.str": str,
    "os.fspath": os.fspath,
    "os.path.dirname": os.path.dirname,
    "os.path.expanduser": os.path.expanduser,
    "os.path.join": os.path.join,
    "os.path.normpath": os.path.normpath,
    "pathlib.Path": Path,
    "pathlib.Path.home": Path.home,
}
_CONSTANTS = {"os.pardir": "..", "os.path.pardir": "..", "os.sep": os.sep, "os.path.sep": os.sep}


class Paths(NamedTuple):
    module: Module
    names: Resolver
    working_folder: Path  # the solution's: every run starts there
    known: Mapping[str, str] = MappingProxyType({})  # the variable of a loop

    def evaluate(self, node: ast.expr) -> Path | None:
        text = self.text(node)
        return None if text is None else Path(self._absolute(text))

    def text(self, node: ast.expr) -> str | None:
        """Return a path, or a piece of one, as the program spells it."""
        try:
            return os.fsdecode(self._value(node, 0))
        except (LookupError, TypeError, ValueError, AttributeError, RuntimeError):
            return None

    def only_joins(self, node: ast.expr) -> bool:
        """Tell whether all that an expression calls are functions on paths."""
        calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
        return all(self._function(call.func) for call in calls)

    def _absolute(self, path: str | Path) -> str:
        return os.path.abspath(self.working_folder / path)

    def _function(self, node: ast.expr) -> Callable[..., str | Path] | None:
        match self.names.dotted(self.module, node):
            case "os.path.abspath":
                return self._absolute
            case "os.path.realpath":
                return lambda path: os.path.realpath(self.working_folder / path)
            case "os.getcwd":
                return lambda: str(self.working_folder)
            case "pathlib.Path.cwd":
                return lambda: self.working_folder
            case dotted:
                return _FUNCTIONS.get(dotted or "")

    def _value(self, node: ast.expr, depth: int) -> Any:
        if depth > _MAX_DEPTH:
            raise LookupError

        def value(child: ast.expr) -> Any:
            return self._value(child, depth + 1)

        match node:
            case ast.Constant(str(text)):
                return text
            case ast.JoinedStr(pieces):
                return "".join(str(value(piece)) for piece in pieces)
            case ast.FormattedValue(inner, -1, None):
                return value(inner)
            case ast.BinOp(left, ast.Add(), right):
                return value(left) + value(right)
            case ast.BinOp(left, ast.Div(), right):
                return value(left) / value(right)
            case ast.Attribute(inner, "parent"):
                return value(inner).parent
            case ast.Subscript(ast.Attribute(inner, "parents"), ast.Constant(int(index))):
                return value(inner).parents[index]
            case ast.Subscript(inner, ast.Constant(0)) if (
                self.names.dotted(self.module, inner) == "sys.path"
            ):
                return str(self.working_folder)
            case ast.Call(callee, arguments, []) if function := self._function(callee):
                return function(*map(value, arguments))
            case ast.Call(ast.Attribute(inner, "resolve" | "absolute"), [], []):
                return Path(self._absolute(value(inner)))
            case ast.Call(
                ast.Attribute(inner, "joinpath" | "with_name" | "as_posix" as method), arguments, []
            ):
                return getattr(value(inner), method)(*map(value, arguments))
            case ast.Name(name) if name in self.known:
                return self.known[name]
            case ast.Name() if assigned := self.module.facts.bindings.only_value(node):
                return value(assigned)
        dotted = self.names.dotted(self.module, node)
        return str(self.module.path) if dotted == "builtins.__file__" else _CONSTANTS[dotted or ""]
