"""Running the bundle at full size, on each shape that the generator can make."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bundler.base.cache import digest
from bundler.base.diagnostics import Diagnostic, Place, UserError
from bundler.base.files import write_atomic
from bundler.generate.growth import estimate
from bundler.grade.judge import Trial
from bundler.grade.model import OVER_A_LIMIT, Outcome
from bundler.run.runner import Runner
from bundler.workflow.build import Build
from bundler.workflow.full_size import last_bench
from bundler.workflow.full_size.as_cpp import AsCpp, try_as_cpp
from bundler.workflow.full_size.profile import Profile, profile
from bundler.workflow.full_size.shaped_inputs import HACK, ShapedInputs
from bundler.workflow.setup import Setup, WithoutChecker
from bundler.workflow.stress import generator_of
from bundler.workflow.traced import Restart, restart_on, with_traceback

_OVERTIME = 3  # in a thorough bench, a slow run goes on to this many times the limit


class Measured(NamedTuple):
    shape: str
    input: bytes
    outcome: Outcome
    was_stopped: bool = False  # so that its time and memory are lower bounds
    estimate: float | None = None  # the seconds that it would have taken
    restart: Restart | None = None  # in C++

    @property
    def seconds(self) -> float:
        return self.estimate or self.outcome.time


class OtherRuntime(NamedTuple):
    setup: Setup
    slowest: float  # seconds


class Findings(NamedTuple):
    """What a closer look at one result shows."""

    profile: Profile | None
    other_runtime: OtherRuntime | None  # on which every shape passes


class Bench:
    def __init__(
        self,
        build: Build,
        runner: Runner,
        folder: Path,
        only: Sequence[str] = (),
        thorough: bool = False,
    ) -> None:
        """Run `only` these shapes, if any are named. Unless `thorough`, stop at a failure."""
        build.problem.require_solution()
        self.setup, self._runner, self._thorough = WithoutChecker(build, folder), runner, thorough
        generator = generator_of(self.setup, runner)
        _ = self.setup.rules, self.setup.bundled  # made once, before the threads want them
        self._failed_before = last_bench.failed_shapes(build)
        self._is_edited = not last_bench.failed_bench(build)
        first = (only or self._failed_before)[:1]
        self.inputs = ShapedInputs(generator, runner, build.target.judge.hacks, first)
        chosen = self.inputs.named(only) if only else self.inputs.shapes
        self.shapes = sorted(chosen, key=lambda shape: shape not in self._failed_before)
        self.untried = list(self.inputs.shapes)

    @property
    def warnings(self) -> list[Diagnostic]:
        """Each hint is given once."""
        problem = self.setup.build.problem
        found = [*self.setup.build.bundle.warnings, *self.inputs.warnings]
        if not problem.is_written:
            message = "it still has the line that a new solution starts with"
            found.append(Diagnostic("unwritten", message, "", Place(problem.solution), "warning"))
        hints = [warning.hint for warning in found]
        return [
            warning._replace(hint="") if warning.hint in hints[:at] else warning
            for at, warning in enumerate(found)
        ]

    def measure(self, estimating: bool) -> Iterator[Measured]:
        outcomes: dict[str, Outcome] = {}
        for batch in self._batches():
            inputs = self.inputs.fresh(batch)
            results = list(self._runner.in_order(lambda pair: self._run(*pair), inputs.items()))
            for result in map(self._traced, results):
                outcomes[result.shape] = result.outcome
                is_slow = result.was_stopped and result.outcome.verdict == "TLE"
                can_estimate = estimating and self._thorough and self.inputs.is_sized
                yield self._estimated(result) if is_slow and can_estimate else result
            self.untried = [shape for shape in self.untried if shape not in batch]
            last_bench.remember(self.setup.build, outcomes, self.untried)
            if not self._thorough and not all(result.outcome.passed for result in results):
                return

    def look_closer(self, result: Measured, results: Sequence[Measured]) -> Findings:
        """Profile a run and, if it broke a limit, try the judge's other Python meanwhile."""
        verdict, limit = result.outcome.verdict, self.setup.rules.limits.time
        profiling = None
        if result.outcome.passed or verdict in ("TLE", "MLE"):
            profiling = self._runner.pool.submit(
                profile,
                self.setup,
                self._runner,
                Trial(result.input, None),
                seconds=limit / 2 if verdict == "TLE" and not self._thorough else None,
                resource="memory" if verdict == "MLE" else "time",
                collides=verdict == "TLE" and _only_keys_fail(results),
            )
        # One who is mending a slow shape has heard of the other runtime, and wants a quick answer.
        is_mending = verdict == "TLE" and self._is_edited and result.shape in self._failed_before
        tries_other = result.outcome.ran_out_of and (self._thorough or not is_mending)
        other = self._other_runtime(result) if tries_other else None
        return Findings(profiling.result() if profiling else None, other)

    def as_cpp(self, result: Measured) -> AsCpp | None:
        if result.outcome.verdict not in ("TLE", "MLE"):
            return None
        return try_as_cpp(self.setup.build, self._runner, self.inputs.every(first=result.shape))

    def keep(self, results: Sequence[Measured]) -> dict[str, Path]:
        """Put these inputs in the cache, in place of the last run's."""
        problem, paths = self.setup.build.problem, {}
        folder = (
            problem.cache.folder / "bench" / f"{problem.id}-{digest(str(problem.solution))[:6]}"
        )
        shutil.rmtree(folder, ignore_errors=True)
        for result in results:
            with suppress(UserError):  # a read-only archive still gets its verdicts
                write_atomic(path := folder / f"{result.shape}.in", result.input)
                paths[result.shape] = path
        return paths

    def _batches(self) -> list[list[str]]:
        """The first shape runs alone: it is the likeliest to fail, and then nothing waits."""
        jobs, (first, *rest) = self._runner.jobs, self.shapes
        return [[first], *(rest[at : at + jobs] for at in range(0, len(rest), jobs))]

    def _run(self, shape: str, input: bytes) -> Measured:
        limits = self.setup.rules.limits
        longer = limits._replace(time=limits.time * (_OVERTIME if self._thorough else 1))
        outcome = self.setup.judge(self._runner, self.setup.bundled, Trial(input, None), longer)
        was_stopped = outcome.verdict in OVER_A_LIMIT
        if outcome.time > limits.time and outcome.verdict not in ("FAIL", "IDLE"):
            # The judge would have stopped it, whatever came afterwards.
            outcome = outcome._replace(
                verdict="TLE", cause=f"ran past the limit of {limits.time:g} s"
            )
        elif outcome.verdict == "MLE":  # a request that was refused never shows in the peak
            outcome = outcome._replace(memory=max(outcome.memory or 0, limits.memory))
        elif outcome.verdict == "AC":
            outcome = outcome._replace(verdict="RAN")
        return Measured(shape, input, outcome, was_stopped)

    def _traced(self, measured: Measured) -> Measured:
        """C++ does not say by itself where it crashed, or that it fell back to big ints."""
        if not self.setup.build.target.is_cpp:
            return measured
        trial = Trial(measured.input, None)
        return measured._replace(
            outcome=with_traceback(self.setup, self._runner, trial, measured.outcome),
            restart=restart_on(self.setup, self._runner, trial),
        )

    def _estimated(self, measured: Measured) -> Measured:
        def time_at(divisor: int) -> float | None:
            with suppress(UserError):
                smaller = self._run(measured.shape, self.inputs.smaller(measured.shape, divisor))
                if smaller.outcome.verdict in ("RAN", "TLE") and not smaller.was_stopped:
                    return smaller.outcome.time
            return None

        return measured._replace(estimate=estimate(time_at, at_least=measured.outcome.time))

    def _other_runtime(self, failed: Measured) -> OtherRuntime | None:
        build = self.setup.build
        others = sorted(build.target.judge.pythons.keys() - {build.target.runtime_name})
        if not others:
            return None
        options = build.options._replace(runtime=others[-1], python=None)  # PyPy, of two
        with self._runner.folder() as folder:
            setup, slowest = WithoutChecker(Build(build.problem, options), folder), 0.0
            try:
                if setup.python.runtime != options.runtime:  # it is not installed here
                    return None
                bundled = setup.bundled
            except UserError:  # the judge would refuse it there
                return None
            for input in self.inputs.every(first=failed.shape):
                outcome = setup.judge(self._runner, bundled, Trial(input, None))
                if not outcome.passed:
                    return None
                slowest = max(slowest, outcome.time)
        return OtherRuntime(setup, slowest)


def worst(results: Sequence[Measured]) -> Measured:
    """Choose the result to explain: a crash, or else the slowest failure, or else the slowest."""
    failed = [result for result in results if not result.outcome.passed]
    crashes = (result for result in failed if result.outcome.verdict != "TLE")
    return next(crashes, None) or max(failed or results, key=lambda result: result.seconds)


def _only_keys_fail(results: Sequence[Measured]) -> bool:
    failed = [result.shape for result in results if not result.outcome.passed]
    return failed == [HACK] and len(results) > 1
