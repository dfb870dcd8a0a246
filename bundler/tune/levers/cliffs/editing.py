"""What these levers share: their template, and edits that add a line or move an expression."""

import ast

from bundler.program.facts import Facts
from bundler.program.text.edits import lead_in, statement_span
from bundler.program.text.nodes import has_star, last_line
from bundler.program.text.source import Edit, Source
from bundler.tune.helpers import Template

CLIFFS = Template("cliffs.py.j2")
_TIGHT = (ast.Name, ast.Constant, ast.Subscript, ast.Attribute, ast.Call)


def line_before(source: Source, statement: ast.stmt, text: str) -> Edit:
    """Add code above a statement that starts its line. A traceback will point at the statement."""
    start = statement_span(source, statement)[0]
    return Edit(start, start, f"{text}\n{lead_in(source, start)}")


def line_after(source: Source, statement: ast.stmt, text: str) -> Edit:
    """Add a line below a compound statement."""
    line = last_line(statement)
    end = source.offset(line) + len(source.lines[line - 1])
    return Edit(end, end, f"\n{lead_in(source, source.span(statement)[0])}{text}")


def as_value(source: Source, node: ast.expr) -> str:
    """Spell an expression so that it can stand after `=`, `in` or `if`."""
    text = source.segment(node)
    is_loose = isinstance(node, ast.NamedExpr | ast.Lambda | ast.IfExp)
    return f"({text})" if is_loose or "\n" in text else text


def as_operand(source: Source, node: ast.expr) -> str:
    """Spell an expression so that it can stand beside any operator."""
    text = source.segment(node)
    return text if isinstance(node, _TIGHT) and "\n" not in text else f"({text})"


def assigned(facts: Facts, name: ast.AST) -> ast.expr | None:
    """Return the value that a statement gives to this name and to no other."""
    match parent := facts.parents[name], facts.parents.get(parent):
        case (ast.Assign([_], value) | ast.AnnAssign(value=value), _):
            return value
        case ast.Tuple(targets), ast.Assign([only], ast.Tuple(values)) if only is parent:
            if len(targets) == len(values) and not has_star([*targets, *values]):
                return next(v for t, v in zip(targets, values, strict=True) if t is name)
    return None
