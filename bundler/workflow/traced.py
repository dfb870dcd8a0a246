"""Running the traced translation, which tells where in the Python it is, crashed or restarted."""

import re
import struct
from pathlib import Path
from typing import NamedTuple

from bundler.base.diagnostics import Place
from bundler.grade.judge import Trial
from bundler.grade.model import Outcome, Solution
from bundler.run.commands import with_variables
from bundler.run.limits import Limits
from bundler.run.runner import Runner
from bundler.run.tracebacks import traceback_of
from bundler.workflow.setup import Setup

_RECORD = struct.Struct("31i")  # TraceRecord, in native/runtime/trace.hpp
_RAISED = re.compile(rb"^(Exception in thread: )?[A-Z]\w*: ", re.MULTILINE)
_SLOWDOWN = 3  # that tracing is allowed


class Restart(NamedTuple):
    """Where a run outgrew 64 bits, and so began again on big ints."""

    place: Place | None
    caller: Place | None  # for a line in a library, the solution's line that led there


class Trace:
    """The file through which one run reports."""

    def __init__(self, setup: Setup, folder: Path) -> None:
        self.path = folder / "trace"
        self.places = dict(enumerate(setup.build.traced_bundle.places, 1))
        solution = setup.build.problem.solution
        is_own = (bool(place and place.path == solution) for place in self.places.values())
        self.path.write_bytes(bytes(_RECORD.size) + bytes([False, *is_own]))
        self.solution = Solution(with_variables(setup.traced, CPKIT_TRACE=str(self.path)))

    @property
    def restart(self) -> Restart | None:
        has_restarted, line, own_line = self._cells()[3:6]
        caller = self.places.get(own_line) if own_line != line else None
        return Restart(self.places.get(line), caller) if has_restarted else None

    def traceback(self, has_raised: bool) -> bytes:
        """A run that was killed, or that gave up, has left only its last lines."""
        line, own_line, _, _, _, _, depth, *frames = self._cells()
        lines = frames[:depth] if has_raised else list(dict.fromkeys([line, own_line]))
        return traceback_of([place for at in reversed(lines) if (place := self.places.get(at))])

    def _cells(self) -> tuple[int, ...]:
        return _RECORD.unpack_from(self.path.read_bytes())


def with_traceback(setup: Setup, runner: Runner, trial: Trial, crash: Outcome) -> Outcome:
    """If C++ crashed, run it again, and put the Python's lines above what it said."""
    if not (setup.build.target.is_cpp and crash.verdict == "RE"):
        return crash
    with runner.folder() as folder:
        trace = Trace(setup, folder)
        again = setup.judge(runner, trace.solution, trial, _limits(setup))
        if (again.verdict, again.stderr) != (crash.verdict, crash.stderr):  # it fails by chance
            return crash
        lines = trace.traceback(has_raised=bool(_RAISED.search(crash.stderr)))
    return crash._replace(stderr=lines + crash.stderr)


def restart_on(setup: Setup, runner: Runner, trial: Trial) -> Restart | None:
    with runner.folder() as folder:
        trace = Trace(setup, folder)
        setup.judge(runner, trace.solution, trial, _limits(setup))
        return trace.restart


def _limits(setup: Setup) -> Limits:
    limits = setup.rules.limits
    return limits._replace(time=_SLOWDOWN * limits.time, memory=2 * limits.memory)
