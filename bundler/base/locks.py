"""Taking turns with other commands, so that two which change one file lose neither's change."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from bundler.base.diagnostics import Place, UserError
from bundler.base.files import blaming

# One lock for each, so that copying gigabytes of tests does not hold up a submission.
Subject = Literal["files", "tests", "verdicts"]

_PATIENCE = 300  # seconds
_POLL = 0.005


@contextmanager
def locked(root: Path, subject: Subject) -> Iterator[None]:
    """Hold one of a folder's locks. The system frees it if the process is killed."""
    from filelock import FileLock, Timeout  # a slow import, which `cp test` does without

    path = root / ".cache" / f"cpkit-{subject}.lock"
    lock = FileLock(path)
    with blaming(path, "lock"):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(_PATIENCE, _POLL)
        except Timeout:
            message = f"another cp command has held this lock for {_PATIENCE // 60} minutes"
            hint = "let it finish or stop it, and then repeat this one"
            raise UserError.of("locked", message, hint, Place(path)) from None
    try:
        yield
    finally:
        lock.release()
