"""Codeforces' public API, which only reads: a new submission's verdict, and a user's history."""

import math
import re
import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple, Self
from urllib.parse import quote, urlsplit

from bundler.archive.ids import Address, from_url
from bundler.archive.verdicts import ACCEPTED, PENDING, PRETESTS, Submission, verdict_code
from bundler.base.diagnostics import UserError
from bundler.base.judges import Judge
from bundler.submit.judge_server import (
    HASTY,
    PERSISTENT,
    PLAIN,
    Effort,
    Refused,
    Service,
    poll,
    unix_time,
    whole,
    words,
)
from bundler.submit.model import PATIENCE, Attempt, Destination, Details, Job, Update

API = "https://codeforces.com/api"
SITE = "https://codeforces.com"

_GAP = 2.05  # it allows one call in 2 s
_PAGE, _FIRST_PAGE_OF_NEWS, _LATEST = 2000, 100, 10
_PATIENCE_IF_PRIVATE = 60.0  # seconds for a submission to show, where it may never
_FIRST_GYM, _ACMSGURU = 100_000, 99_999
_VERDICTS = {"OK": ACCEPTED, "CHALLENGED": "HACKED"} | dict.fromkeys(
    ("", "TESTING", "SUBMITTED"), PENDING
)
_FAILURES_ON_A_TEST = ("WA", "TLE", "MLE", "ILE", "RE", "PE")
_STATEMENTS = (
    r"(?:/problemset/(?:gym)?problem|/problemsets/acmsguru/problem)/(\d{1,9})/(\w+)",
    r"(?:/[\w/]+)?/(?:contest|gym)/(\d{1,9})/problem/(\w+)",  # in groups and courses too
)


class Unseen(Exception):
    """The API, which gives only public data, does not show the submission."""


class Task(NamedTuple):
    """A problem as Codeforces names it."""

    contest: int
    letter: str  # its index there: A, F2, or a number
    path: str  # of its statement

    @property
    def is_enclosed(self) -> bool:
        """Tell a problem that is opened through a group or a course."""
        return self.path.lower().startswith(("/group/", "/edu/"))

    @property
    def may_be_private(self) -> bool:
        return self.is_enclosed or self.contest >= _FIRST_GYM  # mashups are numbered as gyms are

    @classmethod
    def of_url(cls, url: str) -> Self | None:
        for form in _STATEMENTS:
            if found := re.match(form, urlsplit(url).path, re.ASCII | re.IGNORECASE):
                letter = found[2].upper()  # cph-submit copies it from the path into the form
                return cls(int(found[1]), letter, found[0].removesuffix(found[2]) + letter)
        return None

    @classmethod
    def of_reply(cls, problem: object) -> Self | None:
        match problem:
            case {"problemsetName": "acmsguru", "index": str(index)}:
                return cls.of_url(f"/problemsets/acmsguru/problem/{_ACMSGURU}/{index}")
            case {"contestId": int(contest), "index": str(index)}:
                kind = "gym" if contest >= _FIRST_GYM else "contest"
                return cls.of_url(f"/{kind}/{contest}/problem/{index}")
        return None


class Codeforces:
    unsettled_days = 3  # system tests and open hacking end within that
    known_facts: tuple[str, ...] = ("title", "rating", "tags")

    def __init__(self, judge: Judge, effort: Effort = PERSISTENT) -> None:
        self._judge, self.handle = judge, judge.handle
        self.address = (judge.api or API).rstrip("/")
        self._service = Service("Codeforces", self.address, effort, _GAP)

    def pages(self, since: int) -> Iterator[list[Attempt | None]]:
        start, last_id = 1, None
        for number in count():
            size = _FIRST_PAGE_OF_NEWS if since and not number else _PAGE
            entries = self.status(start, size)
            yield [self._attempt(entry) for entry in entries]
            times = filter(None, (whole(entry.get("creationTimeSeconds")) for entry in entries))
            if len(entries) < size or min(times, default=since) < since:
                return
            if _id(entries[-1]) == last_id:
                raise self._service.unreadable("the same page twice")
            start, last_id = start + size, _id(entries[-1])

    def catalogue(self) -> Mapping[str, Details]:
        match self._call("problemset.problems"):
            case {"problems": list(problems)}:
                addresses = ((self._address(problem), problem) for problem in problems)
                return {at.id.lower(): _facts(problem) for at, problem in addresses if at}
        raise self._service.unreadable("no list of problems")

    def status(self, start: int, size: int) -> list[dict[str, Any]]:
        params: dict[str, str | int] = {"handle": self.handle, "from": start, "count": size}
        try:
            entries = self._call("user.status", **params)
        except Refused as refusal:
            if "handle" not in (message := refusal.diagnostics[0].message):
                raise
            hint = "correct `handle` under [tool.cpkit.judges.codeforces]"
            raise Refused.of("refused", message, hint) from None
        if not isinstance(entries, list):
            raise self._service.unreadable("no list of submissions")
        return [entry if isinstance(entry, dict) else {} for entry in entries]

    def shows(self, contest: int) -> bool | None:
        """Tell whether a contest is public; None if the API does not say."""
        try:
            self._call("contest.status", contestId=contest, handle=self.handle, count=1)
        except UserError as error:
            is_denied = isinstance(error, Refused) and "not found" in error.diagnostics[0].message
            return False if is_denied else None
        return True

    def _call(self, method: str, **params: str | int) -> object:
        reply = self._service.get(f"/{method}", **params)
        return reply.get("result") if isinstance(reply, dict) else None

    def _address(self, problem: object) -> Address | None:
        task = Task.of_reply(problem)
        return from_url(SITE + task.path, {}, self._judge) if task else None

    def _attempt(self, entry: dict[str, Any]) -> Attempt | None:
        address, submission = self._address(entry.get("problem")), _submission(entry)
        if not (address and submission):
            return None
        return Attempt(address, _facts(entry["problem"]), submission)


