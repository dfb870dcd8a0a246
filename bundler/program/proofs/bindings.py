"""Where each variable is read, what it is assigned, and whether it is sure to have a value."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from types import UnionType

from bundler.program.proofs.surely_bound import SurelyBound
from bundler.program.text.nodes import Definition, has_star, is_read
from bundler.program.text.scopes import Scope
from bundler.program.tree import Tree

# A variable by its scope and name. Attributes are told apart by name alone, and have no scope.
Key = tuple[Scope | None, str]


class Bindings:
    def __init__(self, tree: Tree) -> None:
        self._tree, self._scopes = tree, tree.scopes
        self._always_bound: dict[Key, bool] = {}

    def key(self, node: ast.AST) -> Key | None:
        """Identify what a name, an attribute, a parameter or a definition stands for."""
        if isinstance(node, ast.Attribute):
            return None, node.attr
        use = self._scopes.use_of.get(node)
        if use is None:
            return None
        return None if use.owner.kind == "class" else use.owner, use.name

    @cached_property
    def reads(self) -> dict[Key | None, list[ast.expr]]:
        found: dict[Key | None, list[ast.expr]] = defaultdict(list)
        for node in filter(is_read, self._tree.nodes(ast.Name, ast.Attribute)):
            found[self.key(node)].append(node)
        return found

    @cached_property
    def values(self) -> dict[Key | None, list[ast.expr]]:
        """Map each variable to the expressions that are plainly assigned to it."""
        tree = self._tree
        pairs = [(target, node.value) for node in tree.nodes(ast.Assign) for target in node.targets]
        pairs += [(n.target, n.value) for n in tree.nodes_named("AnnAssign", "NamedExpr")]
        found: dict[Key | None, list[ast.expr]] = defaultdict(list)
        for target, value in pairs:
            if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
                if not has_star([*target.elts, *value.elts]):
                    pairs += zip(target.elts, value.elts, strict=False)
            elif value and (key := self.key(target)):
                found[key].append(value)
        return found

    @cached_property
    def functions(self) -> dict[Key | None, Definition]:
        definitions = self._tree.nodes_named("FunctionDef", "AsyncFunctionDef")
        return {self.key(node): node for node in definitions}

    def only_value(self, node: ast.AST) -> ast.expr | None:
        """Return `10**9 + 7` for the name `MOD`, if nothing else ever writes that variable."""
        key = self.key(node) if isinstance(node, ast.Name) else None
        values = self.values[key]
        return values[0] if len(values) == self._write_counts[key] == 1 else None

    def resolved(self, node: ast.expr) -> ast.expr:
        """Return the `only_value` of a name that has one, and any other node as it is."""
        return self.only_value(node) or node

    @cached_property
    def _write_counts(self) -> Counter[Key | None]:
        return Counter(self.key(use.node) for use in self._scopes.uses if use.writes)

    def derived(self, nodes: Iterable[ast.AST], through: type | UnionType) -> set[ast.AST]:
        """Collect what is computed from the nodes: from `a`, also `a + 1` and `b` after `b = a`."""
        found: set[ast.AST] = set()
        keys = set()
        stack = list(nodes)
        while stack:
            node = stack.pop()
            if node in found:
                continue
            found.add(node)
            match parent := self._scopes.parents[node]:
                case ast.Assign([ast.Name() as name]) | ast.AugAssign(ast.Name() as name):
                    if (key := self.key(name)) not in keys:
                        keys.add(key)
                        stack += self.reads[key]
                case ast.Return() if isinstance(parent, through):
                    stack += self.reads[self.key(self._scopes.scope_of[parent].node)]
                case _ if isinstance(parent, through):
                    stack.append(parent)
        return found

    @cached_property
    def surely_bound(self) -> SurelyBound:
        return SurelyBound(self._scopes)

    def is_bound(self, name: ast.AST) -> bool:
        """Tell whether reading a variable here, or at the start of its statement, cannot fail."""
        return self.surely_bound.at(self._scopes.use_of[name])

    def is_always_bound(self, name: str, owner: Scope | None = None) -> bool:
        """Tell whether a variable, by default a global, has been assigned wherever it is read."""
        key = owner or self._scopes.module, name
        if key not in self._always_bound:
            uses = self._scopes.uses_of(name, owner)
            needs = (use for use in uses if use.unbinds or use.action in ("read", "update"))
            self._always_bound[key] = all(map(self.surely_bound.at, needs))
        return self._always_bound[key]
