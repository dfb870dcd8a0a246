"""Running programs in scratch folders, and saying why a run went wrong."""

import os
import re
import shutil
import signal
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Literal, TypeVar

from bundler.run.limits import MB, Limits, Meter, Usage
from bundler.run.model import Command
from bundler.run.processes import Processes
from bundler.run.spools import Spool

Mishap = Literal["TLE", "MLE", "RE", "OLE", "IDLE"]

T = TypeVar("T")
R = TypeVar("R")

HELPER_LIMITS = Limits(time=20, memory=2048 * MB, output=256 * MB)

_AHEAD = 8  # tasks in hand for each job
_MOST_JOBS = 8  # by default: each may take its whole memory limit
_DEEP = "if it is not endless, follow the build's warning or set stack_size in problem.toml"
_OVERFLOW = f"most likely recursion overflowed the stack: {_DEEP}"
_SIGNAL_CAUSES = {
    "SIGSEGV": _OVERFLOW,
    "SIGBUS": _OVERFLOW,
    "SIGABRT": "the interpreter gave up, as it may on very deep recursion",
    "SIGKILL": "the system may have run out of memory",
}
_OVERFLOW_SIGNALS = ("SIGSEGV", "SIGBUS", "SIGABRT")
_THREAD_DIED = re.compile(rb"^Exception in thread( .*:\r?\nTraceback|:) ", re.MULTILINE)
_GAVE_UP = 70  # the status of a C++ bundle whose runtime cannot follow Python
_WINDOWS_STACK_OVERFLOW = 0xC00000FD

_numbers = count()


@dataclass(frozen=True, slots=True)
class Runner:
    processes: Processes
    scratch: Path
    pool: ThreadPoolExecutor
    jobs: int
    warm: bool = False  # fork from running interpreters: quicker, and a little less like a judge
    _spare: list[Path] = field(default_factory=list)

    @contextmanager
    def folder(self) -> Iterator[Path]:
        """Lend an empty folder. Most come back empty, and making one costs more than a look."""
        try:
            folder = self._spare.pop()
        except IndexError:
            (folder := self.scratch / str(next(_numbers))).mkdir()
        try:
            yield folder
        except BaseException:  # a program may still be running in it
            shutil.rmtree(folder, ignore_errors=True)
            raise
        if folder.is_dir() and not os.listdir(folder):
            self._spare.append(folder)
        else:
            shutil.rmtree(folder, ignore_errors=True)

    def in_order(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """Like `map`, on every job at once, and never far ahead of the caller."""
        pending: deque[Future[R]] = deque()
        try:
            for item in items:
                pending.append(self.pool.submit(work, item))
                if len(pending) > _AHEAD * self.jobs:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()

    def start(
        self,
        command: Command,
        folder: Path,
        streams: Sequence[Spool | int],
        limits: Limits,
        files: Sequence[Path] = (),
    ) -> Meter:
        """Start a program on three streams, each a spool or the end of a pipe.

        The output limit holds for its spools and for `files`.
        """
        descriptors = [stream if isinstance(stream, int) else stream.fileno() for stream in streams]
        is_compiled = not command.python
        backstops = limits.backstops(is_compiled)
        process = self.processes.start(command, folder, descriptors, backstops, self.warm)
        outputs = [stream.fileno() for stream in streams[1:] if isinstance(stream, Spool)]
        return Meter(process, limits, [*outputs, *files], isinstance(streams[0], int), is_compiled)


@contextmanager
def open_runner(jobs: int | None = None) -> Iterator[Runner]:
    """Leave no process, thread or file behind, however the block ends."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    jobs = jobs or min(cores or 1, _MOST_JOBS)
    with tempfile.TemporaryDirectory(prefix="cpkit-", ignore_cleanup_errors=True) as scratch:
        pool = ThreadPoolExecutor(jobs)
        try:
            with Processes() as processes:
                yield Runner(processes, Path(scratch).resolve(), pool, jobs)
        finally:
            pool.shutdown(cancel_futures=True)


def mishap(usage: Usage, limits: Limits, stderr: bytes) -> tuple[Mishap, str] | None:
    """Name what went wrong with a run, whatever it printed."""
    last_line = stderr.rstrip().rpartition(b"\n")[2] if usage.status else b""
    if usage.breach == "output":
        return "OLE", f"printed more than the limit of {limits.output // MB} MB"
    if usage.breach == "memory" or b"MemoryError" in last_line.partition(b":")[0]:
        return "MLE", f"needed more than the limit of {limits.memory // MB} MB"
    if usage.breach == "time":
        return "TLE", f"ran past the limit of {limits.time:g} s"
    if last_line.startswith(b"RecursionError"):
        return "RE", f"recursed too deep: {_DEEP}"
    if usage.status == _GAVE_UP and last_line.startswith(b"cpkit: "):
        return "RE", "met something that only Python can handle: use --runtime pypy"
    if not usage.status and _THREAD_DIED.search(stderr):
        return "RE", "had a thread die of an exception, though the exit status is 0"
    return ("RE", describe_status(usage.status, usage.is_compiled)) if usage.status else None


def overflowed(status: int, stderr: bytes) -> bool:
    """Tell whether a run ended as recursion that is too deep does, in any of its threads."""
    last_line = stderr.rstrip().rpartition(b"\n")[2]
    is_crash = status == _WINDOWS_STACK_OVERFLOW or _signal_name(status) in _OVERFLOW_SIGNALS
    return is_crash or last_line.startswith(b"RecursionError")


def describe_status(status: int, is_compiled: bool = False) -> str:
    if status == _WINDOWS_STACK_OVERFLOW:
        return "overflowed its stack" if is_compiled else f"crashed; {_OVERFLOW}"
    if status >= 0:
        return f"exited with status {status}"
    name = _signal_name(status)
    is_about_python = name in _OVERFLOW_SIGNALS
    cause = None if is_compiled and is_about_python else _SIGNAL_CAUSES.get(name)
    return "; ".join(filter(None, [f"was killed by {name}", cause]))


def _signal_name(status: int) -> str:
    return next((known.name for known in signal.Signals if known == -status), f"signal {-status}")
