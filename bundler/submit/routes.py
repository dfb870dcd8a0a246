"""Which route a submission takes, and the rule that it takes it once."""

from typing import NamedTuple

from bundler.archive.problem import Problem
from bundler.archive.submissions import awaiting_verdict, record
from bundler.archive.verdicts import Submission
from bundler.base.diagnostics import UsageError, UserError
from bundler.submit.browser import BROWSER_JUDGES, Browser
from bundler.submit.codeforces import Watch
from bundler.submit.cses import Cses
from bundler.submit.judge_server import Refused, Unreached
from bundler.submit.kattis import Kattis
from bundler.submit.model import Destination, DirectRoute, Job

_DIRECT: dict[str, type[DirectRoute]] = {"kattis": Kattis, "cses": Cses}


class Routes(NamedTuple):
    """With neither `direct` nor `browser`, the user pastes."""

    direct: DirectRoute | None = None
    browser: Browser | None = None
    watch: Watch | None = None  # tells the verdict where `direct` does not


def choose_routes(destination: Destination, send: bool, wait: bool) -> Routes:
    """Raise now for whatever would stop it after the test."""
    judge = destination.judge
    if send and judge.key in _DIRECT:
        return Routes(direct=_DIRECT[judge.key](destination))
    if send and judge.key not in BROWSER_JUDGES:
        hint = f"--no-send copies it; cpkit can send to {', '.join([*_DIRECT, *BROWSER_JUDGES])}"
        raise UsageError.of("no-route", f"there is no way to send to {judge.name}", hint)
    if wait and judge.key != "codeforces":
        hint = "--send shows it" if judge.key in _DIRECT else "record it with `cp mark`"
        raise UsageError.of("no-route", f"--wait cannot follow a verdict on {judge.name}", hint)
    if wait and not judge.handle:
        raise UsageError.of("no-handle", "--wait needs your handle", judge.handle_hint)
    watch = Watch(destination) if judge.key == "codeforces" and judge.handle else None
    return Routes(browser=Browser(destination) if send else None, watch=watch)


def refuse_repeat(problem: Problem, job: Job, link: str) -> None:
    if earlier := awaiting_verdict(problem, job.kept):
        message = (
            f"this text was sent at {earlier.sent} and may have arrived, so it was not sent again"
        )
        hint = f"look at {link}; then `cp mark` records its verdict, or --again sends it"
        raise UserError.of("already-sent", message, hint)


def send_once(route: DirectRoute, problem: Problem, job: Job) -> Submission:
    """It is stored before it goes, so that even a killed run leaves word that it may have."""
    pending = job.pending()
    record(problem, pending)
    try:
        sent = route.send(job, pending)
    except (Refused, Unreached):
        record(problem, None, pending)
        raise
    record(problem, sent, pending)
    return sent
