"""Testing many problems at once, and remembering which have passed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bundler.cache import digest, tool_digest
from bundler.diagnostics import Diagnostic, Place, UserError
from bundler.grade.limits import MB
from bundler.grade.runner import Runner
from bundler.workflow.build import Build
from bundler.workflow.setup import choose_interpreter, jury_sources
from bundler.workflow.test import TestRun, run_cases

Row = dict[str, object]


class Unchanged(NamedTuple):
    """A problem that passed before, and has been skipped."""

    build: Build
    rows: list[Row]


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
        cache, slot = build.problem.cache, digest(build.problem.name)
        state = _state(build) if whole else None
        passed = cache.get("passed", slot) if skip and state else None
        if isinstance(passed, dict) and passed.get("state") == state:
            build.write()
            return Unchanged(build, passed["rows"])
        test_run = run_cases(build, runner, names, full=full, debug=debug, parallel=False)
        if state:  # a failure is stored too: it undoes an earlier pass of the very same files
            cache.put(
                "passed", slot, {"state": state, "rows": rows(test_run)} if test_run.ok else None
            )
        return test_run

    def survive(build: Build) -> TestRun | Unchanged:
        try:
            return attempt(build)
        except UserError as error:
            return TestRun(build, errors=error.diagnostics)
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


def _state(build: Build) -> str | None:
    """Digest everything that decides a problem's verdicts; None if that cannot be known."""
    with suppress(UserError, OSError):
        problem, python = build.problem, choose_interpreter(build)
        files: list[Path] = [*jury_sources(build)]
        if any(path.suffix != ".py" for path in files):  # an executable may run anything
            return None
        files += (
            path
            for case in problem.cases()
            for path in (case.input, case.answer, case.second_answer)
            if path
        )
        settings = (
            problem.metadata,
            build.time_limit,
            build.target.judge,
            python._replace(site_packages=()),
        )
        contents = (digest(path.name, path.read_bytes()) for path in files)
        return digest(tool_digest(), build.fingerprint, repr(settings), *contents)
    return None
