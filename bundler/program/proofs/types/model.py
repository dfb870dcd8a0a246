"""The values that the analysis tells apart, and the cells through which they flow."""

import ast
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Set
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, NamedTuple

from bundler.program.text.nodes import Function, parameters


class Atom(Enum):
    """Each is the exact type, never a subclass."""

    INT = auto()
    BOOL = auto()
    FLOAT = auto()  # or complex
    STR = auto()
    NONE = auto()
    UNKNOWN = auto()  # anything, including any value that has escaped


INT, BOOL, FLOAT, STR, NONE, UNKNOWN = Atom
INTEGERS = frozenset({INT, BOOL})
NUMBERS = INTEGERS | {FLOAT}
Kind = Literal["list", "tuple", "set", "deque", "dict", "range", "iterator"]


@dataclass(eq=False, slots=True)
class Cell:
    """All that a variable, an expression or the inside of a container may ever hold."""

    values: set["Value"] = field(default_factory=set)
    readers: dict[ast.AST, None] = field(default_factory=dict)  # to visit again when it grows
    is_exposed: bool = False  # to unknown code, so whatever enters it escapes


@dataclass(eq=False, slots=True)
class Box:
    """Every container of one kind that one place in the source makes."""

    kind: Kind
    fields: tuple[Cell, ...] = ()  # of a tuple whose length is known
    items: Cell = field(default_factory=Cell)  # for a dict, its values
    keys: Cell = field(default_factory=Cell)
    sources: Cell = field(default_factory=Cell)  # what reading it calls, or reads in turn


class Method(NamedTuple):
    receiver: Box | Atom
    name: str


# A string is the path of something in the standard library: "builtins.len".
Value = Atom | Box | Method | Function | str
Values = Set[Value]


class Store:
    """The cells of one program. It notes who reads each, and so whom a change concerns."""

    def __init__(self, nodes: Iterable[ast.AST]) -> None:
        self.variables: dict[Hashable, Cell] = defaultdict(Cell)
        self.parameters: dict[ast.arg, Cell] = defaultdict(Cell)
        self.results: dict[ast.AST, Cell] = defaultdict(Cell)  # of calling a function
        self._boxes: dict[Hashable, Box] = {}
        self._escaped: set[Value] = set()
        self._queue = deque(nodes)
        self._queued = set(self._queue)
        self._visiting: ast.AST = ast.Pass()

    def visits(self) -> Iterator[ast.AST]:
        """Yield every node, and again whenever something that it read has grown."""
        while self._queue:
            self._visiting = self._queue.popleft()
            self._queued.remove(self._visiting)
            yield self._visiting

    def read(self, cell: Cell) -> Values:
        cell.readers[self._visiting] = None
        return frozenset(cell.values)

    def add(self, cell: Cell, values: Values) -> None:
        if new := values - cell.values:
            cell.values |= new
            self._queue += [node for node in cell.readers if node not in self._queued]
            self._queued.update(cell.readers)
            if cell.is_exposed:
                self.escape(new)

    def box(self, kind: Kind, items: Values = frozenset(), maker: ast.AST | None = None) -> Box:
        """Return the container that a node makes: by default, the one being visited."""
        key = maker or self._visiting, kind
        if key not in self._boxes:
            self._boxes[key] = Box(kind)
        self.add(self._boxes[key].items, items)
        return self._boxes[key]

    def iterator(self, items: Values, *sources: Values, maker: ast.AST | None = None) -> Box:
        box = self.box("iterator", items, maker)
        self.add(box.sources, set[Value]().union(*sources))
        return box

    def tuple_of(self, *fields: Values) -> Box:
        key = self._visiting, len(fields)
        if key not in self._boxes:
            self._boxes[key] = Box("tuple", tuple(Cell() for _ in fields))
        box = self._boxes[key]
        for cell, values in zip(box.fields, fields, strict=True):
            self.add(cell, values)
            self.add(box.items, values)
        return box

    def items(self, values: Values) -> Values:
        """Return what a loop over any of the values may yield."""
        found: set[Value] = set()
        for value in values:
            if isinstance(value, Box):
                found |= self.read(value.keys if value.kind == "dict" else value.items)
            elif value is STR or value is UNKNOWN:
                found.add(value)
            elif isinstance(value, str):
                found.add(UNKNOWN)
        return found

    def within(self, values: Values) -> Values:
        """Return the values, and all that they contain or depend on, at any depth."""
        found, stack = set[Value](), list(values)
        while stack:
            if (value := stack.pop()) not in found:
                found.add(value)
                if isinstance(value, Box):
                    for cell in (value.items, value.keys, value.sources):
                        stack += self.read(cell)
                elif isinstance(value, Method):
                    stack.append(value.receiver)
        return found

    def escape(self, *groups: Values) -> Values:
        """Hand values to unknown code, which may fill or call them. Return what it gives back."""
        stack = [value for group in groups for value in group]
        while stack:
            if (value := stack.pop()) in self._escaped:
                continue
            self._escaped.add(value)
            exposed, filled = [], []
            if isinstance(value, Method):
                stack.append(value.receiver)
            elif isinstance(value, Box):
                exposed = [value.items, value.keys]
                filled = [] if value.kind in ("tuple", "range") else exposed
            elif isinstance(value, Function):
                filled = [self.parameters[each] for each in parameters(value)]
                exposed = [self.results[value], *filled]  # `__defaults__` holds some
            for cell in exposed:
                cell.is_exposed = True
                stack += cell.values
            for cell in filled:
                self.add(cell, {UNKNOWN})
        return {UNKNOWN}


def boxes(values: Values, *kinds: Kind) -> list[Box]:
    return [each for each in values if isinstance(each, Box) and each.kind in kinds]
