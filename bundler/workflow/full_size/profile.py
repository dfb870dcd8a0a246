"""Where the bundle spends its time or takes its memory, told in the user's own files and lines."""

import json
import mmap
import struct
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from bundler.archive.cases import Case
from bundler.base.diagnostics import Place, UserError
from bundler.base.files import read_text
from bundler.grade.judge import Trial
from bundler.grade.model import Solution
from bundler.run.guests import MARKER
from bundler.run.interpreters import Interpreter
from bundler.run.limits import MB
from bundler.run.monitor import Family
from bundler.run.runner import Runner
from bundler.workflow.full_size.advice import Resource, advise
from bundler.workflow.setup import Setup
from bundler.workflow.test import TestRun
from bundler.workflow.traced import Trace

_CELLS = struct.Struct("3i")  # see run/guests/marker.py; a Trace starts with the same three
_INTERVAL = 0.001  # seconds
_LEAST_TOTAL = {"time": 20, "memory": 16 * MB}  # samples, and bytes
_LEAST_SHARE = 0.03
_ADVISED_SHARE = 0.25
_MOST_LINES = 6

Weights = Counter[tuple[int, int]]  # by the marks of a line and of the solution's line above it


class HotLine(NamedTuple):
    place: Place
    source: str
    share: float  # of the sampled time, or of the memory taken
    caller: Place | None  # for a line in a library, the solution's line that led there most
    advice: str = ""


class Profile(NamedTuple):
    python: Interpreter | None  # None for C++
    resource: Resource
    lines: tuple[HotLine, ...]  # the hottest first; none if the run was too short to tell


class _Marked(NamedTuple):
    """A Python bundle that stores the mark of its running line in the file at `path`."""

    solution: Solution
    path: Path
    places: dict[int, Place]  # by mark


def profile(
    setup: Setup,
    runner: Runner,
    trial: Trial,
    seconds: float | None = None,
    resource: Resource = "time",
    collides: bool = False,
) -> Profile:
    """Sample the bundle until it ends, or for `seconds`: by default, twice the time limit."""
    is_cpp, limits = setup.build.target.is_cpp, setup.rules.limits
    with runner.folder() as folder:
        marked = Trace(setup, folder) if is_cpp else _marked(setup, folder)
        with _sampling(marked.path, resource) as weights:
            longer = limits._replace(time=seconds or 2 * limits.time)
            setup.judge(runner, marked.solution, trial, longer)
    places = {mark: place for mark, place in marked.places.items() if place}
    weights = Weights({marks: weight for marks, weight in weights.items() if marks[0] in places})
    lines: list[HotLine] = []
    is_telling = weights.total() >= _LEAST_TOTAL[resource]
    for line in _hottest(weights, places) if is_telling else ():
        advice = advise(line.place, line.source, resource, setup.build.bundle.warnings, collides)
        is_worth_saying = line.share >= _ADVISED_SHARE and all(advice != o.advice for o in lines)
        is_worth_saying &= not (is_cpp and resource == "memory")  # it is about Python's objects
        lines.append(line._replace(advice=advice) if is_worth_saying else line)
    return Profile(None if is_cpp else setup.python, resource, tuple(lines))


def profile_cases(test_run: TestRun, runner: Runner, every: bool) -> Iterator[tuple[Case, Profile]]:
    """Profile every case of a test, or only the slowest."""
    results = sorted(test_run.results, key=lambda pair: pair[1].deciding.time, reverse=True)
    if not test_run.bundle:
        return
    with runner.folder() as folder:
        setup = Setup(test_run.build, folder)
        for case, _ in results if every else results[:1]:
            yield case, profile(setup, runner, Trial.read(case.input, case.answer))


def _marked(setup: Setup, folder: Path) -> _Marked:
    origins, solution = setup.build.bundle.origins, setup.build.problem.solution
    places = dict.fromkeys(place for lines in origins.values() for place in lines if place)
    mark_of = {place: mark for mark, place in enumerate(places, 1)}
    marks = {
        file: {at: (mark_of[p], p.path == solution) for at, p in enumerate(lines, 1) if p}
        for file, lines in origins.items()
    }
    cells, orders, bundled = folder / "cells", folder / "orders.json", setup.bundled
    cells.write_bytes(bytes(_CELLS.size))
    orders.write_text(json.dumps({"cells": str(cells), "marks": marks}))
    command = bundled.command._replace(argv=(str(MARKER), str(orders), bundled.command.argv[-1]))
    return _Marked(bundled._replace(command=command), cells, dict(enumerate(places, 1)))


@contextmanager
def _sampling(path: Path, resource: Resource) -> Iterator[Weights]:
    """Charge the running line with each moment, or with each rise of the peak memory."""
    weights = Weights()
    done = threading.Event()
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as cells:

        def sample() -> None:
            peak = 0
            while not done.wait(_INTERVAL):
                mark, caller, pid = _CELLS.unpack(cells[: _CELLS.size])
                if mark and resource == "time":
                    weights[mark, caller] += 1
                elif mark and (now := Family(pid, launcher=pid).sample()) and now.memory > peak:
                    weights[mark, caller] += now.memory - (peak or now.memory)
                    peak = now.memory

        sampler = threading.Thread(target=sample)
        sampler.start()
        try:
            yield weights
        finally:
            done.set()
            sampler.join()


def _hottest(weights: Weights, places: dict[int, Place]) -> Iterator[HotLine]:
    by_line: Counter[int] = Counter()
    callers: dict[int, int] = {}
    for (mark, caller_mark), weight in weights.most_common():
        by_line[mark] += weight
        callers.setdefault(mark, caller_mark)
    for mark, weight in by_line.most_common(_MOST_LINES):
        place, caller, share = places[mark], places.get(callers[mark]), weight / weights.total()
        if share >= _LEAST_SHARE:
            is_library = caller and caller.path != place.path
            yield HotLine(place, _source(place), share, caller if is_library else None)


def _source(place: Place) -> str:
    try:
        return read_text(place.path).split("\n")[(place.line or 1) - 1].strip()
    except (UserError, IndexError):  # edited since the build
        return ""
