"""Hunting for an input on which a solution fails, and making that input small."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bundler.diagnostics import Place, UserError
from bundler.grade.agreement import agreement
from bundler.grade.commands import hosted
from bundler.grade.generator import Generator, helper_failed
from bundler.grade.interpreters import named
from bundler.grade.judge import Trial, end_line, execute
from bundler.grade.model import Outcome, Solution
from bundler.grade.runner import HELPER_LIMITS, Runner
from bundler.grade.shrink import Shrinker
from bundler.workflow.setup import Setup
from bundler.workflow.test import Result

GENERATOR = "gen.py"
BRUTE = "brute.py"


class Counterexample(NamedTuple):
    seed: int
    trial: Trial
    result: Result

    @property
    def kind(self) -> object:
        """What a smaller input must reproduce."""
        return [o.verdict for o in self.result.outcomes.values()], self.result.agreement


class Hunt:
    """Programs are forked from warm interpreters; a failure is then run again afresh."""

    def __init__(self, setup: Setup, runner: Runner) -> None:
        problem = setup.build.problem
        problem.require_solution()
        if not (problem.folder / GENERATOR).is_file():
            hint = "write one that prints a random input; `random` is seeded for it"
            place = Place(problem.folder / GENERATOR)
            raise UserError.of("no-generator", "there is no generator", hint, place)
        self._setup, self._fresh, self._runner = setup, runner, replace(runner, warm=True)
        self._rules, self._modular, self._bundled = setup.rules, setup.modular, setup.bundled
        command = hosted(setup.sibling(GENERATOR, named(sys.executable)), "generate")
        self._generator = Generator(self._runner, command, problem.folder / GENERATOR)
        self.has_brute = (problem.folder / BRUTE).is_file() and not setup.rules.interactor
        self._brute = Solution(setup.sibling(BRUTE)) if self.has_brute else None

    def search(self, seeds: Iterable[int]) -> Iterator[Counterexample | None]:
        """Yield None for each seed that passes, in order."""
        for failure in self._runner.in_order(self._try_seed, seeds):
            yield self._confirmed(failure) if failure else None

    def shrink(
        self, failure: Counterexample, on_progress: Callable[[bytes], None]
    ) -> Counterexample:
        """Return a smaller failure of the same kind. Ctrl-C settles for the best so far."""
        seed, found = failure.seed, {failure.trial.input: failure}

        def fails(input: bytes) -> bool:
            with suppress(UserError):  # an input that the brute force rejects is not valid
                if (smaller := self._try(seed, input)) and smaller.kind == failure.kind:
                    found[input] = smaller
                    on_progress(input)
            return input in found

        start = self._generator.replay(seed)
        if start is None or start.input != failure.trial.input:  # it has other sources of chance
            return failure
        shrinker = Shrinker(start, partial(self._generator.replay, seed), fails)
        with suppress(KeyboardInterrupt):
            shrinker.shrink()
        small = found[shrinker.best.input]
        result = self._judge(self._fresh, small.trial)
        return failure if result.ok else small._replace(result=result)

    def _try_seed(self, seed: int) -> Counterexample | None:
        return self._try(seed, self._generator.generate(seed))

    def _try(self, seed: int, input: bytes) -> Counterexample | None:
        trial = Trial(input, self._solve(seed, input))
        copy = self._setup.judge(self._runner, self._bundled, trial)
        if copy.verdict == "AC":
            return None  # what the judge would get is right, so the modular run has nothing to add
        result = self._judge(self._runner, trial, copy)
        if broken := next((o for o in result.outcomes.values() if o.verdict == "FAIL"), None):
            folder = self._setup.build.problem.folder
            raise helper_failed(folder, seed, broken.cause, broken.remarks)
        return None if result.ok else Counterexample(seed, trial, result)

    def _solve(self, seed: int, input: bytes) -> bytes | None:
        if self._brute is None:
            return None
        rules = self._rules._replace(limits=HELPER_LIMITS)
        outcome, answer = execute(self._runner, rules, self._brute, Trial(input, None))
        if not outcome.passed:
            path = self._setup.build.problem.folder / BRUTE
            raise helper_failed(path, seed, f"it {outcome.cause}", outcome.stderr)
        return end_line(answer)

    def _judge(self, runner: Runner, trial: Trial, copy: Outcome | None = None) -> Result:
        modular = partial(self._setup.judge, runner, self._modular, trial)
        bundled = partial(self._setup.judge, runner, self._bundled, trial)
        original, copy = modular(), copy or bundled()
        verdict = agreement(original, copy, self._rules.limits, modular, bundled)
        return Result(original, copy, verdict)

    def _confirmed(self, failure: Counterexample) -> Counterexample | None:
        result = self._judge(self._fresh, failure.trial)
        if not result.ok:
            return failure._replace(result=result)
        if not self._runner.warm:
            return failure
        if any(self._judge(self._runner, failure.trial).ok for _ in range(5)):
            return failure  # it fails by chance, as it could on the judge
        self._runner = self._fresh  # it is the forking that this program cannot take
        return None
