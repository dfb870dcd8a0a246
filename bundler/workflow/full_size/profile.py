"""Where the bundle spends its time, told in the user's own files and lines."""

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
from bundler.base.diagnostics import Place
from bundler.grade.judge import Trial
from bundler.run.guests import MARKER
from bundler.run.interpreters import Interpreter
from bundler.run.runner import Runner
from bundler.workflow.setup import Setup
from bundler.workflow.test import TestRun

_CELLS = struct.Struct("2i")  # see run/guests/marker.py
_INTERVAL = 0.001  # seconds
_FEWEST_SAMPLES = 20
_LEAST_SHARE = 0.03
_MOST_LINES = 6


class HotLine(NamedTuple):
    place: Place
    share: float  # of the sampled time
    caller: Place | None  # for a line in a library, the solution's line that led there most


class Profile(NamedTuple):
    python: Interpreter
    lines: tuple[HotLine, ...]  # the hottest first; none if the run was too short to tell


def profile(setup: Setup, runner: Runner, trial: Trial) -> Profile:
    """Sample the bundle until it ends, or for twice the time limit."""
    origins, solution = setup.build.bundle.origins, setup.build.problem.solution
    places = dict.fromkeys(place for lines in origins.values() for place in lines if place)
    mark_of = {place: mark for mark, place in enumerate(places, 1)}
    marks = {
        file: {at: (mark_of[p], p.path == solution) for at, p in enumerate(lines, 1) if p}
        for file, lines in origins.items()
    }
    bundled, limits = setup.bundled, setup.rules.limits
    with runner.folder() as folder, _sampling(folder / "cells") as samples:
        orders = folder / "orders.json"
        orders.write_text(json.dumps({"cells": str(folder / "cells"), "marks": marks}))
        command = bundled.command._replace(
            argv=(str(MARKER), str(orders), bundled.command.argv[-1])
        )
        longer = limits._replace(time=2 * limits.time)
        setup.judge(runner, bundled._replace(command=command), trial, longer)
    return Profile(setup.python, tuple(_hottest(samples, dict(enumerate(places, 1)))))


def profile_cases(test_run: TestRun, runner: Runner, every: bool) -> Iterator[tuple[Case, Profile]]:
    """Profile every case of a test, or only the slowest."""
    results = sorted(test_run.results, key=lambda pair: pair[1].deciding.time, reverse=True)
    if not test_run.bundle:
        return
    with runner.folder() as folder:
        setup = Setup(test_run.build, folder)
        for case, _ in results if every else results[:1]:
            yield case, profile(setup, runner, Trial.read(case.input, case.answer))


@contextmanager
def _sampling(path: Path) -> Iterator[list[tuple[int, int]]]:
    """Collect the marks of the running line and of the solution's line that it runs under."""
    path.write_bytes(bytes(_CELLS.size))
    samples: list[tuple[int, int]] = []
    done = threading.Event()
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as cells:

        def sample() -> None:
            while not done.wait(_INTERVAL):
                mark, caller = _CELLS.unpack(cells[:])
                if mark:
                    samples.append((mark, caller))

        sampler = threading.Thread(target=sample)
        sampler.start()
        try:
            yield samples
        finally:
            done.set()
            sampler.join()


def _hottest(samples: list[tuple[int, int]], places: dict[int, Place]) -> Iterator[HotLine]:
    if len(samples) < _FEWEST_SAMPLES:
        return
    for mark, count in Counter(mark for mark, _ in samples).most_common(_MOST_LINES):
        [(caller_mark, _)] = Counter(by for at, by in samples if at == mark).most_common(1)
        place, caller = places[mark], places.get(caller_mark)
        if count >= _LEAST_SHARE * len(samples):
            is_library = caller and caller.path != place.path
            yield HotLine(place, count / len(samples), caller if is_library else None)
