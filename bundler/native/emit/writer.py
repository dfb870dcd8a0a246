"""The lines of one function as they are written, and the way to each variable from there."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from bundler.native.analyse.frames import Frame
from bundler.native.emit.code import Code
from bundler.native.emit.entities import Line
from bundler.native.emit.layout import Layout
from bundler.native.emit.locals import Locals
from bundler.native.tree import Copy, Read, Statement, Variable, walk
from bundler.native.types import Closure
from bundler.program.text.scopes import Scope

T = TypeVar("T")


class Writer:
    def __init__(self, layout: Layout, copy: Copy) -> None:
        self.layout, self.copy, self.analysis = layout, copy, layout.analysis
        self.lines: list[Line] = []
        self.origin: int | None = None
        self.temporaries: dict[Variable, Code] = {}
        self.handling: list[str] = []  # the variables that hold the exceptions being handled
        nodes = list(walk(*copy.body))
        used = [*copy.parameters, *(node.variable for node in nodes if isinstance(node, Read))]
        used += [each for node in nodes if isinstance(node, Statement) for each in node.variables]
        statics = {layout.statics[each] for each in used if each in layout.statics}
        self.locals = Locals(layout, copy, statics)
        self.taken = statics | set(self.locals.names.values())
        self.frames: dict[Frame, str] = {}
        if copy.outer:
            path = "outer"
            for frame in self.analysis.frames.outside(copy.outer, copy.scope):
                self.frames[frame], path = path, f"{path}->outer"

    def write(self, text: str) -> None:
        self.lines.append(Line(text, self.origin))

    def fresh(self, wanted: str = "t") -> str:
        self.taken.add(name := self.layout.names.free(wanted, self.taken))
        return name

    def aside(self, produce: Callable[[], T]) -> tuple[T, list[Line]]:
        """Return a result and the lines that producing it wrote, which are not yet in place."""
        outer, self.lines = self.lines, []
        try:
            return produce(), self.lines
        finally:
            self.lines = outer

    @contextmanager
    def braces(self, opening: str) -> Iterator[None]:
        """An opening such as `else` goes on the line of the brace before it."""
        if opening.startswith(("else", "catch")):
            opening = f"{self.lines.pop().text} {opening}"
        self.write(f"{opening} {{".lstrip())
        start = len(self.lines)
        yield
        self.lines[start:] = [line.indented() for line in self.lines[start:]]
        self.write("}")

    def open_frame(self, scope: Scope) -> None:
        if (frame := Frame(self.copy, scope)) in self.analysis.frames.variables:
            self.frames[frame] = name = self.fresh("frame")
            self.write(f"auto {name} = make<{self.layout.frame(frame)}>();")
            for outer in self.layout.frames_around(frame)[:1]:
                self.write(f"{name}->outer = {self.frames[outer]};")

    def captured(self, closure: Closure) -> Code:
        around = self.analysis.frames.around(closure)
        return Code(self.frames[around[0]] if around else "None")

    def place(self, variable: Variable) -> str:
        if variable in self.layout.statics:
            return self.layout.statics[variable]
        if not variable.is_shared:
            return self.locals.names[variable]
        assert variable.home and variable.scope
        frame = Frame(variable.home, variable.scope)
        return f"{self.frames[frame]}->{self.layout.frame_names(frame)[variable]}"
