"""Whether a solution that breaks a limit in Python would pass as C++."""

from collections.abc import Iterable
from typing import NamedTuple

from bundler.base.diagnostics import Diagnostic, UserError
from bundler.grade.judge import Trial
from bundler.grade.model import Outcome
from bundler.run.runner import Runner
from bundler.workflow.build import Build
from bundler.workflow.setup import Setup, WithoutChecker
from bundler.workflow.traced import Restart, restart_on


class Passes(NamedTuple):
    seconds: float  # the most on any shape
    memory: int | None  # bytes


class Fails(NamedTuple):
    outcome: Outcome
    restart: Restart | None


AsCpp = Passes | Fails | Diagnostic  # the last is what stands in the way


def try_as_cpp(build: Build, runner: Runner, inputs: Iterable[bytes]) -> AsCpp | None:
    """Return None where C++ is no other way."""
    if build.target.is_cpp or "cpp" not in build.target.judge.runtimes:
        return None
    with runner.folder() as folder:
        setup = WithoutChecker(Build(build.problem, build.options._replace(runtime="cpp")), folder)
        try:
            _ = setup.bundled
        except UserError as error:
            return error.diagnostics[0]
        return _run(setup, runner, inputs)


def _run(setup: Setup, runner: Runner, inputs: Iterable[bytes]) -> Passes | Fails:
    seconds, memory = 0.0, 0
    for input in inputs:
        outcome = setup.judge(runner, setup.bundled, trial := Trial(input, None))
        if not outcome.passed:
            return Fails(outcome, restart_on(setup, runner, trial))
        seconds, memory = max(seconds, outcome.time), max(memory, outcome.memory or 0)
    return Passes(seconds, memory or None)
