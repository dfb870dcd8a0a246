"""CSES: its official API, with a token that the user approves in the browser."""

import re
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from urllib.parse import unquote, urlsplit

from bundler.archive.ids import is_url
from bundler.archive.verdicts import ACCEPTED, PENDING, Submission, verdict_code
from bundler.base.diagnostics import UserError
from bundler.base.judges import Judge
from bundler.submit.judge_server import Refused, Service, poll, whole, words
from bundler.submit.model import PATIENCE, Destination, Job, Update
from bundler.submit.tokens import delete_private, is_token, read_token, token_path, write_private

API = "https://cses.fi/api"
APPROVAL_PATIENCE = 300.0  # seconds

_LANGUAGES = {
    "pypy": {"name": "Python3", "option": "PyPy3"},
    "cpython": {"name": "Python3", "option": "CPython3"},
    "cpp": {"name": "C++", "option": "C++20"},
}
_LOG_IN = "run `cp login cses`"


class Account:
    def __init__(self, judge: Judge) -> None:
        address = (judge.api or API).rstrip("/")
        self.service = Service("CSES", address, secret_header="X-Auth-Token")
        self.path = token_path(address)

    def use_stored_token(self) -> None:
        if not (token := read_token(self.service.address)):
            message = f"you are not logged in to {self.service.address}"
            raise UserError.of("credentials", message, _LOG_IN)
        self.service.secret = token

    def ask_for_token(self) -> str:
        """Return the page on which the user approves it."""
        match self.service.call("POST", "/login"):
            case {"X-Auth-Token": str(token), "authentication_url": str(page)} if (
                is_token(token) and is_url(page) and page.isprintable()
            ):
                self.service.secret = token
                return page
        raise self.service.unreadable("no token")

    def is_secret(self, page: str) -> bool:
        return self.service.secret in unquote(page) or self.service.secret in page

    def await_approval(self) -> str:
        """Store the token once it is approved, and return the user's name."""
        for name in poll(self._approved_by, 2.0, APPROVAL_PATIENCE):
            if name:
                write_private(self.path, self.service.secret)
                return name
        message = f"the login was not approved in {APPROVAL_PATIENCE / 60:g} minutes"
        raise UserError.of("not-approved", message, f"{_LOG_IN} again")

    def log_out(self) -> None:
        """The token is deleted here even if CSES cannot be told."""
        self.use_stored_token()
        delete_private(self.path)
        self.service.request("POST", f"{self.service.address}/logout")

    def _approved_by(self) -> str:
        try:
            reply = self.service.get("/login")
        except Refused as refusal:
            if refusal.reason == "pending_api_key":
                return ""
            raise
        if not isinstance(reply, dict) or not (name := words(reply.get("username"))):
            raise self.service.unreadable("no user name")
        return name


class Cses:
    def __init__(self, destination: Destination) -> None:
        path = urlsplit(destination.statement).path
        if not (found := re.match(r"/([\w-]+)/(?:task|submit)/(\w+)", path, re.ASCII)):
            raise destination.unknown_address()
        self._course, self._task = found.groups()
        kind = "contests" if self._course.isdigit() else "courses"
        self._submissions = f"/{kind}/{self._course}/submissions"
        account = Account(destination.judge)
        account.use_stored_token()
        self._service = account.service

    def sign_in(self) -> None:
        """The token goes with each request."""

    def send(self, job: Job, pending: Submission) -> Submission:
        body = {
            "language": _LANGUAGES[job.runtime],
            "filename": f"{self._task}{job.kept.suffix}",
            "content": b64encode(job.text.encode()).decode(),
        }
        try:
            reply = self._service.call(
                "POST", self._submissions, params={"task": self._task}, json=body
            )
        except Refused as refusal:
            if refusal.reason in ("invalid_api_key", "pending_api_key"):
                raise Refused.of("credentials", refusal.diagnostics[0].message, _LOG_IN) from None
            raise
        if not isinstance(reply, dict) or (id := whole(reply.get("id"))) is None:
            raise self._service.unreadable("no submission id")
        return replace(pending, id=str(id))

    def follow(self, submission: Submission) -> Iterator[Update]:
        return poll(lambda: self._look(submission), 0.5, PATIENCE)

    def link(self, submission: Submission) -> str:
        page = f"result/{submission.id}" if submission.id else f"view/{self._task}"
        return f"https://cses.fi/{self._course}/{page}/"

    def _look(self, submission: Submission) -> Update:
        reply = self._service.get(f"{self._submissions}/{submission.id}", poll="true")
        match reply:
            case {
                "pending": True,
                "test_progress": {"finished_tests": int(done), "total_tests": int(total)},
            }:
                return Update(submission, f"Running, {done} of {total} tests done")
            case {"pending": True}:
                return Update(submission)
            case {"pending": False} if (verdict := _verdict(reply)) != PENDING:
                return _judged(replace(submission, verdict=verdict), reply)
        raise self._service.unreadable("no verdict")


def _verdict(reply: dict[str, Any]) -> str:
    """A contest gives a score in place of a result, and a program that did not compile neither."""
    if not reply.get("result") and (score := whole(reply.get("score"))) is not None:
        return ACCEPTED if score == 100 else "PARTIAL"
    said = words(reply.get("result") or reply.get("status"))
    if said in ("", "READY"):
        return PENDING
    return "CE" if said == "COMPILE ERROR" else verdict_code(said) or said


def _judged(submission: Submission, reply: dict[str, Any]) -> Update:
    listed = reply.get("tests")
    tests = [test for test in listed if isinstance(test, dict)] if isinstance(listed, list) else []
    failed = (test for test in tests if test.get("verdict") not in ("ACCEPTED", None))
    times = (whole(test.get("time")) for test in tests)
    reports = (reply.get("compiler"), reply.get("test_report"))
    judged = replace(
        submission,
        test=next((whole(test.get("number")) for test in failed), None),
        score=whole(reply.get("score")),
        time_ms=max((time for time in times if time is not None), default=None),
    )
    return Update(judged, report="\n".join(text for text in reports if isinstance(text, str)))
