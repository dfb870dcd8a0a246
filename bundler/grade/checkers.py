"""How checkers and interactors are called and how they answer: testlib's way, or Kattis'."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from bundler.grade.model import Rules, Verdict
from bundler.run.commands import with_arguments
from bundler.run.guests.host import CRASHED
from bundler.run.limits import Usage
from bundler.run.model import Command
from bundler.run.runner import HELPER_LIMITS, Runner, mishap
from bundler.run.spools import Spool

# testlib: wrong answer, presentation, leftover output, partial points, early end of file.
_STATUSES: dict[str, dict[int, Verdict]] = {
    "testlib": {0: "AC", 1: "WA", 2: "WA", 4: "WA", 7: "WA", 8: "WA"},
    "kattis": {42: "AC", 43: "WA"},
}
_ANSWER_IS_WRONG = 3  # testlib's _fail
_REJECTION = re.compile(rb"(?m)^(?:WA\b|(?i:wrong[ _]answer\b|(?:wrong|incorrect)(?=[.!]?\s*$)))")


class Ruling(NamedTuple):
    verdict: Verdict
    cause: str
    remarks: bytes


class Desk(NamedTuple):
    """A checker's or an interactor's folder, with the files that it is handed."""

    folder: Path
    rules: Rules
    log: Spool  # what it prints

    @property
    def output(self) -> Path:
        return self.folder / "output"

    def lay_out(self, input: bytes, answer: bytes | None, output: bytes = b"") -> None:
        for name, data in (("input", input), ("answer", answer or b""), ("output", output)):
            (self.folder / name).write_bytes(data)

    def call(self, command: Command) -> Command:
        input, answer = self.folder / "input", self.folder / "answer"
        if self.rules.style == "kattis":
            feedback = f"{self.folder}{os.sep}"
            return with_arguments(command, input, answer, feedback, *self.rules.flags)
        return with_arguments(command, input, self.output, answer, *self.rules.flags)

    def ruling(self, who: str, usage: Usage) -> Ruling:
        message = self.folder / "judgemessage.txt"
        remarks = (message.read_bytes() if message.is_file() else b"") + self.log.ends()
        style, failure = self.rules.style, mishap(usage, HELPER_LIMITS, remarks)
        is_broken = usage.breach or (failure and not usage.status)  # as when a thread died
        if not is_broken and (verdict := _STATUSES[style].get(usage.status)):
            return Ruling(verdict, "" if verdict == "AC" else f"the {who} rejected it", remarks)
        cause = (failure or ("RE", "exited with status 0"))[1]
        if usage.status == CRASHED:
            cause = "crashed"
        elif style == "kattis" and usage.status >= 0 and not usage.breach:
            cause += ", where 42 accepts and 43 rejects"
        elif usage.status in _STATUSES["kattis"]:
            cause += '; for that convention, set checker_style = "kattis"'
        return Ruling("FAIL", f"the {who} {cause}", remarks)


def check(
    runner: Runner,
    rules: Rules,
    checker: Command,
    input: bytes,
    answer: bytes | None,
    output: bytes,
) -> Ruling:
    """With no answer, the output stands in for it: that can show it wrong, but not right."""
    piped = output if rules.style == "kattis" else b""
    with runner.folder() as folder, Spool(piped) as stdin, Spool() as log:
        desk = Desk(folder, rules, log)
        desk.lay_out(input, output if answer is None else answer, output)
        usage = runner.start(desk.call(checker), folder, (stdin, log, log), HELPER_LIMITS).finish()
        ruling = desk.ruling("checker", usage)
    said = _REJECTION.search(ruling.remarks) if usage.status == 0 else None
    if said and ruling.verdict == "AC" and said[0] not in (answer or b"") + output:  # no mere echo
        cause = (
            f"the checker printed '{said[0].decode()}', but exited with 0: to reject, exit with 1"
        )
        return ruling._replace(verdict="FAIL", cause=cause)
    if answer is None and ruling.verdict == "AC":
        return ruling._replace(verdict="RAN")
    if answer is None and (rules.style, usage.status) == ("testlib", _ANSWER_IS_WRONG):
        return ruling._replace(verdict="WA", cause="the checker rejected it")
    return ruling
