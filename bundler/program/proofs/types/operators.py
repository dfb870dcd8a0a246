"""What Python's operators give. An operation that can only raise gives nothing."""

import ast
from itertools import product

from bundler.program.proofs.types.model import (
    BOOL,
    FLOAT,
    INT,
    INTEGERS,
    NUMBERS,
    STR,
    UNKNOWN,
    Atom,
    Box,
    Kind,
    Store,
    Value,
    Values,
    boxes,
)

_BITWISE = (ast.BitAnd, ast.BitOr, ast.BitXor)
_JOINED: tuple[Kind, ...] = ("list", "tuple", "deque", "set")  # operators make more of these


def binary(store: Store, left: Values, op: ast.operator, right: Values) -> Values:
    both = left | right
    found: set[Value] = set()
    if not all(map(_is_understood, both)):
        found |= store.escape(both)
    for a, b in product(left & set(Atom), right & set(Atom)):
        found |= _of_atoms(a, op, b)
    if STR in left and isinstance(op, ast.Mod):
        found.add(STR)
    for own, other in ((left, right), (right, left)):
        is_repeated = isinstance(op, ast.Mult) and not INTEGERS.isdisjoint(other)
        kinds = {box.kind for box in boxes(other, *_JOINED)}
        for box in boxes(own, *_JOINED):
            if is_repeated or box.kind in kinds:
                found.add(store.box(box.kind, store.read(box.items)))
    return found


def in_place(store: Store, left: Values, op: ast.operator, right: Values) -> Values:
    """`+=` and its kin, which change a list or a set, and add to it from any iterable."""
    changed = boxes(left, "list", "deque", "set")
    for box in changed:
        store.add(box.items, store.items(right))
    return {*changed, *binary(store, left, op, right)}


def unary(store: Store, op: ast.unaryop, operand: Values) -> Values:
    if isinstance(op, ast.Not):
        return {BOOL}
    found: set[Value] = {INT if each is BOOL else each for each in operand & NUMBERS}
    if not all(map(_is_understood, operand)):
        found |= store.escape(operand)
    return found


def _is_understood(value: Value) -> bool:
    if isinstance(value, Box):
        return value.kind in _JOINED
    return isinstance(value, Atom) and value is not UNKNOWN


def _of_atoms(left: Value, op: ast.operator, right: Value) -> Values:
    both = {left, right}
    if both <= INTEGERS:
        if isinstance(op, ast.Pow):  # 2 ** -1
            return {INT, FLOAT}
        if isinstance(op, ast.Div):
            return {FLOAT}
        return {BOOL} if both == {BOOL} and isinstance(op, _BITWISE) else {INT}
    if both <= NUMBERS:
        return {FLOAT}
    if STR in both and both <= {STR, *INTEGERS}:
        is_valid = isinstance(op, ast.Add if both == {STR} else ast.Mult)
        return {STR} if is_valid else set()
    return set()
