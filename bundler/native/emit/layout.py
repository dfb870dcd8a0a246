"""How each type is stored in C++, and the structs for instances and frames."""

import ast
from collections.abc import Hashable, Iterator

from bundler.base.reachable import reachable
from bundler.native.analyse import Analysis
from bundler.native.analyse.frames import Frame
from bundler.native.emit.entities import Entity, Line
from bundler.native.emit.text import Names
from bundler.native.tree import Copy, Variable
from bundler.native.types import (
    BOOL,
    CHAR,
    DICTS,
    FLOAT,
    INF,
    INT,
    NONE,
    RARE,
    Bound,
    Box,
    Class,
    Closure,
    Record,
    Series,
    Type,
    atoms,
    kind,
    known,
    shapes,
    sole,
    type_of,
)

BLANK = "NoneType"  # a value that needs no storage
_CONTAINERS = {
    "list": "List", "deque": "Deque", "set": "Set", "frozenset": "Set", "dict": "Dict",
    "Counter": "Dict", "defaultdict": "DefaultDict", "tuple": "LongTuple", "iterator": "Iterator",
}  # fmt: skip
_PLAIN = {"bytes": "Bytes", "bytearray": "Bytearray", "range": "range", "str": "Str"}
_HOOK_RESULTS = {"equal": "bool", "less": "bool", "hash": "Int", "str": "Str", "repr": "Str"}


def fits_word(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool) and abs(value) < 1 << 63


