"""Contests, which exist only in the ids of their problems: 1866L, abc300_a."""

import re
from typing import NamedTuple

from bundler.archive.problem import Problem, problems_of
from bundler.archive.root import Archive

LETTER = re.compile(r"[A-Za-z]\d?")

_ID = re.compile(r"(?:(\d+)|(.+)[-_])([A-Za-z]\d?)")


class Contest(NamedTuple):
    judge_key: str
    id: str  # in lower case

    @property
    def name(self) -> str:
        return f"{self.judge_key}/{self.id}"

    def problems(self, archive: Archive, letter: str = "") -> list[Problem]:
        """List them all, or those with one letter: F, or else F1 and F2."""
        related = problems_of(archive, self.judge_key, self.id)
        own = [problem for problem in related if contest_of(self.judge_key, problem.id) == self]
        found = [problem for problem in own if letter_of(problem.id).startswith(letter.lower())]
        return [problem for problem in found if letter_of(problem.id) == letter.lower()] or found


def contest_of(judge_key: str, id: str) -> Contest | None:
    found = _ID.fullmatch(id)
    return Contest(judge_key, (found[1] or found[2]).lower()) if found else None


def letter_of(id: str) -> str:
    found = _ID.fullmatch(id)
    return found[3].lower() if found else ""


def is_in_contest(id: str, contest: str) -> bool:
    """1866 holds 1866A and 1866F2 but not 18660A; abc300 holds abc300_a; 1866F holds 1866F2."""
    if re.fullmatch(r"\d+[A-Za-z]", contest):
        index = r"\d"
    else:
        index = r"[A-Z]\d*|[-_][A-Z\d]+" if contest[-1].isdigit() else r"[-_][A-Z]\d?"
    return re.fullmatch(f"{re.escape(contest)}({index})", id, re.IGNORECASE) is not None
