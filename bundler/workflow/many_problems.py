"""Testing many problems at once, and remembering which have passed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bundler.base.cache import digest
from bundler.base.diagnostics import Diagnostic, Place, UserError
from bundler.run.limits import MB
from bundler.run.runner import Runner
from bundler.workflow.build import Build
from bundler.workflow.setup import choose_interpreter
from bundler.workflow.test import TestRun, pass_slot, run_cases
from bundler.workflow.unchecked import unchecked_by_test

Row = dict[str, object]


class Unchanged(NamedTuple):
    """A problem that passed before, and has been skipped."""

    build: Build
    rows: list[Row]
    unchecked: list[Row]


def sweep(
    builds: Sequence[Build],
    runner: Runner,
    names: Sequence[str],
    *,
    full: bool,
    debug: bool,
    skip: bool,
) -> Iterator[TestRun | Unchanged]:
    """Test each problem, whatever is wrong with the others."""
    whole = not (names or full or debug)

    def attempt(build: Build) -> TestRun | Unchanged:
        cache, slot = build.problem.cache, pass_slot(build)
        state = _state(build) if whole else None
        passed = cache.recall(*slot) if skip and state else None
        if passed and passed["state"] == state and _only_notes(unchecked_by_test(build, full)):
            build.write()
            return Unchanged(build, passed["rows"], passed["unchecked"])
        test_run = run_cases(build, runner, names, full=full, debug=debug, parallel=False)
        if state and test_run.ok and _only_notes(test_run.unchecked):
            unchecked = diagnostic_rows(build, test_run.unchecked)
            record = {"state": state, "rows": rows(test_run), "unchecked": unchecked}
            cache.keep(*slot, record, build.inputs)
        return test_run

    def survive(build: Build) -> TestRun | Unchanged:
        try:
            return attempt(build)
        except UserError as error:
            return TestRun(build, errors=error.diagnostics)
        except OSError as error:
            place = Place(Path(error.filename or build.problem.folder))
            cause = error.strerror or str(error)
            return TestRun(build, errors=(Diagnostic("file", cause, place=place),))
        except Exception as error:
            message = f"cpkit itself failed on this problem: {error!r}"
            hint = "test it alone to see the traceback"
            place = Place(build.problem.solution)
            return TestRun(build, errors=(Diagnostic("internal", message, hint, place),))

    return runner.in_order(survive, builds)


def rows(test_run: TestRun) -> list[Row]:
    """The results as `cp test --json` gives them."""
    return [
        {
            "problem": test_run.build.problem.name,
            "case": case.name,
            "variant": variant,
            "verdict": outcome.verdict,
            "time_ms": round(outcome.time * 1000),
            "memory_mb": outcome.memory and round(outcome.memory / MB, 1),
        }
        for case, result in test_run.results
        for variant, outcome in result.outcomes.items()
    ]


def diagnostic_rows(build: Build, diagnostics: Sequence[Diagnostic]) -> list[Row]:
    name = build.problem.name
    return [{"problem": name, "code": each.code, "message": str(each)} for each in diagnostics]


def _only_notes(unchecked: Sequence[Diagnostic]) -> bool:
    """A problem with a warning is not skipped, so that the warning is shown every time."""
    return all(each.severity == "note" for each in unchecked)


def _state(build: Build) -> str | None:
    """Digest what decides a problem's verdicts, other than files; None if it cannot be built."""
    with suppress(UserError, OSError), build.inputs.recording():
        build.problem.note_settings()
        python = choose_interpreter(build)._replace(site_packages=())
        return digest(build.fingerprint, repr((build.problem.metadata, build.time_limit, python)))
    return None
