"""Why a program cannot be translated exactly."""

import ast
from typing import Any


class Refusal(Exception):
    """`reason` is in Python's words, and `fix` is the smallest change that would do."""

    def __init__(
        self, reason: str, fix: str, node: ast.AST | None = None, variable: Any = None
    ) -> None:
        super().__init__(reason)
        self.reason, self.fix, self.node = reason, fix, node
        self.variable = variable  # one that holds several kinds of value, and is to blame
