"""The exact text of each submission: submissions/<bundle's name>-<UTC time>.py or .cpp."""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from bundler.archive.problem import Problem
from bundler.archive.verdicts import SUBMISSIONS
from bundler.base.files import blaming, write_new

_NAME = re.compile(r"(?P<bundle>.+)-(?P<time>\d{8}-\d{6})(-(?P<number>\d+))?\.(py|cpp)")


class KeptText(NamedTuple):
    """These sort in the order in which they were kept."""

    time: str
    number: int  # counts the texts of one second
    path: Path
    bundle: str  # "1866L", or "1866L.fast" for fast.py beside solution.py


def latest_text(problem: Problem, *, of_any_solution: bool = False) -> Path | None:
    own = Path(problem.bundle_name).stem
    texts = [text for text in _texts(problem) if of_any_solution or text.bundle == own]
    return texts[-1].path if texts else None


def keep_text(problem: Problem, text: str, suffix: str) -> Path:
    """Save a text as the latest of its problem, even if the clock has gone back."""
    time, number = f"{datetime.now(UTC):%Y%m%d-%H%M%S}", 1
    if (texts := _texts(problem)) and texts[-1].time >= time:
        time, number = texts[-1].time, texts[-1].number + 1
    bundle = Path(problem.bundle_name)
    while True:
        name = f"{bundle.stem}-{time}{f'-{number}' if number > 1 else ''}{suffix}"
        if write_new(path := problem.folder / SUBMISSIONS / name, text):
            return path
        number += 1


def _texts(problem: Problem) -> list[KeptText]:
    """List those of all the problem's solutions. Lone files share a folder, and are not akin."""
    folder, has_own_folder = problem.folder / SUBMISSIONS, problem.folder.name == problem.id
    with blaming(folder, "read"):
        found = filter(None, (_NAME.fullmatch(path.name) for path in folder.glob("*")))
        texts = [
            KeptText(m["time"], int(m["number"] or 1), folder / m[0], m["bundle"]) for m in found
        ]
    return sorted(
        text
        for text in texts
        if text.bundle == problem.id
        or (has_own_folder and text.bundle.startswith(f"{problem.id}."))
    )
