"""Hunting for an input on which a solution fails, and making that input small."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bundler.base.diagnostics import Diagnostic, Place, UserError
from bundler.base.files import read_clean
from bundler.generate.generator import SLOW_BRUTE, Generator, helper_failed
from bundler.generate.shrink import Shrinker
from bundler.grade.judge import Trial, execute, rule_on
from bundler.grade.line_ends import end_line
from bundler.grade.model import Outcome, Solution
from bundler.run.commands import hosted
from bundler.run.runner import HELPER_LIMITS, Runner
from bundler.workflow.helper_programs import helper_file
from bundler.workflow.setup import Setup
from bundler.workflow.test import Result, with_crash_traced
from bundler.workflow.trust import Trials, trials_of, vet_brute, vet_jury
from bundler.workflow.unused_files import unused_helpers

GENERATOR = "gen.py"

_MOST_COUNTED = 100_000  # distinct inputs
_LIMITS_ON_LARGE = HELPER_LIMITS._replace(time=SLOW_BRUTE)


class Counterexample(NamedTuple):
    seed: int
    trial: Trial
    result: Result

    @property
    def kind(self) -> object:
        """What a smaller input must reproduce."""
        return self.result.deciding.verdict, self.result.agreement


def generator_of(setup: Setup, runner: Runner) -> Generator:
    problem = setup.build.problem
    path, command = helper_file(problem, "gen"), setup.helper("gen")
    if not (path and command):
        hint = "`cp gen` drafts one from the samples and the solution"
        place = Place(problem.folder / GENERATOR)
        error = Diagnostic("no-generator", "there is no generator", hint, place)
        raise UserError(*unused_helpers(setup.build, "gen"), error)
    return Generator(runner, command, path)


class Hunt:
    """Programs are forked from warm interpreters; a failure is then run again afresh."""

    def __init__(self, setup: Setup, runner: Runner) -> None:
        problem = setup.build.problem
        problem.require_solution()
        self._setup, self._fresh, self._runner = setup, runner, replace(runner, warm=True)
        self.generator = generator_of(setup, self._runner)
        self._rules, self._modular, self._bundled = setup.rules, setup.modular, setup.bundled
        brute = helper_file(problem, "brute")
        self._brute_path = brute or problem.folder
        # Agreeing with itself would prove nothing of a solution.
        self._brute_is_copy = bool(brute and read_clean(brute) == read_clean(problem.solution))
        is_compared = not (setup.rules.interactor or self._brute_is_copy)
        self._brute = setup.helper("brute") if is_compared else None
        self._seen: set[int] = set()
        self._brute_works = False  # it has passed a sample, or printed an answer

    @property
    def has_brute(self) -> bool:
        return self._brute is not None

    @property
    def distinct(self) -> int | None:
        """How many different inputs have been tried; None when they are too many to count."""
        return len(self._seen) if len(self._seen) < _MOST_COUNTED else None

    def vet_helpers(self, seed: int) -> Iterator[Diagnostic]:
        """Check those that will judge. With no samples, the input of `seed` stands in."""
        setup, rules, runner = self._setup, self._rules, self._fresh
        cases = [case for case in setup.build.problem.cases() if case.answer or rules.interactor]
        samples = trials_of(setup, cases)
        if rules.interactor:  # the solution may pass generated inputs and no sample
            yield from vet_jury(setup, runner, self._bundled, samples | self._stand_in(seed))
        elif rules.checker:
            yield from vet_jury(setup, runner, self._bundled, samples or self._stand_in(seed))
        if self._brute_is_copy:
            message = "it is a copy of the solution, so nothing is compared with it"
            hint = "solve the problem here in the plainest way"
            yield Diagnostic("unchecked-brute", message, hint, Place(self._brute_path), "warning")
        if self._brute:
            doubts = list(vet_brute(setup, runner, self._brute, samples))
            self._brute_works = all(doubt.severity == "note" for doubt in doubts)
            yield from doubts

    def require_answers(self) -> None:
        """Call it after a search that found nothing."""
        if self._brute and not self._brute_works:
            place = Place(self._brute_path)
            message = "it printed nothing for any input, so nothing was compared"
            raise UserError.of("helper-failed", message, "is its main function called?", place)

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

        start = self.generator.replay(seed) if self.generator.command.python else None
        if start is None or start.input != failure.trial.input:  # it has other sources of chance
            return failure
        shrinker = Shrinker(start, partial(self.generator.replay, seed), fails)
        with suppress(KeyboardInterrupt):
            shrinker.shrink()
        small = found[shrinker.best.input]
        result = self._judge(self._fresh, small.trial)
        return failure if result.ok else small._replace(result=result)

    def explained(self, failure: Counterexample) -> Result:
        return with_crash_traced(self._setup, self._fresh, failure.trial, failure.result)

    def _stand_in(self, seed: int) -> Trials:
        """For a checker, an output that it accepts serves as the answer."""
        trial = Trial(self.generator.generate(seed), None)
        if not self._rules.interactor:
            outcome, output = execute(self._fresh, self._rules, self._bundled, trial)
            trial = Trial(trial.input, output)
            if outcome.passed:
                outcome = rule_on(self._fresh, self._rules, trial, outcome, output)
            if outcome.verdict != "AC":  # the search will show why
                return {}
        return {f"seed {seed}": trial}

    def _try_seed(self, seed: int) -> Counterexample | None:
        if self.generator.try_large(seed):
            with suppress(UserError):  # the brute force cannot take large numbers
                return self._generate_and_try(seed)
            self.generator.keep_small(seed)
        return self._generate_and_try(seed)

    def _generate_and_try(self, seed: int) -> Counterexample | None:
        input = self.generator.generate(seed)
        if self.distinct is not None:
            self._seen.add(hash(input))
        return self._try(seed, input)

    def _try(self, seed: int, input: bytes) -> Counterexample | None:
        trial = Trial(input, self._solve(seed, input))
        copy = self._setup.judge(self._runner, self._bundled, trial)
        if (copy.memory or 0) > self._rules.limits.memory / 2:  # a fork seems smaller than it is
            copy = self._setup.judge(self._fresh, self._bundled, trial)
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
        limits = _LIMITS_ON_LARGE if seed in self.generator.large_seeds else HELPER_LIMITS
        rules, trial = self._rules._replace(limits=limits), Trial(input, None)
        outcome, answer = execute(self._runner, rules, Solution(self._brute), trial)
        if outcome.ran_out_of == "stack" and self._brute.python:
            self._brute = hosted(self._brute, "roomy")
            outcome, answer = execute(self._runner, rules, Solution(self._brute), trial)
        if not outcome.passed:
            cause = f"it {outcome.cause}"
            if outcome.verdict in ("TLE", "MLE"):
                cause += "; size(low, high, small=8) in gen.py keeps its inputs small"
            raise helper_failed(self._brute_path, seed, cause, outcome.stderr)
        self.generator.keep_pace(seed, outcome.time)
        self._brute_works = self._brute_works or bool(answer.strip())
        return end_line(answer)

    def _judge(self, runner: Runner, trial: Trial, copy: Outcome | None = None) -> Result:
        original = self._setup.judge(runner, self._modular, trial)
        copy = copy or self._setup.judge(runner, self._bundled, trial)
        original, agreement = self._setup.settle(runner, lambda: trial, original, copy)
        return Result(original, copy, agreement)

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
