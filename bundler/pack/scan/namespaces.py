"""Where a module reaches global variables by their names, which linking would change."""

import ast
from collections.abc import Iterator

from bundler.pack.scan.program import Module
from bundler.pack.scan.resolver import Resolver
from bundler.program.proofs import reflection
from bundler.program.text.nodes import Import, top_level


def namespace_access(module: Module, names: Resolver) -> Iterator[tuple[ast.expr | ast.stmt, str]]:
    """Yield each place that reaches global variables by their names, with what it uses."""
    for node in module.scopes.scope_of:
        if isinstance(node, Import):
            for name in module.required_by(node):
                is_starred = node.names[0].name == "*" and _reflects(name, names)
                if name == "__main__" or is_starred:
                    yield node, name
        elif isinstance(node, ast.Attribute) and node.attr in reflection.FRAME_ATTRIBUTES:
            yield node, node.attr
        elif isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
            if isinstance(node, ast.Attribute) and not isinstance(node.value, ast.Name):
                continue  # all that we look for has two components
            dotted = names.dotted(module, node) or ""
            is_whole = "." in dotted or not isinstance(module.scopes.parents[node], ast.Attribute)
            if (
                dotted in reflection.NAMESPACE_PATHS
                or _uses_the_callers(node, dotted, module)
                or (is_whole and _reflects(dotted, names))
            ):
                yield node, dotted.removeprefix("builtins.")


def _reflects(dotted: str, names: Resolver) -> bool:
    top = top_level(dotted)
    is_listed = top in reflection.NAMESPACE_MODULES and dotted != "timeit.default_timer"
    return is_listed and not names.is_own(top)


def _uses_the_callers(node: ast.expr, dotted: str, module: Module) -> bool:
    """Tell `eval(text)` from `eval(text, namespace)`."""
    if (index := reflection.UNLESS_GIVEN.get(dotted)) is None:
        return False
    given = call.args[index:] if (call := module.tree.call_of(node)) else []
    return not given or isinstance(given[0], ast.Constant | ast.Starred)
