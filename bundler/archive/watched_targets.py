"""What a target means under --watch, where problems may still be on their way."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from bundler.archive.contests import is_in_contest
from bundler.archive.judge_names import with_judge_key
from bundler.archive.problem import Problem
from bundler.archive.recent_work import Covers, Saves, problem_folders, saved_last
from bundler.archive.root import find_archive
from bundler.archive.targets import resolve_target
from bundler.base.diagnostics import UsageError
from bundler.base.judges import GENERIC

_CONTEST = re.compile(r"(?:([\w.]+)/)?([a-z]*\d+)/?")  # 1866 or atcoder/abc300


def watched(text: str | None, cwd: Path) -> tuple[Problem | None, Saves | None]:
    """Return the solution to test first, if any, and for more than one problem, their saves."""
    text, archive = (text or "").strip(), find_archive(cwd)
    plain = with_judge_key(text, archive.judges) if archive else text
    contest = _CONTEST.fullmatch(plain.lower())
    try:
        problems = resolve_target(text, cwd)
    except UsageError as error:
        is_absent = error.diagnostics[0].code in ("no-target", "unknown-target")
        if not (archive and is_absent and (contest or not text)):
            raise
        problems = []
    archive = problems[0].archive if problems else archive
    is_lone = problems and problems[0].judge_key == GENERIC
    if not archive or is_lone:
        return problems[0], None
    if not text:
        return next(iter(problems), None), Saves(archive)
    if contest and all(is_in_contest(problem.id, contest[2]) for problem in problems):
        judge = problems[0].judge_key if problems else contest[1]
        covers = _of_contest(judge, contest[2])
    elif len(problems) > 1:
        covers = _among(problems)
    else:
        return problems[0], None
    saves, latest = Saves(archive, covers), saved_last(problem_folders(archive, covers))
    return replace(Problem.from_file(latest), chosen_as="saved last") if latest else None, saves


def _of_contest(judge_key: str | None, contest: str) -> Covers:
    def covers(judge: str, id: str) -> bool:
        is_its = id.lower() == contest or is_in_contest(id, contest)
        return is_its and judge.lower() == (judge_key or judge).lower()

    return covers


def _among(problems: Sequence[Problem]) -> Covers:
    places = {(problem.judge_key, problem.id) for problem in problems}
    return lambda judge, id: (judge, id) in places
