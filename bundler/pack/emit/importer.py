"""The modules strategy: each module's source as text, served by a small importer."""

from collections.abc import Sequence
from pathlib import Path

from bundler.base.resources import render
from bundler.pack.scan.program import Module
from bundler.program.text.edits import after_imports, skip_blanks
from bundler.program.text.source import Source


def with_importer(main: Source, libraries: Sequence[Module], templates: Path | None) -> Source:
    """Put the importer before the solution, but after what must open a file."""
    entries = [(module.label, _literal(module.source.text)) for module in libraries]
    importer = Source.generated(render("submission-modules.py.j2", templates, modules=entries))
    count = after_imports(main.tree.body, future_only=True)
    cut = skip_blanks(main, main.span(main.tree.body[count - 1])[1]) if count else 0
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
