"""Types in Python's words, for refusals."""

from bundler.native.types import (
    BOOL,
    INTEGERS,
    Box,
    Builtin,
    Class,
    Type,
    atoms,
    kind,
    shapes,
    sole,
)


def python_name(shape: Type) -> str:
    match sole(shape):
        case Box(kind=Class(node)):
            return node.name
    if kind(shape) != "number":
        return kind(shape)
    return "bool" if atoms(shape) == BOOL else "int" if atoms(shape) <= INTEGERS else "float"


def describe(type: Type) -> str:
    """Say "an int or a list"."""
    return " or ".join(map(_with_article, shapes(type))) or "nothing"


def _with_article(shape: Type) -> str:
    if isinstance(only := sole(shape), Builtin):
        return f"`{only.path}`"
    name = python_name(shape)
    if name in ("None", "bytes"):
        return name
    return f"an {name}" if name[0].lower() in "aeiou" else f"a {name}"
