"""Refusals and warnings that only the whole typed program shows."""

import ast
from collections.abc import Iterator, Sequence

from bundler.native.analyse import Analysis, live_copies
from bundler.native.infer.streams import STREAMS
from bundler.native.refusal import Refusal
from bundler.native.tree import Copy, Node, Operation, Read, Refused, Statement, walk

_INPUTS, _OUTPUTS = {"stdin", "buffer", "opened", "unbuffered"}, {"stdout", "raw", "descriptor"}


def refuse_what_was_refused(copies: Sequence[Copy]) -> None:
    """Raise the refusal that comes first in the author's code, of those at the fixed point."""
    found = [(c, n.refusal) for c in copies for n in walk(*c.body) if isinstance(n, Refused)]
    for copy, refusal in found:
        refusal.node = copy.authors_node(refusal.node)
        refusal.variable = None if copy.module.is_library else refusal.variable
    if found:
        raise min(
            (refusal for _, refusal in found), key=lambda each: getattr(each.node, "lineno", 0)
        )


def placed(analysis: Analysis) -> Iterator[tuple[Node, ast.AST | None]]:
    """Pair each node with the statement of the author's that leads to it."""
    for copy in analysis.copies:
        statement: ast.AST = copy.node
        for node in walk(*copy.body):
            statement = node.node if isinstance(node, Statement) and node.node else statement
            yield node, copy.authors_node(statement)


def check(analysis: Analysis) -> None:
    channels: set[str] = set()
    for node, place in placed(analysis):
        if (
            isinstance(node, Read)
            and node.variable in analysis.late
            and node.node
            and node.variable.hidden
        ):
            reason = f"`{node.variable.name}` may still be the {node.variable.hidden} here"
            raise Refusal(reason, "give the variable another name", place)
        if isinstance(node, Read) and node.variable in analysis.late:
            for path in STREAMS:
                if node.variable is analysis.copies[0].variables.get(path):
                    reason = f"`{path}` may be used here before it is replaced"
                    raise Refusal(reason, f"assign `{path}` at the top, or not at all", place)
        if isinstance(node, Operation):
            channels |= node.flags
            if "stdout" in node.flags and any(map(_prints, node.hooks)):
                reason = "this prints an instance whose `__str__` or `__repr__` itself prints"
                raise Refusal(reason, "call `str` on it first", place)
            if len(channels & _INPUTS) > 1:
                reason = "the input is read through two buffers, which take text from each other"
                raise Refusal(reason, "read it in one way throughout", place)
            if len(channels & _OUTPUTS) > 1:
                reason = "the output goes through two buffers, so its order is not that of the code"
                raise Refusal(reason, "write it in one way throughout", place)


def _prints(start: Copy) -> bool:
    nodes = (node for copy in live_copies(start) for node in walk(*copy.body))
    return any(isinstance(node, Operation) and "stdout" in node.flags for node in nodes)


def inexact_calls(analysis: Analysis) -> Iterator[ast.AST | None]:
    """Yield the places whose last bit depends on the judge's C library."""
    for node, place in placed(analysis):
        if isinstance(node, Operation) and "inexact" in node.flags:
            yield place
