"""Types, and the cells through which they flow.

A type is a set of alternatives, and only ever grows. The empty set is the type of what never gives
a value. Numbers, text and tuples flow one way, and widen. Containers and instances can be changed
through any reference, so two of one kind that meet become one `Box`.
"""

import ast
import builtins
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from enum import Enum
from functools import reduce
from typing import Any, Literal, TypeVar

A = TypeVar("A")


class Atom(Enum):
    NONE = "None"
    BOOL = "bool"
    INT = "int"
    INF = "infinity"  # a float that is expected to be infinite
    RARE = "rare float"  # a float that is not expected at all, such as 2 ** n
    FLOAT = "float"
    CHAR = "char"  # a str of length 1
    STR = "str"
    BYTES = "bytes"
    BYTEARRAY = "bytearray"
    RANGE = "range"


@dataclass(frozen=True)
class Const:
    value: int | str
    atom: Atom


@dataclass(frozen=True)
class Record:
    """A tuple whose length is known."""

    fields: tuple["Type", ...]


@dataclass(frozen=True)
class Series:
    """Items that can only be read."""

    kind: Literal["tuple", "iterator"]
    item: "Type"


@dataclass(frozen=True)
class Closure:
    node: ast.FunctionDef | ast.Lambda | ast.GeneratorExp
    home: Any  # the Copy of the code that defines it


@dataclass(frozen=True)
class Class:
    node: ast.ClassDef
    home: Any
    base: "Class | Builtin | None"


@dataclass(frozen=True)
class Builtin:
    """A module, or anything in one: "sys.stdin.readline". Those of `builtins` have no prefix."""

    path: str


@dataclass(frozen=True)
class Bound:
    """A value in a role: `a.append`, `d.keys()`, `staticmethod(f)`. It is stored as the value."""

    role: Closure | str
    value: "Type"


class Watch:
    """Knows which code is being typed, and which must be typed again."""

    def __init__(self) -> None:
        self.current: Any = None
        self.stale: dict[Any, None] = {}


class Cell:
    """All that a variable, an attribute or the inside of a container may ever hold."""

    def __init__(self, watch: Watch) -> None:
        self._watch, self._type, self._merged_into = watch, NEVER, self
        self._readers: dict[Any, None] = {}

    @property
    def _root(self) -> "Cell":
        while self._merged_into is not self._merged_into._merged_into:
            self._merged_into = self._merged_into._merged_into
        return self._merged_into

    @property
    def type(self) -> "Type":
        root = self._root
        root._readers[self._watch.current] = None
        return root._type

    def add(self, added: "Type") -> None:
        while True:  # joining can merge boxes, and so change this very cell
            root, before = self._root, self._root._type
            after = join(before, added)
            if self._root is root and root._type is before:
                break
        if after != before:
            root._type = after
            self._watch.stale |= root._readers

    def merge(self, other: "Cell") -> None:
        mine, theirs = self._root, other._root
        if mine is not theirs:
            theirs._merged_into = mine
            self._watch.stale |= theirs._readers
            mine._readers |= theirs._readers
            mine.add(theirs._type)


class Box:
    """The containers of one kind, or the instances of one class, that can meet."""

    def __init__(self, kind: str | Class, watch: Watch, origin: ast.AST | None) -> None:
        self.origin = origin  # a place in the author's code that makes one
        self.kind, self._watch, self._merged_into = kind, watch, self
        self._cells: dict[str, Cell] = {}

    @property
    def root(self) -> "Box":
        while self._merged_into is not self._merged_into._merged_into:
            self._merged_into = self._merged_into._merged_into
        return self._merged_into

    @property
    def cells(self) -> dict[str, Cell]:
        """An instance's by attribute; a container has "item", or "key" and "value"."""
        return self.root._cells

    def cell(self, name: str) -> Cell:
        if name not in self.cells:
            self.cells[name] = Cell(self._watch)
        return self.cells[name]

    def merge(self, other: "Box") -> None:
        mine, theirs = self.root, other.root
        if mine is not theirs:
            theirs._merged_into = mine
            for name, cell in list(theirs._cells.items()):
                mine.cell(name).merge(cell)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Box) and self.root is other.root

    def __hash__(self) -> int:
        return hash(self.kind)


Alternative = Atom | Const | Record | Series | Closure | Class | Builtin | Bound | Box
Type = frozenset[Alternative]


def type_of(*alternatives: Alternative) -> Type:
    return frozenset(alternatives)


NEVER = type_of()
NONE, BOOL, INT, INF, RARE, FLOAT, CHAR, STR, BYTES, BYTEARRAY, RANGE = map(type_of, Atom)
INTEGERS = BOOL | INT
NUMBERS = INTEGERS | INF | RARE | FLOAT
DICTS, SETS = ("dict", "defaultdict", "Counter"), ("set", "frozenset")
_LONGEST_RECORD = 12


