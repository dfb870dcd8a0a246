"""A look at a running program and its descendants: from /proc, else from `ps`, else not at all."""

import os
import shutil
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

HAS_PROC = os.path.exists("/proc/self/stat")
INTERVAL = 0.01 if HAS_PROC else 0.05  # seconds between looks


class Measurement(NamedTuple):
    cpu: float  # seconds
    memory: int  # resident bytes
    asleep: bool  # nothing is running, or waiting for a core or a disk
    on_pipe: bool = False  # asleep, and known to be waiting on a pipe


def sample(pid: int, launcher: int | None) -> Measurement | None:
    """Sum up `pid` and its descendants. A launcher's children all count: it adopts orphans."""
    rows = _from_proc(pid) if HAS_PROC else _from_ps()
    family = {pid} & rows.keys()
    while more := {p for p in rows.keys() - family if rows[p][0] in (*family, launcher)}:
        family |= more
    if not family:
        return None
    members = [rows[member][1] for member in family]
    memory = sum(member.memory for member in members)
    asleep = memory > 0 and all(member.asleep for member in members)  # with none, it has ended
    on_pipe = False
    if asleep and HAS_PROC:
        threads = [thread for member in family for thread in _threads(member)]
        asleep = all(_fields(thread)[:1] not in ([b"R"], [b"D"]) for thread in threads)
        on_pipe = asleep and any(b"pipe" in _read(f"{thread}/wchan") for thread in threads)
    return Measurement(sum(member.cpu for member in members), memory, asleep, on_pipe)


def _from_proc(first: int) -> dict[int, tuple[int, Measurement]]:
    """Map each process no older than `first` to its parent and its own figures."""
    ticks, page = os.sysconf("SC_CLK_TCK"), os.sysconf("SC_PAGE_SIZE")
    rows = {}
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
        if pid >= first and (fields := _fields(f"/proc/{pid}")):
            cpu = sum(map(int, fields[11:15])) / ticks
            asleep = fields[0] not in b"RD"
            rows[pid] = int(fields[1]), Measurement(cpu, int(fields[21]) * page, asleep)
    return rows


def _from_ps() -> dict[int, tuple[int, Measurement]]:
    if os.name != "posix" or not (ps := shutil.which("ps")):
        return {}
    command = [ps, "-A", *(f"-o{column}=" for column in ("pid", "ppid", "rss", "state", "time"))]
    rows = {}
    for line in subprocess.run(command, capture_output=True, text=True).stdout.splitlines():
        with suppress(ValueError):
            pid, parent, kilobytes, state, clock = line.split()
            cpu = sum(float(part) * 60**i for i, part in enumerate(reversed(clock.split(":"))))
            rows[int(pid)] = (
                int(parent),
                Measurement(cpu, int(kilobytes) << 10, state[0] not in "RDU"),
            )
    return rows


def _threads(pid: int) -> Iterable[str]:
    try:
        return [f"/proc/{pid}/task/{name}" for name in os.listdir(f"/proc/{pid}/task")]
    except OSError:
        return ()


def _fields(folder: str) -> list[bytes]:
    """Read a stat file from its third field on: the name before that may hold spaces."""
    return _read(f"{folder}/stat").rpartition(b")")[2].split()


def _read(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read(4096)
    except OSError:  # the process ended while we looked
        return b""
