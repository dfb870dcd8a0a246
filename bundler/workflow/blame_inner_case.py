"""Running a failed case again, to learn which of the test cases inside it is to blame."""

import os

from bundler.grade.inner_cases import failed_part, split
from bundler.grade.judge import Trial, execute
from bundler.grade.model import FailedPart, Outcome, Solution
from bundler.run.commands import hosted, with_arguments
from bundler.run.runner import Runner
from bundler.workflow.setup import Setup

_LARGEST_INPUT = 1 << 20  # bytes
_LONGEST_RUN = 1.0  # seconds; the wait for a slower one would cost more than the answer is worth


def find_failed_part(
    setup: Setup, runner: Runner, trial: Trial, failure: Outcome
) -> FailedPart | None:
    """`failure` is the modular version's."""
    rules = setup.rules._replace(verbose=True)
    is_traceable = (failure.difference or failure.verdict == "RE") and not rules.interactor
    is_small = len(trial.input) <= _LARGEST_INPUT and failure.time <= _LONGEST_RUN
    if not (is_traceable and is_small and trial.input.count(b"\n") > 1):
        return None
    log = setup.folder / "order"
    log.write_bytes(b"")
    traced = Solution(with_arguments(hosted(setup.as_written, "order"), log))
    again, _ = execute(runner, rules, traced, trial)
    if again.digest != failure.digest or again.passed != (failure.verdict != "RE"):
        return None
    as_printed = again.output.replace(b"\n", os.linesep.encode())
    parts = split(trial.input, as_printed, list(map(int, log.read_bytes().split())))

    def run(input: bytes) -> Outcome:
        return execute(runner, rules, setup.modular, Trial(input, None))[0]

    return failed_part(parts, failure, trial.answer or b"", rules.comparison, run)
