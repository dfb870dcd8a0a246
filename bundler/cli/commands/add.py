"""`cp add`: a pasted input, and perhaps its answer, become a case."""

import os
import sys
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from bundler.archive.metadata import is_plain_file_name
from bundler.archive.new_case import add_case
from bundler.archive.problem import SAMPLES
from bundler.archive.targets import resolve_one
from bundler.base.diagnostics import Place, UsageError, UserError, short_path
from bundler.base.files import read_clean
from bundler.cli import options as shared
from bundler.cli.output import printable
from bundler.cli.pasting import END, paste
from bundler.grade.line_ends import end_line


def command(
    target: shared.Target = None,
    answer: Annotated[str | None, typer.Option(metavar="TEXT", help="The right output.")] = None,
    answer_file: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A file that holds the right output.")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="By default added-1, added-2, ...")
    ] = None,
) -> None:
    """Paste or pipe in a new case."""
    if answer is not None and answer_file:
        raise UsageError.of("usage", "give --answer or --answer-file, not both")
    if name is not None and not is_plain_file_name(name):
        hint = "use letters, digits, '-', '_' and '.'"
        raise UsageError.of("bad-name", f"'{name}' cannot name a case", hint)
    problem = resolve_one(target, Path.cwd(), guess="contest")
    expected = None if answer is None else os.fsencode(answer)
    if answer_file:
        expected = read_clean(answer_file)
    input = paste(f"Paste the input, then press {END} on a new line.", "cp add")
    if not input.strip():
        raise UserError.of("empty-input", "the input is empty, so nothing was added")
    if expected is None and sys.stdin.isatty():
        pasted = paste(f"Paste the answer, or nothing if you do not know it; then {END}.", "cp add")
        expected = pasted if pasted.strip() else None
    names = [name.removesuffix(".in")] if name else (f"added-{number}" for number in count(1))
    case = add_case(
        problem, names, end_line(input), None if expected is None else end_line(expected)
    )
    if case is None:
        message = f"there is a case '{name}' already"
        raise UserError.of(
            "case-exists", message, "choose another name", Place(problem.folder / SAMPLES)
        )
    rest = f"and {case.answer.name}" if case.answer else "with no answer"
    print(printable(f"Added {short_path(case.input)} {rest}"))
