"""`cp bench`: run the bundle at full size, on the shapes that setters use."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from bundler.archive.targets import resolve_one
from bundler.base.diagnostics import UsageError, UserError, short_path
from bundler.cli import options as shared
from bundler.cli.output import note, paint, printable, progress, report
from bundler.cli.views import shapes as view
from bundler.cli.views.failures import explain
from bundler.cli.views.hot_lines import hot_lines
from bundler.cli.views.verdicts import heading
from bundler.run.limits import MB
from bundler.run.runner import open_runner
from bundler.workflow.build import Build
from bundler.workflow.full_size.bench import Bench, Measured
from bundler.workflow.test import Result, require_unchanged


def command(
    target: shared.Target = None,
    time_limit: shared.TimeLimit = None,
    python: shared.Python = None,
    judge: shared.Judge = None,
    runtime: shared.Runtime = None,
    include: shared.Include = None,
    no_tune: shared.NoTune = False,
    without: shared.Without = None,
    jobs: shared.Jobs = None,
    force: Annotated[
        bool, typer.Option("--force", help="Build what the judge would refuse.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Run the bundle at full size, on every shape of input that gen.py can make."""
    options = shared.build_options(
        python, judge, runtime, include, no_tune, force, time_limit, without
    )
    build = Build(resolve_one(target, Path.cwd()), options)
    try:
        with open_runner(jobs) as runner, runner.folder() as folder:
            bench = Bench(build, runner, folder)
            results = _as_json(bench) if as_json else _as_text(bench)
    except UserError as error:
        if as_json and not isinstance(error, UsageError):
            errors = [{"code": found.code, "message": str(found)} for found in error.diagnostics]
            print(json.dumps({"ok": False, "results": [], "errors": errors}))
        raise
    raise typer.Exit(0 if all(result.outcome.passed for result in results) else 1)


def _inputs(bench: Bench) -> dict[str, bytes]:
    made = progress(bench.inputs(), "Generating", len(bench.shapes))
    return {shape: input for shape, input in made if input is not None}


def _as_json(bench: Bench) -> Sequence[Measured]:
    inputs = _inputs(bench)
    results = list(progress(bench.measure(inputs, estimating=False), "Running", len(inputs)))
    require_unchanged(bench.setup.build)
    report(bench.warnings)
    failed = [result for result in results if not result.outcome.passed]
    for shape, path in bench.keep(failed).items():
        note(printable(f"{shape} fails; its input is {short_path(path)}"))
    rows = [
        {
            "shape": shape,
            "verdict": outcome.verdict,
            "time_ms": round(outcome.time * 1000),
            "memory_mb": round(outcome.memory / MB, 1) if outcome.memory else None,
        }
        for shape, outcome in ((result.shape, result.outcome) for result in results)
    ]
    print(json.dumps({"ok": not failed, "results": rows}))
    return results


def _as_text(bench: Bench) -> Sequence[Measured]:
    setup, results = bench.setup, []
    print(heading(setup.build, setup.python), flush=True)
    inputs = _inputs(bench)
    print("", paint(view.HEADER, "dim"), sep="\n")
    for result in progress(bench.measure(inputs, estimating=True), "Running", len(inputs)):
        print(view.row(result, setup.rules.limits), flush=True)
        results.append(result)
    require_unchanged(setup.build)
    failed = [result for result in results if not result.outcome.passed]
    crashes = [result for result in failed if result.outcome.verdict != "TLE"]
    timed = [result for result in failed or results if result not in crashes]
    slowest = sorted(timed, key=lambda result: result.seconds)[-1:]
    for crash in crashes[:1]:
        print("", *explain(crash.shape, crash.input, Result(crash.outcome)), sep="\n")
    for result in slowest:
        if (profile := bench.profile(result)).lines:
            print("", *hot_lines(profile, result.shape), sep="\n", flush=True)
    print()
    if other := bench.other_runtime(results):
        print(view.other_runtime(other))
    paths = bench.keep(failed or slowest)
    for result in (*crashes[:1], *slowest) if failed else ():
        if result.shape in paths:
            print(printable(f"The input of {result.shape} is {short_path(paths[result.shape])}"))
    report(bench.warnings)
    print(view.summary(results, setup.rules.limits, bench.is_sized))
    return results
