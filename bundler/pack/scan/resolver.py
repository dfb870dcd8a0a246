"""Follow what `Names` says of each module through the program's other modules."""

import ast
from collections.abc import Mapping
from functools import cache, partial

from bundler.pack.scan.program import Module
from bundler.program import stdlib
from bundler.program.proofs.constants import conditions
from bundler.program.proofs.names import Meaning, Names
from bundler.program.text.scopes import Scope


class Resolver:
    def __init__(self, modules: Mapping[str, Module]) -> None:
        self._modules = modules
        self._members: dict[tuple[str, str], str | None] = {}
        self._names = cache(self._names_of)
        self._variable = cache(self._follow_variable)
        self._exports: dict[str, frozenset[str] | None] = {}

    def dotted(self, module: Module, node: ast.AST) -> str | None:
        """Return "functools.lru_cache", "builtins.open", ..., or None if it is not one thing."""
        attributes = []
        while isinstance(node, ast.Attribute):
            attributes.append(node.attr)
            node = node.value
        if not isinstance(node, ast.Name):
            return None
        use = module.scopes.use_of[node]
        dotted = self._variable(module, use.owner, use.name)
        for attribute in reversed(attributes):
            dotted = dotted and self.member(dotted, attribute)
        return dotted

    def outcome(self, module: Module, test: ast.expr, *also_false: str) -> bool | None:
        return conditions.outcome(test, module.name, partial(self.dotted, module), *also_false)

    def is_ruled_out(self, module: Module, node: ast.AST) -> bool:
        """Tell whether a node is in a branch that no submission takes."""
        for parent in module.scopes.ancestors(node):
            if isinstance(parent, ast.If) and node is not parent.test:
                result = self.outcome(module, parent.test)
                if result is not None and result != (node in parent.body):
                    return True
            node = parent
        return False

    def is_own(self, name: str) -> bool:
        return name in self._modules

    def exports(self, name: str) -> frozenset[str] | None:
        """Return what `from name import *` may bind, or None if only running it would tell."""
        if name not in self._modules:
            return stdlib.star_names(name)
        if name not in self._exports:
            self._exports[name] = None  # the answer for a cycle of star imports
            self._exports[name] = self._find_exports(self._modules[name])
        return self._exports[name]

    def _find_exports(self, module: Module) -> frozenset[str] | None:
        if module.scopes.uses_of("__all__"):
            listed = listed_in_all(module)
            return None if listed is None else frozenset(listed)
        names = set(module.scopes.module.bound)
        for star in module.stars:
            if (more := self.exports(star)) is None:
                return None
            names |= more
        return frozenset(name for name in names if not name.startswith("_"))

    def member(self, owner: str, name: str) -> str | None:
        """Like `dotted`, for the attribute `name` of what `owner` names."""
        key, path = (owner, name), f"{owner}.{name}"
        if owner in self._modules and key not in self._members:
            self._members[key] = path  # the answer for a submodule, and for `from . import name`
            if (meaning := self._names(self._modules[owner]).of_member(name)) != Meaning():
                self._members[key] = self._follow(meaning, path)
        return self._members.get(key, path)

    def _names_of(self, module: Module) -> Names:
        def star_names(origin: str) -> frozenset[str]:
            return self.exports(origin) or frozenset()

        return Names(module.tree, module.bindings, module.imported_from, star_names)

    def _follow_variable(self, module: Module, owner: Scope, name: str) -> str | None:
        own_path = f"{module.name}.{name}" if owner.kind == "module" else None
        return self._follow(self._names(module).of_variable(owner, name), own_path)

    def _follow(self, meaning: Meaning, own_path: str | None) -> str | None:
        found = {own_path} if meaning.is_assigned else set()
        for path in meaning.paths:
            owner, _, name = path.rpartition(".")
            found.add(self.member(owner, name) if owner else name)
        return found.pop() if len(found) == 1 else None


def listed_in_all(module: Module) -> list[str] | None:
    """Return `__all__`, provided that it is made of literals and nothing else touches it."""
    names: list[str] = []
    for use in module.scopes.uses_of("__all__"):
        match use.statement:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, value) if not names:
                pass
            case ast.AugAssign(target, ast.Add(), value):
                pass
            case _:
                return None
        if target is not use.node or not isinstance(value, ast.List | ast.Tuple):
            return None
        for item in value.elts:
            if not (isinstance(item, ast.Constant) and isinstance(item.value, str)):
                return None
            names.append(item.value)
    return names
