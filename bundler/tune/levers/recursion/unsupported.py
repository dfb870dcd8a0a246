"""Why a function is left as it is."""

import ast

from bundler.program.facts import Facts
from bundler.program.tree import Obstacle

_OWN_STATEMENT = "assign the call's result to a variable first, in a statement of its own"


class Unsupported(Exception):
    """`reason` has the node's line as its subject. Following `advice` lifts it."""

    def __init__(self, node: ast.AST, reason: str, advice: str = _OWN_STATEMENT) -> None:
        super().__init__(reason)
        self._node, self._reason, self._advice = node, reason, advice

    def obstacle(self, facts: Facts) -> Obstacle:
        return Obstacle(facts.source.place(self._node), self._reason, self._advice)
