"""What the user is working on, as told by the times of files.

problem.toml does not count, since `cp sync` writes to it. Paths are strings here: a large archive
has ten thousand folders to look into.
"""

import os
import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from heapq import nlargest
from itertools import chain
from pathlib import Path

from bundler.archive.blank_solution import is_blank
from bundler.archive.problem import SAMPLES, SOLUTION, Problem, is_problem_folder, judge_folders
from bundler.archive.root import Archive
from bundler.base.diagnostics import UserError
from bundler.base.files import read_clean

Covers = Callable[[str, str], bool]  # given a judge's folder and an id
_Stamp = tuple[int, int]  # a file's time, and its size: two writes can share one tick

_PROGRAM = re.compile(r"(?!(?i:gen|brute|check|interact|test_|conftest))[^._#].*\.py")
_BUSY_FOLDERS = 20  # a round's problems
_REST = 30  # times as long as a look at every folder took


def problem_folders(archive: Archive, covers: Covers = lambda judge, id: True) -> Iterator[str]:
    for judge in judge_folders(archive):
        with suppress(OSError), os.scandir(archive.solutions / judge) as entries:
            for entry in entries:
                if not entry.name.startswith((".", "__")) and covers(judge, entry.name):
                    yield entry.path


def last_active(folders: Iterable[str]) -> Path | None:
    """Return the folder that was last given a solution, an edit or cases."""
    times = _saved_at(folders, also=SAMPLES)
    return Path(max(times, key=lambda path: (times[path][0], path))).parent if times else None


def mark_received(problem: Problem) -> None:
    """Make a problem the last active, though it was in the archive and gained nothing."""
    with suppress(OSError):
        os.utime(problem.folder / SAMPLES)


def saved_last(folders: Iterable[str]) -> Path | None:
    """A solution that nobody has written in yet is chosen only if there is no other."""
    solutions = _newest_solutions(_saved_at(folders))
    if newest := next(solutions, None):
        return next(filter(_is_written, chain([newest], solutions)), newest)
    return None


class Saves:
    """Notices which solution is saved, also in problems that arrive later."""

    def __init__(self, archive: Archive, covers: Covers = lambda judge, id: True) -> None:
        self._archive, self._covers = archive, covers
        self._times: dict[str, _Stamp] = {}
        self._busy: list[str] = []
        self._next_full_look = 0.0
        self._changes(())

    def poll(self, current: Path | None) -> Path | None:
        """Return the last solution that was saved since the previous call, if any was."""
        changes = self._changes([str(current.parent)] if current else ())
        return next(filter(_is_written, _newest_solutions(changes)), None)

    def _changes(self, folders: Iterable[str]) -> dict[str, _Stamp]:
        began = time.monotonic()
        if began < self._next_full_look:
            times = _saved_at({*self._busy, *folders})
        else:
            times = _saved_at(problem_folders(self._archive, self._covers))
            self._busy = [*map(os.path.dirname, nlargest(_BUSY_FOLDERS, times, times.__getitem__))]
            self._next_full_look = began + _REST * (time.monotonic() - began)
        changes = {path: at for path, at in times.items() if self._times.get(path) != at}
        self._times |= changes
        return changes


def _saved_at(folders: Iterable[str], also: str = "") -> dict[str, _Stamp]:
    times = {}
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if entry.name == also or _PROGRAM.fullmatch(entry.name):
                    with suppress(OSError):  # a link to nowhere
                        status = entry.stat()
                        times[entry.path] = status.st_mtime_ns, status.st_size
    return times


def _newest_solutions(times: dict[str, _Stamp]) -> Iterator[Path]:
    paths = sorted(times, key=lambda path: (times[path][0], path), reverse=True)
    return filter(_is_solution, map(Path, paths))


def _is_solution(path: Path) -> bool:
    """Tell fast.py from a module that solution.py imports."""
    if path.name == SOLUTION:
        return path.is_file()
    main = path.with_name(SOLUTION)
    imports = re.compile(
        rb"^[ \t]*(from|import)\b.*\b%s\b" % re.escape(os.fsencode(path.stem)), re.M
    )
    with suppress(UserError):
        if main.is_file() and imports.search(read_clean(main)):
            return False
    return path.is_file() and is_problem_folder(path.parent)


def _is_written(path: Path) -> bool:
    try:
        return not is_blank(Problem.from_file(path))
    except UserError:  # testing it will say what is wrong
        return True
