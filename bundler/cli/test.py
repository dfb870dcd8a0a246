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
from bundler.building import Build, BuildOptions
from bundler.cli import run_options as shared
from bundler.cli.columns import one_line
from bundler.cli.output import note, paint, progress, report
from bundler.cli.verdicts import diagnostics, show_proof, summary
from bundler.diagnostics import UsageError
from bundler.grade.runner import Runner, open_runner
from bundler.judges import find_judge
from bundler.proving import Proof, prove
from bundler.proving.sweep import Row, Unchanged, rows, sweep


def command(
    target: shared.Target = None,
    everything: Annotated[bool, typer.Option("--all", help="Test the whole archive.")] = False,
    case: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Run only this case; may be repeated.")
    ] = None,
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
        options = shared.build_options(python, judge, runtime, include, no_fast_io, force)
        session = _Session(runner, options, case or (), debug, as_json)
        if watch:
            from bundler.cli.watching import keep_testing

            keep_testing(lambda: session.one(resolve_one(target, Path.cwd())), clear=not as_json)
        if everything:
            ok = session.many(all_problems(require_archive(Path.cwd())), skip=not (rerun or force))
        elif len(problems := resolve_target(target, Path.cwd())) > 1:
            ok = session.many(problems, skip=False)
        else:
            ok = session.one(problems[0]).ok
    raise typer.Exit(0 if ok else 1)


def test_one(build: Build) -> Proof:
    """Test one problem and print the report, as `cp test` does."""
    with open_runner() as runner:
        proof = prove(build, runner)
    show_proof(proof)
    return proof


class _Session(NamedTuple):
    runner: Runner
    options: BuildOptions
    names: Sequence[str]
    debug: bool
    as_json: bool

    def one(self, problem: Problem) -> Proof:
        proof = prove(Build(problem, self.options), self.runner, self.names, debug=self.debug)
        if self.as_json:
            report(diagnostics(proof))
            _print_json(proof.ok, rows(proof), _error_rows(proof))
        else:
            show_proof(proof, self.debug)
        return proof

    def many(self, problems: Sequence[Problem], skip: bool) -> bool:
        if problems and self.options.judge:  # one mistake, not one for each problem
            find_judge(problems[0].judges, self.options.judge)
        builds = [Build(p, self.options) for p in problems if p.solution.is_file()]
        proofs = sweep(builds, self.runner, self.names, debug=self.debug, skip=skip)
        counts = Counter(unsolved=len(problems) - len(builds))
        results: list[Row] = []
        errors: list[Row] = []
        failed = []
        for proof in progress(proofs, "Testing", len(builds)):
            if isinstance(proof, Unchanged):
                counts["unchanged"] += 1
                results += proof.rows
                continue
            results += rows(proof)
            errors += _error_rows(proof)
            checked = any(result.modular.verdict == "AC" for _, result in proof.results)
            counts["failed" if not proof.ok else "passed" if checked else "ran"] += 1
            if not proof.ok:
                failed.append(one_line(proof.build.problem.name))
            self._show_among_many(proof)
        if self.as_json:
            _print_json(not failed, results, errors)
        (note if self.as_json else print)(_tally(counts, failed))
        return not failed

    def _show_among_many(self, proof: Proof) -> None:
        if self.as_json:
            report(proof.errors)
        elif proof.ok or not proof.results:
            print(f"{one_line(proof.build.problem.name)}  {summary(proof)}")
            report(proof.errors)
        else:
            print()
            show_proof(proof, self.debug)
            print()


def _tally(counts: Counter[str], failed: Sequence[str]) -> str:
    words = {
        "failed": f"failed ({', '.join(failed[:10])}{', ...' * (len(failed) > 10)})",
        "passed": "passed",
        "ran": "ran with no answer to check",
        "unchanged": "skipped, unchanged since they passed (--rerun tests them)",
        "unsolved": "skipped, with no solution yet",
    }
    parts = [f"{counts[key]} {word}" for key, word in words.items() if counts[key]]
    return paint(f"Problems: {'; '.join(parts) or 'none'}", "red" if failed else "green")


def _error_rows(proof: Proof) -> list[Row]:
    """Say why `ok` is false where no verdict does."""
    found = [(error.code, str(error)) for error in proof.errors]
    found += (
        ("versions-differ", f"case {case.name}: the two versions disagree: the bundler's fault")
        for case, result in proof.results
        if result.agreement == "different"
    )
    name = proof.build.problem.name
    return [{"problem": name, "code": code, "message": message} for code, message in found]


def _print_json(ok: bool, results: list[Row], errors: list[Row]) -> None:
    document = {"ok": ok, "results": results} | ({"errors": errors} if errors else {})
    print(json.dumps(document), flush=True)
