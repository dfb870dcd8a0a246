"""Emit: put the header above the code and format it with black, keeping track of its lines."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import cast

from bundler.cache import Cache
from bundler.diagnostics import Place, UserError
from bundler.pack.model import Request
from bundler.pack.templates import render_code
from bundler.pack.text.edits import is_docstring
from bundler.pack.text.parse import check_syntax
from bundler.pack.text.source import Edit, Source
from bundler.resources import template_path

_BIG_LITERAL = 40  # constants; black would give each a line of its own
_MAX_FORMATTED = 2**20  # characters; more is past every judge's limit, and slow to format
_ENCODING_LINE = re.compile(r"#.*?coding[:=]")
_TEMPLATE = "submission.py.j2"
_CODE = "\0"  # stands for the code in the rendered template
_HEADER_KEYS = ("problem", "title", "url", "author", "library_url")


def emit(code: Source, request: Request, notices: Sequence[str], keep_docstrings: bool) -> Source:
    return _formatted(_under_header(code, request, notices), keep_docstrings, request.cache)


def _under_header(code: Source, request: Request, notices: Sequence[str]) -> Source:
    values = {key: _one_line(request.header.get(key, "")) for key in _HEADER_KEYS}
    credits = list(map(_one_line, notices))
    page = render_code(_TEMPLATE, request, code=_CODE, notices=credits, **values)
    above, found, below = f"\n{page}\n".partition(f"\n{_CODE}\n")
    place = Place(template_path(_TEMPLATE, request.templates))
    if not found or _CODE in above + below:
        message = "the template must hold {{ code }} once, on a line of its own"
        raise UserError.of("template", message, "see the packaged submission.py.j2", place)
    above = above[1:] + "\n"
    # In the first two lines, a title such as "Decoding: part 2" would declare an encoding.
    if any(map(_ENCODING_LINE.match, (above.lstrip() + code.text).split("\n", 2)[:2])):
        above = "# coding: utf-8\n" + above
    whole = Source.join([Source.generated(above.lstrip()), code, Source.generated(below.strip())])
    try:
        check_syntax(whole)
    except SyntaxError as error:
        message = f"with this template the bundle is not valid Python: {error.msg}"
        raise UserError.of("template", message, "start each line of text with #", place) from None
    return whole


def _one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def _formatted(code: Source, keep_docstrings: bool, cache: Cache | None) -> Source:
    """Format all but the protected spans. Code that black cannot take is left as it is."""
    stem = "_kept"
    while stem in code.text:
        stem += "_"
    protected = list(_protected(code, keep_docstrings))
    masks = [Edit(start, end, f"{stem}{index}_") for index, (start, end) in enumerate(protected)]
    masked = code.edited(masks).text
    if len(masked) > _MAX_FORMATTED:
        return code
    with suppress(ValueError, RecursionError, SyntaxError):
        text = (
            cache.remember("black", [masked], lambda: _black(masked)) if cache else _black(masked)
        )
        originals = [code.text[start:end] for start, end in protected]
        text = re.sub(rf"\b{stem}(\d+)_\b", lambda mask: originals[int(mask[1])], text)
        return _traced(Source.generated(text), code) or code
    return code


def _black(text: str) -> str:
    from black import format_str
    from black.mode import Mode, TargetVersion

    # With every version as a target, black parses the newest syntax and adds none of it.
    versions = {version for version in TargetVersion if version.value >= 6}
    return format_str(text, mode=Mode(target_versions=versions))


def _protected(code: Source, keep_docstrings: bool) -> Iterator[tuple[int, int]]:
    stack: list[ast.AST] = [code.tree]
    while stack:
        node = stack.pop()
        is_literal = isinstance(node, ast.List | ast.Set | ast.Dict) or (
            isinstance(node, ast.Tuple) and code.text.startswith("(", code.span(node)[0])
        )
        if (is_literal and _is_big_table(node)) or (keep_docstrings and is_docstring(node)):
            yield code.span(cast(ast.expr, node))
        elif not isinstance(node, ast.JoinedStr):
            stack += ast.iter_child_nodes(node)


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
                origins[line] = origins[line] or before.origins[vars(old)["lineno"] - 1]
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
