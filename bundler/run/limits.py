"""Holding a running program to its time, memory and output limits."""

import math
import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from bundler.run.monitor import INTERVAL, Measurement
from bundler.run.processes import Process

MB = 1 << 20
OUTPUT_LIMIT = 64 * MB
LARGEST_STACK = 1024 * MB

_THREADS = 32  # of a compiled program; each sets aside as much stack as the first

Breach = Literal["time", "memory", "output"]


class Limits(NamedTuple):
    time: float  # seconds
    memory: int  # bytes
    output: int = OUTPUT_LIMIT  # bytes in any one stream or file
    answer: int | None = None  # bytes, where a judge takes less than `output` as an answer

    def backstops(self, is_compiled: bool = False) -> dict[str, int]:
        """What the kernel enforces between our looks, or while the tool is suspended.

        As on a judge, a compiled program may spend its memory on stack; Python keeps the usual one.
        """
        most = 1 << 60
        stack = min(self.memory, LARGEST_STACK) if is_compiled else 0
        return ({"RLIMIT_STACK": stack} if stack else {}) | {
            "RLIMIT_CORE": 0,
            "RLIMIT_CPU": min(math.ceil(self.time) + 2, 1 << 30),
            "RLIMIT_FSIZE": min(self.output + 1, most),
            # Generous: a thread's stack counts in full here, however little of it is used.
            "RLIMIT_DATA": min(2 * self.memory + 4096 * MB + _THREADS * stack, most),
        }


class Usage(NamedTuple):
    status: int  # negative for a signal
    time: float  # seconds
    memory: int | None  # peak bytes
    breach: Breach | None
    is_compiled: bool = False


class Meter:
    """Charges a program for the time it computes or sleeps, but not for waiting on a busy machine.

    A program in a dialogue is not charged for waiting on its partner. Where the system does not
    say what it waits for, `end_wait` decides afterwards.
    """

    def __init__(
        self,
        process: Process,
        limits: Limits,
        outputs: Sequence[Path | int],
        dialogue: bool = False,
        is_compiled: bool = False,
    ) -> None:
        self._process, self._limits, self._outputs = process, limits, outputs
        self._dialogue, self._is_compiled = dialogue, is_compiled
        self._began = self._looked = time.monotonic()
        self._slept = 0.0
        self._unexplained = 0.0  # seconds for which it may have been waiting on its partner
        self._wait_ended = self._began
        self._peak = 0
        self._breach: Breach | None = None
        self.latest: Measurement | None = None
        self.usage: Usage | None = None

    def finish(self) -> Usage:
        while not (usage := self.poll(INTERVAL)):
            pass
        return usage

    def poll(self, seconds: float) -> Usage | None:
        """Wait a little for the end; failing that, check the limits."""
        if self.usage:
            return self.usage
        if ended := self._process.wait(seconds):
            self.end_wait(own=True)
            spent, peak = ended.cpu + self._slept, max(ended.memory, self._peak)
            breach = self._breach or self._check(spent, peak)
            self.usage = Usage(ended.status, spent, peak or None, breach, self._is_compiled)
        elif not self._breach and (breach := self._check(self._look(), self._peak)):
            self.stop(breach)
        return self.usage

    def stop(self, breach: Breach | None = None) -> None:
        self._breach = self._breach or breach
        self._process.kill()

    def end_wait(self, own: bool) -> None:
        """Charge for the latest wait if it was the program's own, and otherwise forget it."""
        waited, self._unexplained, self._wait_ended = self._unexplained, 0.0, time.monotonic()
        if own:
            self._slept += waited

    def _look(self) -> float:
        """Take a sample, and return the time to charge so far."""
        before, self.latest = self.latest, self._process.sample()
        then, self._looked = self._looked, time.monotonic()
        if self.latest is None:  # it has just ended, or this system cannot tell
            return 0.0 if before else (self._looked - self._began - 1) / 2
        if before and "busy" not in (activities := {before.activity, self.latest.activity}):
            idle = max(0.0, self._looked - then - (self.latest.cpu - before.cpu))
            if not self._dialogue or activities == {"sleeping"}:
                self._slept += idle
            elif activities == {"waiting"} and self._wait_ended < then:
                self._unexplained += idle
        self._peak = max(self._peak, self.latest.memory)
        return self.latest.cpu + self._slept

    def _check(self, spent: float, peak: int) -> Breach | None:
        if any(size_of(file) > self._limits.output for file in self._outputs):
            return "output"
        if peak > self._limits.memory:
            return "memory"
        return "time" if spent > self._limits.time else None


def size_of(file: Path | int) -> int:
    try:
        return os.stat(file).st_size
    except OSError:
        return 0