def constant(value: int | str) -> Type:
    if isinstance(value, str):
        return type_of(Const(value, Atom.CHAR if len(value) == 1 else Atom.STR))
    return type_of(Const(value, Atom.BOOL if isinstance(value, bool) else Atom.INT))


def known(type: Type) -> int | str | None:
    """Return the one value that a type has, if it is a constant."""
    return only.value if len(type) == 1 and isinstance(only := sole(type), Const) else None


def sole(type: Type) -> Alternative:
    """Return any alternative, which outside numbers is the only one of its shape."""
    return next(iter(type))


def sole_as(type: Type, expected: "builtins.type[A]") -> A:
    """Like `sole`, where the caller knows what it will find."""
    only = sole(type)
    assert isinstance(only, expected)
    return only


def atoms(type: Type) -> Type:
    """Forget which constants a type has."""
    return frozenset(each.atom if isinstance(each, Const) else each for each in type)


def record(fields: Iterable[Type]) -> Type:
    fields = tuple(fields)
    if len(fields) > _LONGEST_RECORD:
        return type_of(Series("tuple", join_all(fields)))
    return type_of(Record(fields))


def iterator(item: Type) -> Type:
    return type_of(Series("iterator", item))


def kind(shape: Type) -> str:
    """Name a type of one shape: "number", "str", "tuple", "list", "instance" and so on."""
    match only := sole(atoms(shape)):
        case Atom():
            return "number" if only in NUMBERS else "str" if only in CHAR else only.value
        case Record():
            return "tuple"
        case Series():
            return only.kind
        case Box():
            return only.kind if isinstance(only.kind, str) else "instance"
        case Bound(str(role)) if role.startswith("dict_"):
            return role
        case Class():
            return "class"
    return "function"


def has_kind(type: Type, *kinds: str) -> bool:
    """Tell whether a type has one shape, and that is of one of the kinds."""
    return len(shapes(type)) == 1 and kind(type) in kinds


def shapes(type: Type) -> list[Type]:
    """Split a type into the parts that are stored apart, in a fixed order."""
    if len(type) < 2:
        return [type] if type else []
    return sorted(map(frozenset, _by_family(type).values()), key=_rank)


def shape_like(type: Type, shape: Type) -> Type:
    """Return the part of a type in which values of a narrower shape are stored."""
    return frozenset(_by_family(type).get(_family(sole(shape)), ()))


def join(first: Type, second: Type) -> Type:
    if not first or not second or first == second:
        return first or second
    groups = _by_family([*first, *second]).values()
    return frozenset(each for group in groups for each in _joined(group))


def join_all(types: Iterable[Type]) -> Type:
    return reduce(join, types, NEVER)


def item_of_tuple(tuple_: Record | Series) -> Type:
    return join_all(tuple_.fields) if isinstance(tuple_, Record) else tuple_.item


def _by_family(alternatives: Iterable[Alternative]) -> dict[Hashable, list[Alternative]]:
    groups: dict[Hashable, list[Alternative]] = {}
    for each in alternatives:
        groups.setdefault(_family(each), []).append(each)
    return groups


def _family(alternative: Alternative) -> Hashable:
    match alternative:
        case Box():
            return "box", alternative.kind
        case Bound(role, value):
            return role, frozenset(map(_family, value))
        case Closure() | Class() | Builtin():
            return alternative
    return kind(type_of(alternative))


def _rank(shape: Type) -> tuple[Any, ...]:
    match only := sole(shape):
        case Closure(node, home) | Class(node, home) | Box(kind=Class(node, home)):
            return kind(shape), "defined", node.lineno, node.col_offset, home.number
        case Builtin(path):
            return kind(shape), "built in", path
        case Bound(role, value):
            named = (role,) if isinstance(role, str) else _rank(type_of(role))
            return kind(shape), "bound", repr((named, [_rank(each) for each in shapes(value)]))
    return (kind(type_of(only)),)


def _joined(group: list[Any]) -> Iterable[Alternative]:
    first = group[0]
    if all(each == first for each in group):
        return [first]
    match first:
        case Box():
            for each in group:
                first.merge(each)
            return [first]
        case Bound():
            return [Bound(first.role, join_all(each.value for each in group))]
        case Record() | Series():
            lengths = {len(each.fields) if isinstance(each, Record) else -1 for each in group}
            if lengths != {-1} and len(lengths) == 1:
                columns = zip(*(each.fields for each in group), strict=True)
                return record(map(join_all, columns))
            name = first.kind if isinstance(first, Series) else "tuple"
            return [Series(name, join_all(map(item_of_tuple, group)))]
    found = atoms(frozenset(group))
    if found >= FLOAT:
        return found - INF - RARE
    return STR if found >= STR else found
