"""The exact text of each submission, kept beside the solution, and the changes to its verdict."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from bundler.archive.cases import natural_key
from bundler.archive.problem import Problem
from bundler.archive.verdicts import (
    PENDING,
    SUBMISSIONS,
    Submission,
    read_verdicts,
    verdicts_path,
    write_verdicts,
)
from bundler.base.files import blaming, write_new

# How far the judge's time for a submission can be from ours: clocks differ, and a captcha waits.
_SAME_TIME = timedelta(minutes=5)


def keep_submission(problem: Problem, text: str) -> Path:
    """Save the text as submissions/<id>-<UTC time>.py, unless it repeats the latest one."""
    folder = problem.folder / SUBMISSIONS
    with blaming(folder, "read"):
        if (latest := latest_text(problem)) and latest.read_bytes() == text.encode():
            return latest
    stem = f"{_name(problem)}-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.py" for number in count(1))
    return next(path for path in paths if write_new(path, text))


def latest_text(problem: Problem) -> Path | None:
    folder = problem.folder / SUBMISSIONS
    pattern = re.escape(_name(problem)) + r"-\d{8}-\d{6}(-\d+)?"
    with blaming(folder, "read"):
        texts = [path for path in folder.glob("*.py") if re.fullmatch(pattern, path.stem)]
    return max(texts, key=lambda path: natural_key(path.stem), default=None)


def _name(problem: Problem) -> str:
    """Return "1866L", or "1866L.fast" for fast.py beside solution.py."""
    return problem.bundle_name.removesuffix(".py")


def path_of(problem: Problem) -> Path:
    return verdicts_path(problem.folder, problem.id)


def record(problem: Problem, new: Submission | None, old: Submission | None = None) -> None:
    """Store `new` in place of `old`, and of whatever has the same id."""
    kept = read_verdicts(path_of(problem))
    if old in kept:
        kept.remove(old)
    if new:
        kept = [*(each for each in kept if not new.id or each.id != new.id), new]
    write_verdicts(path_of(problem), kept)


def awaiting_verdict(problem: Problem, text: Path) -> Submission | None:
    """Return the last submission of a kept text, if it has no verdict."""
    sent = [each for each in read_verdicts(path_of(problem)) if each.file == text.name]
    return sent[-1] if sent and sent[-1].verdict == PENDING else None


def mark(problem: Problem, marked: Submission) -> Submission:
    """Store a verdict that the user gave. It is for the latest kept text, unless that has one."""
    text = latest_text(problem)
    pending = awaiting_verdict(problem, text) if text else None
    if pending:
        marked = replace(
            marked, sent=pending.sent, id=pending.id, language=pending.language, file=pending.file
        )
    elif text and all(each.file != text.name for each in read_verdicts(path_of(problem))):
        marked = replace(marked, file=text.name)
    record(problem, marked, pending)
    return marked


def merged(stored: Sequence[Submission], reported: Sequence[Submission]) -> list[Submission]:
    """Add what a judge reports. What is stored already keeps its text, and gets the verdict."""
    by_id = {each.id: each for each in stored if each.id}
    unmatched = []
    for ours in (each for each in stored if not each.id):
        if match := _nearest(ours, [each for each in reported if each.id not in by_id]):
            by_id[match.id] = replace(ours, id=match.id)
        else:
            unmatched.append(ours)
    for new in reported:
        if not (old := by_id.get(new.id)):
            by_id[new.id] = new
        elif new.verdict != PENDING:  # a report may lag behind what is known
            by_id[new.id] = replace(new, file=old.file)
    return [*by_id.values(), *unmatched]


def _nearest(ours: Submission, reported: Sequence[Submission]) -> Submission | None:
    """Find the judge's entry for a submission whose id was never learnt."""

    def distance(theirs: Submission) -> timedelta:
        return abs(ours.moment - theirs.moment)

    alike = (each for each in reported if ours.verdict in (PENDING, each.verdict))
    nearest = min(alike, key=distance, default=None)
    return nearest if nearest and distance(nearest) <= _SAME_TIME else None
