"""One program on one case."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from bundler.cache import digest
from bundler.files import read_clean
from bundler.grade.checkers import check
from bundler.grade.compare import compare
from bundler.grade.limits import MB, size_of
from bundler.grade.model import Entry, Outcome, Rules
from bundler.grade.runner import Runner, mishap, read_ends

KEPT_OUTPUT = 64 << 10  # bytes
_CHATTER = 256 << 10  # what a merely slow program might print besides its answer


@dataclass(frozen=True, slots=True)
class Trial:
    input: bytes
    answer: bytes | None

    @classmethod
    def read(cls, input: Path, answer: Path | None) -> "Trial":
        return cls(end_line(read_clean(input)), end_line(read_clean(answer)) if answer else None)


def end_line(text: bytes) -> bytes:
    return text + b"\n" if text and not text.endswith(b"\n") else text


def judge(runner: Runner, rules: Rules, entry: Entry, trial: Trial) -> Outcome:
    if rules.interactor:
        from bundler.grade.interaction import interact

        return interact(runner, rules, entry.command, rules.interactor, trial.input, trial.answer)
    outcome, output = execute(runner, rules, entry, trial)
    if outcome.verdict != "RAN" or trial.answer is None:
        return outcome
    if rules.checker:
        ruling = check(runner, rules, rules.checker, trial.input, trial.answer, output)
        return replace(outcome, verdict=ruling.verdict, cause=ruling.cause, remarks=ruling.remarks)
    if difference := compare(output, trial.answer, rules.comparison):
        cause = outcome.cause or difference.near_miss
        return replace(outcome, verdict="WA", cause=cause, difference=difference)
    return replace(outcome, verdict="AC", cause="")


def execute(runner: Runner, rules: Rules, entry: Entry, trial: Trial) -> tuple[Outcome, bytes]:
    """Run a program, and return with its whole output RAN or the way in which it failed."""
    expected = len(trial.answer or b"")
    limits = replace(rules.limits, output=max(rules.limits.output, 2 * expected))
    with runner.folder() as folder:
        stdin, stdout, stderr = (folder.with_suffix(name) for name in (".in", ".out", ".err"))
        named = [folder / rules.output_file] if rules.output_file else []
        try:
            stdin.write_bytes(b"" if rules.input_file and entry.as_submitted else trial.input)
            if rules.input_file:
                (folder / rules.input_file).write_bytes(trial.input)
            meter = runner.start(entry.command, folder, (stdin, stdout, stderr), limits, named)
            usage = meter.finish()
            outcome = Outcome("RAN", usage.time, usage.memory, stderr=read_ends(stderr))
            if failure := mishap(usage, limits, outcome.stderr):
                printed = max(map(size_of, (stdout, stderr, *named)))
                if failure[0] == "TLE" and printed > 2 * (len(trial.input) + expected) + _CHATTER:
                    failure = "OLE", f"printed {printed / MB:.1f} MB, and then ran out of time"
                return replace(outcome, verdict=failure[0], cause=failure[1]), b""
            if named and named[0].is_file():
                output = named[0].read_bytes()
            elif named and entry.as_submitted:
                output, outcome = b"", replace(outcome, cause=f"{rules.output_file} is missing")
            else:
                output = stdout.read_bytes()
        finally:
            for path in (stdin, stdout, stderr):
                path.unlink(missing_ok=True)
    if os.linesep != "\n":
        output = output.replace(b"\r\n", b"\n")
    return replace(outcome, output=output[:KEPT_OUTPUT], digest=digest(output)), output
