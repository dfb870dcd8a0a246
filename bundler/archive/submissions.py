"""Recording each submission, and the changes to its verdict."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from bundler.archive.kept_texts import keep_text, latest_text
from bundler.archive.problem import Problem
from bundler.archive.verdicts import PENDING, Submission, read_verdicts, verdicts_path
from bundler.base.files import read_bytes
from bundler.base.locks import locked

# How far the judge's time for a submission can be from ours: clocks differ, and a captcha waits.
_SAME_TIME = timedelta(minutes=5)


def keep_submission(problem: Problem, text: str, suffix: str = ".py") -> Path:
    """Save the text, unless it repeats the latest one, which has had no verdict."""
    with locked(problem.root, "verdicts"):
        latest = latest_text(problem, of_any_solution=True)
        if latest and latest == latest_text(problem) and read_bytes(latest) == text.encode():
            sent = [each for each in read_verdicts(path_of(problem)) if each.file == latest.name]
            if all(each.verdict == PENDING for each in sent):
                return latest
        return keep_text(problem, text, suffix)


def path_of(problem: Problem) -> Path:
    return verdicts_path(problem.folder, problem.id)


@contextmanager
def changing_verdicts(problem: Problem) -> Iterator[list[Submission]]:
    """Lend the stored submissions, oldest first, and store what the list then holds."""
    from bundler.archive.verdict_tables import write_verdicts  # tomlkit comes with it

    with locked(problem.root, "verdicts"):
        before = read_verdicts(path_of(problem))
        yield (after := before.copy())
        if after != before:
            write_verdicts(path_of(problem), after)


def record(problem: Problem, new: Submission | None, old: Submission | None = None) -> None:
    """Store `new` in place of `old`, and of whatever has the same id."""
    with changing_verdicts(problem) as stored:
        if old in stored:
            stored.remove(old)
        if new:
            stored[:] = [*(each for each in stored if not new.id or each.id != new.id), new]


def awaiting_verdict(problem: Problem, text: Path) -> Submission | None:
    """Return the last submission of a kept text, or of a copy of it, if it has no verdict."""
    content = read_bytes(text)
    for each in reversed(read_verdicts(path_of(problem))):
        if (path := text.parent / each.file).is_file() and read_bytes(path) == content:
            return each if each.verdict == PENDING else None
    return None


def mark(problem: Problem, marked: Submission, *, of_any_solution: bool) -> Submission:
    """Store a verdict that the user gave. It is for the latest kept text, unless that has one."""
    with changing_verdicts(problem) as stored:
        text = latest_text(problem, of_any_solution=of_any_solution)
        if text and (pending := awaiting_verdict(problem, text)):
            stored.remove(pending)
            marked = replace(
                pending, verdict=marked.verdict, time_ms=marked.time_ms, memory_kb=marked.memory_kb
            )
        elif text and all(each.file != text.name for each in stored):
            marked = replace(marked, file=text.name)
        stored.append(marked)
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
