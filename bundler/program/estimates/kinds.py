"""A guess at each value's type, from how it is first made."""

import ast

from bundler.program.proofs.bindings import Bindings, Key
from bundler.program.proofs.names import Names

_LITERALS = {
    ast.Dict: "dict", ast.DictComp: "dict", ast.Set: "set", ast.SetComp: "set",
    ast.List: "list", ast.ListComp: "list", ast.JoinedStr: "str",
}  # fmt: skip
_RESULTS = {
    "sorted": "list", "split": "list", "input": "str", "join": "str", "strip": "str",
    "rstrip": "str", "chr": "str", "fromkeys": "dict", "read_int": "int", "parse_ints": "list",
}  # fmt: skip


class Kinds:
    def __init__(self, bindings: Bindings, names: Names) -> None:
        self._bindings, self._names = bindings, names
        self._kinds: dict[Key, str | None] = {}

    def of(self, node: ast.AST) -> str | None:
        """Return "list", "dict", "deque", ..., or None if nothing hints at it."""
        key = self._bindings.key(node)
        if not key:
            return self._made_as(node)
        if key not in self._kinds:
            kinds = list(filter(None, map(self._made_as, self._bindings.values[key])))
            is_converted = "int" in kinds and "str" in kinds  # n = input(); n = int(n)
            self._kinds[key] = kinds[0] if kinds and not is_converted else None
        return self._kinds[key]

    def _made_as(self, node: ast.AST) -> str | None:
        match node:
            case ast.Constant(value) if value is not None:
                return type(value).__name__
            case ast.BinOp(ast.List()):
                return "list"
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name) as function):
                is_own = self._bindings.key(function) in self._bindings.functions
                if is_own and name not in _RESULTS:
                    return None
                name = (self._names.means(function) or name).rpartition(".")[2]
                return _RESULTS.get(name, name)
        return _LITERALS.get(type(node))
