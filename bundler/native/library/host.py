"""Questions that the Python which runs cpkit can answer about built-in types."""

import builtins
import collections
import math
import operator
import types
from collections.abc import Sequence
from typing import Any

from bundler.native.describe import python_name
from bundler.native.types import FLOAT, Type, atoms, kind

_MODULES = {"": builtins, "operator": operator, "math": math}
# These look at nothing but their arguments, so it is safe to try them on samples.
_PURE_BUILTINS = {
    "abs", "bin", "chr", "float", "hex", "int", "len", "list", "next", "oct", "ord", "range",
    "reversed", "set", "sorted", "sum", "tuple",
}  # fmt: skip
_NEED_A_CONTAINER = {
    *(f"operator.{name}" for name in ("getitem", "setitem", "delitem", "contains")),
    *(f"cpkit.{name}" for name in ("getslice", "setslice", "delslice")),
}


def _sample(shape: Type) -> Any:
    """Return a value of a shape on which nothing fails for any cause but its type."""
    samples: dict[str, Any] = {
        "None": None, "str": "1", "bytes": b"1", "bytearray": bytearray(b"1"), "range": range(0),
        "number": 1.0 if atoms(shape) == FLOAT else 1, "tuple": (), "list": [], "set": set(),
        "frozenset": frozenset(), "dict": {}, "deque": collections.deque(), "iterator": iter(()),
        "Counter": collections.Counter(), "defaultdict": collections.defaultdict(int),
        "dict_keys": {}.keys(), "dict_values": {}.values(), "dict_items": {}.items(),
    }  # fmt: skip
    return samples[kind(shape)]


def has_attribute(shape: Type, name: str) -> bool:
    if kind(shape) == "number" and python_name(shape) == "float":
        return hasattr(1, name) or hasattr(1.0, name)
    return hasattr(types.GeneratorType if kind(shape) == "iterator" else _sample(shape), name)


def is_type_error(path: str, shapes: Sequence[Type]) -> bool:
    """Tell whether Python is sure to raise TypeError for a call on values of these shapes."""
    module, _, name = path.rpartition(".")
    if path in _NEED_A_CONTAINER and kind(shapes[0]) in ("None", "number"):
        return True
    if path == "cpkit.filled":
        return kind(shapes[1]) not in ("number", "instance", "function")
    try:
        values = list(map(_sample, shapes))
        if path.startswith("."):
            getattr(values[0], name)(*values[1:])
        elif module or name in _PURE_BUILTINS:
            getattr(_MODULES[module], name)(*values)
    except TypeError:
        return True
    except (ArithmeticError, AttributeError, LookupError, StopIteration, ValueError):
        pass
    return False


def exceptions_under(name: str) -> list[str] | None:
    """List a built-in exception and all that derive from it; None for any other name."""
    base = getattr(builtins, name, None)
    if not (isinstance(base, type) and issubclass(base, BaseException)):
        return None
    every = vars(builtins).items()
    return [other for other, value in every if isinstance(value, type) and issubclass(value, base)]
