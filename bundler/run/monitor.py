"""A look at a running program and its descendants: from /proc on Linux, else through psutil.

On Linux psutil would take ten times as long for each look, and not say what a thread waits for.
"""

import os
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, NamedTuple, get_args

HAS_PROC = sys.platform == "linux" and os.path.exists("/proc/self/stat")
INTERVAL = 0.01 if HAS_PROC or sys.platform == "win32" else 0.05  # seconds between looks

_WINDOW = 0.1  # seconds: several ticks of Windows' CPU clock, and several turns on a busy core
_IDLE_SHARE = 0.02  # of a core
_BUSY_STATES = (b"R", b"D")

# busy: running, or waiting for a core or a disk. sleeping: until a set time.
# on pipe: to read or write. waiting: for something else, or the system does not say.
# Of several threads, the one that comes first in this list speaks for all.
Activity = Literal["busy", "sleeping", "on pipe", "waiting"]


class Measurement(NamedTuple):
    cpu: float  # seconds
    memory: int  # resident bytes
    activity: Activity


class CpuTrend:
    """Tells busy from waiting by CPU time alone, for systems that show no more."""

    def __init__(self) -> None:
        self._since, self._cpu = time.monotonic(), 0.0
        self._activity: Activity = "busy"

    def activity(self, cpu: float) -> Activity:
        now = time.monotonic()
        if now - self._since >= _WINDOW:
            share = (cpu - self._cpu) / (now - self._since)
            self._activity = "waiting" if share < _IDLE_SHARE else "busy"
            self._since, self._cpu = now, cpu
        return self._activity


class Family:
    """A program and its descendants on Unix. Its launcher's children count: it adopts orphans."""

    def __init__(self, pid: int, launcher: int) -> None:
        self._pid, self._launcher = pid, launcher
        self._trend = CpuTrend()

    def sample(self) -> Measurement | None:
        return self._from_proc() if HAS_PROC else self._from_psutil()

    def _from_proc(self) -> Measurement | None:
        pids = map(int, filter(str.isdigit, os.listdir("/proc")))
        stats = {pid: stat for pid in pids if pid >= self._pid and (stat := _stat(f"/proc/{pid}"))}
        family = {self._pid} & stats.keys()
        while more := {
            pid for pid in stats.keys() - family if stats[pid].parent in (*family, self._launcher)
        }:
            family |= more
        if not family:
            return None
        cpu = sum(stats[pid].ticks for pid in family) / os.sysconf("SC_CLK_TCK")
        memory = sum(stats[pid].pages for pid in family) * os.sysconf("SC_PAGE_SIZE")
        if not memory or any(stats[pid].busy for pid in family):  # with none, it is ending
            return Measurement(cpu, memory, "busy")
        seen = {_activity(thread) for pid in family for thread in _threads(pid)}
        return Measurement(cpu, memory, min(seen, key=get_args(Activity).index, default="busy"))

    def _from_psutil(self) -> Measurement | None:
        import psutil

        cpu, memory = 0.0, 0
        with suppress(psutil.Error):
            first = psutil.Process(self._pid)
            for member in (first, *first.children(recursive=True)):
                with suppress(psutil.Error), member.oneshot():
                    cpu += sum(member.cpu_times()[:4])  # its own and its ended children's
                    memory += member.memory_info().rss
        return Measurement(cpu, memory, self._trend.activity(cpu)) if memory else None


class _Stat(NamedTuple):
    busy: bool
    parent: int
    ticks: int  # of CPU time, its own and its ended children's
    pages: int  # resident


def _stat(folder: str) -> _Stat | None:
    fields = _read(f"{folder}/stat").rpartition(b")")[2].split()  # the name may hold spaces
    if not fields:
        return None
    ticks = sum(map(int, fields[11:15]))
    return _Stat(fields[0] in _BUSY_STATES, int(fields[1]), ticks, int(fields[21]))


def _activity(thread: str) -> Activity:
    waiting_in = _read(f"{thread}/wchan")  # the name of a kernel function
    if b"pipe" in waiting_in:
        return "on pipe"
    if b"nanosleep" in waiting_in:
        return "sleeping"
    # PyPy, and CPython before 3.11, sleep in a select() whose first argument, a count, is 0.
    in_select = b"select" in waiting_in or b"poll" in waiting_in
    if in_select and _read(f"{thread}/syscall").split()[1:2] == [b"0x0"]:
        return "sleeping"
    stat = _stat(thread)
    return "waiting" if stat and not stat.busy else "busy"


def _threads(pid: int) -> Iterable[str]:
    try:
        return [f"/proc/{pid}/task/{name}" for name in os.listdir(f"/proc/{pid}/task")]
    except OSError:
        return ()


def _read(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read(4096)
    except OSError:  # the process ended while we looked
        return b""
