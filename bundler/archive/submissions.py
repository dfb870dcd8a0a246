"""The exact text of each submission, kept beside the solution."""

from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from bundler.archive.cases import natural_key
from bundler.archive.problem import Problem
from bundler.archive.verdicts import SUBMISSIONS
from bundler.files import blaming, write_new


def keep_submission(problem: Problem, text: str) -> Path:
    """Save the text as submissions/<id>-<UTC time>.py, unless it repeats the latest one."""
    folder, prefix = problem.folder / SUBMISSIONS, f"{problem.id}-"
    with blaming(folder, "read"):
        earlier = [path for path in folder.glob("*.py") if path.name.startswith(prefix)]
        latest = max(earlier, key=lambda path: natural_key(path.stem), default=None)
        if latest and latest.read_bytes() == text.encode():
            return latest
    stem = f"{prefix}{datetime.now(UTC):%Y%m%d-%H%M%S}"
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.py" for number in count(1))
    return next(path for path in paths if write_new(path, text))
