"""The ways in which a program can look at itself, and so notice what a bundler changes."""

import ast
from collections.abc import Iterable, Iterator

from bundler.pack.scan.program import Module
from bundler.pack.scan.resolver import Resolver
from bundler.program.proofs.hazards import FRAME_ATTRIBUTES
from bundler.program.text.nodes import Import, top_level

# What each change is noticed by. An attribute or a string has a leading dot; see `mentions`.
DOCSTRINGS = frozenset({".__doc__", "__doc__", "help", "pydoc", "argparse", "cmd"})
ANNOTATIONS = frozenset(
    {".__annotate__", ".__annotations__", "__annotations__", "annotationlib", ".__dict__", "vars"}
    | {dot + name for name in ("singledispatch", "singledispatchmethod") for dot in ("", ".")}
)
ANCESTRY = frozenset({".__mro__", ".mro", ".__bases__", ".__base__", ".__orig_bases__"})
DEFINITION_NAMES = frozenset({".__name__", ".__qualname__", "__qualname__", ".co_name", "pickle"})
UNBOUND_NAMES = frozenset({"NameError", "AttributeError"})
FIELD_MARKERS = ("typing.ClassVar", "dataclasses.InitVar", "dataclasses.KW_ONLY")
SUBCLASSES = frozenset({".__subclasses__"})

_NAMESPACE_MODULES = {
    "cProfile",
    "code",
    "doctest",
    "inspect",
    "pdb",
    "profile",
    "timeit",
    "unittest",
}
_ALWAYS = {
    "builtins.__builtins__",
    "builtins.globals",
    "builtins.locals",
    "importlib.reload",
    "sys._getframe",
    "sys.modules",
    "sys.setprofile",
    "sys.settrace",
    "typing.get_type_hints",
}
# These look at the caller's namespace unless given another, as the argument at this index.
_UNLESS_GIVEN = {"builtins.vars": 0, "builtins.dir": 0, "builtins.eval": 1, "builtins.exec": 1}


def mentions(nodes: Iterable[ast.AST]) -> set[str]:
    """Collect the names that code reads or imports, and with a dot its attributes and strings."""
    found: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.Name):
            if isinstance(node.ctx, ast.Load):
                found.add(node.id)
        elif isinstance(node, ast.Attribute):
            if isinstance(node.ctx, ast.Load):
                found.add(f".{node.attr}")
        elif isinstance(node, ast.Constant):
            if isinstance(node.value, str) and node.value.startswith("__"):
                found.add(f".{node.value}")
        elif isinstance(node, ast.alias):
            found.add(top_level(node.name))
        elif isinstance(node, ast.ImportFrom):
            found.add(top_level(node.module or ""))
    return found


def namespace_access(module: Module, names: Resolver) -> Iterator[tuple[ast.expr | ast.stmt, str]]:
    """Yield each place that reaches global variables by their names, with what it uses."""
    for node in module.scopes.scope_of:
        if isinstance(node, Import):
            for name in module.required_by(node):
                is_starred = node.names[0].name == "*" and _reflects(name, names)
                if name == "__main__" or is_starred:
                    yield node, name
        elif isinstance(node, ast.Attribute) and node.attr in FRAME_ATTRIBUTES:
            yield node, node.attr
        elif isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
            if isinstance(node, ast.Attribute) and not isinstance(node.value, ast.Name):
                continue  # all that we look for has two components
            dotted = names.dotted(module, node) or ""
            is_whole = "." in dotted or not isinstance(module.scopes.parents[node], ast.Attribute)
            if (
                dotted in _ALWAYS
                or (dotted in _UNLESS_GIVEN and not _is_given_a_namespace(node, dotted, module))
                or (is_whole and _reflects(dotted, names))
            ):
                yield node, dotted.removeprefix("builtins.")


def _reflects(dotted: str, names: Resolver) -> bool:
    top = top_level(dotted)
    return top in _NAMESPACE_MODULES and not names.is_own(top) and dotted != "timeit.default_timer"


def _is_given_a_namespace(node: ast.expr, dotted: str, module: Module) -> bool:
    call = module.scopes.parents[node]
    if not isinstance(call, ast.Call) or call.func is not node:
        return False
    index = _UNLESS_GIVEN[dotted]
    return index < len(call.args) and not isinstance(call.args[index], ast.Constant | ast.Starred)
