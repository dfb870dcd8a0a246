"""The code that tuning adds to a program, under names that clash with none of the program's."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise

from bundler.diagnostics import Place, UserError
from bundler.pack.model import Request
from bundler.pack.templates import render_code
from bundler.pack.text.edits import after_imports
from bundler.pack.text.scopes import Use
from bundler.pack.text.source import Edit, Source
from bundler.pack.tune.survey import Survey
from bundler.resources import template_path

_SHADOWED = "input"  # the one name that a layer takes over on purpose
_GAP_UNDER_COMMENT = re.compile(r"^(#.*\n)\n+", re.MULTILINE)
_SEMICOLON = re.compile(r"(?:[; \t]|\\\n)+")


class Layer:
    """Templates use plain names, which are changed here where the program has a claim on them."""

    def __init__(self, survey: Survey, request: Request) -> None:
        self._survey = survey
        self._request = request
        self._taken = {use.name for use in survey.scopes.uses}
        self._names: dict[str, str] = {}
        self.wanted: set[str] = set()

    def use(self, name: str) -> str:
        """Ask for one of the template's helpers, and return what the program must call it."""
        self.wanted.add(name)
        return self.name(name)

    def name(self, plain: str) -> str:
        if plain not in self._names:
            name = plain
            while name in self._taken:
                name += "_"
            self._taken.add(name)
            self._names[plain] = name
        return self._names[plain]

    def inserted(self, template: str, position: int, edits: list[Edit], **values: object) -> Source:
        """Apply edits, and put the rendered template before the top-level statement `position`."""
        layer = Source.generated(
            render_code(template, self._request, wanted=sorted(self.wanted), **values)
        )
        try:
            count = after_imports(layer.tree.body)
        except SyntaxError as error:
            place = Place(template_path(template, self._request.templates))
            message = f"its output is not Python: {error}"
            raise UserError.of("template", message, place=place) from None
        source, before = self._survey.source, self._survey.body[:position]
        imports = list(self._imports(layer.tree.body[:count], before))
        code, hidden = self._renamed(layer, count)
        imports += [ast.ImportFrom("builtins", [ast.alias(n, self.name(n))], 0) for n in hidden]

        additions: dict[int, list[str]] = defaultdict(list)  # by the line that they follow
        leading = before[: after_imports(before)]
        for statement in sorted(imports, key=_import_order):
            order = _import_order(statement)
            later = (index for index, other in enumerate(leading) if _import_order(other) > order)
            additions[_last_line(leading[: next(later, None)])].append(ast.unparse(statement))
        additions[_last_line(before)].append(f"\n{code}\n")
        return _with_lines(source.edited(edits), additions)

    def _imports(self, wanted: list[ast.stmt], before: list[ast.stmt]) -> Iterator[ast.stmt]:
        """Yield the layer's imports, less those that the program has already made."""
        for statement in wanted:
            if not isinstance(statement, ast.Import | ast.ImportFrom):
                continue
            prefix = f"{statement.module}." if isinstance(statement, ast.ImportFrom) else ""
            aliases = []
            for alias in statement.names:
                plain = alias.asname or alias.name
                if theirs := self._own_import(plain, prefix + alias.name):
                    self._names[plain] = plain
                if not (theirs and self._survey.parents[theirs.node] in before):
                    name = self.name(plain)
                    aliases.append(ast.alias(alias.name, None if name == alias.name else name))
            if aliases:
                yield ast.ImportFrom(prefix[:-1], aliases, 0) if prefix else ast.Import(aliases)

    def _renamed(self, layer: Source, imports: int) -> tuple[str, list[str]]:
        """Return the code after the imports, and the builtins in it that the program hides."""
        own, theirs = layer.scopes.module.bound, self._survey.scopes.module.bound
        uses = [
            use
            for use in layer.scopes.uses
            if use.is_global and use.name != _SHADOWED and (use.name in own or use.name in theirs)
        ]
        edits = [edit for use in uses for edit in _renaming(layer, use, self.name(use.name))]
        edits.append(Edit(0, layer.offset(_last_line(layer.tree.body[:imports]) + 1)))
        code = _GAP_UNDER_COMMENT.sub(r"\1", layer.edited(edits).text.strip())
        return code, sorted({use.name for use in uses} - own)

    def _own_import(self, name: str, path: str) -> Use | None:
        """Return the program's first import of a name, if the name never means anything else."""
        survey = self._survey
        uses = survey.scopes.uses_of(name)
        writes = [use for use in uses if use.writes]
        paths = {survey.imports[u.node] if isinstance(u.node, ast.alias) else "" for u in writes}
        return writes[0] if paths == {path} and survey.is_always_bound(uses) else None


def one_statement_a_line(source: Source) -> Source:
    """Break the top level at its semicolons, so that code can go between any two statements."""
    gaps = [(source.span(a)[1], source.span(b)[0]) for a, b in pairwise(source.tree.body)]
    edits = [Edit(*gap, "\n") for gap in gaps if _SEMICOLON.fullmatch(source.text, *gap)]
    return source.edited(edits)


def _import_order(statement: ast.stmt) -> tuple[int, str]:
    match statement:
        case ast.Import([first, *_]):
            return 1, first.name
        case ast.ImportFrom(module) if module != "__future__":
            return 2, module or ""
    return 0, ""


def _last_line(statements: list[ast.stmt]) -> int:
    return (statements[-1].end_lineno or 0) if statements else 0


def _with_lines(source: Source, additions: Mapping[int, list[str]]) -> Source:
    """Insert lines that belong to no file of the user's."""
    lines, origins = list(source.lines), list(source.origins)
    for after in sorted(additions, reverse=True):
        added = "\n".join(additions[after]).split("\n")
        lines[after:after], origins[after:after] = added, [None] * len(added)
    return Source("\n".join(lines), origins)


def _renaming(layer: Source, use: Use, name: str) -> Iterator[Edit]:
    match use.node:
        case ast.alias(original):
            yield layer.replace(use.node, f"{original} as {name}")
        case ast.FunctionDef():
            start = layer.text.index(f" {use.name}(", layer.span(use.node)[0]) + 1
            yield Edit(start, start + len(use.name), name)
        case ast.Name():
            yield layer.replace(use.node, name)
