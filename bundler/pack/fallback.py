"""The modules strategy: each module's source as text, served by a small importer."""

import ast
from collections.abc import Sequence
from pathlib import Path

from bundler.pack.program import Module
from bundler.pack.rewrite import is_docstring, skip_blanks
from bundler.pack.source import Source
from bundler.resources import render


def with_importer(main: Source, libraries: Sequence[Module], templates: Path | None) -> Source:
    """Put the importer before the solution, but after what must open a file."""
    entries = [(module.label, _literal(module.source.text)) for module in libraries]
    importer = Source.generated(render("submission-modules.py.j2", templates, modules=entries))
    cut = 0
    for index, node in enumerate(main.tree.body):
        is_future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
        if not is_future and (index or not is_docstring(node)):
            break
        cut = skip_blanks(main, main.span(node)[1])
    return Source.join([main.slice(0, cut), importer, main.slice(cut, len(main.text))])


def _literal(text: str) -> str:
    """Quote a module's text so that it reads as it did. Its first line follows the quotes' line."""
    if not text.strip():
        return '""'
    text = text.removesuffix("\n") + "\n"
    for quotes in ('"""', "'''"):
        if quotes not in text:
            return f"r{quotes}\n{text}{quotes}"
    return '"""\n' + text.replace("\\", "\\\\").replace('"""', '\\"\\"\\"') + '"""'
