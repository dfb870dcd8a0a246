"""`cp test --watch`: test again whenever something that the verdict depends on is saved.

It polls. There are few files, and unlike notifications this works on mounted and network drives
and cannot lose a save that is made during a run.
"""

import os
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from bundler.archive.problem import METADATA, SAMPLES
from bundler.cli.output import note, paint, report
from bundler.diagnostics import UserError
from bundler.workflow.setup import jury_sources, script_of
from bundler.workflow.test import TestRun

_INTERVAL = 0.015  # seconds between looks
_SETTLE = 0.005  # an editor may save in several steps

Stamps = dict[str, tuple[int, int, int]]


def keep_testing(test: Callable[[], TestRun], clear: bool) -> NoReturn:
    files: set[Path] = set()
    folders: set[tuple[Path, tuple[str, ...]]] = set()
    while True:
        began, before = time.time_ns(), _stamps(files, folders)
        if clear and sys.stdout.isatty():
            print("\x1b[H\x1b[2J", end="")
        try:
            _add_dependencies(test(), files, folders)
        except UserError as error:
            if not files:  # a wrong call, not a file in the middle of an edit
                raise
            report(error.diagnostics)
        note(paint("Watching for changes; Ctrl-C stops.", "dim", sys.stderr))
        # A file that this run brought to light is as it was then, unless it is newer than the run.
        now = _stamps(files, folders)
        seen = {p: stamp for p, stamp in now.items() if not began < stamp[0] <= time.time_ns()}
        seen |= before
        while now == seen:
            time.sleep(_INTERVAL + len(now) * 1e-4)
            now = _stamps(files, folders)
        while now != seen:
            time.sleep(_SETTLE)
            seen, now = now, _stamps(files, folders)


def _add_dependencies(
    test_run: TestRun, files: set[Path], folders: set[tuple[Path, tuple[str, ...]]]
) -> None:
    build, problem = test_run.build, test_run.build.problem
    files.add(problem.solution)
    judges = ("checker", "checker.py", "interactor", "interactor.py")
    files.update(problem.folder / name for name in (METADATA, *judges))
    if problem.archive:
        files.add(problem.archive.root / "pyproject.toml")
    folders.add((problem.folder / SAMPLES, (".in", ".out", ".ans", ".txt")))
    files.update(e.place.path for e in test_run.errors if e.place and e.place.path.is_file())
    with suppress(UserError):
        script = script_of(build)
        files.update(script.sources, jury_sources(build))
        if test_run.errors:  # a module that is missing may appear in any of these
            roots = (problem.folder, *script.roots)
            near = (*roots, *(root / "cplib" for root in roots), *(path.parent for path in files))
            folders.update((folder, (".py",)) for folder in near)


def _stamps(files: Iterable[Path], folders: Iterable[tuple[Path, tuple[str, ...]]]) -> Stamps:
    paths = [*map(str, files)]
    for folder, suffixes in folders:
        with suppress(OSError):
            names = (name for name in os.listdir(folder) if name.lower().endswith(suffixes))
            paths += (os.path.join(folder, name) for name in names if not name.startswith("."))
    stamps = {}
    for path in paths:
        with suppress(OSError):
            status = os.stat(path)
            stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
    return stamps
