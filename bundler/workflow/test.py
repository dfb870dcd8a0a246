"""Build, run both versions, compare: joins the archive, the bundler and the grader."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from bundler.archive.cases import Case
from bundler.base.cache import digest
from bundler.base.diagnostics import Diagnostic, UsageError, UserError, short_path
from bundler.grade.judge import Trial
from bundler.grade.model import FailedPart, Outcome, Solution
from bundler.grade.version_agreement import Agreement
from bundler.pack.bundle import Bundle
from bundler.run.interpreters import Interpreter
from bundler.run.opened_files import record_opened
from bundler.run.runner import Runner
from bundler.workflow.build import Build
from bundler.workflow.case_selection import select_cases
from bundler.workflow.setup import Setup
from bundler.workflow.traced import with_traceback
from bundler.workflow.unchecked import missing_answers, unchecked_by_test

Variant = Literal["modular", "bundled"]
VARIANTS: tuple[Variant, ...] = ("modular", "bundled")
Track = Callable[[Sequence[Case]], Iterable[Case]]

MOST_EXPLAINED = 3  # failures, in a report

_HEAD_START = 8  # cases that the modular version runs while the bundle is being built


class Result(NamedTuple):
    """Both versions on one input."""

    modular: Outcome
    bundled: Outcome | None = None
    agreement: Agreement = "same"
    part: FailedPart | None = None  # of an input that holds many test cases

    @property
    def outcomes(self) -> dict[Variant, Outcome]:
        both = zip(VARIANTS, (self.modular, self.bundled), strict=True)
        return {variant: outcome for variant, outcome in both if outcome}

    @property
    def deciding(self) -> Outcome:
        """The judge gets the bundle."""
        return self.bundled or self.modular

    @property
    def is_excused(self) -> bool:
        """Only the modular version ran out of something, such as time, which is no failure."""
        return bool(self.bundled and self.bundled.passed and self.modular.ran_out_of)

    @property
    def ok(self) -> bool:
        passed = self.is_excused or all(outcome.passed for outcome in self.outcomes.values())
        return passed and self.agreement != "different"

    def distrusted(self, cause: str) -> "Result":
        """Take back the rulings of a checker or an interactor that has proved wrong."""
        modular, *bundled = (
            Outcome("FAIL", o.time, o.memory, cause) if o.verdict in ("AC", "WA") else o
            for o in self.outcomes.values()
        )
        return Result(modular, next(iter(bundled), None))

    def lean(self) -> "Result":
        """Drop the outputs where they will not be shown: a full set has hundreds."""
        if not (self.ok and self.bundled and self.bundled.verdict == "AC"):
            return self
        modular, bundled = (o._replace(output=b"", transcript=()) for o in self.outcomes.values())
        return self._replace(modular=modular, bundled=bundled)


class TestRun(NamedTuple):
    build: Build
    python: Interpreter | None = None
    bundle: Bundle | None = None
    results: tuple[tuple[Case, Result], ...] = ()
    errors: tuple[Diagnostic, ...] = ()  # why some or all of it could not be run
    unchecked: tuple[Diagnostic, ...] = ()  # where it checked less than it may seem to

    @property
    def all_errors(self) -> tuple[Diagnostic, ...]:
        return (*self.errors, *(each for each in self.unchecked if each.severity == "error"))

    @property
    def ok(self) -> bool:
        return not self.all_errors and all(result.ok for _, result in self.results)

    def require_unchanged(self) -> None:
        """Raise UserError if anything that the test read or looked for has changed since."""
        require_unchanged(self.build)


def require_unchanged(build: Build) -> None:
    if changed := build.inputs.changed():
        more = f" and {len(changed) - 3} more files" if len(changed) > 3 else ""
        names = ", ".join(map(short_path, changed[:3])) + more
        message = f"{names} changed during the run, so its results do not count"
        raise UserError.of("inputs-changed", message, "run it again")


def pass_slot(build: Build) -> tuple[str, str]:
    """Where in the cache a problem's last pass is stored."""
    return "passed", digest(build.problem.label)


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
    with runner.folder() as folder, build.inputs.recording():
        build.problem.note_settings()
        setup = Setup(build, folder, debug)
        setup.opened_log.touch()
        try:
            test_run = _run_cases(setup, runner, names, full, write, parallel, track)
        except UsageError:
            raise
        except UserError as error:
            test_run = TestRun(build, errors=error.diagnostics)
        record_opened(setup.opened_log, runner.scratch)
    try:
        test_run.require_unchanged()
    except UserError as error:  # the two versions may not even have been the same program
        results = [(case, r._replace(agreement="same")) for case, r in test_run.results]
        test_run = TestRun(build, test_run.python, None, tuple(results), error.diagnostics)
    if not all(result.ok for _, result in test_run.results):
        build.problem.cache.forget(*pass_slot(build))
    return test_run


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
        _ = setup.rules, setup.modular
    except UsageError:
        raise
    except UserError as error:  # what cannot be judged can still be built
        cases, errors = [], error.diagnostics

    def run(solution: Solution, case: Case) -> Outcome:
        return setup.judge(runner, solution, setup.read(case))  # a full set may not fit in memory

    def start(solution: Solution, case: Case) -> Callable[[], Outcome]:
        job = partial(run, solution, case)
        return runner.pool.submit(job).result if parallel else job

    modular = {case: start(setup.modular, case) for case in cases[:_HEAD_START]}
    bundle, as_bundled, bundled = None, None, {}
    if not setup.debug:
        try:
            bundle = build.bundle
            if write:
                build.write()
            as_bundled = setup.bundled if cases else None  # C++ compiles while the source runs
        except UserError as error:
            errors += error.diagnostics
    for case in cases:
        if case not in modular:
            modular[case] = start(setup.modular, case)
        if as_bundled:
            bundled[case] = start(as_bundled, case)
    results, failures = [], 0
    for case in track(cases):
        original, copy = modular.pop(case)(), bundled.pop(case)() if as_bundled else None
        original, agreement = setup.settle(runner, partial(setup.read, case), original, copy)
        result = Result(original, copy, agreement)
        failures += not result.ok
        if not result.ok and failures <= MOST_EXPLAINED:
            result = with_crash_traced(setup, runner, setup.read(case), result)
        both_failed_alike = not original.passed and original.verdict == result.deciding.verdict
        if both_failed_alike and failures <= MOST_EXPLAINED:
            from bundler.workflow.blame_inner_case import find_failed_part

            part = find_failed_part(setup, runner, setup.read(case), original)
            result = result._replace(part=part)
        results.append((case, result.lean()))
    unanswered = [case for case, r in results if r.ok and r.deciding.verdict == "RAN"]
    unchecked = (
        *unchecked_by_test(build, full, is_whole=not names),
        *missing_answers(unanswered, len(results)),
    )
    test_run = TestRun(build, setup.python, bundle, tuple(results), errors, unchecked)
    has_jury = results and (setup.rules.checker or setup.rules.interactor)
    return _with_jury_vetted(test_run, setup, runner) if has_jury else test_run


