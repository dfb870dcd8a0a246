"""A solution in dialogue with an interactor.

When one side ends, the other is not told (its input stays open) until it is seen waiting. So a
side that fails untold failed by itself, and one that fails once told was only left alone.
"""

import os
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bundler.grade.checkers import Desk, Ruling, check
from bundler.grade.compare import compare
from bundler.grade.line_ends import with_lf
from bundler.grade.model import Outcome, Rules, Speaker, Verdict
from bundler.run.limits import Meter
from bundler.run.model import Command
from bundler.run.monitor import INTERVAL, Activity
from bundler.run.runner import HELPER_LIMITS, Runner, mishap, overflowed
from bundler.run.spools import Spool

LEFT_WAITING = "it ended while the interactor was waiting for more"

_DEADLOCK = 0.3  # seconds for which both sides must be seen waiting on their pipes
_LONGEST_LOOK = 0.1  # seconds; after a longer gap, the relays may have been held up as we were
_UNSEEN_GRACE = 0.5  # seconds before a side is told, where it cannot be seen
_FIRST_LINES, _LAST_LINES, _LINE_BYTES = 20, 60, 200
_VERBOSE_LINES = 10_000
_NO_FLUSH = (
    "both sides are waiting to read: most likely a missing flush (use print(..., flush=True)), "
    "or a read that the protocol does not have"
)
_NO_PROGRESS = (
    "neither side has done anything for longer than the time limit: most likely a missing flush "
    "(use print(..., flush=True)), a read that the protocol does not have, or a long sleep"
)


class _Transcript:
    """The first and the last lines of a dialogue."""

    def __init__(self, first_lines: int) -> None:
        self._first_lines = first_lines
        self._lock = threading.Lock()
        self._first: list[tuple[Speaker | None, bytes]] = []
        self._last: deque[tuple[Speaker | None, bytes]] = deque(maxlen=_LAST_LINES)
        self._count = 0
        self._unfinished: dict[Speaker, bytes] = {}

    def add(self, speaker: Speaker, data: bytes) -> None:
        with self._lock:
            *lines, rest = with_lf(self._unfinished.get(speaker, b"") + data).split(b"\n")
            self._unfinished[speaker] = rest[:_LINE_BYTES]
            self._count += len(lines)
            room = self._first_lines - len(self._first)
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
        self.on_speech: Callable[[], None] = lambda: None
        self.may_close = threading.Event()
        self.drained = threading.Event()

    def run(self) -> None:
        while data := os.read(self._source, 1 << 16):
            self.on_speech()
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

    @property
    def activity(self) -> Activity:
        return self.meter.latest.activity if self.meter.latest else "waiting"

    @property
    def may_be_reading(self) -> bool:
        return self.activity in ("on pipe", "waiting")

    def tell_if_waiting(self) -> None:
        if self.told or self.meter.usage or not self.hears.drained.is_set():
            return
        if self._alone_since is None:  # the sample at hand may be older than the last words
            self._alone_since = time.monotonic()
            return
        sure = self.meter.latest or time.monotonic() - self._alone_since > _UNSEEN_GRACE
        if sure and self.may_be_reading:
            self.told = True
            self.meter.end_wait(own=False)
            self.hears.may_close.set()


def interact(
    runner: Runner,
    rules: Rules,
    program: Command,
    interactor: Command,
    input: bytes,
    answer: bytes | None,
) -> Outcome:
    transcript = _Transcript(_VERBOSE_LINES if rules.verbose else _FIRST_LINES)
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
                queries.on_speech = partial(_break_silence, solver, jury)
                replies.on_speech = partial(_break_silence, jury, solver)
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
        record = with_lf(desk.output.read_bytes()) if desk.output.is_file() else b""
    difference = None
    if ruling.verdict == "AC" and rules.checker:
        ruling = check(runner, rules, rules.checker, input, answer or b"", record)
    elif ruling.verdict == "AC" and record.strip() and answer and answer.strip():
        difference = compare(record, answer, rules.comparison)
    if difference:
        ruling = Ruling("WA", "the interactor's output file is not the answer", ruling.remarks)
    queries.drained.wait(1)
    replies.drained.wait(1)
    outcome = Outcome(ruling.verdict, usage.time, usage.memory, ruling.cause, difference)
    return outcome._replace(
        stderr=log,
        remarks=ruling.remarks,
        transcript=transcript.lines(),
        overflowed=overflowed(usage.status, log),
    )


def _break_silence(speaker: _Side, listener: _Side) -> None:
    """A side that wakes without being spoken to was not waiting for the other."""
    speaker.meter.end_wait(own=True)
    listener.meter.end_wait(own=False)


def _converse(solver: _Side, jury: _Side, rules: Rules) -> Ruling | None:
    """Watch until both sides have ended. Return a ruling only if they had to be stopped.

    A side that computes or sleeps is left to its own time limit.
    """
    before, unchanged_for, looked = None, 0.0, time.monotonic()
    while running := [side for side in (solver, jury) if not side.meter.poll(INTERVAL / 2)]:
        for side in running:
            side.tell_if_waiting()
        if jury.hears.carried > rules.limits.output:
            solver.meter.stop("output")
        activities = [side.activity for side in running]
        state = (activities, solver.hears.carried, jury.hears.carried)
        then, looked = looked, time.monotonic()
        unchanged_for = unchanged_for + min(looked - then, _LONGEST_LOOK) if state == before else 0
        before = state
        if not all(side.may_be_reading for side in running):
            continue
        if running == [jury]:
            patience, ruling = HELPER_LIMITS.time, Ruling("FAIL", "the interactor hangs", b"")
        elif running == [solver]:
            patience, ruling = rules.limits.time, Ruling("TLE", "it neither reads nor ends", b"")
        elif "waiting" in activities:
            patience, ruling = rules.limits.time + 1, Ruling("IDLE", _NO_PROGRESS, b"")
        else:
            patience, ruling = _DEADLOCK, Ruling("IDLE", _NO_FLUSH, b"")
        if unchanged_for > patience:
            for side in running:
                side.meter.stop()
            return ruling
    return None


def _blame(failure: tuple[Verdict, str] | None, ruling: Ruling, jury_told: bool) -> Ruling:
    """Choose between the solution's failure and the interactor's ruling."""
    if ruling.verdict != "AC" and not jury_told:
        return ruling  # whatever the solution did next is a consequence
    if failure:
        return Ruling(*failure, b"")
    if ruling.verdict == "FAIL":
        return Ruling("WA", LEFT_WAITING, ruling.remarks)
    return ruling
