"""What the grader is given, and what it finds."""

from typing import Literal, NamedTuple

from bundler.grade.compare import Comparison, Difference
from bundler.run.limits import Limits
from bundler.run.model import Command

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
    verbose: bool = False  # keep the whole of an output or a dialogue, to be shown


class Solution(NamedTuple):
    """A program to be judged."""

    command: Command
    as_submitted: bool = False  # it must use the named files; otherwise the streams will do too


class Marked(NamedTuple):
    text: bytes
    tokens: frozenset[int] = frozenset()  # the indices of those that differ from another text's


class FailedPart(NamedTuple):
    """One of the test cases inside an input."""

    number: int  # from 1
    total: int | None  # if it is known
    input: bytes
    output: bytes
    passes_alone: bool


class Outcome(NamedTuple):
    verdict: Verdict
    time: float  # seconds
    memory: int | None  # peak bytes, where the system tells
    cause: str = ""  # of the verdict, in a line
    difference: Difference | None = None
    sides: tuple[Marked, Marked] | None = None  # a wrong output and the answer, if both are short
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
    def ran_out_of(self) -> Literal["stack", "time", "memory", "room to print"] | None:
        if self.verdict == "OLE":  # as by `debug` calls, which the bundle lacks
            return "room to print"
        if self.verdict == "RE":
            return "stack" if self.overflowed else None
        return "time" if self.verdict == "TLE" else "memory" if self.verdict == "MLE" else None
