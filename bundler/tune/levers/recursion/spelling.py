"""How generated code spells its variables, its helpers and the builtins, clear of the program's."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager

from bundler.tune.lever import Rewrite
from bundler.tune.levers.recursion.limits import most_depth


class Words:
    def __init__(self, rewrite: Rewrite) -> None:
        self._rewrite = rewrite
        facts = rewrite.facts
        self._taken = {word for word, _ in facts.words()}
        self._taken |= {keyword.arg for keyword in facts.nodes(ast.keyword) if keyword.arg}
        self._fresh: dict[str, str] = {}
        self.depth = most_depth(facts)
        self._beside: dict[tuple[ast.FunctionDef, str], str] = {}

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Forget the helpers that a block asks for, if it fails."""
        before = set(self._rewrite.helpers)
        try:
            yield
        except Exception:
            self._rewrite.helpers &= before
            raise

    def fresh(self, plain: str) -> str:
        """Return a name that the program has for nothing at all; the same each time."""
        if plain not in self._fresh:
            self._fresh[plain] = self._unused(plain)
        return self._fresh[plain]

    def beside(self, function: ast.FunctionDef, suffix: str) -> str:
        """Name something that belongs to a function: `dfs_deep`. Two leading `_` would mangle."""
        if (function, suffix) not in self._beside:
            self._beside[function, suffix] = self._unused(f"{function.name.strip('_')}_{suffix}")
        return self._beside[function, suffix]

    def _unused(self, plain: str) -> str:
        while (name := self._rewrite.names.new(plain)) in self._taken:
            pass
        return name

    def helper(self, name: str) -> str:
        return self._rewrite.helper(name)

    def builtin(self, name: str) -> str:
        facts = self._rewrite.facts
        is_hidden = any(name in scope.bound for scope in facts.scopes.all)
        return self.helper(name) if is_hidden or name in facts.names.starred else name

    def iterator(self, items: ast.expr) -> str:
        """Return code that starts what `for x in items` would."""
        has_names = any(isinstance(node, ast.Name) for node in ast.walk(items))
        if isinstance(items, ast.Set) and not has_names:  # a `for` freezes it, in another order
            return started(items)
        return f"{self.builtin('iter')}({ast.unparse(items)})"


def started(items: ast.expr) -> str:
    """Return code that starts a loop over the items, which a `for` can go on with."""
    clause = ast.comprehension(ast.Name("item"), items, [], 0)
    return ast.unparse(ast.GeneratorExp(ast.Name("item"), [clause]))
