"""What judges' Pythons have in their standard library. table.txt holds the table."""

import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bundler.base.judges import Version
from bundler.program.text.nodes import lineage, top_level

OLDEST = (3, 6)
IMPORT_ERRORS = ("ImportError", "ModuleNotFoundError")
IMPORT_FUNCTIONS = ("builtins.__import__", "importlib.__import__", "importlib.import_module")
PYPY_MODULES = {"__pypy__", "_continuation", "cffi", "greenlet", "pypyjit", "stackless"}
# PyPy 7.3.11 lacks these. Most are the C halves of public modules, which editors offer to import.
CPYTHON_MODULES = frozenset(
    """
    _asyncio _bisect _datetime _decimal _elementtree _functools _heapq _json _pickle _queue _sha2
    _stat _statistics _symtable _tracemalloc _typing _uuid _zoneinfo symtable tracemalloc
    """.split()  # noqa: SIM905
)
# Built in, or loaded before the solution starts, so a file of the same name is never imported.
UNSHADOWABLE = frozenset(
    """
    __future__ __main__ _thread abc atexit builtins codecs encodings errno gc genericpath io
    itertools marshal os posixpath site stat sys time
    """.split()  # noqa: SIM905
)
# On every platform, and silent when imported: safe to move, drop or look into.
EVERYDAY = frozenset(
    """
    __future__ _thread abc array ast atexit base64 bisect builtins calendar cmath collections
    contextlib copy dataclasses datetime decimal difflib enum fractions functools gc hashlib heapq
    io itertools json math numbers operator os pathlib pprint queue random re statistics string
    struct sys textwrap threading time traceback types typing unicodedata warnings weakref
    """.split()  # noqa: SIM905
)
_ADDED_BY_SITE = {"copyright", "credits", "exit", "help", "license", "quit"}


class Lifetime(NamedTuple):
    since: Version
    removed: Version | None
    is_everywhere: bool  # false if PyPy, Windows or some build lacks it in those versions
    is_module: bool


@cache
def lifetimes() -> dict[str, Lifetime]:
    """Map a module or a dotted name to the Pythons that have it."""
    table: dict[str, Lifetime] = {}
    for line in Path(__file__).with_name("table.txt").read_text().splitlines():
        if not line.startswith("#"):
            module, since, until, where, *names = line.split()
            removed = None if until == "-" else (3, int(until[2:]))
            lifetime = Lifetime((3, int(since[2:])), removed, where == "all", is_module=False)
            table |= {f"{module}.{name}": lifetime for name in names if name != "."}
            if "." in names:
                table[module] = lifetime._replace(is_module=True)
    return table


def is_stdlib(name: str) -> bool:
    """Tell whether some interpreter has the module, though perhaps not the one that runs us."""
    top = top_level(name)
    known = top in sys.stdlib_module_names or top in UNSHADOWABLE or top in PYPY_MODULES
    return known or top in lifetimes()


def is_builtin(name: str) -> bool:
    return f"builtins.{name}" in lifetimes() or name in _ADDED_BY_SITE or name.startswith("__")


def is_submodule(dotted: str) -> bool:
    """Recognise "collections.abc", which is there only once something has imported it."""
    return "." in dotted and dotted in lifetimes() and lifetimes()[dotted].is_module


def is_portable(dotted: str, oldest: Version) -> bool:
    """Tell whether importing a module or a name is silent, and works from `oldest` on."""
    module, *members = lineage(dotted)
    if module not in EVERYDAY or not all(member in lifetimes() for member in members):
        return False
    found = (lifetimes()[name] for name in (module, *members) if name in lifetimes())
    return all(each.since <= oldest and each.is_everywhere and not each.removed for each in found)


@cache
def star_names(module: str) -> frozenset[str] | None:
    """Return what `from module import *` binds on any Python; None if it is not known."""
    names = frozenset(
        dotted.removeprefix(f"{module}.")
        for dotted, lifetime in lifetimes().items()
        if dotted.rpartition(".")[0] == module and not lifetime.is_module
    )
    return names or None
