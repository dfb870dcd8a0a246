"""What a check finds. `--force` and `allow` then make it an error, a warning or nothing."""

import ast
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from bundler.base.diagnostics import Diagnostic, Place, did_you_mean
from bundler.program.facts import Facts
from bundler.program.request import Request
from bundler.program.text.nodes import first_line, last_line

_ALLOW = re.compile(r"#[ \t]*cpkit:[ \t]*allow\b([\w \t,-]*)", re.IGNORECASE)
_LISTED_CODES = re.compile(r"\s*[\w-]+(\s*,\s*[\w-]+(?=\s*(,|$))|[\s,]+\w+-[\w-]+)*")


class Concern(NamedTuple):
    """`Concern("pop-front", call, "pop(0) moves every other item", "use a deque")`"""

    code: str
    node: ast.AST
    message: str
    fix: str
    refuses: bool = False  # unless --force makes it a warning


def diagnose(concerns: Iterable[Concern], facts: Facts, request: Request) -> Iterator[Diagnostic]:
    """Yield the refusals, and the warnings that neither a setting nor a comment allows."""
    allowed_at: dict[str, list[int]] = defaultdict(list)
    for line, text in _allow_comments(facts):
        for word in _words(text):
            allowed_at[word].append(line)
    for concern in sorted(concerns, key=lambda each: (first_line(each.node), each.message)):
        code, place = concern.code, facts.source.place(concern.node)
        if concern.refuses and not request.force:
            yield Diagnostic(
                code, concern.message, f"{concern.fix}; --force builds it anyway", place
            )
        elif code not in request.allow and not _is_on(concern.node, allowed_at[code], facts):
            how = f"end the line with `# cpkit: allow {code}`" if place else by_setting(code)
            hint = f"{concern.fix}; to silence this, {how}"
            yield Diagnostic(code, concern.message, hint, place, "warning")


def unless_allowed(
    warnings: Iterable[Diagnostic], facts: Facts, request: Request
) -> Iterator[Diagnostic]:
    """Treat each finished warning as a concern about the statement that starts at its place."""
    statements = (node for node in ast.walk(facts.source.tree) if isinstance(node, ast.stmt))
    at = {facts.source.place(statement): statement for statement in statements}
    for warning in warnings:
        if statement := at.get(warning.place):
            concern = Concern(warning.code, statement, warning.message, warning.hint)
            yield from diagnose([concern], facts, request)
        elif warning.code not in request.allow:
            yield warning._replace(
                hint=f"{warning.hint}; to silence this, {by_setting(warning.code)}"
            )


def by_setting(code: str) -> str:
    return f'put allow = ["{code}"] under [tool.cpkit]'


def misspelt_codes(
    modules: Iterable[Facts], request: Request, known: Collection[str]
) -> Iterator[Diagnostic]:
    found: list[tuple[str, Place | None]] = [(code, None) for code in request.allow]
    for facts in modules:
        for line, text in _allow_comments(facts):
            # The comment may go on in plain words: `allow hash-keys, pop-front as n is small`.
            listed = _LISTED_CODES.match(text)
            codes = _words(listed[0]) if listed else []
            found += [(code, facts.source.origins[line - 1]) for code in codes]
    for code, place in found:
        if code not in known:
            where = "this comment" if place else "the setting `allow`"
            message = f"{where} names '{code}', which is not the code of a warning"
            hint = did_you_mean(code, known) or f"the codes are {', '.join(sorted(known))}"
            yield Diagnostic("unknown-code", message, hint, place, "warning")


def _allow_comments(facts: Facts) -> Iterator[tuple[int, str]]:
    for found in _ALLOW.finditer(facts.source.text):
        yield facts.source.line_at(found.start()), found[1]


def _words(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _is_on(node: ast.AST, lines: list[int], facts: Facts) -> bool:
    """Accept the comment on any line of the statement, since a formatter may move it."""
    if not lines:
        return False
    statement = facts.scopes.statement_of(node)
    last = max(_last_own_line(statement), first_line(node))
    return bisect_left(lines, statement.lineno) < bisect_right(lines, last)


def _last_own_line(statement: ast.stmt) -> int:
    """Return where a statement ends, not counting its blocks."""
    if isinstance(statement, ast.Match):
        return statement.lineno
    if body := getattr(statement, "body", None):
        return first_line(body[0]) - 1
    return last_line(statement)
