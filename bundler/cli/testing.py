"""What `cp test` does once its options are read. It does not import typer, which is slow."""

import atexit
import gc
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from bundler.archive.problem import Problem
from bundler.archive.targets import resolve_target
from bundler.base.diagnostics import UsageError
from bundler.base.judges import find_judge
from bundler.cli.output import announce_compiling, note, paint, progress, report
from bundler.cli.views.columns import one_line
from bundler.cli.views.verdicts import diagnostics, show_test_run, summary, without_notes
from bundler.run.runner import Runner, open_runner
from bundler.workflow.build import Build, BuildOptions
from bundler.workflow.many_problems import Row, Unchanged, diagnostic_rows, rows, sweep
from bundler.workflow.test import TestRun, run_cases

PLAIN = BuildOptions(on_compile=announce_compiling, on_write=report)


@contextmanager
def ready_runner(jobs: int | None = None) -> Iterator[Runner]:
    """Start the launchers at once, so that they are up by the time that they are needed."""
    atexit.register(gc.freeze)  # a last collection would add a tenth to the wait, and free nothing
    with open_runner(jobs) as runner:
        runner.processes.prepare(min(runner.jobs, 2))
        yield runner


class Session(NamedTuple):
    runner: Runner
    options: BuildOptions = PLAIN
    names: Sequence[str] = ()
    full: bool = False
    debug: bool = False
    as_json: bool = False
    profile: bool = False

    def target(self, text: str | None) -> bool:
        problems = resolve_target(text, Path.cwd())
        if len(problems) == 1:
            return self.one(problems[0]).ok
        if self.profile:
            raise UsageError.of("usage", "--profile takes one problem", "name one of them")
        return self.many(problems, skip=False)

    def one(self, problem: Problem) -> TestRun:
        return self.test(Build(problem, self.options))

    def test(self, build: Build) -> TestRun:
        test_run = run_cases(
            build,
            self.runner,
            self.names,
            full=self.full,
            debug=self.debug,
            track=(lambda cases: progress(cases, "Testing", len(cases))) if self.full else iter,
        )
        if self.as_json:
            report(diagnostics(test_run))
            unchecked = diagnostic_rows(test_run.build, test_run.unchecked)
            _print_json(test_run.ok, rows(test_run), _error_rows(test_run), unchecked)
        else:
            show_test_run(test_run, self.debug, self.full)
        if self.profile:
            from bundler.cli.views.hot_lines import case_profiles

            for line in case_profiles(test_run, self.runner, every=bool(self.names)):
                (note if self.as_json else print)(line)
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
        test_runs = sweep(
            builds, self.runner, self.names, full=self.full, debug=self.debug, skip=skip
        )
        results: list[Row] = []
        errors: list[Row] = []
        unchecked: list[Row] = []
        failed = []
        for test_run in progress(test_runs, "Testing", len(builds)):
            if isinstance(test_run, Unchanged):
                counts["unchanged"] += 1
                results += test_run.rows
                unchecked += test_run.unchecked
                continue
            results += rows(test_run)
            errors += _error_rows(test_run)
            unchecked += diagnostic_rows(test_run.build, test_run.unchecked)
            counts["passed" if test_run.ok else "failed"] += 1
            if not test_run.ok:
                failed.append(one_line(test_run.build.problem.name))
            self._show_among_many(test_run)
        if self.as_json:
            _print_json(not failed, results, errors, unchecked)
        for line in (*_tally_of_notes(unchecked), _tally(counts, failed)):
            (note if self.as_json else print)(line)
        return not failed

    def _show_among_many(self, test_run: TestRun) -> None:
        faults = (*without_notes(test_run.unchecked), *test_run.errors)
        if self.as_json:
            report(faults)
        elif test_run.ok or not test_run.results:
            print(f"{one_line(test_run.build.problem.name)}  {summary(test_run)}")
            report(faults)
        else:
            print()
            show_test_run(test_run, self.debug, self.full)
            print()


def _tally(counts: Counter[str], failed: Sequence[str]) -> str:
    words = {
        "failed": f"failed ({', '.join(failed[:10])}{', ...' * (len(failed) > 10)})",
        "passed": "passed",
        "unchanged": "skipped, unchanged since they passed (--rerun tests them)",
        "unsolved": "skipped, with no solution yet",
        "samples only": "skipped, with no full test set",
    }
    parts = [f"{counts[key]} {word}" for key, word in words.items() if counts[key]]
    return paint(f"Problems: {'; '.join(parts) or 'none'}", "red" if failed else "green")


def _tally_of_notes(unchecked: Sequence[Row]) -> Iterator[str]:
    words = {
        "no-answer": "Cases with no answer",
        "full-set": "Full test set not run (--full runs it)",
        "default-limit": "Default limits (set time_limit and memory_limit in problem.toml)",
    }
    for code, word in words.items():
        if names := [one_line(str(row["problem"])) for row in unchecked if row["code"] == code]:
            more = f" and {len(names) - 3} more" if names[3:] else ""
            yield paint(f"{word}: {', '.join(names[:3])}{more}", "dim")


def _error_rows(test_run: TestRun) -> list[Row]:
    """Say why `ok` is false where no verdict does."""
    found = [(error.code, str(error)) for error in test_run.all_errors]
    found += (
        ("versions-differ", f"case {case.name}: the two versions disagree: the bundler's fault")
        for case, result in test_run.results
        if result.agreement == "different"
    )
    name = test_run.build.problem.name
    return [{"problem": name, "code": code, "message": message} for code, message in found]


def _print_json(ok: bool, results: list[Row], errors: list[Row], unchecked: list[Row]) -> None:
    optional = {"errors": errors, "unchecked": unchecked}
    document = {"ok": ok, "results": results} | {key: v for key, v in optional.items() if v}
    print(json.dumps(document), flush=True)