class Watch:
    """Follows the next submission to one problem, whoever sends it."""

    def __init__(self, destination: Destination) -> None:
        if not (task := Task.of_url(destination.statement)):
            raise destination.unknown_address()
        self._task, self._judge, self._last_id = task, destination.judge, 0
        self._api = Codeforces(self._judge, PLAIN)
        self.link = f"{SITE}/submissions/{quote(destination.judge.handle)}"
        self.caveat = ""
        if task.may_be_private:
            self.caveat = "If this contest is private, Codeforces' API will not show the verdict"
            if contest := re.match(r".*/(contest|gym)/\d+", task.path):
                self.link = f"{SITE}{contest[0]}/my"

    def start(self) -> None:
        """Call it before submitting: what is there now is not ours."""
        latest = Codeforces(self._judge, HASTY).status(1, _LATEST)
        self._last_id = max(map(_id, latest), default=0)

    def follow(self, job: Job) -> Iterator[Update | None]:
        """Yield None until it shows. Raises Unseen where it is not going to."""
        began = time.monotonic()
        for entry in poll(self._first_new, 0, PATIENCE):
            if not (submission := _submission(entry)):
                if time.monotonic() - began >= self._patience_to_show:
                    raise Unseen
                yield None
                continue
            ours = r"\+\+" if job.runtime == "cpp" else "py"
            is_ours = re.search(f"{ours}|^$", submission.language, re.IGNORECASE)
            test = (whole(entry.get("passedTestCount")) or 0) + 1
            yield Update(
                replace(submission, file=job.kept.name if is_ours else ""),
                f"Running on test {test}" if entry.get("verdict") == "TESTING" else "",
            )

    @cached_property
    def _patience_to_show(self) -> float:
        """Asked only once the text is on its way, since a call to the API takes 2 s."""
        if not self._task.may_be_private:
            return math.inf
        is_public = self._api.shows(self._task.contest)
        if is_public is False:
            return 0
        return math.inf if is_public and not self._task.is_enclosed else _PATIENCE_IF_PRIVATE

    def _first_new(self) -> dict[str, Any]:
        new = (entry for entry in self._api.status(1, _LATEST) if _id(entry) > self._last_id)
        return min((entry for entry in new if _is_for(entry, self._task)), key=_id, default={})


def _id(entry: dict[str, Any]) -> int:
    return whole(entry.get("id")) or 0


def _is_for(entry: dict[str, Any], task: Task) -> bool:
    found = Task.of_reply(entry.get("problem"))
    return found is not None and (found.contest, found.letter) == (task.contest, task.letter)


def _facts(problem: dict[str, Any]) -> Details:
    tags = problem.get("tags")
    listed = tuple(filter(None, map(words, tags))) if isinstance(tags, list) else ()
    return Details(words(problem.get("name")), whole(problem.get("rating")), listed)


def _submission(entry: dict[str, Any]) -> Submission | None:
    if not (_id(entry) and (sent := unix_time(entry.get("creationTimeSeconds")))):
        return None
    said = words(entry.get("verdict"))
    verdict = _VERDICTS.get(said) or verdict_code(said) or said
    if verdict == ACCEPTED and entry.get("testset") in ("PRETESTS", "SAMPLES"):
        verdict = PRETESTS
    language = words(entry.get("programmingLanguage"))
    submission = Submission(sent, verdict, str(_id(entry)), language=language)
    if verdict == PENDING:
        return submission
    passed, memory = whole(entry.get("passedTestCount")), whole(entry.get("memoryConsumedBytes"))
    return replace(
        submission,
        test=passed + 1 if passed is not None and verdict in _FAILURES_ON_A_TEST else None,
        time_ms=whole(entry.get("timeConsumedMillis")),
        memory_kb=None if memory is None else memory // 1024,
    )
