"""Edits of whole statements that leave the code around them, comments included, as it was."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from bundler.program.text.nodes import is_docstring, last_line, subtrees
from bundler.program.text.source import Edit, Source

_BETWEEN_STATEMENTS = re.compile(r"(?:[\s;]|\\\n|#[^\n]*)*+")
_SEMICOLON = re.compile(r"(?:[; \t]|\\\n)+")
_BLANK_LINES = re.compile(r"(?:[ \t]*\n)*")
_REST_OF_LINE = re.compile(r"[ \t]*;?[ \t]*(#[^\n]*)?(\n|\Z)")


def skip_blanks(source: Source, offset: int) -> int:
    """Return where the next statement or clause begins."""
    found = _BETWEEN_STATEMENTS.match(source.text, offset)
    return found.end() if found else offset


def statement_span(source: Source, node: ast.stmt) -> tuple[int, int]:
    """Like `Source.span`, but with the decorators."""
    start, end = source.span(node)
    if decorators := getattr(node, "decorator_list", None):
        line = decorators[0].lineno
        while not source.lines[line - 1].lstrip().startswith("@"):
            line -= 1
        start = source.text.index("@", source.offset(line))
    return start, end


def lead_in(source: Source, offset: int) -> str:
    """Return what stands before an offset on its line."""
    return source.text[source.offset(source.line_at(offset)) : offset]


def trailing_comment(source: Source, node: ast.stmt) -> str:
    rest = _REST_OF_LINE.match(source.text, source.span(node)[1])
    return rest[1] or "" if rest else ""


def remove_statements(source: Source, nodes: Collection[ast.stmt]) -> Iterator[Edit]:
    removed = set(nodes)
    for node in nodes:
        start, end = statement_span(source, node)
        before, rest = lead_in(source, start), _REST_OF_LINE.match(source.text, end)
        block = source.scopes.block_of(node)
        is_nested = block is not source.tree.body
        would_be_empty = is_nested and node is block[0] and removed.issuperset(block)
        if before.strip() or not rest or would_be_empty:
            yield Edit(start, end, "pass")
        else:
            gap = _BLANK_LINES.match(source.text, rest.end()) if node is block[0] else None
            yield Edit(start - len(before), (gap or rest).end())


def replace_with_block(source: Source, node: ast.stmt, block: Sequence[ast.stmt]) -> Iterator[Edit]:
    """Replace a compound statement by one of its own blocks."""
    start, end = source.span(node)
    first, last = statement_span(source, block[0])[0], source.span(block[-1])[1]
    yield Edit(start, first)
    yield Edit(last, end)
    outer, inner = lead_in(source, start), lead_in(source, first)
    within_strings = lines_inside_strings(block)
    for line in range(source.line_at(first) + 1, source.line_at(last) + 1):
        if line not in within_strings and source.lines[line - 1].startswith(inner):
            yield Edit(source.offset(line), source.offset(line) + len(inner), outer)


def insert_first(source: Source, block: Sequence[ast.stmt], statement: str) -> Edit:
    """Put a simple statement at the start of a block, after any docstring."""
    first = block[1] if len(block) > 1 and is_docstring(block[0]) else block[0]
    start = statement_span(source, first)[0]
    before = lead_in(source, start)
    if before.strip():
        return Edit(start, start, f"{statement}; ")
    # At the start of the line, so that it survives if that line is removed.
    return Edit(start - len(before), start - len(before), f"{before}{statement}\n")


def after_imports(body: list[ast.stmt], future_only: bool = False) -> int:
    """Count the docstring and the imports that open a module."""
    for index, statement in enumerate(body):
        match statement:
            case ast.Expr(ast.Constant(str())) if index == 0:
                pass
            case ast.ImportFrom("__future__"):
                pass
            case ast.Import() | ast.ImportFrom() if not future_only:
                pass
            case _:
                return index
    return len(body)


def lines_inside_strings(block: Sequence[ast.stmt]) -> set[int]:
    """Return the lines that continue a string, and so must keep their indentation."""
    strings = (node for node in subtrees(block) if isinstance(node, ast.Constant | ast.JoinedStr))
    return {line for node in strings for line in range(node.lineno + 1, last_line(node) + 1)}


def one_statement_a_line(source: Source) -> Source:
    """Break the top level at its semicolons, so that code can go between any two statements."""
    gaps = [(source.span(a)[1], source.span(b)[0]) for a, b in pairwise(source.tree.body)]
    return source.edited(
        Edit(*gap, "\n") for gap in gaps if _SEMICOLON.fullmatch(source.text, *gap)
    )