class Layout:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis, self.names = analysis, Names()
        self.entities: list[Entity] = []
        self._entities: dict[Hashable, Entity] = {}
        self.has_nested_containers = False
        self.statics: dict[Variable, str] = {}
        for variable in analysis.frames.statics:
            node = variable.scope.node if variable.scope else None
            name = (
                f"{node.name}_{variable.name}" if isinstance(node, ast.ClassDef) else variable.name
            )
            self.statics[variable] = self.names.free(name, self.statics.values())

    def spell(self, type: Type) -> str:
        parts = shapes(type)
        if len(parts) < 2:
            return self._shape(type) if type else BLANK
        if self.is_maybe(type):
            return f"Maybe<{self.spell(type - NONE)}>"
        return f"Either<{', '.join(map(self.spell, parts))}>"

    def is_maybe(self, type: Type) -> bool:
        return len(shapes(type)) == 2 and type >= NONE and self.spell(type - NONE) != BLANK

    def declared(self, variable: Variable) -> str:
        stored = self.spell(variable.type)
        return f"Late<{stored}>" if variable in self.analysis.late else stored

    def is_stored(self, variable: Variable) -> bool:
        return self.declared(variable) != BLANK and variable not in self.analysis.frames.definitions

    def is_constant(self, variable: Variable) -> bool:
        is_static = variable in self.statics and variable not in self.analysis.late
        return is_static and fits_word(known(variable.type))

    def function(self, copy: Copy) -> Entity:
        node, scopes = copy.node, copy.module.scopes
        name = getattr(
            node, "name", "generate" if isinstance(node, ast.GeneratorExp) else "function"
        )
        match scopes.parents.get(node):
            case ast.ClassDef(owner):
                name = f"{owner}_{name}"
            case ast.Assign([ast.Name(target)]) | ast.keyword(str(target)):
                name = target
        return self._entity(copy, name, node, copy.module.is_library, is_struct=False)[0]

    def field_names(self, box: Box) -> dict[str, str]:
        found: dict[str, str] = {}
        for name in (name for name, cell in box.cells.items() if cell.type):
            found[name] = self.names.free(name, found.values())
        return found

    def instance(self, box: Box) -> str:
        owner = box.kind
        assert isinstance(owner, Class)
        entity, is_new = self._entity(
            box, owner.node.name, owner.node, owner.home.module.is_library
        )
        if is_new:
            members, names = [], self.field_names(box)
            for name in sorted(names):
                stored = self.spell(box.cell(name).type)
                stored = f"Late<{stored}>" if (box, name) in self.analysis.late else stored
                members.append(f"{stored} {names[name]}{{}};")
            for (_, name), copy in self.analysis.hooks.items():
                if copy.parameters[0].type == type_of(box):
                    members.append(self._hook(name, copy, entity))
            self._define(entity, members, set(names.values()))
        return entity.placeholder

    def frame(self, frame: Frame) -> str:
        node = frame.scope.node
        name = f"{getattr(node, 'name', 'inner')}_Frame"
        entity, is_new = self._entity(frame, name, frame.scope, frame.home.module.is_library)
        if is_new:
            names = self.frame_names(frame)
            members = [f"{self.declared(variable)} {name}{{}};" for variable, name in names.items()]
            if around := self.frames_around(frame):
                members.append(f"Ref<{self.frame(around[0])}> outer;")
            self._define(entity, members, set(names.values()))
        return entity.placeholder

    def frames_around(self, frame: Frame) -> list[Frame]:
        return self.analysis.frames.outside(frame.home, frame.scope)

    def frame_names(self, frame: Frame) -> dict[Variable, str]:
        found: dict[Variable, str] = {}
        for variable in self.analysis.frames.variables[frame]:
            found[variable] = self.names.free(variable.name, found.values())
        return found

    def _hook(self, name: str, copy: Copy, owner: Entity) -> str:
        letters = "ab"[: len(copy.parameters)]
        parameters = ", ".join(f"Ref<{owner.placeholder}> {letter}" for letter in letters)
        call = f"Program::{self.function(copy).placeholder}({', '.join(letters)})"
        body = f"return {call};" if copy.result.type else f"{call}, abort();"
        return f"static {_HOOK_RESULTS[name]} hook_{name}({parameters}) {{ {body} }}"

    def _define(self, entity: Entity, members: list[str], names: set[str]) -> None:
        texts = [
            f"struct {entity.placeholder} : Object {{",
            *(f"  {each}" for each in members),
            "};",
        ]
        entity.lines, entity.locals = list(map(Line, texts)), names | {"a", "b"}

    def _entity(
        self, key: Hashable, name: str, source: object, is_library: bool, is_struct: bool = True
    ) -> tuple[Entity, bool]:
        if is_new := key not in self._entities:
            order = is_library, getattr(getattr(source, "node", source), "lineno", 1 << 30)
            self.entities.append(Entity(len(self.entities), name, source, order, is_struct))
            self._entities[key] = self.entities[-1]
        return self._entities[key], is_new

    def _shape(self, shape: Type) -> str:
        name = kind(shape)
        match only := sole(shape):
            case Record(fields):
                return f"Tuple<{', '.join(map(self.spell, fields))}>"
            case Series(_, item):
                return f"{_CONTAINERS[name]}<{self.spell(item)}>"
            case Box():
                return (
                    f"Ref<{self.instance(only)}>"
                    if name == "instance"
                    else self._container(only, name)
                )
            case Bound(_, value):
                return self.spell(value)
            case Closure() if around := self.analysis.frames.around(only):
                return f"Ref<{self.frame(around[0])}>"
        if name == "number":
            return self._number(atoms(shape))
        return "char" if atoms(shape) == CHAR else _PLAIN.get(name, BLANK)

    def _container(self, box: Box, name: str) -> str:
        """One that holds its own kind, as a trie does, needs a name by which to mention itself."""
        if box not in reachable(_containers_in(box), _containers_in):
            return self._plain_container(box, name)
        entity, is_new = self._entity(box, f"Nested{_CONTAINERS[name]}", name, False)
        if is_new:
            self.has_nested_containers, entity.order = True, (False, 0)
            own, base = entity.placeholder, self._plain_container(box, name)
            texts = [
                f"struct {own} : {base} {{",
                f"  {own}() = default;",
                f"  {own}({base} plain) : {base}(std::move(plain)) {{}}",
                "};",
            ]
            entity.lines = list(map(Line, texts))
        return entity.placeholder

    def _plain_container(self, box: Box, name: str) -> str:
        parts = ("key", "value") if name in DICTS else ("item",)
        return f"{_CONTAINERS[name]}<{', '.join(self.spell(box.cell(n).type) for n in parts)}>"

    def _number(self, present: Type) -> str:
        if present in (BOOL, INT, FLOAT):
            return {BOOL: "bool", INT: "Int", FLOAT: "double"}[present]
        if present >= FLOAT or (present >= BOOL and self.analysis.shows_bools):
            return "IntOrFloat"
        return "IntOrInf" if present >= INF else "UsuallyInt" if present >= RARE else "Int"


def _containers_in(box: Box) -> Iterator[Box]:
    """Yield those that a container holds with no instance in between."""
    waiting = [each for cell in box.cells.values() for each in cell.type]
    while waiting:
        match only := waiting.pop():
            case Box(kind=str()):
                yield only
            case Record(fields):
                waiting += [each for field in fields for each in field]
            case Series(_, inner) | Bound(_, inner):
                waiting += inner
