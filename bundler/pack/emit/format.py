"""Formatting with black, while keeping track of where each line came from."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress

from bundler.base.cache import Cache
from bundler.base.diagnostics import Place
from bundler.program.text.nodes import is_docstring, position
from bundler.program.text.source import Source, outermost

_BIG_LITERAL = 40  # constants; black would give each a line of its own
_ROOM_TO_GROW = 200  # characters, beyond twice an expression's length
_MAX_FORMATTED = 2**20  # characters; more is past every judge's limit, and slow to format


def formatted(code: Source, keep_docstrings: bool, cache: Cache | None) -> Source:
    """Run black on all but big tables, and expressions that it would make far longer."""
    tables = set(_tables(code, keep_docstrings))
    result = _formatted_around(code, tables, cache)
    if swollen := set(_swollen(code, result)):
        return _formatted_around(code, tables | swollen, cache)
    return result


def _formatted_around(code: Source, kept: set[ast.AST], cache: Cache | None) -> Source:
    """Format all but the kept nodes: black sees a name such as `_kept0_` in place of each."""
    stem = "_kept"
    while stem in code.text:
        stem += "_"
    texts, masks = [], []
    for index, node in enumerate(sorted(kept, key=position)):
        text = code.segment(node)
        # black may remove the brackets around a name, and a line break needs them.
        is_bare = "\n" in text and not (is_docstring(node) or _is_in_brackets(node, code))
        texts.append(f"({text})" if is_bare else text)
        masks.append(code.replace(node, f"{stem}{index}_"))
    masked = code.edited(outermost(masks)).text
    if len(masked) > _MAX_FORMATTED:
        return code
    with suppress(ValueError, RecursionError, SyntaxError):
        text = (
            cache.remember("black", [masked], lambda: _black(masked)) if cache else _black(masked)
        )
        text = re.sub(rf"\b{stem}(\d+)_\b", lambda mask: texts[int(mask[1])], text)
        return _traced(Source.generated(text), code) or code
    return code


def _swollen(before: Source, after: Source) -> Iterator[ast.AST]:
    """Find what has grown, as a long `a if b else c if ...` does by its indents."""
    stack: list[tuple[ast.AST, ast.AST]] = [(before.tree, after.tree)]
    while stack:
        old, new = stack.pop()
        if not isinstance(old, ast.expr):
            stack += zip(ast.iter_child_nodes(old), ast.iter_child_nodes(new), strict=True)
        elif len(after.segment(new)) > 2 * len(before.segment(old)) + _ROOM_TO_GROW:
            yield old


def _black(text: str) -> str:
    from black import format_str
    from black.mode import Mode, TargetVersion

    # With every version as a target, black parses the newest syntax and adds none of it.
    versions = {version for version in TargetVersion if version.value >= 6}
    return format_str(text, mode=Mode(target_versions=versions))


def _tables(code: Source, keep_docstrings: bool) -> Iterator[ast.AST]:
    stack: list[ast.AST] = [code.tree]
    while stack:
        node = stack.pop()
        is_table = _is_in_brackets(node, code) and _is_big_table(node)
        if is_table or (keep_docstrings and is_docstring(node)):
            yield node
        elif not isinstance(node, ast.JoinedStr):
            stack += ast.iter_child_nodes(node)


def _is_in_brackets(node: ast.AST, code: Source) -> bool:
    if isinstance(node, ast.Tuple):
        return code.text.startswith("(", code.span(node)[0])
    return isinstance(node, ast.List | ast.Set | ast.Dict)


def _is_big_table(node: ast.AST) -> bool:
    constants = 0
    for each in ast.walk(node):
        if isinstance(each, ast.Name | ast.Call | ast.Lambda):
            return False
        constants += isinstance(each, ast.Constant)
    return constants >= _BIG_LITERAL


def _traced(after: Source, before: Source) -> Source | None:
    """Give formatted code its origins by walking both trees; None if they are not the same."""
    origins: list[Place | None] = [None] * len(after.lines)
    stack: list[tuple[object, object]] = [(after.tree, before.tree)]
    while stack:
        new, old = stack.pop()
        if type(new) is not type(old):
            return None
        if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
            stack += zip(reversed(new), reversed(old), strict=True)
        elif isinstance(new, ast.AST) and isinstance(old, ast.AST):
            if isinstance(new, ast.stmt | ast.expr | ast.ExceptHandler):
                line = new.lineno - 1
                origins[line] = origins[line] or before.place(old)
            if not (is_docstring(new) and is_docstring(old)):  # black re-indents these
                fields = (name for name in reversed(new._fields) if name != "kind")
                stack += ((getattr(new, name, None), getattr(old, name, None)) for name in fields)
        elif new != old:
            return None
    return Source(after.text, _filled(origins, after))


def _filled(origins: list[Place | None], source: Source) -> list[Place | None]:
    """Let the other lines of a statement, such as a closing bracket, go with the line above."""
    for statement in source.tree.body:
        for line in range(statement.lineno, statement.end_lineno or 0):
            origins[line] = origins[line] or origins[line - 1]
    return origins
