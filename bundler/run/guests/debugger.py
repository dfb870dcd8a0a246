"""Run a script for `cp run`, with a debugger that talks to the user and leaves the input alone.

    debugger.py SCRIPT COMMANDS [pdb]

COMMANDS is the descriptor that the user types on, or "-" for the terminal. With `pdb`, an uncaught
exception stops in the debugger.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import TracebackType
from typing import Any

import host  # type: ignore[import-not-found]

_OURS = (__file__, host.__file__)


def prepare_pdb(commands: str) -> Any:
    """Return the module pdb, made to take over the standard streams only while it is stopped."""
    import pdb

    if pdb.Pdb.__module__ != "pdb":
        return pdb
    try:
        terminal = "CONIN$" if os.name == "nt" else "/dev/tty"
        user = os.open(terminal, os.O_RDONLY) if commands == "-" else int(commands)
    except OSError:  # there is nobody to ask
        user = os.open(os.devnull, os.O_RDONLY)
    # On the usual numbers, since only there does `input` edit lines.
    streams = open(0, closefd=False), open(1, "w", 1, closefd=False)  # noqa: SIM115

    @contextmanager
    def users_streams() -> "Iterator[None]":
        sys.stdout.flush()
        programs, kept = (sys.stdin, sys.stdout), (os.dup(0), os.dup(1))
        os.dup2(user, 0)
        os.dup2(2, 1)
        sys.stdin, sys.stdout = streams
        try:
            yield
        finally:
            streams[1].flush()
            sys.stdin, sys.stdout = programs
            for number, descriptor in enumerate(kept):
                os.dup2(descriptor, number)
                os.close(descriptor)

    class Pdb(pdb.Pdb):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            with users_streams():  # it keeps them, and sets up line editing if they are a terminal
                super().__init__(*arguments, **options)

        def interaction(self, *arguments: Any) -> None:
            with users_streams():
                super().interaction(*arguments)

    pdb.Pdb = Pdb  # type: ignore[misc]
    return pdb


def main(script: str, commands: str, *options: str) -> None:
    def stop_here(*_: object, **__: object) -> None:
        prepare_pdb(commands).Pdb().set_trace(sys._getframe(1))

    def crashed(kind: Any, error: Any, frames: "TracebackType | None") -> None:
        if kind.__name__ == "BdbQuit":  # the user typed `q`
            return
        while frames and frames.tb_frame.f_code.co_filename in _OURS:
            frames = frames.tb_next
        sys.__excepthook__(kind, error.with_traceback(frames), frames)
        if "pdb" in options and frames:
            prepare_pdb(commands).post_mortem(frames)

    sys.breakpointhook, sys.excepthook = stop_here, crashed
    if "pdb" in options:
        import threading

        threading.excepthook = lambda death: (
            crashed(*death[:3]) if death[0] is not SystemExit else None
        )
    with open(script, "rb") as source:
        if b"set_trace" in source.read():
            prepare_pdb(commands)
    del sys.modules["host"]  # the user may have one
    host.load_from_source()
    host.unlimited(script)


if __name__ == "__main__":
    main(*sys.argv[1:])
