"""`cp test`: run the modular and the bundled version on every case."""

import atexit
import gc
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from bundler.archive.problem import Problem, all_problems
from bundler.archive.root import require_archive
from bundler.archive.targets import resolve_one, resolve_target
from bundler.cli import options as shared
from bundler.cli.output import note, paint, progress, report
from bundler.cli.views.columns import one_line
from bundler.cli.views.verdicts import diagnostics, show_proof, summary
from bundler.diagnostics import UsageError
from bundler.grade.runner import Runner, open_runner
from bundler.judges import find_judge
from bundler.workflow.build import Build, BuildOptions
from bundler.workflow.sweep import Row, Unchanged, rows, sweep
from bundler.workflow.test import TestRun, run_cases


def command(
    target: shared.Target = None,
    everything: Annotated[bool, typer.Option("--all", help="Test the whole archive.")] = False,
    case: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Run only this case; may be repeated.")
    ] = None,
    full: Annotated[
        bool, typer.Option("--full", help="Run the full test set in tests/ too, and sum it up.")
    ] = False,
    time_limit: shared.TimeLimit = None,
    python: shared.Python = None,
    judge: shared.Judge = None,
    runtime: shared.Runtime = None,
    include: shared.Include = None,
    no_fast_io: shared.NoFastIO = False,
    jobs: shared.Jobs = None,
    watch: Annotated[bool, typer.Option("--watch", help="Test again on every save.")] = False,
    debug: Annotated[
        bool, typer.Option("--debug", help="Run the modular version alone, with DEBUG true.")
    ] = False,
    rerun: Annotated[
        bool, typer.Option("--rerun", help="With --all, do not skip what passed before.")
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Build what the judge would refuse; implies --rerun.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Run a solution on its cases, as written and as bundled."""
    if everything and (target or watch):
        clash = "a target" if target else "--watch"
        raise UsageError.of("usage", f"--all does not go with {clash}", "leave one of them out")
    atexit.register(gc.freeze)  # a last collection would add a tenth to the wait, and free nothing
    with open_runner(jobs) as runner:
        runner.processes.prepare(min(runner.jobs, 2))
        options = shared.build_options(
            python, judge, runtime, include, no_fast_io, force, time_limit
        )
        session = _Session(runner, options, case or (), full, debug, as_json)
        if watch:
            from bundler.cli.watch import keep_testing

            keep_testing(lambda: session.one(resolve_one(target, Path.cwd())), clear=not as_json)
        if everything:
            ok = session.many(all_problems(require_archive(Path.cwd())), skip=not (rerun or force))
        elif len(problems := resolve_target(target, Path.cwd())) > 1:
            ok = session.many(problems, skip=False)
        else:
            ok = session.one(problems[0]).ok
    raise typer.Exit(0 if ok else 1)


def test_one(build: Build) -> TestRun:
    """Test one problem and print the report, as `cp test` does."""
    with open_runner() as runner:
        test_run = run_cases(build, runner)
    show_proof(test_run)
    return test_run


class _Session(NamedTuple):
    runner: Runner
    options: BuildOptions
    names: Sequence[str]
    full: bool
    debug: bool
    as_json: bool

    def one(self, problem: Problem) -> TestRun:
        test_run = run_cases(
            Build(problem, self.options),
            self.runner,
            self.names,
            full=self.full,
            debug=self.debug,
            track=(lambda cases: progress(cases, "Testing", len(cases))) if self.full else iter,
        )
        if self.as_json:
            report(diagnostics(test_run))
            _print_json(test_run.ok, rows(test_run), _error_rows(test_run))
        else:
            show_proof(test_run, self.debug, self.full)
        return test_run

    def many(self, problems: Sequence[Problem], skip: bool) -> bool:
        if problems and self.options.judge:  # one mistake, not one for each problem
            find_judge(problems[0].judges, self.options.judge)
        builds = [Build(p, self.options) for p in problems if not p.is_unsolved]
        counts = Counter(unsolved=len(problems) - len(builds))
        # Where no problem has a full test set, each fails for the lack of one.
        if self.full and (with_sets := [build for build in builds if build.problem.full_set()]):
            counts["samples only"] = len(builds) - len(with_sets)
            builds = with_sets
        proofs = sweep(builds, self.runner, self.names, full=self.full, debug=self.debug, skip=skip)
        results: list[Row] = []
        errors: list[Row] = []
        failed = []
        for test_run in progress(proofs, "Testing", len(builds)):
            if isinstance(test_run, Unchanged):
                counts["unchanged"] += 1
                results += test_run.rows
                continue
            results += rows(test_run)
            errors += _error_rows(test_run)
            checked = any(result.deciding.verdict == "AC" for _, result in test_run.results)
            counts["failed" if not test_run.ok else "passed" if checked else "ran"] += 1
            if not test_run.ok:
                failed.append(one_line(test_run.build.problem.name))
            self._show_among_many(test_run)
        if self.as_json:
            _print_json(not failed, results, errors)
        (note if self.as_json else print)(_tally(counts, failed))
        return not failed

    def _show_among_many(self, test_run: TestRun) -> None:
        if self.as_json:
            report((*test_run.warnings, *test_run.errors))
        elif test_run.ok or not test_run.results:
            print(f"{one_line(test_run.build.problem.name)}  {summary(test_run)}")
            report((*test_run.warnings, *test_run.errors))
        else:
            print()
            show_proof(test_run, self.debug, self.full)
            print()


def _tally(counts: Counter[str], failed: Sequence[str]) -> str:
    words = {
        "failed": f"failed ({', '.join(failed[:10])}{', ...' * (len(failed) > 10)})",
        "passed": "passed",
        "ran": "ran with no answer to check",
        "unchanged": "skipped, unchanged since they passed (--rerun tests them)",
        "unsolved": "skipped, with no solution yet",
        "samples only": "skipped, with no full test set",
    }
    parts = [f"{counts[key]} {word}" for key, word in words.items() if counts[key]]
    return paint(f"Problems: {'; '.join(parts) or 'none'}", "red" if failed else "green")


def _error_rows(test_run: TestRun) -> list[Row]:
    """Say why `ok` is false where no verdict does."""
    found = [(error.code, str(error)) for error in test_run.errors]
    found += (
        ("versions-differ", f"case {case.name}: the two versions disagree: the bundler's fault")
        for case, result in test_run.results
        if result.agreement == "different"
    )
    name = test_run.build.problem.name
    return [{"problem": name, "code": code, "message": message} for code, message in found]


def _print_json(ok: bool, results: list[Row], errors: list[Row]) -> None:
    document = {"ok": ok, "results": results} | ({"errors": errors} if errors else {})
    print(json.dumps(document), flush=True)
