"""Adding a case to a problem without touching any that is there."""

from collections.abc import Iterable
from pathlib import Path

from bundler.archive.cases import Case, taken_names
from bundler.base.files import write_new


def add_case(folder: Path, names: Iterable[str], input: bytes, answer: bytes | None) -> Case | None:
    """Save a case under the first of `names` that no file in the folder has."""
    taken = taken_names(folder)
    for name in names:
        case = Case(name, folder / f"{name}.in", None if answer is None else folder / f"{name}.out")
        if name.lower() in taken:
            continue
        # The answer first: without its input it is no case, so a kill leaves no half of one.
        if case.answer and not write_new(case.answer, answer or b""):
            continue
        if write_new(case.input, input):
            return case
    return None
