"""Build, run both versions, compare: joins the archive, the bundler and the grader."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from bundler.archive.cases import Case
from bundler.archive.problem import SAMPLES, Problem
from bundler.diagnostics import Diagnostic, Place, UsageError, UserError, did_you_mean
from bundler.files import read_clean
from bundler.grade.agreement import Agreement, agreement
from bundler.grade.interpreters import Interpreter
from bundler.grade.judge import Trial
from bundler.grade.model import Outcome, Solution
from bundler.grade.runner import Runner
from bundler.pack.model import Bundle
from bundler.workflow.build import Build
from bundler.workflow.setup import Setup

Variant = Literal["modular", "bundled"]
VARIANTS: tuple[Variant, ...] = ("modular", "bundled")


class Result(NamedTuple):
    """Both versions on one input."""

    modular: Outcome
    bundled: Outcome | None = None
    agreement: Agreement = "same"

    @property
    def outcomes(self) -> dict[Variant, Outcome]:
        both = zip(VARIANTS, (self.modular, self.bundled), strict=True)
        return {variant: outcome for variant, outcome in both if outcome}

    @property
    def ok(self) -> bool:
        return self.agreement != "different" and all(o.passed for o in self.outcomes.values())


class TestRun(NamedTuple):
    build: Build
    python: Interpreter | None = None
    bundle: Bundle | None = None
    results: tuple[tuple[Case, Result], ...] = ()
    errors: tuple[Diagnostic, ...] = ()  # why some or all of it could not be run

    @property
    def ok(self) -> bool:
        return not self.errors and all(result.ok for _, result in self.results)


def run_cases(
    build: Build,
    runner: Runner,
    names: Sequence[str] = (),
    *,
    debug: bool = False,
    write: bool = True,
    parallel: bool = True,
) -> TestRun:
    """Run the named cases, or all. With `debug`, only the modular version is run.

    What is wrong with the problem is part of the result; only a wrong call is raised.
    """
    with runner.folder() as folder:
        try:
            return _run_cases(Setup(build, folder, debug), runner, names, write, parallel)
        except UsageError:
            raise
        except UserError as error:
            return TestRun(build, errors=error.diagnostics)


def _run_cases(
    setup: Setup, runner: Runner, names: Sequence[str], write: bool, parallel: bool
) -> TestRun:
    build = setup.build
    build.problem.require_solution()
    cases = _select(build.problem.cases(), names)
    # A syntax error is better told once, here, than shown by every case.
    _ = build.target if setup.debug else build.program
    errors: tuple[Diagnostic, ...] = () if cases else (_no_cases(build.problem),)
    try:
        _require_one_answer(cases)
        limits = setup.rules.limits
    except UserError as error:  # what cannot be judged can still be built
        cases, errors = [], error.diagnostics

    def run(solution: Solution, case: Case) -> Outcome:
        return setup.judge(runner, solution, Trial.read(case.input, case.answer))

    def start(solution: Solution) -> Iterator[Outcome]:
        return (runner.pool.map if parallel else map)(partial(run, solution), cases)

    bundle, modular, bundled = None, start(setup.modular), None
    if not setup.debug:  # the modular version is running meanwhile
        try:
            bundle = build.bundle
            bundled = start(setup.bundled)
            if write:
                build.write()
        except UserError as error:
            errors += error.diagnostics
    results = []
    for case, original in zip(cases, modular, strict=True):
        result = Result(original)
        if bundled:
            copy = next(bundled)
            reruns = partial(run, setup.modular, case), partial(run, setup.bundled, case)
            result = Result(original, copy, agreement(original, copy, limits, *reruns))
        results.append((case, result))
    return TestRun(build, setup.python, bundle, tuple(results), errors)


def _require_one_answer(cases: Sequence[Case]) -> None:
    for case in cases:
        first, second = case.answer, case.second_answer
        if first and second and read_clean(first).split() != read_clean(second).split():
            message = f"it differs from {second.name}, and either could be the answer"
            raise UserError.of("two-answers", message, "delete the wrong one", Place(first))


def _select(cases: list[Case], names: Sequence[str]) -> list[Case]:
    known = [case.name for case in cases]
    wanted = [
        name if name in known else name.rpartition("/")[2].removesuffix(".in") for name in names
    ]
    for name in wanted:
        if name not in known:
            hint = did_you_mean(name, known) or f"the cases are: {', '.join(known[:20]) or 'none'}"
            raise UsageError.of("unknown-case", f"there is no case '{name}'", hint)
    return [case for case in cases if case.name in wanted] if names else cases


def _no_cases(problem: Problem) -> Diagnostic:
    hint = "paste one with `cp add`, or save 1.in and 1.out there"
    return Diagnostic(
        "no-cases", "there are no cases to run", hint, Place(problem.folder / SAMPLES)
    )
