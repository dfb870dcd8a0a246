"""The code that tuning adds to a program, under names that clash with none of the program's."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from bundler.diagnostics import Place, UserError
from bundler.pack.scopes import Use
from bundler.pack.source import Edit, Source
from bundler.pack.tune.survey import Survey
from bundler.resources import render, template_path

_SHADOWED = "input"  # the one name that a layer takes over on purpose
_SEMICOLON = re.compile(r"(?:[; \t]|\\\n)+")


class Layer:
    """Templates use plain names, which are changed here where the program has a claim on them."""

    def __init__(self, survey: Survey, templates: Path | None) -> None:
        self._survey = survey
        self._templates = templates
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
        source, body = self._survey.source, self._survey.body
        text = render(template, self._templates, wanted=self.wanted, **values)
        try:
            layer = self._fitted(Source.generated(text), body[:position]).text.strip()
        except SyntaxError as error:
            place = Place(template_path(template, self._templates))
            raise UserError.of(
                "template", f"its output is not Python: {error}", place=place
            ) from None
        line = (body[position - 1].end_lineno or 0) if position else 0
        at = source.offset(line + 1) if line < len(source.lines) else len(source.text)
        # Edited apart, so that the layer's lines do not pass for the user's.
        head = Source(source.text[:at], source.origins[: line + 1])
        rest = source.edited(edits)
        tail = Source(rest.text[at:], rest.origins[line:])
        return Source.join([head, Source.generated(f"{layer}\n\n"), tail])

    def _fitted(self, layer: Source, before: list[ast.stmt]) -> Source:
        own = Survey(layer)
        scopes = own.scopes
        kept = {_SHADOWED}
        edits: list[Edit] = []
        for statement in layer.tree.body:
            match statement:
                case ast.Import([alias]) | ast.ImportFrom(names=[alias]):
                    name = alias.asname or alias.name
                    if theirs := self._own_import(name, own.imports[alias]):
                        kept.add(name)
                        if self._survey.parents[theirs.node] in before:
                            start, end = layer.span(statement)
                            edits.append(Edit(start, end + 1))
        rescued: dict[str, None] = {}  # builtins that the program hides behind its own variables
        for use in scopes.uses:
            if not use.is_global or use.name in kept:
                continue
            if use.name not in scopes.module.bound:
                if use.name not in self._survey.scopes.module.bound:
                    continue
                rescued[use.name] = None
            if self.name(use.name) != use.name:
                edits += _renaming(layer, use, self.name(use.name))
        edits += [Edit(0, 0, f"from builtins import {n} as {self.name(n)}\n") for n in rescued]
        return layer.edited(edits)

    def _own_import(self, name: str, path: str) -> Use | None:
        """Return the program's first import of a name, if the name never means anything else."""
        survey = self._survey
        uses = survey.scopes.uses_of(name)
        writes = [use for use in uses if use.writes]
        paths = {survey.imports[u.node] if isinstance(u.node, ast.alias) else "" for u in writes}
        return writes[0] if paths == {path} and survey.is_always_bound(uses) else None


def after_imports(body: list[ast.stmt], *, future_only: bool = False) -> int:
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


def one_statement_a_line(source: Source) -> Source:
    """Break the top level at its semicolons, so that code can go between any two statements."""
    gaps = [(source.span(a)[1], source.span(b)[0]) for a, b in pairwise(source.tree.body)]
    edits = [Edit(*gap, "\n") for gap in gaps if _SEMICOLON.fullmatch(source.text, *gap)]
    return source.edited(edits) if edits else source


def _renaming(layer: Source, use: Use, name: str) -> Iterator[Edit]:
    match use.node:
        case ast.alias(original):
            yield layer.replace(use.node, f"{original} as {name}")
        case ast.FunctionDef():
            start = layer.text.index(f" {use.name}(", layer.span(use.node)[0]) + 1
            yield Edit(start, start + len(use.name), name)
        case ast.Name():
            yield layer.replace(use.node, name)