def with_crash_traced(setup: Setup, runner: Runner, trial: Trial, result: Result) -> Result:
    """C++ prints no traceback. Tracing takes a compile, so the source's serves if it has one."""
    has_traceback = result.modular.verdict == "RE" and not result.modular.ran_out_of
    if has_traceback or not result.bundled:
        return result
    return result._replace(bundled=with_traceback(setup, runner, trial, result.bundled))


def _with_jury_vetted(test_run: TestRun, setup: Setup, runner: Runner) -> TestRun:
    """This comes last, since an interactor is tried on a dialogue that it has accepted."""
    from bundler.workflow.trust import trials_of, vet_jury

    role = "interactor" if setup.rules.interactor else "checker"
    rulings = ("AC",) if setup.rules.interactor else ("AC", "WA")
    cases = [case for case, result in test_run.results if result.deciding.verdict in rulings]
    if not cases:
        return test_run
    if role == "checker":  # the same ones, whichever were run
        answered = [case for case in setup.build.problem.cases() if case.answer]
        cases = answered or [case for case in cases if case.answer]
    solution = setup.bundled if test_run.results[0][1].bundled else setup.modular
    try:
        doubts = vet_jury(setup, runner, solution, trials_of(setup, cases))
        return test_run._replace(unchecked=(*test_run.unchecked, *doubts))
    except UserError as error:
        cause = f"the {role} cannot be trusted"
        results = tuple((case, result.distrusted(cause)) for case, result in test_run.results)
        return test_run._replace(results=results, unchecked=test_run.unchecked + error.diagnostics)
