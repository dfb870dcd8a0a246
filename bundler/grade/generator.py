"""Running a generator: by its seed, or on chosen random draws."""

import marshal
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bundler.diagnostics import Place, UserError
from bundler.grade.commands import with_arguments
from bundler.grade.guests.host import DRAWS
from bundler.grade.judge import end_line
from bundler.grade.limits import Limits
from bundler.grade.processes import Command
from bundler.grade.runner import HELPER_LIMITS, Runner, mishap
from bundler.grade.shrink import Generated
from bundler.grade.spools import Spool
from bundler.grade.tracebacks import point_home

_REPLAY_LIMITS = HELPER_LIMITS._replace(time=2)  # odd draws may keep a generator looping


class Generator(NamedTuple):
    runner: Runner
    command: Command
    path: Path

    def generate(self, seed: int) -> bytes:
        with self.runner.folder() as folder:
            return self._run(folder, seed, HELPER_LIMITS)

    def replay(self, seed: int, draws: Sequence[int] = (), salt: int = 0) -> Generated | None:
        with self.runner.folder() as folder:
            (folder / DRAWS).write_bytes(marshal.dumps((salt, list(draws)), 2))
            try:
                input = self._run(folder, seed, _REPLAY_LIMITS)
                drawn = marshal.loads((folder / DRAWS).read_bytes())
                return Generated(input, tuple(d[0] for d in drawn), tuple(d[1] for d in drawn))
            except (UserError, EOFError, TypeError):  # it failed, or left without its record
                return None

    def _run(self, folder: Path, seed: int, limits: Limits) -> bytes:
        command = with_arguments(self.command, seed)
        with Spool() as stdin, Spool() as stdout, Spool() as stderr:
            usage = self.runner.start(command, folder, (stdin, stdout, stderr), limits).finish()
            if failure := mishap(usage, limits, log := stderr.ends()):
                raise helper_failed(self.path, seed, f"it {failure[1]}", log)
            return end_line(stdout.read().replace(b"\r\n", b"\n"))


def helper_failed(path: Path, seed: int, cause: str, stderr: bytes) -> UserError:
    lines = point_home(stderr).decode(errors="backslashreplace").splitlines()[-12:]
    message = "\n    ".join([f"on seed {seed}, {cause}", *lines])
    return UserError.of("helper-failed", message, place=Place(path))
