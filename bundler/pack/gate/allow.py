"""The `# cpkit: allow CODE` comments of a program."""

import ast
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict

from bundler.pack.gate.program import Finding, Program

_ALLOW = re.compile(r"#[ \t]*cpkit:[ \t]*allow\b([\w \t,-]*)", re.IGNORECASE)


class AllowComments:
    def __init__(self, program: Program) -> None:
        self._scopes = program.scopes
        self._lines: dict[str, list[int]] = defaultdict(list)
        for found in _ALLOW.finditer(program.source.text):
            for code in found[1].lower().replace(",", " ").split():
                self._lines[code].append(program.source.line_at(found.start()))

    def silence(self, finding: Finding) -> bool:
        """Accept the comment on any line of the statement, since a formatter may move it."""
        if not (lines := self._lines.get(finding.code)):
            return False
        around = (finding.node, *self._scopes.ancestors(finding.node))
        statement = next(node for node in around if isinstance(node, ast.stmt))
        last = max(_last_own_line(statement), finding.node.lineno)
        return bisect_left(lines, statement.lineno) < bisect_right(lines, last)


def _last_own_line(statement: ast.stmt) -> int:
    """Return where a statement ends, not counting its blocks."""
    if isinstance(statement, ast.Match):
        return statement.lineno
    if body := getattr(statement, "body", None):
        return int(body[0].lineno) - 1
    return statement.end_lineno or statement.lineno
