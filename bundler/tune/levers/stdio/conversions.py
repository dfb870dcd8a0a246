"""The `__str__` and `__repr__` methods that could notice a rewritten `print`."""

import ast
from collections.abc import Iterator

from bundler.program.facts import Facts
from bundler.program.tree import Obstacle
from bundler.tune.lever import Rewrite

_PURE_BUILTINS = ("dict", "format", "len", "list", "map", "repr", "sorted", "str", "tuple", "type")
_WRITERS = ("sys.stdout", "sys.stdout.write", "sys.stdout.writelines", "pprint.pprint")


def odd_strings(rewrite: Rewrite) -> Iterator[Obstacle]:
    """Find a subclass of `str`, which `str()` might return with its own `+` and `format`."""
    if any(map(_conversions, rewrite.modules)):
        for module in rewrite.modules:
            for definition in module.nodes(ast.ClassDef):
                if any(module.names.is_builtin(base, "str") for base in definition.bases):
                    yield module.obstacle(definition, "derives a class from str")


def active_conversions(rewrite: Rewrite) -> Iterator[Obstacle]:
    """Find a conversion that could tell when, or how often, it is called."""
    found = [(module, node) for module in rewrite.modules for node in _conversions(module)]
    for module, node in found:
        if not _only_formats(module, node):
            yield module.obstacle(node, "converts to text by code that may have side effects")
    for module, node in found[:1]:
        if any(map(_prints_implicitly, rewrite.modules)):
            yield module.obstacle(node, "converts to text by code that may print")


def _conversions(module: Facts) -> list[ast.AST]:
    return [node for word, node in module.words() if word in ("__str__", "__repr__")]


def _only_formats(module: Facts, function: ast.AST) -> bool:
    """Tell whether a node is a method that does no more than build a string."""
    if not isinstance(function, ast.FunctionDef):
        return False
    for decorator in function.decorator_list:
        if "recursive_repr(" not in module.source.segment(decorator):
            return False
    formatters = set()  # as in `item = "{}: {}".format`
    for node in (node for statement in function.body for node in ast.walk(statement)):
        match node:
            case ast.Assign([ast.Name(name)], ast.Attribute(ast.Constant(), "format")):
                formatters.add(name)
            case ast.Assign([ast.Name()]) | ast.Return() | ast.Expr() | ast.If():
                pass
            case ast.Call(ast.Attribute(attr="format" | "join")):
                pass
            case ast.Call(ast.Name(name)) if name in formatters:
                pass
            case ast.Call(callee) if module.names.is_builtin(callee, *_PURE_BUILTINS):
                pass
            case ast.Call() | ast.stmt():
                return False
    return True


def _prints_implicitly(module: Facts) -> bool:
    """Tell whether output may come from a special method, a property or a generator."""
    scope_of = module.scopes.scope_of
    implicit = [scope_of[pause].node for pause in module.nodes(ast.Yield, ast.YieldFrom)]
    implicit += module.calls.implicit
    writers = module.names.possible_uses("builtins.print")
    writers += [node for node, path in module.names.imported if path in _WRITERS]
    is_aliased = not all(
        module.call_of(w) or isinstance(module.parents[w], ast.keyword) for w in writers
    )
    return bool(implicit) and (is_aliased or module.calls.reaches(implicit, writers))
