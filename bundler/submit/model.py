"""What the routes take and give."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, Protocol

from bundler.archive.ids import Address
from bundler.archive.problem import Problem
from bundler.archive.verdicts import Submission, timestamp
from bundler.base.diagnostics import Place, UserError
from bundler.base.judges import Judge, RuntimeName

PATIENCE = 600.0  # seconds to wait for a verdict


class Destination(NamedTuple):
    problem: Problem
    judge: Judge
    statement: str  # the problem's URL on that judge, or ""
    page: str  # the page to submit on, or ""

    def unknown_address(self) -> UserError:
        message = f"it is not known which problem on {self.judge.name} this is"
        hint = "set `url` in problem.toml to its statement, or paste it yourself with --no-send"
        return UserError.of("no-route", message, hint, Place(self.problem.folder))


class Job(NamedTuple):
    """A tested text, ready to go."""

    text: str
    runtime: RuntimeName
    language: str  # as the judge names it
    kept: Path
    require_unchanged: Callable[[], None]  # call it after any wait: a save makes the text old

    def pending(self) -> Submission:
        return Submission(timestamp(), language=self.language, file=self.kept.name)


class Update(NamedTuple):
    """Where a submission stands."""

    submission: Submission
    progress: str = ""  # while it is being judged
    report: str = ""  # the compiler's words, or the like


class DirectRoute(Protocol):
    """A judge that takes a submission from a program, and tells the verdict."""

    def __init__(self, destination: Destination) -> None:
        """Check all that can be checked without asking the judge."""

    def sign_in(self) -> None: ...

    def send(self, job: Job, pending: Submission) -> Submission:
        """Make the one request that submits, and add the judge's id to `pending`."""

    def follow(self, submission: Submission) -> Iterator[Update]: ...

    def link(self, submission: Submission) -> str:
        """Return the page that shows it; while it has no id, the page where it would appear."""


class Details(NamedTuple):
    title: str = ""
    rating: int | None = None
    tags: tuple[str, ...] = ()


class Attempt(NamedTuple):
    """One entry of a user's history on a judge."""

    address: Address
    facts: Details
    submission: Submission


class History(Protocol):
    """A service that lists a user's submissions."""

    address: str
    handle: str
    unsettled_days: int  # how long an entry may still change, or be missing
    known_facts: tuple[str, ...]  # the fields of Details that `catalogue` can fill

    def __init__(self, judge: Judge) -> None: ...

    def pages(self, since: int) -> Iterator[list[Attempt | None]]:
        """Yield at least all from the Unix time `since` on. None is an unreadable entry."""

    def catalogue(self) -> Mapping[str, Details]:
        """Return the facts of every problem, by its id in lower case."""
