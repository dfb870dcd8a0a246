"""Generated code whose every line still names the line of the user's that it stands for."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager

from bundler.base.diagnostics import Place
from bundler.program.text.source import Source
from bundler.tune.levers.recursion.unsupported import Unsupported

_MOST_LEVELS = 18  # Python refuses 20 nested blocks


class Writer:
    """Collects lines. Each takes its origin from the node of `source` last given to `follow`."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._lines: list[str] = []
        self._origins: list[Place | None] = []
        self._level = 0
        self._node: ast.stmt | ast.expr | ast.ExceptHandler = source.tree.body[0]

    def follow(self, node: ast.stmt | ast.expr | ast.ExceptHandler) -> None:
        self._node = node

    def line(self, text: str) -> None:
        self._lines.append("    " * self._level + text)
        self._origins.append(self._source.place(self._node))

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        if self._level == _MOST_LEVELS:
            raise Unsupported(self._node, "is nested too deeply", "move some of it into a function")
        self.line(f"{header}:")
        length = len(self._lines)
        self._level += 1
        yield
        if len(self._lines) == length:
            self.line("pass")
        self._level -= 1

    def statement(self, statement: ast.stmt) -> None:
        """Write a statement as it is, with all the statements inside it."""
        text = ast.unparse(statement).strip()
        copies = _statements(ast.parse(text).body[0])
        starts = {c.lineno: own for c, own in zip(copies, _statements(statement), strict=True)}
        for number, line in enumerate(text.split("\n"), 1):
            self.follow(starts.get(number, self._node))
            self.line(line)

    def paste(self, written: Source) -> None:
        self._lines += ["    " * self._level + line for line in written.lines]
        self._origins += written.origins

    def written(self) -> Source:
        return Source("\n".join(self._lines), self._origins)


def _statements(root: ast.stmt) -> list[ast.stmt]:
    return [node for node in ast.walk(root) if isinstance(node, ast.stmt)]
