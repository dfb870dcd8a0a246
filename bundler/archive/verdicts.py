"""What the judge said of each submission: submissions/verdicts.toml in a problem's folder.

The file stands apart from problem.toml, so a release that does not know it never reads it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from bundler.archive.metadata import Status
from bundler.base.settings import BadValue, from_table, read_toml

SUBMISSIONS = "submissions"
VERDICTS = "verdicts.toml"

ACCEPTED, PRETESTS, PENDING = "AC", "PRETESTS", "PENDING"
TITLES = {
    ACCEPTED: "Accepted",
    PRETESTS: "Pretests passed",
    "WA": "Wrong answer",
    "TLE": "Time limit exceeded",
    "MLE": "Memory limit exceeded",
    "OLE": "Output limit exceeded",
    "ILE": "Idleness limit exceeded",
    "RE": "Runtime error",
    "CE": "Compilation error",
    "PE": "Presentation error",
    "PARTIAL": "Partial score",
    "HACKED": "Hacked",
    "SKIPPED": "Skipped",
    PENDING: "No verdict yet",
}


@dataclass(frozen=True)
class Submission:
    sent: str = ""  # as `timestamp` writes it
    verdict: str = PENDING  # a key of TITLES, or else the judge's own words
    id: str = ""  # the judge's number for it
    test: int | None = None  # the one that failed
    score: float | None = None
    time_ms: int | None = None
    memory_kb: int | None = None
    language: str = ""
    file: str = ""  # the text that was sent, in the same folder

    def __post_init__(self) -> None:
        try:
            moment = datetime.fromisoformat(self.sent)
            sent = timestamp(moment.replace(tzinfo=moment.tzinfo or UTC))
        except (ValueError, OverflowError):
            raise BadValue("sent", 'a time such as "2026-12-25T14:30:05Z"') from None
        object.__setattr__(self, "sent", sent)  # one spelling, so that times sort as text
        object.__setattr__(self, "verdict", verdict_code(self.verdict) or self.verdict)

    @property
    def moment(self) -> datetime:
        return datetime.fromisoformat(self.sent)

    @property
    def title(self) -> str:
        """As in "Wrong answer on test 3"."""
        title = TITLES.get(self.verdict, self.verdict)
        return f"{title} on test {self.test}" if self.test else title


@dataclass(frozen=True)
class _File:
    submission: tuple[Submission, ...] = ()


_CODES = {name.upper(): code for code, title in TITLES.items() for name in (code, title)}
_CODES["OK"] = ACCEPTED  # Codeforces' word


def verdict_code(words: str) -> str | None:
    """Return "WA" for "wa", "Wrong answer" or "WRONG_ANSWER"."""
    return _CODES.get(words.upper().replace("_", " ").replace("-", " ").strip())


def timestamp(moment: datetime | None = None) -> str:
    moment = (moment or datetime.now(UTC)).astimezone(UTC)
    return moment.isoformat(timespec="seconds").replace("+00:00", "Z")


def verdicts_path(folder: Path, id: str) -> Path:
    """Lone files such as a.py and b.py share a folder, so theirs have the id in the name."""
    return folder / SUBMISSIONS / (VERDICTS if folder.name == id else f"{id}-{VERDICTS}")


def read_verdicts(path: Path) -> list[Submission]:
    """Return the submissions, oldest first."""
    return sorted(read_as_written(path), key=lambda submission: submission.sent)


def read_as_written(path: Path) -> Sequence[Submission]:
    return from_table(_File, read_toml(path), path).submission if path.exists() else ()


def first_accepted(submissions: Sequence[Submission]) -> Submission | None:
    return next((each for each in submissions if each.verdict == ACCEPTED), None)


def status_by_verdicts(submissions: Sequence[Submission]) -> Status | None:
    """Return None while no verdict is known."""
    if first_accepted(submissions):
        return "solved"
    return "attempted" if any(each.verdict != PENDING for each in submissions) else None
