"""Whether a program could tell one failure from another. If not, all end alike."""

import ast
from collections.abc import Iterable, Iterator

from bundler.program.facts import Facts
from bundler.program.tree import Obstacle

# Arithmetic and indexing raise none of these.
_UNRELATED = (
    "EOFError", "FileNotFoundError", "IOError", "ImportError", "KeyboardInterrupt",
    "ModuleNotFoundError", "OSError", "StopIteration", "SystemExit",
)  # fmt: skip


def message_readers(modules: Iterable[Facts]) -> Iterator[Obstacle]:
    """Find what may get hold of an error, and so of its text."""
    for facts in modules:
        for handler in _handlers(facts):
            if handler.name:
                yield facts.obstacle(handler, "looks at an error")
        for word, node in facts.words():
            if word in ("__exit__", "__context__", "contextmanager", "ExitStack", "print_exc"):
                yield facts.obstacle(node, "may look at an error")


def catchers(modules: Iterable[Facts]) -> Iterator[Obstacle]:
    """Find what may go on after an error of arithmetic or indexing, or tell which it was."""
    for facts in modules:
        yield from (facts.obstacle(handler, "catches errors") for handler in _handlers(facts))
        for node in facts.names.possible_uses("contextlib.suppress"):
            yield facts.obstacle(node, "catches errors")
        yield from message_readers([facts])


def _handlers(facts: Facts) -> Iterator[ast.ExceptHandler]:
    for handler in facts.nodes(ast.ExceptHandler):
        kinds = handler.type.elts if isinstance(handler.type, ast.Tuple) else [handler.type]
        if not all(kind and facts.names.is_builtin(kind, *_UNRELATED) for kind in kinds):
            yield handler
