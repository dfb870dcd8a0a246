"""Whether a checker or an interactor can tell a wrong output from a right one.

Which outputs are wrong is only guessed, so one rejection among many tries is enough.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from bundler.grade.checkers import Ruling, check
from bundler.grade.judge import Trial, judge
from bundler.grade.model import Rules, Solution
from bundler.grade.wrong_outputs import malformed, with_other_values
from bundler.run.commands import replaying
from bundler.run.runner import HELPER_LIMITS, Runner

Rejects = Literal["wrong values", "only wrong forms", "nothing"]


class Exam(NamedTuple):
    """One case, and what to try on it."""

    rule: Callable[[bytes], Ruling]
    wrong_values: list[bytes]
    wrong_forms: list[bytes]


def what_it_rejects(exams: Iterable[Exam]) -> Rejects | None:
    """Return None if there was nothing to try it on."""
    found: Rejects | None = None
    for exam in exams:
        if _refuses_a_value(exam):
            return "wrong values"
        if found != "only wrong forms":
            rejects_a_form = any(exam.rule(output).verdict == "WA" for output in exam.wrong_forms)
            if rejects_a_form and not exam.wrong_values:  # as where the answer is blank
                return "wrong values"
            found = "only wrong forms" if rejects_a_form else "nothing"
    return found


def _refuses_a_value(exam: Exam) -> bool:
    """A crash may be an accident of the output's form, or the program's way to say no."""
    accepted_one = False
    for output in exam.wrong_values:
        began, ruling = time.monotonic(), exam.rule(output)
        hangs = time.monotonic() - began > HELPER_LIMITS.time
        if ruling.verdict == "AC":
            accepted_one = True
        elif ruling.verdict == "WA" or b"Assertion" in ruling.remarks or hangs:
            return True
    return bool(exam.wrong_values) and not accepted_one


def checker_exams(runner: Runner, rules: Rules, trials: list[Trial]) -> Iterator[Exam]:
    assert rules.checker
    for input, answer in trials:
        right = answer or b""
        rule = partial(check, runner, rules, rules.checker, input, right)
        others = [each.answer for each in trials if each.answer and each.answer != right]
        yield Exam(rule, with_other_values(right), [*malformed(right), *others[:2]])


def interactor_exams(
    runner: Runner, rules: Rules, solution: Solution, trials: list[Trial]
) -> Iterator[Exam]:
    """Repeat what an accepted solution said, but with its last line or all of it spoilt."""
    for trial in trials:
        outcome = judge(runner, rules._replace(verbose=True), solution, trial)
        if outcome.verdict == "AC":
            lines = [line + b"\n" for speaker, line in outcome.transcript if speaker == "solution"]
            start, last = b"".join(lines[:-1]), b"".join(lines[-1:])
            rule = partial(_rule_on_dialogue, runner, rules, trial)
            endings = [start + ending for ending in with_other_values(last)]
            yield Exam(rule, endings, [*with_other_values(start + last), *malformed(start + last)])


def _rule_on_dialogue(runner: Runner, rules: Rules, trial: Trial, said: bytes) -> Ruling:
    from bundler.grade.interaction import LEFT_WAITING

    with runner.folder() as folder:
        (folder / "said").write_bytes(said)
        speaker = Solution(replaying(folder / "said"))
        outcome = judge(runner, rules._replace(limits=HELPER_LIMITS), speaker, trial)
    has_ruled = outcome.verdict in ("AC", "WA") and outcome.cause != LEFT_WAITING
    return Ruling(outcome.verdict if has_ruled else "FAIL", outcome.cause, outcome.remarks)
