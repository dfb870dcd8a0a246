"""Additions to the text of a function and of its calls, which leave the rest as it was written."""

import ast
import re

from bundler.program.text.edits import lead_in, lines_inside_strings, statement_span
from bundler.program.text.nodes import is_docstring, last_line
from bundler.program.text.source import Edit, Source

# What can stand between the last item of a list in brackets and whatever follows the list.
_LIST_END = re.compile(r"(?:[\s(),/\\]|#.*)*")
_BEFORE_NEXT_LINE = re.compile(r"(?:[\s)\\]|#.*)*")
_COMMENT = re.compile(r"#.*")


def add_parameter(source: Source, function: ast.FunctionDef, text: str, by_name: bool) -> Edit:
    """Add a last parameter. With `by_name`, or after a `*`, only a keyword can fill it."""
    args = function.args
    if by_name and not (args.vararg or args.kwonlyargs):
        text = f"*, {text}"
    if args.kwarg:
        stars = source.text.rindex("**", 0, source.span(args.kwarg)[0])
        return Edit(stars, stars, f"{text}, ")
    items = [node for node in ast.iter_child_nodes(args) if isinstance(node, ast.arg | ast.expr)]
    opening = source.text.index("(", source.span(function)[0])
    start = max((source.span(item)[1] for item in items), default=opening)
    return _appended(source, start, len(source.text), text)


def add_argument(source: Source, call: ast.Call, text: str) -> list[Edit]:
    items: list[ast.expr | ast.keyword] = [*call.args, *call.keywords]
    end = source.span(call)[1]
    start = max((source.span(item)[1] for item in items), default=source.span(call.func)[1])
    if start == end:  # `f(x for x in xs)` has one pair of brackets, and now needs two
        opening = source.span(items[0])[0]
        return [Edit(opening, opening, "("), Edit(end - 1, end - 1, f"), {text}")]
    return [_appended(source, start, end, text)]


def _appended(source: Source, start: int, end: int, text: str) -> Edit:
    found = _LIST_END.match(source.text, start, end)
    assert found
    gap = _COMMENT.sub(lambda comment: " " * len(comment[0]), found[0])
    closing = gap.rindex(")")
    is_separated = gap[:closing].replace("\\", "").rstrip().endswith((",", "("))
    return Edit(start + closing, start + closing, text if is_separated else f", {text}")


def add_prologue(source: Source, function: ast.FunctionDef, lines: list[str]) -> list[Edit]:
    """Put lines at the start of a function, after any docstring. They map to its `def`."""
    body, indent, first = function.body, body_indent(source, function), _first(function)
    start = statement_span(source, first)[0]
    text = "".join(f"{indent}{line}\n" for line in lines)
    if _starts_line(source, start):
        line = source.line_at(start)
        above = body[0] if first is not body[0] else function.args
        ends = (last_line(node) for node in ast.walk(above) if isinstance(node, ast.expr))
        top = max(ends, default=function.lineno) + 1
        while line > top and source.lines[line - 2].lstrip().startswith("#"):
            line -= 1  # a comment stays with the statement below it
        origins = [source.place(function)] * len(lines)
        return [Edit(source.offset(line), source.offset(line), text, origins)]
    edits = [Edit(start, start, f"\n{text}{indent}")]
    opening = source.span(body[0])[0]
    if opening < start and not _starts_line(source, opening):
        edits.append(Edit(opening, opening, f"\n{indent}"))
    return edits


def add_try(
    source: Source, function: ast.FunctionDef, lines: list[str], after: list[str]
) -> list[Edit]:
    """Put a function's body in a `try`, with some lines before and after it."""
    indent, start = body_indent(source, function), statement_span(source, _first(function))[0]
    edits = [*add_prologue(source, function, [*lines, "try:"]), Edit(start, start, "    ")]
    quoted = lines_inside_strings(function.body)
    for line in range(source.line_at(start) + 1, last_line(function) + 1):
        if line not in quoted and source.lines[line - 1].startswith(indent):
            place = source.offset(line) + len(indent)
            edits.append(Edit(place, place, "    "))
    ending = Source("\n".join(after), [source.place(function)] * len(after))
    return [*edits, add_after(source, function, ending, indent)]


def _first(function: ast.FunctionDef) -> ast.stmt:
    body = function.body
    return body[1] if len(body) > 1 and is_docstring(body[0]) else body[0]


def has_own_lines(source: Source, statement: ast.stmt) -> bool:
    start, end = source.span(statement)
    return _starts_line(source, start) and not source.text[end:].lstrip(" \t").startswith(";")


def add_after(source: Source, function: ast.FunctionDef, code: Source, indent: str) -> Edit:
    """Put code on the lines that follow a function."""
    line = last_line(function)
    end = source.offset(line) + len(source.lines[line - 1])
    text = "".join(f"\n{indent}{each}" for each in code.lines)
    return Edit(end, end, text, [source.origins[line - 1], *code.origins])


def own_indent(source: Source, definition: ast.stmt) -> str:
    return lead_in(source, source.span(definition)[0])


def body_indent(source: Source, function: ast.FunctionDef) -> str:
    start = statement_span(source, function.body[0])[0]
    if _starts_line(source, start):
        return lead_in(source, start)
    return own_indent(source, function) + "    "


def _starts_line(source: Source, offset: int) -> bool:
    above = source.lines[source.line_at(offset) - 2]
    is_continued = above.endswith("\\") and "#" not in above
    return not (is_continued or lead_in(source, offset).strip())


def remove_decorator(source: Source, decorator: ast.expr) -> Edit:
    """Remove from its `@` to the next one, or to the `def`."""
    start, end = source.span(decorator)
    following = _BEFORE_NEXT_LINE.match(source.text, end)
    assert following
    return Edit(source.text.rindex("@", 0, start), following.end())


def never_ends(body: list[ast.stmt]) -> bool:
    match body:
        case [*_, ast.If(_, then, otherwise)]:
            return never_ends(then) and never_ends(otherwise)
        case [*_, ast.Return() | ast.Raise()]:
            return True
    return False
