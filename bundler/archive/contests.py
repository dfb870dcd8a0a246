"""Contests, which exist only in the ids of their problems: 1866L, abc300_a."""

import re
from typing import NamedTuple

from bundler.archive.atcoder_tasks import contests_of, held_together, shown_letter
from bundler.archive.problem import Problem, problems_of
from bundler.archive.root import Archive

LETTER = re.compile(r"[A-Za-z]\d?")

_ID = re.compile(r"(?:(\d+)|(.+)[-_])([A-Za-z]\d?)")


class Contest(NamedTuple):
    judge_key: str
    ids: tuple[str, ...]  # in lower case; two for an ABC and an ARC that share their letters

    @property
    def name(self) -> str:
        return f"{self.judge_key}/{' with '.join(self.ids)}"

    def problems(self, archive: Archive, letter: str = "") -> list[Problem]:
        """List them all, or those with one letter: F, or else F1 and F2."""
        related = [each for id in self.ids for each in problems_of(archive, self.judge_key, id)]
        own = [problem for problem in related if contest_of(self.judge_key, problem.id) == self]
        found = [problem for problem in own if letter_of(problem.id).startswith(letter.lower())]
        return [problem for problem in found if letter_of(problem.id) == letter.lower()] or found


def contest_of(judge_key: str, id: str) -> Contest | None:
    if shown_in := contests_of(id.lower()):
        return Contest(judge_key, held_together(shown_in[0]))
    found = _ID.fullmatch(id)
    return Contest(judge_key, ((found[1] or found[2]).lower(),)) if found else None


def letter_of(id: str) -> str:
    found = _ID.fullmatch(id)
    return shown_letter(id.lower()) or (found[3].lower() if found else "")


def is_in_contest(id: str, contest: str) -> bool:
    """1866 holds 1866A and 1866F2 but not 18660A; abc300 holds abc300_a; 1866F holds 1866F2."""
    if contest.lower() in contests_of(id.lower()):
        return True
    if re.fullmatch(r"\d+[A-Za-z]", contest):
        index = r"\d"
    else:
        index = r"[A-Z]\d*|[-_][A-Z\d]+" if contest[-1].isdigit() else r"[-_][A-Z]\d?"
    return re.fullmatch(f"{re.escape(contest)}({index})", id, re.IGNORECASE) is not None
