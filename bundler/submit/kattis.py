"""Kattis: the protocol of its official client. Every address comes from the user's .kattisrc."""

import configparser
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser

from bundler.archive.verdicts import ACCEPTED, Submission
from bundler.base.diagnostics import Place, UserError
from bundler.base.files import read_text
from bundler.submit.judge_server import Refused, Service, poll, whole
from bundler.submit.model import PATIENCE, Destination, Job, Update

SITE_SETTINGS = Path("/usr/local/etc/kattisrc")  # as contests' machines have

_RUNNING = 5  # lower statuses come before it, and higher ones are verdicts
_VERDICTS = {
    6: "Judge error",
    8: "CE",
    9: "RE",
    10: "MLE",
    11: "OLE",
    12: "TLE",
    13: "Illegal function",
    14: "WA",
    16: ACCEPTED,
}
# The part of a URL before /problems/, and the form's field for it. An assignment tells its course.
_VENUES = {"contests": "contest", "assignments": "assignment"}
_STATEMENT = re.compile(rf"(?:/({'|'.join(_VENUES)})/([\w.-]+))?/problems/([\w.-]+)")
_DOWNLOAD = "download it from https://open.kattis.com/download/kattisrc, or your own Kattis"


class _Account(NamedTuple):
    username: str
    token: str
    login_url: str
    submit_url: str
    submissions_url: str


class Kattis:
    def __init__(self, destination: Destination) -> None:
        self._path = Path.home() / ".kattisrc"
        self._account = account = _read_account(self._path)
        self._service = Service("Kattis", account.submissions_url, secret=account.token)
        if not (found := _STATEMENT.search(destination.statement)):
            raise destination.unknown_address()
        self._venue = {_VENUES[found[1]]: found[2]} if found[1] else {}
        self._problem = found[3]
        # Another Kattis may well have a problem of the same name.
        ours, theirs = _site(account.submit_url), _site(destination.problem.metadata.url)
        if ours and theirs and ours != theirs:
            message = f"it is for {ours}, but the problem is on {theirs}"
            hint = f"use https://{theirs}/download/kattisrc, or correct the problem's url"
            raise UserError.of("other-site", message, hint, Place(self._path))

    def sign_in(self) -> None:
        account = self._account
        form = {"user": account.username, "token": account.token, "script": "true"}
        try:
            self._service.request("POST", account.login_url, data=form)
        except Refused as refusal:
            message = f"the login failed: {refusal.diagnostics[0].message}"
            raise Refused.of("credentials", message, _DOWNLOAD, Place(self._path)) from None

    def send(self, job: Job, pending: Submission) -> Submission:
        form = {
            "submit": "true",
            "submit_ctr": "2",
            "language": job.language,
            "mainclass": "",
            "problem": self._problem,
            "tag": "",
            "script": "true",
        } | self._venue
        # Under the problem's name, the file could hide a module: there is a problem "queue".
        name = f"main{job.kept.suffix}"
        files = {"sub_file[]": (name, job.text.encode(), "application/octet-stream")}
        reply = self._service.request("POST", self._account.submit_url, data=form, files=files)
        if not (found := re.search(rb"Submission ID: (\d{1,18})", reply)):
            words = self._service.quote(LexborHTMLParser(reply).text(separator=" "))
            raise Refused.of("refused", f"Kattis did not take it: {words or 'it gave no reason'}")
        return replace(pending, id=found[1].decode())

    def follow(self, submission: Submission) -> Iterator[Update]:
        return poll(lambda: self._look(submission), 0.5, PATIENCE)

    def link(self, submission: Submission) -> str:
        return f"{self._account.submissions_url}/{submission.id}".rstrip("/")

    def _look(self, submission: Submission) -> Update:
        reply = self._service.get(f"/{submission.id}?json")
        if not isinstance(reply, dict) or (status := whole(reply.get("status_id"))) is None:
            raise self._service.unreadable("no status")
        test = whole(reply.get("testcase_index"))
        if status <= _RUNNING:
            return Update(submission, f"Running on test {test or 1}" if status == _RUNNING else "")
        row, verdict = reply.get("row_html"), _VERDICTS.get(status, f"Status {status}")
        seconds = re.search(r"\d{1,6}(\.\d+)?", _text(row, '[data-type="cpu"]'))
        score = re.search(r"\((\d{1,9}(\.\d+)?)\)", _text(row, '[data-type="status"]'))
        judged = replace(
            submission,
            verdict=verdict,
            test=None if verdict in (ACCEPTED, "CE") else test or None,
            score=float(score[1]) if score else None,
            time_ms=round(float(seconds[0]) * 1000) if seconds else None,
        )
        return Update(judged, report=_text(reply.get("feedback_html"), "pre"))


def _text(html: object, selector: str) -> str:
    """The table keeps a parser from dropping the cells of a lone row."""
    node = LexborHTMLParser(f"<table>{html or ''}</table>").css_first(selector)
    return node.text() if node else ""


def _site(url: str) -> str:
    found = re.match(r"https?://([\w.-]+\.kattis\.com)/", url.lower())
    return found[1] if found else ""


def _read_account(path: Path) -> _Account:
    if not path.exists():
        raise UserError.of("kattisrc", "there is no such file", _DOWNLOAD, Place(path))
    settings = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=("#", ";"))
    for source in filter(Path.exists, (SITE_SETTINGS, path)):
        try:
            settings.read_string(read_text(source))
        except configparser.Error:  # its message quotes the line, which may hold the token
            raise UserError.of("kattisrc", "it is damaged", _DOWNLOAD, Place(source)) from None

    def need(section: str, key: str) -> str:
        if value := settings.get(section, key, fallback=""):
            return value
        aside = "; cpkit takes no password" if key == "token" else ""
        message = f"it has no '{key}' under [{section}]{aside}"
        raise UserError.of("kattisrc", message, _DOWNLOAD, Place(path))

    def url(key: str, usual: str) -> str:
        stated = settings.get("kattis", key, fallback="").rstrip("/")
        return stated or f"https://{need('kattis', 'hostname')}/{usual}"

    return _Account(
        need("user", "username"),
        need("user", "token"),
        url("loginurl", "login"),
        url("submissionurl", "submit"),
        url("submissionsurl", "submissions"),
    )
