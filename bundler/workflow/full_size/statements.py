"""Finding the statement that `cp gen` reads."""

from pathlib import Path

from bundler.archive.problem import NOTES, Problem
from bundler.archive.spellings import as_spelt
from bundler.archive.statement import keep_statement, statement_path
from bundler.base.diagnostics import Place, UserError
from bundler.base.files import read_text
from bundler.generate.statement.reader import Statement, read_statement
from bundler.generate.statement.text import has_sections

_LONGEST = 100_000  # characters


def find_statement(problem: Problem) -> tuple[Statement, Path | None]:
    """Of the notes and a kept statement, take the one with more bounds. Return its file too."""
    notes, found = as_spelt(problem.folder / NOTES), []
    for path in (notes, statement_path(problem.folder)):
        text = read_text(path)[:_LONGEST] if path.is_file() else ""
        if text and (path != notes or has_sections(text)):
            found.append((read_statement(text), path))
    return max(found, key=lambda pair: len(pair[0].relations), default=(Statement(), None))


def keep_pasted(problem: Problem, text: str) -> tuple[Statement, Path]:
    """Keep it for the next draft, unless it is plainly not a statement."""
    place = Place(Path("<stdin>"))
    if len(text) > _LONGEST:
        raise UserError.of("too-large", f"it is over {_LONGEST:,} characters", place=place)
    if not (statement := read_statement(text)).relations:
        message, hint = "no bound was found in it", "paste the Input and Constraints sections"
        raise UserError.of("no-bounds", message, hint, place)
    return statement, keep_statement(problem.folder, text)
