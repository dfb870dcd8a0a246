"""What the methods of containers, generators and outside bases do with the program's values."""

import ast

from bundler.program.proofs.callees import tables
from bundler.program.proofs.callees.model import (
    FACTORY,
    ITEMS,
    KEYS,
    NOTHING,
    Arguments,
    Box,
    Instance,
    Method,
    Outside,
    Values,
    union,
)
from bundler.program.proofs.callees.objects import Objects
from bundler.program.proofs.names import is_under


def compare_items(objects: Objects, items: Values, key: Values) -> None:
    ranks = objects.call(key, Arguments(loose=items)) if key else NOTHING
    objects.inspect(items | ranks, tables.SORTING)


def call_method(objects: Objects, method: Method, given: Arguments) -> Values | None:
    """Methods of containers, generators and files, also where a class inherits them."""
    store, name, owner = objects.store, method.name, {method.receiver}
    if isinstance(method.receiver, Instance):
        _call_back(objects, method.receiver, name, given)
    items, every = store.parts(owner, ITEMS), given.after(0)
    if name in tables.BY_KEY:
        objects.inspect(given.at(0), tables.HASH)
    if name in tables.STORING:
        store.put(owner, ITEMS, every)
    if name in tables.MERGING:
        added = objects.iterate(every)
        if name in ("update", "__init__"):  # perhaps pairs, or keywords
            added |= store.parts(added, ITEMS) | union(given.named.values())
        if name == "__init__":  # perhaps a defaultdict's
            store.put(owner, FACTORY, {each for each in every if not isinstance(each, Box)})
        store.put(owner, ITEMS, added)
        return owner
    if name in tables.TAKING:
        taken = objects.item(owner, every) if name == "__getitem__" else items
        return taken | given.after(1)
    if name in tables.SEARCHING:
        compare_items(objects, items | given.at(0), given.named.get("key", NOTHING))
        return NOTHING
    if name in tables.RESUMING:
        store.put(owner, KEYS, every)  # where `yield` finds what is sent
        return objects.iterate(owner)
    if name in ("keys", "values", "__iter__"):
        return owner
    if name in ("items", "most_common", "popitem"):
        pair = store.tuple_of(items | store.parts(owner, KEYS), items)
        return pair if name == "popitem" else store.box(pair)
    return NOTHING if name in tables.STORING | tables.BY_KEY | tables.QUIET else None


def _call_back(objects: Objects, instance: Instance, name: str, given: Arguments) -> None:
    """A base such as Thread or Mapping runs methods that its subclass defines."""
    bases = objects.outside_bases(instance.of)
    paths = [base.path for base in bases if isinstance(base, Outside)]
    if name == "__init__" or all(is_under(path, *tables.PASSIVE_BASES) for path in paths):
        return
    if all(is_under(path, *tables.ABSTRACT, *tables.PASSIVE_BASES) for path in paths):
        own, every = {instance}, given.after(0)
        items = objects.iterate(own) | objects.subscript(own, NOTHING)
        objects.special(own, ["__len__"])
        objects.store.put(own, ITEMS, items - own)
        if name not in tables.READING:
            if name in tables.MERGING:
                every = objects.store.within(objects.iterate(every))
            for primitive in tables.CHANGING - {name}:
                members = objects.attribute(own, primitive)
                bound = [each for each in members if not isinstance(each, Method)]
                objects.call(bound, Arguments(loose=every))
        return
    for kind in objects.ancestors(instance.of):
        for method in kind.body:
            if isinstance(method, ast.FunctionDef) and method.name not in (name, "__init__"):
                loose = objects.store.within(given.after(0))
                objects.call([method], Arguments(({instance},), loose=loose))
