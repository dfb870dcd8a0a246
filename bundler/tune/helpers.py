"""The code that tuning adds to a program, under names that clash with none of the program's.

A template is written with plain names. They are changed where the program uses them too.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from bundler.program.facts import Facts
from bundler.program.request import Request
from bundler.program.templates import render_code
from bundler.program.text.edits import after_imports
from bundler.program.text.nodes import Import, last_line
from bundler.program.text.scopes import Use
from bundler.program.text.source import Edit, Source
from bundler.tune.headings import with_heading_after_imports

_HEADING = "# Helpers added by cpkit\n"
_SHADOWED = "input"  # the one name that a template takes over on purpose
_GAP_UNDER_COMMENT = re.compile(r"^(#.*\n)\n+", re.MULTILINE)


class Template(NamedTuple):
    file_name: str
    before_imports: bool = False  # under the modules strategy, the imports run the user's code


class FreshNames:
    def __init__(self, program: Facts) -> None:
        self._taken = {use.name for use in program.scopes.uses} | program.names.starred
        self._helpers: dict[str, str] = {}

    def new(self, plain: str) -> str:
        """Return `plain`, with as many underscores after it as make it unused."""
        while plain in self._taken:
            plain += "_"
        self._taken.add(plain)
        return plain

    def of_helper(self, plain: str) -> str:
        """Like `new`, but the same each time. So two templates must not define one name."""
        if plain not in self._helpers:
            self._helpers[plain] = self.new(plain)
        return self._helpers[plain]


@dataclass(frozen=True)
class Helpers:
    """One template, and the helpers in it that the levers have asked for."""

    template: Template
    request: Request
    wanted: frozenset[str] = frozenset()
    values: Mapping[str, object] = field(default_factory=dict)

    def extended(self, wanted: Set[str], values: Mapping[str, object]) -> "Helpers":
        return replace(self, wanted=self.wanted | wanted, values={**self.values, **values})

    def inserted(self, source: Source, names: FreshNames, heading: str) -> Source:
        """Put the helpers above the program's code, and their imports among its own."""
        program = Facts(source)
        leading = program.body[: after_imports(program.body, self.template.before_imports)]
        count = after_imports(self._code.tree.body)
        spellings, imports = _imports(self._code.tree.body[:count], program, leading, names)
        code, hidden = self._renamed(count, program, spellings, names)
        imports += [
            ast.ImportFrom("builtins", [ast.alias(name, names.of_helper(name))], 0)
            for name in hidden
        ]
        additions: dict[int, list[str]] = defaultdict(list)  # by the line that they follow
        for statement in sorted(imports, key=_import_order):
            order = _import_order(statement)
            later = (index for index, other in enumerate(leading) if _import_order(other) > order)
            additions[_end_of(leading[: next(later, None)])].append(ast.unparse(statement))
        additions[_end_of(leading)].append(f"\n{heading}{code}\n")
        return source.edited(source.insert_lines(n, "\n".join(additions[n])) for n in additions)

    @cached_property
    def _code(self) -> Source:
        name, target = self.template.file_name, self.request.target
        given = {"pypy": target.runtime_name == "pypy", "windows": target.judge.os == "windows"}
        # A template and its levers change together, so an archive's copy is never used.
        packaged = self.request._replace(templates=None)
        text = render_code(name, packaged, wanted=sorted(self.wanted), **given, **self.values)
        return Source.generated(text)

    def _renamed(
        self, imports: int, program: Facts, spellings: Mapping[str, str], names: FreshNames
    ) -> tuple[str, list[str]]:
        """Return the code after the imports, and the builtins in it that the program hides."""
        code = self._code
        own, theirs = code.scopes.module.bound, program.scopes.module.bound | program.names.starred
        start = code.offset(_end_of(code.tree.body[:imports]) + 1)
        edits, hidden = [Edit(0, start)], set()
        for use in code.scopes.uses:
            is_claimed = use.is_global and use.name != _SHADOWED and use.name in own | theirs
            if is_claimed and code.span(use.node)[0] >= start:
                edits += _renaming(code, use, spellings.get(use.name) or names.of_helper(use.name))
                hidden.add(use.name)
        text = code.edited(edits).text.strip()
        return _GAP_UNDER_COMMENT.sub(r"\1", text), sorted(hidden - own)


def with_helpers(source: Source, helpers: Collection[Helpers], names: FreshNames) -> Source:
    """Put the helpers under one heading, and the code that follows them under its own."""
    headed = [each for each in helpers if not each.template.before_imports]
    if helpers:
        source = with_heading_after_imports(source)
    for each in helpers:  # each goes above those before it
        source = each.inserted(source, names, _HEADING if headed[-1:] == [each] else "")
    return source


def _imports(
    wanted: list[ast.stmt], program: Facts, leading: list[ast.stmt], names: FreshNames
) -> tuple[dict[str, str], list[ast.stmt]]:
    """Return what each imported name is called, and the imports that the program has not made."""
    spellings: dict[str, str] = {}
    statements: list[ast.stmt] = []
    for statement in wanted:
        if not isinstance(statement, Import):
            continue
        module = statement.module if isinstance(statement, ast.ImportFrom) else None
        aliases = []
        for alias in statement.names:
            plain = alias.asname or alias.name
            theirs = _same_import(
                program, plain, f"{module}.{alias.name}" if module else alias.name
            )
            name = spellings[plain] = plain if theirs else names.of_helper(plain)
            if not (theirs and program.parents[theirs] in leading):
                aliases.append(ast.alias(alias.name, None if name == alias.name else name))
        if aliases:
            statements.append(ast.ImportFrom(module, aliases, 0) if module else ast.Import(aliases))
    return spellings, statements


def _same_import(program: Facts, name: str, path: str) -> ast.AST | None:
    """Return the program's first import of a name, if the name never means anything else."""
    writes = [use.node for use in program.scopes.uses_of(name) if use.writes]
    paths = {program.names.imports[node] if isinstance(node, ast.alias) else "" for node in writes}
    is_plain = paths == {path} and name not in program.names.starred
    return writes[0] if is_plain and program.bindings.is_always_bound(name) else None


def _import_order(statement: ast.stmt) -> tuple[int, str]:
    match statement:
        case ast.Import([first, *_]):
            return 1, first.name
        case ast.ImportFrom(module) if module != "__future__":
            return 2, module or ""
    return 0, ""


def _end_of(statements: list[ast.stmt]) -> int:
    return last_line(statements[-1]) if statements else 0


def _renaming(code: Source, use: Use, name: str) -> Iterator[Edit]:
    match use.node:
        case ast.alias(original):
            yield code.replace(use.node, f"{original} as {name}")
        case ast.FunctionDef() | ast.ClassDef() | ast.Global():
            found = re.compile(rf"(?<= ){use.name}\b").search(code.text, code.span(use.node)[0])
            assert found
            yield Edit(*found.span(), name)
        case ast.Name():
            yield code.replace(use.node, name)
