"""The ways in which a program can look at itself, and so notice what a rewrite changes."""

import ast
from collections.abc import Iterable

from bundler.program.text.nodes import top_level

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

# What reaches variables by their names: attributes, modules, and paths.
FRAME_ATTRIBUTES = {"__globals__", "co_names", "f_back", "f_globals", "f_locals", "tb_frame"}
NAMESPACE_MODULES = {
    "cProfile",
    "code",
    "doctest",
    "inspect",
    "pdb",
    "profile",
    "timeit",
    "unittest",
}
NAMESPACE_PATHS = {
    "builtins.__builtins__", "builtins.globals", "builtins.locals", "importlib.reload",
    "sys._getframe", "sys.modules", "sys.setprofile", "sys.settrace", "typing.get_type_hints",
}  # fmt: skip
# These look at the caller's namespace unless given another, as the argument at this index.
UNLESS_GIVEN = {"builtins.vars": 0, "builtins.dir": 0, "builtins.eval": 1, "builtins.exec": 1}

# A lever also changes functions and frames. It trusts no module unless listed: see `hazards`.
SEES_TUNING_BUILTINS = sorted(
    {path for path in (*NAMESPACE_PATHS, *UNLESS_GIVEN) if top_level(path) == "builtins"}
    | {"builtins.__import__", "builtins.breakpoint", "builtins.help"}
)
SEES_TUNING_WORDS = {
    *FRAME_ATTRIBUTES, "__builtins__", "__closure__", "__code__", "__qualname__", "__self__",
    "__traceback__", "_getframe", "cr_frame", "get_type_hints", "gi_frame", "singledispatch",
}  # fmt: skip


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
