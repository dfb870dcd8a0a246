"""The standard library of the Python that runs cpkit: it tells a name's type, not who has it."""

from functools import cache
from importlib import import_module
from types import ModuleType

from bundler.program import stdlib
from bundler.program.text.nodes import top_level

ABSENT = object()


@cache
def everyday_module(name: str) -> ModuleType | None:
    try:
        return import_module(name) if top_level(name) in stdlib.EVERYDAY else None
    except ImportError:
        return None


def lookup(dotted: str) -> object:
    """Return what a name such as "os.path.join" stands for in an everyday module, or ABSENT."""
    owner, _, name = dotted.rpartition(".")
    if module := everyday_module(dotted):
        return module
    found = lookup(owner) if owner else ABSENT
    return found if found is ABSENT else getattr(found, name, ABSENT)
