"""Changes to a syntax tree, collected while the facts about it still hold."""

import ast
from itertools import count
from typing import Any

from bundler.program.proofs.bindings import Bindings
from bundler.program.proofs.names import Names
from bundler.program.text.source import Source
from bundler.program.tree import Tree


class Intrinsic(ast.expr):
    """A builtin by its path, which no name of the program's can hide."""

    path: str


class Streamed(ast.ListComp):
    """A generator expression that `sum`, `min`, `max`, `any` or `all` takes item by item."""


def intrinsic(path: str) -> Intrinsic:
    made = Intrinsic()
    made.path = path
    return made


def intrinsic_call(path: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(intrinsic(path), list(arguments), [])


class Edits:
    def __init__(self, source: Source, module: ast.Module) -> None:
        edited = Source(source.text, source.origins)
        vars(edited)["tree"] = module  # in place of the cached tree of the text
        self.tree = Tree(edited)
        self.names = Names(self.tree, Bindings(self.tree))
        self._taken = {use.name for use in self.tree.scopes.uses}
        self._replacements: dict[ast.AST, Any] = {}
        self._has_appended = False
        self._before: dict[ast.AST, list[ast.stmt]] = {}

    def replace(self, old: ast.AST, new: ast.AST) -> None:
        """`new` may hold nodes from inside `old`, which can be replaced in their turn."""
        self._replacements[old] = ast.copy_location(new, old)

    def remove(self, statement: ast.stmt) -> None:
        self.replace(statement, ast.Pass())

    def insert_before(self, statement: ast.stmt, new: ast.stmt) -> None:
        self._before.setdefault(statement, []).append(ast.copy_location(new, statement))

    def append(self, block: list[ast.stmt], *new: ast.stmt) -> None:
        """Unlike the other edits, this one is made at once."""
        block += new
        self._has_appended = True

    def fresh_name(self, wanted: str, is_local: bool = False) -> str:
        """A local name hides nothing of the program's, but may be given out again."""
        candidates = (f"{wanted}{n if n > 1 else ''}" for n in count(1))
        name = next(each for each in candidates if each not in self._taken)
        if not is_local:
            self._taken.add(name)
        return name

    def is_in_loop(self, node: ast.AST) -> bool:
        scopes = self.tree.scopes
        loops = (each for each in scopes.ancestors(node) if isinstance(each, ast.For | ast.While))
        return any(scopes.scope_of[loop] is scopes.scope_of[node] for loop in loops)

    def apply(self) -> "Edits":
        """Change the tree, and return the edits to make next."""
        if not (self._replacements or self._before or self._has_appended):
            return self
        module = self.tree.source.tree
        stack: list[ast.AST] = [module]
        while stack:
            node = stack.pop()
            for name, value in ast.iter_fields(node):
                if isinstance(value, list):
                    setattr(node, name, [new for old in value for new in self._in_place_of(old)])
                elif isinstance(value, ast.AST):
                    setattr(node, name, self._in_place_of(value)[-1])
            stack += ast.iter_child_nodes(node)
        return Edits(self.tree.source, ast.fix_missing_locations(module))

    def _in_place_of(self, old: Any) -> list[Any]:
        if not isinstance(old, ast.AST):
            return [old]
        return [*self._before.pop(old, ()), self._replacements.pop(old, old)]
