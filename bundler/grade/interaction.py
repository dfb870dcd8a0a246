"""A solution in dialogue with an interactor.

When one side ends, the other is not told (its input stays open) until it is seen waiting. So a
side that fails untold failed by itself, and one that fails once told was only left alone.
"""

import os
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass

from bundler.grade.checkers import Desk, Ruling, check
from bundler.grade.limits import Meter
from bundler.grade.model import Outcome, Rules, Speaker, Verdict
from bundler.grade.monitor import INTERVAL
from bundler.grade.processes import Command
from bundler.grade.runner import HELPER_LIMITS, Runner, mishap
from bundler.grade.spools import Spool

_DEADLOCK = 0.3  # seconds for which both sides must be seen waiting on their pipes
_UNSEEN_GRACE = 0.5  # seconds before a side is told, where it cannot be seen
_FIRST_LINES, _LAST_LINES, _LINE_BYTES = 20, 60, 200
_NO_FLUSH = (
    "both sides are waiting to read: most likely a missing flush (use print(..., flush=True)), "
    "or a read that the protocol does not have"
)


class _Transcript:
    """The first and the last lines of a dialogue."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._first: list[tuple[Speaker | None, bytes]] = []
        self._last: deque[tuple[Speaker | None, bytes]] = deque(maxlen=_LAST_LINES)
        self._count = 0
        self._unfinished: dict[Speaker, bytes] = {}

    def add(self, speaker: Speaker, data: bytes) -> None:
        with self._lock:
            *lines, rest = (self._unfinished.get(speaker, b"") + data).split(b"\n")
            self._unfinished[speaker] = rest[:_LINE_BYTES]
            self._count += len(lines)
            room = _FIRST_LINES - len(self._first)
            self._first += ((speaker, line[:_LINE_BYTES]) for line in lines[:room])
            self._last += ((speaker, line[:_LINE_BYTES]) for line in lines[room:][-_LAST_LINES:])

    def lines(self) -> tuple[tuple[Speaker | None, bytes], ...]:
        with self._lock:
            left_out = self._count - len(self._first) - len(self._last)
            gap = [(None, b"... %d more lines" % left_out)] if left_out else []
            open_lines = [(s, r + b"  (no line break)") for s, r in self._unfinished.items() if r]
            return (*self._first, *gap, *self._last, *open_lines)


class _Relay(threading.Thread):
    """Carries what one side prints to the other, and closes the line only when told to."""

    def __init__(self, speaker: Speaker, transcript: _Transcript) -> None:
        super().__init__(daemon=True)
        self._speaker, self._transcript = speaker, transcript
        self._source, self.speaker_end = os.pipe()
        self.listener_end, self._sink = os.pipe()
        self.carried = 0
        self.may_close = threading.Event()
        self.drained = threading.Event()

    def run(self) -> None:
        while data := os.read(self._source, 1 << 16):
            self.carried += len(data)
            self._transcript.add(self._speaker, data)
            with suppress(OSError):  # the listener has left, which is not the speaker's fault
                while data:
                    data = data[os.write(self._sink, data) :]
        os.close(self._source)
        self.drained.set()
        self.may_close.wait()
        os.close(self._sink)


@dataclass(slots=True)
class _Side:
    meter: Meter
    hears: _Relay
    told: bool = False  # that the other side has stopped talking
    _alone_since: float | None = None

    def tell_if_waiting(self) -> None:
        if self.told or self.meter.usage or not self.hears.drained.is_set():
            return
        if self._alone_since is None:  # the sample at hand may be older than the last words
            self._alone_since = time.monotonic()
            return
        sample = self.meter.latest
        if sample.asleep if sample else time.monotonic() - self._alone_since > _UNSEEN_GRACE:
            self.told = True
            self.hears.may_close.set()


def interact(
    runner: Runner,
    rules: Rules,
    program: Command,
    interactor: Command,
    input: bytes,
    answer: bytes | None,
) -> Outcome:
    transcript = _Transcript()
    with (
        runner.folder() as folder,
        runner.folder() as desk_folder,
        Spool() as stderr,
        Spool() as remarks,
    ):
        desk = Desk(desk_folder, rules, remarks)
        desk.lay_out(input, answer)
        queries, replies = _Relay("solution", transcript), _Relay("interactor", transcript)
        ours = (replies.listener_end, queries.speaker_end, stderr)
        theirs = (queries.listener_end, replies.speaker_end, desk.log)
        try:
            try:
                call = desk.call(interactor)
                jury = _Side(runner.start(call, desk_folder, theirs, HELPER_LIMITS), queries)
                solver = _Side(runner.start(program, folder, ours, rules.limits), replies)
            finally:
                for relay in (queries, replies):
                    os.close(relay.speaker_end)
                    os.close(relay.listener_end)
                    relay.start()
            stalled = _converse(solver, jury, rules)
            usage, jury_usage = solver.meter.finish(), jury.meter.finish()
        finally:
            queries.may_close.set()
            replies.may_close.set()
        log, ruling = stderr.ends(), desk.ruling("interactor", jury_usage)
        ruling = stalled or _blame(mishap(usage, rules.limits, log), ruling, jury.told)
        if ruling.verdict == "AC" and rules.checker:
            report = desk.output.read_bytes()
            ruling = check(runner, rules, rules.checker, input, answer or b"", report)
    queries.drained.wait(1)
    replies.drained.wait(1)
    outcome = Outcome(ruling.verdict, usage.time, usage.memory, ruling.cause, stderr=log)
    return outcome._replace(remarks=ruling.remarks, transcript=transcript.lines())


def _converse(solver: _Side, jury: _Side, rules: Rules) -> Ruling | None:
    """Watch until both sides have ended. Return a ruling only if they had to be stopped."""
    sides = (solver, jury)
    quiet_since, carried = time.monotonic(), 0
    while running := [side for side in sides if not side.meter.poll(INTERVAL / 2)]:
        for side in running:
            side.tell_if_waiting()
        if jury.hears.carried > rules.limits.output:
            solver.meter.stop("output")
        samples = [side.meter.latest for side in running]
        moved = solver.hears.carried + jury.hears.carried
        if moved != carried or any(sample and not sample.asleep for sample in samples):
            quiet_since, carried = time.monotonic(), moved
        on_pipes = len(running) == 2 and all(sample and sample.on_pipe for sample in samples)
        if time.monotonic() - quiet_since > (_DEADLOCK if on_pipes else rules.limits.time + 1):
            stuck = [s for s in running if not (s.meter.latest and s.meter.latest.on_pipe)]
            for side in running:
                side.meter.stop()
            if stuck == [jury]:
                return Ruling("FAIL", "the interactor hangs", b"")
            if stuck == [solver]:
                return Ruling("TLE", "it sleeps, and neither reads nor ends", b"")
            return Ruling("IDLE", _NO_FLUSH, b"")
    return None


def _blame(failure: tuple[Verdict, str] | None, ruling: Ruling, jury_told: bool) -> Ruling:
    """Choose between the solution's failure and the interactor's ruling."""
    if ruling.verdict != "AC" and not jury_told:
        return ruling  # whatever the solution did next is a consequence
    if failure:
        return Ruling(*failure, b"")
    if ruling.verdict == "FAIL":
        return Ruling("WA", "it ended while the interactor was waiting for more", ruling.remarks)
    return ruling
