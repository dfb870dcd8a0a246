"""AtCoder Problems, an unofficial service that crawls AtCoder: too late for live verdicts."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any

from bundler.archive.ids import from_url
from bundler.archive.verdicts import PENDING, Submission
from bundler.base.judges import Judge
from bundler.submit.judge_server import PERSISTENT, Service, unix_time, whole, words
from bundler.submit.model import Attempt, Details

API = "https://kenkoooo.com/atcoder"

_GAP = 1.1  # it asks for more than 1 s between calls
_PAGE = 500
_BEING_JUDGED = re.compile(r"|WJ|WR|Judging|\d+ ?/ ?\d+.*")


class AtCoderProblems:
    unsettled_days = 14  # its crawler reaches old contests late, and has stalled for days
    known_facts: tuple[str, ...] = ("title", "rating")

    def __init__(self, judge: Judge) -> None:
        self._judge, self.handle = judge, judge.handle
        self.address = (judge.api or API).rstrip("/")
        self._service = Service("AtCoder Problems", self.address, PERSISTENT, _GAP)

    def pages(self, since: int) -> Iterator[list[Attempt | None]]:
        path = "/atcoder-api/v3/user/submissions"
        while True:
            entries = self._list(self._service.get(path, user=self.handle, from_second=since))
            yield [self._attempt(entry) for entry in entries]
            if len(entries) < _PAGE:
                return
            last = max(whole(entry.get("epoch_second")) or 0 for entry in entries)
            if last < since:
                raise self._service.unreadable("the same page twice")
            since = max(last, since + 1)  # the last second again: the page may have cut it short

    def catalogue(self) -> Mapping[str, Details]:
        problems = self._list(self._service.get("/resources/problems.json"))
        models = self._service.get("/resources/problem-models.json")
        if not isinstance(models, dict):
            raise self._service.unreadable("no table of difficulties")
        titles = {words(problem.get("id")): words(problem.get("name")) for problem in problems}
        return {
            id.lower(): Details(titles.get(id, ""), _rating(models.get(id)))
            for id in titles.keys() | models.keys()
        }

    def _list(self, reply: object) -> list[dict[str, Any]]:
        if not isinstance(reply, list):
            raise self._service.unreadable("no list")
        return [entry if isinstance(entry, dict) else {} for entry in reply]

    def _attempt(self, entry: dict[str, Any]) -> Attempt | None:
        contest, task = words(entry.get("contest_id")), words(entry.get("problem_id"))
        address = from_url(f"https://atcoder.jp/contests/{contest}/tasks/{task}", {}, self._judge)
        id, sent = whole(entry.get("id")), unix_time(entry.get("epoch_second"))
        if not (address and id and sent):
            return None
        result = words(entry.get("result"))
        submission = Submission(
            sent,
            PENDING if _BEING_JUDGED.fullmatch(result) else result,
            str(id),
            time_ms=whole(entry.get("execution_time")),
            language=words(entry.get("language")),
        )
        return Attempt(address, Details(), submission)


def _rating(model: object) -> int | None:
    """Give the difficulty as the site shows it, which bends low ones so that they stay positive."""
    match model:
        case {"difficulty": int(value) | float(value)} if abs(value) < 10**6:
            return max(1, round(value if value >= 400 else 400 * math.exp(value / 400 - 1)))
    return None
