"""Whether a program could tell one failure from another. If not, all end alike."""

import ast
from collections.abc import Iterable, Iterator, Sequence

from bundler.program.facts import Facts
from bundler.program.text.nodes import position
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
        if not all(kind and facts.names.is_builtin(kind, *_UNRELATED) for kind in _caught(handler)):
            yield handler


def may_continue_after(facts: Facts, *errors: str) -> bool:
    """Tell whether any code may run after one of these is raised."""
    for handler in facts.nodes(ast.ExceptHandler):
        for kind in _caught(handler):
            if not isinstance(kind, ast.Name) or not facts.names.is_builtin(kind, kind.id):
                return True
            if kind.id in ("BaseException", *errors):
                return True
    has_finally = any(node.finalbody for node in facts.nodes_named("Try", "TryStar"))
    threads = facts.names.possible_uses("threading.Thread")  # an error ends only its own
    outlives_a_thread = not all(_is_last_thread(facts, each) for each in threads)
    return has_finally or outlives_a_thread or bool(facts.nodes(ast.With, ast.AsyncWith))


def _is_last_thread(facts: Facts, thread_class: ast.expr) -> bool:
    """Recognise a top-level `t = Thread(...)` with only `t.start()` and `t.join()` below it."""
    scopes = facts.scopes
    statement = scopes.statement_of(thread_class)
    name = ast.unparse(statement.targets[0]) if isinstance(statement, ast.Assign) else ""
    statements = (node for node in scopes.scope_of if isinstance(node, ast.stmt))
    below = {ast.unparse(s) for s in statements if position(s) > position(statement)}
    once = ast.Call | ast.Attribute | ast.Expr | ast.Assign | ast.If | ast.Module
    runs_once = all(isinstance(outer, once) for outer in scopes.ancestors(thread_class))
    return runs_once and below <= {f"{name}.start()", f"{name}.join()"}


def _caught(handler: ast.ExceptHandler) -> Sequence[ast.expr | None]:
    return handler.type.elts if isinstance(handler.type, ast.Tuple) else [handler.type]
