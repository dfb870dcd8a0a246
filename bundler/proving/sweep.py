"""Proving many problems at once, and remembering which have passed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bundler.building import Build
from bundler.cache import digest, tool_digest
from bundler.diagnostics import Diagnostic, Place, UserError
from bundler.grade.limits import MB
from bundler.grade.runner import Runner
from bundler.proving import Proof, prove
from bundler.proving.setup import choose_interpreter, jury_sources

Row = dict[str, object]


class Unchanged(NamedTuple):
    """A problem that passed before, and has been skipped."""

    build: Build
    rows: list[Row]


def sweep(
    builds: Sequence[Build], runner: Runner, names: Sequence[str], *, debug: bool, skip: bool
) -> Iterator[Proof | Unchanged]:
    """Prove each problem, whatever is wrong with the others."""
    whole = not names and not debug

    def attempt(build: Build) -> Proof | Unchanged:
        cache, slot = build.problem.cache, digest(build.problem.name)
        state = _state(build) if whole else None
        passed = cache.get("passed", slot) if skip and state else None
        if isinstance(passed, dict) and passed.get("state") == state:
            build.write()
            return Unchanged(build, passed["rows"])
        proof = prove(build, runner, names, debug=debug, parallel=False)
        if state:  # a failure is stored too: it undoes an earlier pass of the very same files
            cache.put("passed", slot, {"state": state, "rows": rows(proof)} if proof.ok else None)
        return proof

    def survive(build: Build) -> Proof | Unchanged:
        try:
            return attempt(build)
        except UserError as error:
            return Proof(build, errors=error.diagnostics)
        except Exception as error:
            message = f"cpkit itself failed on this problem: {error!r}"
            hint = "test it alone to see the traceback"
            place = Place(build.problem.solution)
            return Proof(build, errors=(Diagnostic("internal", message, hint, place),))

    return runner.in_order(survive, builds)


def rows(proof: Proof) -> list[Row]:
    """The results as `cp test --json` gives them."""
    return [
        {
            "problem": proof.build.problem.name,
            "case": case.name,
            "variant": variant,
            "verdict": outcome.verdict,
            "time_ms": round(outcome.time * 1000),
            "memory_mb": outcome.memory and round(outcome.memory / MB, 1),
        }
        for case, result in proof.results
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
        settings = problem.metadata, build.target.judge, python._replace(site_packages=())
        contents = (digest(path.name, path.read_bytes()) for path in files)
        return digest(tool_digest(), build.fingerprint, repr(settings), *contents)
    return None
