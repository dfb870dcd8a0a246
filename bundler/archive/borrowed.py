"""Other people's code that came with a package, which git is told to ignore.

The problem's .gitignore names each such file, under a comment with the digest that it came with.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from bundler.archive.problem import Problem
from bundler.base.append import append_lines, edit_text
from bundler.base.cache import digest
from bundler.base.diagnostics import Diagnostic, Place
from bundler.base.files import KEEP_BYTES, blaming, clean, decode, read_clean
from bundler.base.locks import locked

GITIGNORE = ".gitignore"

_COMMENT = "# From a package ({}). Delete the next line if the file becomes your own work."
_ENTRY = re.compile(r"^# From a package \((\w+)\).*\n/(.+)$", re.MULTILINE)


def borrowed_files(folder: Path) -> dict[str, str]:
    """Map the name of each to the digest that it came with."""
    return {name: stamp for stamp, name in _ENTRY.findall(_text(folder / GITIGNORE))}


def ignore_borrowed(folder: Path, files: Mapping[str, bytes]) -> bool:
    """Call this under the lock, before the files are written. Return whether any was new."""
    listed = borrowed_files(folder) if files else {}
    entries = [
        f"{_COMMENT.format(_stamp(content))}\n/{name}\n"
        for name, content in files.items()
        if name not in listed
    ]
    if entries:
        append_lines(folder / GITIGNORE, "".join(entries))
    return bool(entries)


def match_bundle_to_solution(problem: Problem, bundle: Path) -> None:
    """Have git ignore a bundle in dist/ for as long as its solution is borrowed."""
    path = bundle.with_name(GITIGNORE)
    entry = f"# Built from a package's solution.\n/{bundle.name}\n"
    is_borrowed = problem.solution.name in borrowed_files(problem.folder)
    if is_borrowed != (entry in _text(path)):
        with locked(problem.root, "files"):
            if is_borrowed:
                append_lines(path, entry)
            else:
                edit_text(path, lambda text: text.replace(entry, ""))


def warn_of_untracked_work(problem: Problem) -> Iterator[Diagnostic]:
    stamp = borrowed_files(problem.folder).get(name := problem.solution.name)
    if stamp and stamp != _stamp(read_clean(problem.solution)):
        message = "you have changed the solution that came with the package, and git ignores it"
        hint = f"if it is your own work now, delete the line /{name} from the {GITIGNORE} beside it"
        yield Diagnostic("untracked", message, hint, Place(problem.solution), "warning")


def _stamp(content: bytes) -> str:
    return digest(content.strip())[:8]


def _text(path: Path) -> str:
    """Read it without making it an input of the build."""
    with blaming(path, "read"):
        return decode(clean(path.read_bytes(), path), path, KEEP_BYTES) if path.is_file() else ""
