"""Running the bundle at full size, on each shape that the generator can make."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bundler.base.cache import digest
from bundler.base.diagnostics import Diagnostic, Place, UserError
from bundler.base.files import decode_python, read_clean, write_atomic
from bundler.generate.draft.doubts import doubts
from bundler.generate.growth import Estimate, estimate
from bundler.grade.judge import Trial
from bundler.grade.model import Outcome
from bundler.run.runner import Runner
from bundler.workflow.build import Build
from bundler.workflow.full_size.profile import Profile, profile
from bundler.workflow.setup import Setup, WithoutChecker
from bundler.workflow.stress import generator_of

_OVERTIME = 3  # a slow run goes on to this many times the limit
_FIRST_SHAPE = "random"
_HACK = "anti-hash"
_SIZED = "full-size"  # offered like a shape, by a generator that calls size() or case_sizes()


class Measured(NamedTuple):
    shape: str
    input: bytes
    outcome: Outcome
    was_stopped: bool = False  # at _OVERTIME times the limit
    estimate: Estimate | None = None

    @property
    def seconds(self) -> float:
        return self.estimate.seconds if self.estimate else self.outcome.time


class OtherRuntime(NamedTuple):
    setup: Setup
    slowest: float  # seconds


class Bench:
    def __init__(self, build: Build, runner: Runner, folder: Path) -> None:
        build.problem.require_solution()
        self.setup, self._runner = WithoutChecker(build, folder), runner
        self._generator = generator_of(self.setup, runner)
        self.warnings = [*build.bundle.warnings, *self._about_generator()]
        _ = self.setup.rules, self.setup.bundled  # made once, before the threads want them
        self._first, offers = self._generator.at_full_size(_FIRST_SHAPE)
        left_out = {_SIZED} if build.target.judge.hacks else {_SIZED, _HACK}
        self.shapes = [_FIRST_SHAPE, *(shape for shape in offers if shape not in left_out)]
        self.is_sized = _SIZED in offers
        if not build.problem.is_written:
            message = "it still has the line that a new solution starts with"
            place = Place(build.problem.solution)
            self.warnings.append(Diagnostic("unwritten", message, "", place, "warning"))
        if not self.is_sized:
            message = (
                "it calls neither size() nor case_sizes() from cplib.generate, "
                f"so its input of {len(self._first):,} bytes may be far from full size"
            )
            self._warn("not-full-size", message, "draw each size as in n = size(1, 2 * 10**5)")

    def inputs(self) -> Iterator[tuple[str, bytes | None]]:
        """Make each shape's input: None if it repeats an earlier one, or cannot be made."""
        made = [self._first]
        yield _FIRST_SHAPE, self._first
        others = self.shapes[1:]
        for shape, input in zip(others, self._runner.in_order(self._make, others), strict=True):
            yield shape, None if input in made else input
            made += [input] if input else []

    def measure(self, inputs: dict[str, bytes], estimating: bool) -> Iterator[Measured]:
        def measure_one(shape: str) -> Measured:
            measured = self._run(shape, inputs[shape])
            can_estimate = estimating and self.is_sized and measured.was_stopped
            return self._estimated(measured) if can_estimate else measured

        return self._runner.in_order(measure_one, inputs)

    def profile(self, measured: Measured) -> Profile:
        return profile(self.setup, self._runner, Trial(measured.input, None))

    def other_runtime(self, results: Sequence[Measured]) -> OtherRuntime | None:
        """If a limit was broken, try the judge's other runtime. Return it if every shape passes."""
        build = self.setup.build
        others = set(build.target.judge.runtimes) - {build.target.runtime_name}
        if not others or not any(result.outcome.ran_out_of for result in results):
            return None
        options = build.options._replace(runtime=others.pop(), python=None)
        with self._runner.folder() as folder:
            setup, slowest = WithoutChecker(Build(build.problem, options), folder), 0.0
            try:
                if setup.python.runtime != options.runtime:  # it is not installed here
                    return None
                bundled = setup.bundled
            except UserError:  # the judge would refuse it there
                return None
            for result in sorted(
                results, key=lambda result: (result.outcome.passed, -result.seconds)
            ):
                outcome = setup.judge(self._runner, bundled, Trial(result.input, None))
                if not outcome.passed:
                    return None
                slowest = max(slowest, outcome.time)
        return OtherRuntime(setup, slowest)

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

    def _about_generator(self) -> Iterator[Diagnostic]:
        if self._generator.command.python:
            path = self._generator.path
            yield from doubts(decode_python(read_clean(path), path), path)

    def _warn(self, code: str, message: str, hint: str) -> None:
        place = Place(self._generator.path)
        self.warnings.append(Diagnostic(code, message, hint, place, "warning"))

    def _make(self, shape: str) -> bytes | None:
        try:
            return self._generator.at_full_size(shape)[0]
        except UserError as error:
            message = f"the shape {shape} was not run: {error.diagnostics[0].message}"
            hint = "take values that must differ from `random`, which no shape changes"
            self._warn("shape-skipped", message, hint)
            return None

    def _run(self, shape: str, input: bytes) -> Measured:
        limits = self.setup.rules.limits
        longer = limits._replace(time=_OVERTIME * limits.time)
        outcome = self.setup.judge(self._runner, self.setup.bundled, Trial(input, None), longer)
        if outcome.time > limits.time and outcome.verdict not in ("FAIL", "IDLE"):
            # The judge would have stopped it, whatever came afterwards.
            outcome = outcome._replace(
                verdict="TLE", cause=f"ran past the limit of {limits.time:g} s"
            )
        elif outcome.verdict == "AC":
            outcome = outcome._replace(verdict="RAN")
        return Measured(shape, input, outcome, was_stopped=outcome.time > longer.time)

    def _estimated(self, measured: Measured) -> Measured:
        def time_at(divisor: int) -> float | None:
            with suppress(UserError):
                input, _ = self._generator.at_full_size(measured.shape, divisor)
                smaller = self._run(measured.shape, input)
                if smaller.outcome.verdict in ("RAN", "TLE") and not smaller.was_stopped:
                    return smaller.outcome.time
            return None

        return measured._replace(estimate=estimate(time_at, at_least=measured.outcome.time))
