"""What the bundler knows about the standard library."""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from bundler.judges import Version
from bundler.pack.scan.program import lineage, top_level

PYPY_MODULES = {"__pypy__", "_continuation", "cffi", "greenlet", "pypyjit", "stackless"}
# Built in, or loaded before the solution starts, so a file of the same name is never imported.
_UNSHADOWABLE = frozenset(
    """
    __future__ __main__ _thread abc atexit builtins codecs encodings errno gc genericpath io
    itertools marshal os posixpath site stat sys time
    """.split()  # noqa: SIM905
)
# On every platform and version, and silent when imported: safe to move, drop or look into.
EVERYDAY = frozenset(
    """
    __future__ _thread abc array ast atexit base64 bisect builtins calendar cmath collections
    contextlib copy dataclasses datetime decimal difflib enum fractions functools gc hashlib heapq
    io itertools json math numbers operator os pathlib pprint queue random re statistics string
    struct sys textwrap threading time traceback types typing unicodedata warnings weakref
    """.split()  # noqa: SIM905
)

ABSENT = object()


@cache
def lifetimes() -> dict[str, tuple[Version, Version | None]]:
    """Map a module or a dotted name to the versions in which it came and went."""
    table: dict[str, tuple[Version, Version | None]] = {}
    for line in Path(__file__).with_name("stdlib.txt").read_text().splitlines():
        if not line.startswith("#"):
            module, since, removed, *names = line.split()
            span = (3, int(since[2:])), None if removed == "-" else (3, int(removed[2:]))
            table |= {module if name == "." else f"{module}.{name}": span for name in names}
    return table


def is_stdlib(name: str) -> bool:
    """Tell whether some interpreter has the module, though perhaps not the one that runs us."""
    top = top_level(name)
    known = sys.stdlib_module_names, _UNSHADOWABLE, PYPY_MODULES, lifetimes()
    return any(top in names for names in known)


def is_portable(dotted: str, oldest: Version) -> bool:
    """Tell whether importing a module or a name is silent, and works from Python `oldest` on."""
    spans = (lifetimes().get(name, (oldest, None)) for name in lineage(dotted))
    return lookup(dotted) is not ABSENT and all(new <= oldest and not gone for new, gone in spans)


def is_unshadowable(name: str) -> bool:
    return name in _UNSHADOWABLE


@cache
def everyday_module(name: str) -> ModuleType | None:
    try:
        return import_module(name) if top_level(name) in EVERYDAY else None
    except ImportError:
        return None


def lookup(dotted: str) -> object:
    """Return what a name such as "os.path.join" stands for in an everyday module, or ABSENT."""
    owner, _, name = dotted.rpartition(".")
    if module := everyday_module(dotted):
        return module
    found = lookup(owner) if owner else ABSENT
    return found if found is ABSENT else getattr(found, name, ABSENT)


@cache
def star_names(name: str) -> frozenset[str] | None:
    """Return what `from name import *` binds here, or None for a module that we do not know."""
    if not (module := everyday_module(name)):
        return None
    public = (each for each in vars(module) if not each.startswith("_"))
    return frozenset(getattr(module, "__all__", public))
