"""The same program as other people would type it, to catch edits that count on usual spacing."""

import ast
import io
import re
import tokenize
from itertools import accumulate, pairwise

_NEEDS_A_SPACE = re.compile(r"""\w\w|\d\.|["']["']""")
_LINE_STRUCTURE = (tokenize.INDENT, tokenize.DEDENT, tokenize.NEWLINE, tokenize.NL)


def layouts(text):
    """Return the text as it is, without its optional spaces, and with extra brackets too."""
    found = [text, without_spaces(text), without_spaces(with_brackets(text))]
    assert len({ast.dump(ast.parse(each)) for each in found}) == 1
    return found


def without_spaces(text):
    """Turn `return [x for x in a]` into `return[x for x in a]`."""
    lines = text.split("\n")
    tokens = list(tokenize.generate_tokens(io.StringIO(text).readline))
    # From Python 3.12 on, the inside of an f-string is tokens as well.
    steps = {"FSTRING_START": 1, "FSTRING_END": -1}
    depths = accumulate(steps.get(tokenize.tok_name[token.type], 0) for token in tokens)
    for (left, right), depth in reversed(list(zip(pairwise(tokens), depths, strict=False))):
        (row, start), (next_row, end) = left.end, right.start
        is_gap = row == next_row and start < end and left.type not in _LINE_STRUCTURE
        if is_gap and not depth and not _NEEDS_A_SPACE.match(left.string[-1] + right.string[:1]):
            lines[row - 1] = lines[row - 1][:start] + lines[row - 1][end:]
    return "\n".join(lines)


def with_brackets(text):
    """Turn `a, b = f(x)` into `(a), (b) = ((f)((x)))`."""
    lines = text.encode().split(b"\n")
    nodes = list(_can_be_bracketed(ast.parse(text)))
    brackets = [(node.lineno, node.col_offset, b"(") for node in nodes]
    brackets += [(node.end_lineno, node.end_col_offset, b")") for node in nodes]
    # From the end, so that columns hold. Where two meet, as in `sum(x for ...)`, `)` ends up first.
    for row, column, bracket in sorted(brackets, key=lambda each: each[:2], reverse=True):
        lines[row - 1] = lines[row - 1][:column] + bracket + lines[row - 1][column:]
    return b"\n".join(lines).decode()


def _can_be_bracketed(parent):
    for node in ast.iter_child_nodes(parent):
        is_target = isinstance(getattr(node, "ctx", None), ast.Store)
        if is_target and not isinstance(parent, ast.Tuple):
            pass  # in `(x): int = 1` and `((x) := 1)`, brackets matter
        elif isinstance(node, ast.expr) and not isinstance(node, ast.Starred | ast.Slice):
            yield node
        if not isinstance(node, ast.JoinedStr | ast.pattern):
            yield from _can_be_bracketed(node)
