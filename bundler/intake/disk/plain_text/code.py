"""Finding where code without fences ends."""

import ast
import re
from collections.abc import Sequence

from bundler.archive.search.used_names import parse
from bundler.intake.disk.plain_text.lines import FENCE, is_sentence, usual_heading_level

_LONGEST_STATEMENT = 200  # lines
_LONGEST_GAP = 10  # blank lines and comments between statements
_LONGEST_C_LINE = 200  # characters
_TOKEN = re.compile(
    r"""(?s)(?P<long>"{3}|'{3})(?:\\.|.)*?(?:(?P=long)|\Z)"""
    r"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#[^\n]*|\\\n|[][(){}\n]"""
)
# Lines that are Python only after another, or before one.
_CLAUSE = re.compile(r"(else|try|finally|except\b[\w (),.]*):.*|@[\w.]+(\(.*\))?|elif .*:.*")
_BLOCK_OPENING = re.compile(r"(def|class|for|while|if|with|match) .*:\s*(#.*)?", re.DOTALL)
_COMMENT = re.compile(r"#(?![#.]).*|//.*|/\*.*")
_C_FAMILY = re.compile(
    r"#\s*(include|define|pragma)\b.*|[{}];?|[^$]*([)}]|else|do|(struct|class) \w+) *\{"
    r"|([^$]*[=(\[<>+][^$]*|(using|return|int|long|typedef|const|break|continue)\b.*);\s*(//.*)?"
)


def code_end(lines: Sequence[str], start: int) -> int:
    """Return the index after the code that begins at `start`, or `start` if there is none."""
    end = at = start
    while at < len(lines) and not FENCE.fullmatch(lines[at]):
        line, has_begun = lines[at], end > start
        if (after := _statement_end(lines, at)) > at:
            end = at = after
        elif (has_begun and line[:1].isspace() and line.strip()) or _is_surely_comment(
            line, "".join(lines[at + 1 : at + 2])
        ):
            end = at = at + 1
        elif _is_comment(line) or (at > start and not line.strip()):
            at += 1  # it counts only if code follows
        elif has_begun and at == end and _could_be_code(line):
            at += 1
        else:
            break
        if at - end > _LONGEST_GAP:
            break
    return end


def language_of(code: Sequence[str]) -> str:
    in_c = sum(_is_c(line.strip()) for line in code)
    return "cpp" if 3 * in_c > len(code) else "python"


def _is_comment(line: str) -> bool:
    return bool(_COMMENT.fullmatch(line.strip())) and not usual_heading_level(line.lstrip("# "))


def _is_surely_comment(line: str, following: str) -> bool:
    """`# Idea` alone may be a heading, and `#..#` a row of a grid."""
    found = re.match(r"# ([A-Za-z])", line)
    return bool(found and _is_comment(line) and (found[1].islower() or _is_comment(following)))


def _could_be_code(line: str) -> bool:
    return line[0].islower() and not (is_sentence(line) or usual_heading_level(line))


def _is_c(line: str) -> bool:
    return len(line) <= _LONGEST_C_LINE and bool(_C_FAMILY.fullmatch(line))


def _statement_end(lines: Sequence[str], start: int) -> int:
    first = lines[start].strip()
    if not first or (first[0].isupper() and is_sentence(first)):
        return start
    statement = _logical_line([first, *lines[start + 1 : start + _LONGEST_STATEMENT]])
    if _is_statement(statement):
        return start + statement.count("\n") + 1
    is_part = _CLAUSE.fullmatch(first) or (_is_c(first) and not is_sentence(first))
    return start + bool(is_part)


def _logical_line(lines: Sequence[str]) -> str:
    """Join the lines that a bracket, a long string or a backslash holds together, if they end."""
    text, depth = "\n".join([*lines, ""]), 0
    for token in _TOKEN.finditer(text):
        if token[0] == "\n" and depth <= 0:
            return text[: token.start()]
        depth += (token[0] in "([{") - (token[0] in ")]}")
    return ""


def _is_statement(text: str) -> bool:
    """Much prose and data parses too: `Tonya`, `1 - 2`, `Rating: 800`, `Proof (sketch)`."""
    tree = parse(f"{text}\n pass" if _BLOCK_OPENING.fullmatch(text) else text) or parse(text)
    match tree.body if tree else []:
        case [ast.Expr(ast.Call())]:
            return not re.match(r"\w+ \(|O\(", text)
        case [ast.Expr(value)]:
            return isinstance(value, ast.Yield | ast.YieldFrom) or text.startswith(('"""', "'''"))
        case [ast.AnnAssign(value=value)]:
            return value is not None and not text[0].isupper()
        case body:
            return bool(body)
