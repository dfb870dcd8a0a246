"""What the grader is given, and what it finds."""

from typing import Literal, NamedTuple

from bundler.grade.compare import Comparison, Difference
from bundler.grade.limits import Limits
from bundler.grade.processes import Command

Verdict = Literal["AC", "WA", "TLE", "MLE", "RE", "OLE", "IDLE", "FAIL", "RAN"]
Speaker = Literal["solution", "interactor"]

OVER_A_LIMIT: tuple[Verdict, ...] = ("TLE", "MLE", "OLE", "IDLE")


class Rules(NamedTuple):
    limits: Limits
    comparison: Comparison
    checker: Command | None = None
    interactor: Command | None = None
    style: Literal["testlib", "kattis"] = "testlib"  # how those two are called
    input_file: str | None = None
    output_file: str | None = None
    flags: tuple[str, ...] = ()  # further arguments for the checker and the interactor


class Solution(NamedTuple):
    """A program to be judged."""

    command: Command
    as_submitted: bool = False  # it must use the named files; otherwise the streams will do too


class Outcome(NamedTuple):
    verdict: Verdict
    time: float  # seconds
    memory: int | None  # peak bytes, where the system tells
    cause: str = ""  # of the verdict, in a line
    difference: Difference | None = None
    output: bytes = b""  # only the start of a long one
    digest: str = ""  # of the whole output
    stderr: bytes = b""  # only the two ends of a long one
    remarks: bytes = b""  # from the checker or the interactor
    transcript: tuple[tuple[Speaker | None, bytes], ...] = ()  # None marks lines left out
    overflowed: bool = False  # it ended as recursion that is too deep does

    @property
    def passed(self) -> bool:
        return self.verdict in ("AC", "RAN")

    @property
    def ran_out_of(self) -> Literal["stack", "time", "memory"] | None:
        if self.verdict == "RE":
            return "stack" if self.overflowed else None
        return "time" if self.verdict == "TLE" else "memory" if self.verdict == "MLE" else None
