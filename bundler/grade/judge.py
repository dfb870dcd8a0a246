"""One program on one case."""

import threading
from pathlib import Path
from typing import NamedTuple

from bundler.base.cache import digest
from bundler.base.files import read_clean
from bundler.grade.checkers import check
from bundler.grade.compare import Comparison, Difference, compare
from bundler.grade.line_ends import end_line, with_lf
from bundler.grade.model import Marked, Outcome, Rules, Solution
from bundler.run.limits import MB, size_of
from bundler.run.runner import Runner, mishap, overflowed
from bundler.run.spools import Spool

KEPT_OUTPUT = 64 << 10  # bytes
_CHATTER = 256 << 10  # what a merely slow program might print besides its answer
_BIG = 1 * MB
_SHORT_LINES, _SHORT_BYTES = 30, 2000

_comparing = threading.Lock()
_compared: dict[tuple[str, str, Comparison], Difference | None] = {}


class Trial(NamedTuple):
    input: bytes
    answer: bytes | None

    @classmethod
    def read(cls, input: Path, answer: Path | None, rules: Rules | None = None) -> "Trial":
        """A file gets the final newline that an editor may have left out, unless that counts."""
        text = read_clean(answer) if answer else None
        if text and not (rules and rules.comparison.counts_final_newline):
            text = end_line(text)
        return cls(end_line(read_clean(input)), text)


def judge(runner: Runner, rules: Rules, solution: Solution, trial: Trial) -> Outcome:
    if rules.interactor:
        from bundler.grade.interaction import interact

        return interact(
            runner, rules, solution.command, rules.interactor, trial.input, trial.answer
        )
    outcome, output = execute(runner, rules, solution, trial)
    return rule_on(runner, rules, trial, outcome, output) if outcome.passed else outcome


def rule_on(runner: Runner, rules: Rules, trial: Trial, outcome: Outcome, output: bytes) -> Outcome:
    """Judge the whole output of a run that ended well."""
    if rules.checker:
        ruling = check(runner, rules, rules.checker, trial.input, trial.answer, output)
        if ruling.verdict == "WA" and trial.answer and _are_short(output, trial.answer):
            outcome = outcome._replace(sides=(Marked(output), Marked(trial.answer)))
        return outcome._replace(verdict=ruling.verdict, cause=ruling.cause, remarks=ruling.remarks)
    if trial.answer is None:
        return outcome
    if difference := _compare_once(output, outcome.digest, trial.answer, rules.comparison):
        if _are_short(output, trial.answer):
            from bundler.grade.differing_tokens import mark_differences

            outcome = outcome._replace(
                sides=mark_differences(output, trial.answer, rules.comparison)
            )
        cause = outcome.cause or difference.near_miss
        return outcome._replace(verdict="WA", cause=cause, difference=difference)
    return outcome._replace(verdict="AC", cause="")


def _are_short(*texts: bytes) -> bool:
    return all(len(text) <= _SHORT_BYTES and text.count(b"\n") <= _SHORT_LINES for text in texts)


def execute(
    runner: Runner, rules: Rules, solution: Solution, trial: Trial
) -> tuple[Outcome, bytes]:
    """Run a program, and return with its whole output RAN or the way in which it failed."""
    expected = len(trial.answer or b"")
    limits = rules.limits._replace(output=max(rules.limits.output, 2 * expected))
    piped = b"" if rules.input_file and solution.as_submitted else trial.input
    with runner.folder() as folder, Spool(piped) as stdin, Spool() as stdout, Spool() as stderr:
        named = [folder / rules.output_file] if rules.output_file else []
        if rules.input_file:
            (folder / rules.input_file).write_bytes(trial.input)
        usage = runner.start(
            solution.command, folder, (stdin, stdout, stderr), limits, named
        ).finish()
        outcome = Outcome("RAN", usage.time, usage.memory, stderr=stderr.ends())
        if failure := mishap(usage, limits, outcome.stderr):
            printed = max(stdout.size, stderr.size, *map(size_of, named))
            if failure[0] == "TLE" and printed > 2 * (len(trial.input) + expected) + _CHATTER:
                failure = "OLE", f"printed {printed / MB:.1f} MB, and then ran out of time"
            outcome = outcome._replace(overflowed=overflowed(usage.status, outcome.stderr))
            start = with_lf(stdout.read(0, _BIG if rules.verbose else KEPT_OUTPUT))
            output = start if failure[0] == "RE" or rules.verbose else b""
            return outcome._replace(verdict=failure[0], cause=failure[1], output=output), b""
        if named and named[0].is_file():
            output = named[0].read_bytes()
        elif named and solution.as_submitted:
            output, outcome = b"", outcome._replace(cause=f"{rules.output_file} is missing")
        else:
            output = stdout.read()
    output = with_lf(output)
    # An answer that is over the limit shows that the judge has a higher one.
    if limits.answer and len(output) > limits.answer >= expected:
        cause = f"printed {len(output) / MB:.1f} MB, and output_limit is {limits.answer // MB} MB"
        return outcome._replace(verdict="OLE", cause=cause), b""
    kept = output if rules.verbose else output[:KEPT_OUTPUT]
    return outcome._replace(output=kept, digest=digest(output)), output


def _compare_once(
    output: bytes, output_digest: str, answer: bytes, rules: Comparison
) -> Difference | None:
    """Two versions nearly always print the same, and a big output is slow to compare."""
    if len(output) < _BIG:
        return compare(output, answer, rules)
    key = output_digest, digest(answer), rules
    with _comparing:
        if key not in _compared:
            _compared[key] = compare(output, answer, rules)
        return _compared[key]
