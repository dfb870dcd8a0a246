"""Where each local variable is declared, and under what name.

One is declared by its first assignment if that comes before all its other uses and encloses them,
and otherwise at the top of its function.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bundler.native.emit.layout import Layout
from bundler.native.tree import Assign, Block, Copy, For, Node, Read, Statement, Unpack, Variable


@dataclass
class _Span:
    """Positions count the uses of variables, in the order of the text."""

    first: int
    last: int
    statement: Statement | None = None  # which may declare it
    end: int = 0  # of the block that this statement is in
    visible_until: int = 0  # in the C++, where a comprehension has no braces of its own


class Locals:
    def __init__(self, layout: Layout, copy: Copy, taken: Collection[str]) -> None:
        self._layout, self._position = layout, 0
        self._spans: dict[Variable, _Span] = {}
        self._inline: list[_Span] = []
        self.names: dict[Variable, str] = {}
        self.declared_by: dict[Variable, Statement] = {}
        self.at_top: list[Variable] = []
        self._block(copy.body, [])
        self._name(copy, set(taken))

    def _name(self, copy: Copy, taken: set[str]) -> None:
        layout, everywhere = self._layout, _Span(0, 0, None, self._position, self._position + 1)
        spans = {each: everywhere for each in copy.parameters if self.is_plain(each)}
        for variable, span in self._spans.items():
            is_late = variable in layout.analysis.late
            is_enclosed = span.statement and span.last <= span.end and not is_late
            spans.setdefault(variable, span if is_enclosed else everywhere)
        visible: list[tuple[Variable, _Span]] = []
        for variable, span in sorted(spans.items(), key=lambda pair: pair[1].first):
            visible = [(v, s) for v, s in visible if s.visible_until >= span.first]
            twins = (
                v
                for v, s in visible
                if self._can_share(v, variable) and self._spans.get(variable, span).last <= s.end
            )
            if twin := next(twins, None):
                self.names[variable] = self.names[twin]
                continue
            self.names[variable] = layout.names.free(
                variable.name, taken | {self.names[v] for v, _ in visible}
            )
            visible.append((variable, span))
            if span.statement:
                self.declared_by[variable] = span.statement
            elif variable not in copy.parameters:
                self.at_top.append(variable)

    def is_plain(self, variable: Variable) -> bool:
        """Tell whether a parameter can stay where the caller puts it."""
        return not variable.is_shared and variable not in self._layout.analysis.late

    def _can_share(self, first: Variable, second: Variable) -> bool:
        """Two parts of one Python variable are one again if their C++ types agree."""
        layout = self._layout
        is_one = first.scope and (first.scope, first.name) == (second.scope, second.name)
        is_late = first in layout.analysis.late or second in layout.analysis.late
        return (
            bool(is_one) and not is_late and layout.spell(first.type) == layout.spell(second.type)
        )

    def _block(
        self, statements: Sequence[Statement], tail: Sequence[Node], opened: Sequence[_Span] = ()
    ) -> None:
        outer, self._inline = self._inline, []
        spans = [*opened, *self._statements(statements, tail)]
        for span in [*spans, *self._inline]:
            span.end, span.visible_until = span.end or self._position, self._position
        self._inline = outer

    def _statements(self, statements: Sequence[Statement], tail: Sequence[Node]) -> list[_Span]:
        spans = [span for statement in statements for span in self._statement(statement)]
        for node in tail:
            self._expression(node)
        return spans

    def _statement(self, node: Statement) -> list[_Span]:
        start = self._position + 1
        if node.value:
            self._expression(node.value)
        fresh = [span for variable in node.variables if (span := self._use(variable))]
        for span in fresh if isinstance(node, Assign | Unpack | For) else ():
            span.statement, span.first = node, start
        for index, block in enumerate(node.blocks):
            self._block(block, [], fresh if isinstance(node, For) and not index else ())
        return [] if isinstance(node, For) else fresh

    def _expression(self, node: Node) -> None:
        assert not isinstance(node, Statement)
        if isinstance(node, Block):
            spans = self._statements(node.statements, node.args)
            for span in spans:
                span.end = self._position
            self._inline += spans
            return
        if isinstance(node, Read) and (node.variable.home or node.variable in self._spans):
            self._use(node.variable)
        for each in node.args:
            self._expression(each)

    def _use(self, variable: Variable) -> _Span | None:
        """Return the variable's span if this is its first use."""
        self._position += 1
        if variable.is_shared or not self._layout.is_stored(variable):
            return None
        if span := self._spans.get(variable):
            span.last = self._position
            return None
        self._spans[variable] = _Span(self._position, self._position)
        return self._spans[variable]
