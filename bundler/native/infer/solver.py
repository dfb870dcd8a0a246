"""The fixed point: type each copy of each function again, until no cell grows."""

import ast
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from typing import Any

from bundler.native.library.written import library_tree
from bundler.native.refusal import Refusal
from bundler.native.tree import Copy, Statement
from bundler.native.types import Class, Closure, Watch
from bundler.native.variables import Module

_MOST_COPIES = 48  # of one function of the author's; further calls share one
_MOST_PASSES = 30_000


class Solver:
    def __init__(
        self,
        type_body: Callable[["Solver", Copy], list[Statement]],
        assigned_streams: Mapping[str, ast.stmt],
    ) -> None:
        self.watch, self._type_body = Watch(), type_body
        self.assigned_streams = assigned_streams  # "sys.stdin", with its first assignment
        self.copies: list[Copy] = []
        self.hooks: dict[tuple[Class, str], Copy] = {}
        self.refused_classes: dict[str, Refusal] = {}  # by the path that stands for each
        self.shows_bools = False  # something can tell True from 1 in a place that holds both
        self.needs: set[str] = set()  # what is asked of values other than numbers and characters
        self._libraries: dict[str, Copy | None] = {}
        self._counts: Counter[ast.AST] = Counter()
        self._shared: dict[Hashable, Copy] = {}
        self._running: set[Copy] = set()
        self._passes = 0

    def solve(self, module: Module) -> Copy:
        self.main = self.new_copy(module.tree, module)
        while self.watch.stale:
            self.refresh(max(self.watch.stale, key=lambda copy: copy.number if copy else 0))
            self.watch.stale.pop(None, None)
        return self.main

    def new_copy(self, node: Any, module: Module) -> Copy:
        self.copies.append(copy := Copy(node, module, len(self.copies) + 1, self.watch))
        self.watch.stale[copy] = None
        return copy

    def refresh(self, copy: Copy | None) -> None:
        """Type a copy now if it is stale, so that its caller can go on with its result."""
        if not copy or copy not in self.watch.stale or copy in self._running:
            return
        self._passes += 1
        if self._passes > _MOST_PASSES:
            raise TypesNeverSettle(copy)
        del self.watch.stale[copy]
        previous, self.watch.current = self.watch.current, copy
        self._running.add(copy)
        try:
            copy.body = self._type_body(self, copy)
        except RecursionError:
            raise TypesNeverSettle(copy) from None
        finally:
            self.watch.current = previous
            self._running.remove(copy)

    def copy_for(self, caller: Copy, site: ast.AST, closure: Closure, form: Hashable) -> Copy:
        """Return the copy that one call runs. `form` tells apart calls that cannot share one."""
        key = site, closure, form
        if key not in caller.made:
            caller.made[key] = self._find_copy(caller, site, closure, form)
        found: Copy = caller.made[key]
        return found

    def hook(self, owner: Class, name: str, closure: Closure, caller: Copy, site: ast.AST) -> Copy:
        """Return the one copy through which the runtime calls a special method of a class."""
        if (owner, name) not in self.hooks:
            copy = self.hooks[owner, name] = self.new_copy(closure.node, closure.home.module)
            copy.outer, copy.caller, copy.site = closure.home, caller, site
        return self.hooks[owner, name]

    def library(self, name: str) -> Copy | None:
        """Return the part of a standard module that is written in Python, if there is one."""
        if name not in self._libraries:
            tree = library_tree(name)
            self._libraries[name] = (
                self.new_copy(tree, Module(tree, is_library=True)) if tree else None
            )
            self.refresh(self._libraries[name])
        return self._libraries[name]

    def _find_copy(self, caller: Copy, site: ast.AST, closure: Closure, form: Hashable) -> Copy:
        function, module = closure.node, closure.home.module
        outer: Copy | None = caller
        while outer:
            # The library's `min` may be called again from a key, and with other types.
            is_recursion = not module.is_library or outer.site is site
            if is_recursion and outer.made.get("form") == (closure, form):
                return outer
            outer = outer.caller
        most = _MOST_COPIES * (20 if module.is_library else 1)
        if self._counts[function] >= most and (closure, form) in self._shared:
            return self._shared[closure, form]
        self._counts[function] += 1
        copy = self._shared[closure, form] = self.new_copy(function, module)
        copy.outer, copy.caller, copy.site = closure.home, caller, site
        copy.made["form"] = closure, form
        return copy


class TypesNeverSettle(Exception):
    """Unlike a refusal, which stands only if it is still there at the fixed point."""

    def __init__(self, copy: Copy) -> None:
        reason = "the values of this code nest ever deeper, so their types do not settle"
        fix = "use a class for what nests, and plain recursion for generators that yield generators"
        self.refusal = Refusal(reason, fix, copy.authors_node(copy.node))
