"""The program's classes: finding a member, and calling a special method."""

import ast
from collections.abc import Iterator

from bundler.native.infer.build import bind, read
from bundler.native.infer.context import Context
from bundler.native.tree import Expression, Literal, Operation, Variable
from bundler.native.types import (
    Bound,
    Box,
    Builtin,
    Class,
    Closure,
    Type,
    shapes,
    sole,
    sole_as,
    type_of,
)


def class_of(type: Type) -> Class | None:
    """Return the class of a type that is one instance and nothing else."""
    if len(type) == 1 and isinstance(box := sole(type), Box) and isinstance(box.kind, Class):
        return box.kind
    return None


def lineage(start: Class | Builtin | None) -> Iterator[Class]:
    while isinstance(start, Class):
        yield start
        start = start.base


def is_from_library(owner: Class | None) -> bool:
    """Tell a stand-in for a class of Python's, or its subclass: it may lack some methods."""
    return any(each.home.module.is_library for each in lineage(owner))


def stands_for(context: Context, value: Expression, name: str) -> bool:
    """Tell an instance that in Python would be a "tuple", a "dict" or a "deque"."""
    return member(context, class_of(value.type), f"_is_a_{name}") is not None


def plain_tuple(context: Context, value: Expression) -> Expression:
    """Return a named tuple's values, which keep their own types, and anything else as it is."""
    if stands_for(context, value, "tuple"):
        return context.call("collections.plain", value)
    return value


def exception_base(start: Class) -> str | None:
    """Name the built-in exception from which a class derives, if it does."""
    *_, root = lineage(start)
    return root.base.path if isinstance(root.base, Builtin) else None


def member(context: Context, start: Class | Builtin | None, name: str) -> Variable | None:
    for each in lineage(start):
        module = each.home.module
        scope = module.scope_opened_by[each.node]
        if name in scope.bound:
            use = next(use for use in module.scopes.uses_of(name, scope) if use.writes)
            return context.variable(use, each.home)
    return None


def member_value(variable: Variable) -> Expression:
    """A method needs no lookup: its class is complete by the time that it has instances."""
    shape = variable.type
    is_code = len(shape) == 1 and isinstance(sole(shape), Closure | Class | Builtin)
    return Literal(shape, []) if is_code or role_of(shape) in _DESCRIPTORS else read(variable)


_DESCRIPTORS = ("staticmethod", "classmethod", "property")


def role_of(type: Type) -> Closure | str | None:
    only = sole(type) if len(type) == 1 else None
    return only.role if isinstance(only, Bound) else None


def in_role(role: Closure | str, value: Expression) -> Expression:
    return Operation(type_of(Bound(role, value.type)), [value], "$0", frozenset({"safe", "same"}))


def out_of_role(bound: Expression) -> Expression:
    only = sole_as(bound.type, Bound)
    return Operation(only.value, [bound], "$0", frozenset({"safe", "same"}))


def bound_member(context: Context, variable: Variable, owner: Expression) -> Expression:
    """Bind a class's member as Python does, for the instance or the class it is taken from."""
    found, instance_of = member_value(variable), class_of(owner.type)
    if len(shapes(found.type)) > 1 and any(isinstance(each, Closure) for each in found.type):
        reason = f"the class defines `{variable.name}` more than once"
        raise context.refusal(reason, "delete the definitions that are not used")
    role = role_of(found.type)
    if role == "classmethod":
        first = Literal(type_of(instance_of), []) if instance_of else owner
        return bind([owner], lambda _: _method(out_of_role(found), first))
    if role == "property" and instance_of:
        return context.call(out_of_role(found), owner)
    if role == "staticmethod":
        return bind([owner], lambda _: out_of_role(found))
    if instance_of and found.type and isinstance(sole(found.type), Closure):
        return _method(found, owner)
    if instance_of and (binder := special_method(context, found, "__get__")):
        return bind(
            [owner], lambda held: context.call(binder, held, Literal(type_of(instance_of), []))
        )
    return bind([owner], lambda _: found)


def _method(function: Expression, first: Expression) -> Expression:
    closure = sole_as(function.type, Closure)
    return in_role(closure, first)


def special_method(context: Context, value: Expression, name: str) -> Expression | None:
    """Return `value.__len__`, say, if the value is an instance of a class that defines it."""
    found = member(context, class_of(value.type), name)
    return bound_member(context, found, value) if found and found.type else None


def is_reassigned(owner: Class, name: str) -> bool:
    """Tell whether anything but the body of a class may assign one of its variables."""
    tree = owner.home.module.tree
    classes = {node.name for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
    stores = (n for n in ast.walk(tree) if isinstance(n, ast.Attribute) and n.attr == name)
    return any(
        not isinstance(node.ctx, ast.Load) and getattr(node.value, "id", "cls") in {*classes, "cls"}
        for node in stores
    )
