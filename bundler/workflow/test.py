"""Build, run both versions, compare: joins the archive, the bundler and the grader."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from bundler.archive.cases import Case
from bundler.diagnostics import Diagnostic, UsageError, UserError
from bundler.grade.agreement import Agreement, agreement
from bundler.grade.interpreters import Interpreter
from bundler.grade.judge import Trial
from bundler.grade.model import Outcome, Solution
from bundler.grade.runner import Runner
from bundler.pack.model import Bundle
from bundler.workflow.build import Build
from bundler.workflow.selection import select_cases
from bundler.workflow.setup import Setup

Variant = Literal["modular", "bundled"]
VARIANTS: tuple[Variant, ...] = ("modular", "bundled")
Track = Callable[[Sequence[Case]], Iterable[Case]]

_HEAD_START = 8  # cases that the modular version runs while the bundle is being built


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
    def deciding(self) -> Outcome:
        """The judge gets the bundle."""
        return self.bundled or self.modular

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
    full: bool = False,
    debug: bool = False,
    write: bool = True,
    parallel: bool = True,
    track: Track = iter,
) -> TestRun:
    """Run the named cases, or all: the samples, and with `full` the full test set.

    With `debug`, only the modular version is run. `track` can show the progress.
    What is wrong with the problem is part of the result; only a wrong call is raised.
    """
    with runner.folder() as folder:
        try:
            setup = Setup(build, folder, debug)
            return _run_cases(setup, runner, names, full, write, parallel, track)
        except UsageError:
            raise
        except UserError as error:
            return TestRun(build, errors=error.diagnostics)


def _run_cases(
    setup: Setup,
    runner: Runner,
    names: Sequence[str],
    full: bool,
    write: bool,
    parallel: bool,
    track: Track,
) -> TestRun:
    build = setup.build
    build.problem.require_solution()
    # A syntax error is better told once, here, than shown by every case.
    _ = build.target if setup.debug else build.program
    errors: tuple[Diagnostic, ...] = ()
    try:
        cases = select_cases(build.problem, names, full)
        limits = setup.rules.limits
    except UsageError:
        raise
    except UserError as error:  # what cannot be judged can still be built
        cases, errors = [], error.diagnostics

    def run(solution: Solution, case: Case) -> Outcome:
        # A case is read only when its turn comes: a full set may not fit in memory.
        return setup.judge(runner, solution, Trial.read(case.input, case.answer))

    def start(solution: Solution, case: Case) -> Callable[[], Outcome]:
        job = partial(run, solution, case)
        return runner.pool.submit(job).result if parallel else job

    modular = {case: start(setup.modular, case) for case in cases[:_HEAD_START]}
    bundle, bundled = None, {}
    if not setup.debug:
        try:
            bundle = build.bundle
            if write:
                build.write()
        except UserError as error:
            errors += error.diagnostics
    for case in cases:
        if case not in modular:
            modular[case] = start(setup.modular, case)
        if bundle:
            bundled[case] = start(setup.bundled, case)
    results = []
    for case in track(cases):
        result = Result(original := modular.pop(case)())
        if bundle:
            copy = bundled.pop(case)()
            reruns = partial(run, setup.modular, case), partial(run, setup.bundled, case)
            result = Result(original, copy, agreement(original, copy, limits, *reruns))
        results.append((case, result))
    return TestRun(build, setup.python, bundle, tuple(results), errors)
