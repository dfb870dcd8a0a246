"""The one seam for process control: through a launcher on Unix, and in a job on Windows."""

import marshal
import os
import select
import socket
import struct
import subprocess
import sys
import threading
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, Self

from bundler.base.diagnostics import Diagnostic, UserError
from bundler.run import monitor
from bundler.run.guests import LAUNCHER
from bundler.run.model import Command, Exit

_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Cancelled(UserError):
    """The launcher has gone: we shut it down under a thread that was using it, or it was killed."""

    def __init__(self) -> None:
        super().__init__(Diagnostic("launcher", "the process that starts programs was ended"))


class Process(Protocol):
    def wait(self, seconds: float) -> Exit | None:
        """Return how it ended, or None if it is still running after `seconds`."""

    def sample(self) -> monitor.Measurement | None: ...

    def kill(self) -> None:
        """End it and all that it started."""


class _Keeper(Protocol):
    """What holds programs, and ends them when we leave: a launcher or a job."""

    def hang_up(self) -> None: ...

    def join(self) -> None: ...


class Processes:
    """Starts programs from any thread. Closing it ends whatever is still running."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._keepers: list[_Keeper] = []
        self._idle: dict[Hashable, list[_Launcher]] = {}
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
        for keeper in self._keepers:
            keeper.hang_up()
        for keeper in self._keepers:
            keeper.join()

    def prepare(self, count: int) -> None:
        """Have launchers start up while the caller does something else."""
        if sys.platform != "win32":
            for launcher in [self._launcher(None) for _ in range(count)]:
                launcher.release()

    def start(
        self,
        command: Command,
        folder: Path,
        streams: Sequence[int],
        rlimits: Mapping[str, int],
        warm: bool = False,
    ) -> Process:
        """Start a program in `folder`. A warm one is forked from an interpreter kept running."""
        if sys.platform == "win32":
            from bundler.run.windows import Job

            with self._lock:
                if self._closed:
                    raise Cancelled
                self._keepers.append(job := Job(command, folder, streams, rlimits))
            return job
        if warm and command.python:
            launcher = self._launcher(command)
            return launcher.launch((command.argv, None, str(folder), rlimits), streams)
        request = (command.python + command.argv, command.env, str(folder), rlimits)
        return self._launcher(None).launch(request, streams)

    def _launcher(self, warm: Command | None) -> "_Launcher":
        key = (warm.python, warm.argv[0], warm.sources, *warm.env.items()) if warm else None
        with self._lock:
            if self._closed:
                raise Cancelled
            idle = self._idle.setdefault(key, [])
            if idle:
                return idle.pop()
            self._keepers.append(launcher := _Launcher(warm, idle))
            return launcher


class _Launcher:
    """Our end of guests/launcher.py, which describes the messages."""

    def __init__(self, warm: Command | None, idle: "list[_Launcher]") -> None:
        self._idle = idle
        self._socket, theirs = socket.socketpair()
        self._received = b""
        python = warm.python if warm else (sys.executable, "-I", "-S")
        files = [warm.argv[0], *map(str, warm.sources)] if warm else []
        with theirs:
            self.child = subprocess.Popen(
                [*python, LAUNCHER, str(theirs.fileno()), *files],
                env=warm.env if warm else None,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # Ctrl-C reaches the tool alone, which then hangs up
            )

    def launch(self, request: tuple[Any, ...], streams: Sequence[int]) -> "_Launched":
        data = marshal.dumps(request, 2)  # a format that all Pythons read
        data = b">%8d%s" % (len(data), data)
        attached = [(socket.SOL_SOCKET, socket.SCM_RIGHTS, struct.pack("3i", *streams))]
        try:
            sent = self._socket.sendmsg([data], attached)
            if sent < len(data):
                self._socket.sendall(data[sent:])
        except OSError:
            raise Cancelled from None
        return _Launched(self, monitor.Family(int(self.reply(None)[0]), self.child.pid))

    def reply(self, seconds: float | None) -> list[bytes]:
        """Return the next line's words, or none if it does not come in time."""
        while b"\n" not in self._received:
            if seconds is not None and not select.select([self._socket], [], [], seconds)[0]:
                return []
            try:
                more = self._socket.recv(256)
            except OSError:
                more = b""
            if not more:
                raise Cancelled
            self._received += more
        line, _, self._received = self._received.partition(b"\n")
        return line.split()

    def stop(self) -> None:
        with suppress(OSError):
            self._socket.send(b"x")

    def release(self) -> None:
        self._idle.append(self)

    def hang_up(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)  # unlike a close, this wakes our own threads

    def join(self) -> None:
        self.child.wait()

    def __del__(self) -> None:
        self._socket.close()


@dataclass(slots=True)
class _Launched:
    launcher: _Launcher
    family: monitor.Family
    exit: Exit | None = None

    def wait(self, seconds: float) -> Exit | None:
        if self.exit is None and (reply := self.launcher.reply(seconds)):
            status = os.waitstatus_to_exitcode(int(reply[0]))
            self.exit = Exit(status, float(reply[1]), int(reply[2]) * _MAXRSS_UNIT)
            self.launcher.release()
        return self.exit

    def sample(self) -> monitor.Measurement | None:
        return self.family.sample()

    def kill(self) -> None:
        if self.exit is None:
            self.launcher.stop()
