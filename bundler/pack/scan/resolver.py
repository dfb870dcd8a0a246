"""What an expression such as `lru_cache` or `debug.DEBUG` stands for, through any imports."""

import ast
from collections.abc import Mapping

from bundler.pack.scan.program import Module
from bundler.program import stdlib
from bundler.program.text.nodes import top_level
from bundler.program.text.scopes import Scope, Use


class Resolver:
    def __init__(self, modules: Mapping[str, Module]) -> None:
        self._modules = modules
        self._meanings: dict[tuple[Scope, str], str | None] = {}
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
        dotted = self._meaning(module, use.owner, use.name)
        for attribute in reversed(attributes):
            dotted = dotted and self.member(dotted, attribute)
        return dotted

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
        module = self._modules.get(owner)
        if module and (name in module.scopes.module.bound or self._stars(module, name)):
            return self._meaning(module, module.scopes.module, name)
        return f"{owner}.{name}"

    def _stars(self, module: Module, name: str) -> list[str]:
        return [star for star in module.stars if name in (self.exports(star) or ())]

    def _meaning(self, module: Module, owner: Scope, name: str) -> str | None:
        key = owner, name
        if key not in self._meanings:
            self._meanings[key] = f"{module.name}.{name}"  # the answer for `from . import name`
            writes = (use for use in module.scopes.uses_of(name, owner) if use.writes)
            meanings = {self._bound_to(module, use) for use in writes}
            if owner.kind == "module":
                meanings |= {self.member(star, name) for star in self._stars(module, name)}
            meanings = meanings or {f"builtins.{name}"}
            self._meanings[key] = meanings.pop() if len(meanings) == 1 else None
        return self._meanings[key]

    def _bound_to(self, module: Module, use: Use) -> str | None:
        if not isinstance(use.node, ast.alias):
            return f"{module.name}.{use.name}" if use.is_global else None
        statement = module.scopes.parents[use.node]
        if isinstance(statement, ast.ImportFrom):
            return self.member(module.imported_from(statement), use.node.name)
        return use.node.name if use.node.asname else top_level(use.node.name)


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
