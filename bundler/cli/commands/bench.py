"""`cp bench`: run the bundle at full size, on the shapes that setters use."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from bundler.archive.targets import resolve_one
from bundler.base.diagnostics import UsageError, UserError, short_path
from bundler.cli import options as shared
from bundler.cli.output import note, paint, printable, progress, report
from bundler.cli.views import as_cpp as cpp_view
from bundler.cli.views import shapes as view
from bundler.cli.views.failures import explain
from bundler.cli.views.hot_lines import hot_lines
from bundler.cli.views.verdicts import heading
from bundler.run.limits import MB
from bundler.run.runner import open_runner
from bundler.workflow.build import Build
from bundler.workflow.full_size.bench import Bench, Measured, worst
from bundler.workflow.test import Result, require_unchanged


def command(
    target: shared.Target = None,
    shape: Annotated[
        list[str] | None,
        typer.Option("--shape", metavar="NAME", help="Run only this shape. May be repeated."),
    ] = None,
    thorough: Annotated[
        bool, typer.Option("--all", help="Go on after a failure, and time slow runs for longer.")
    ] = False,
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
    """Run the bundle at full size, on each shape of input that gen.py makes, until one fails."""
    options = shared.build_options(
        python, judge, runtime, include, no_tune, force, time_limit, without
    )
    build = Build(resolve_one(target, Path.cwd()), options)
    try:
        with open_runner(jobs) as runner, runner.folder() as folder:
            bench = Bench(build, runner, folder, shape or (), thorough)
            results = _as_json(bench) if as_json else _as_text(bench)
    except UserError as error:
        if as_json and not isinstance(error, UsageError):
            errors = [{"code": found.code, "message": str(found)} for found in error.diagnostics]
            print(json.dumps({"ok": False, "results": [], "errors": errors}))
        raise
    raise typer.Exit(0 if _is_pass(bench, results) else 1)


def _is_pass(bench: Bench, results: Sequence[Measured]) -> bool:
    return all(result.outcome.passed for result in results) and not bench.inputs.doubt


def _as_json(bench: Bench) -> Sequence[Measured]:
    results = list(progress(bench.measure(estimating=False), "Running", len(bench.shapes)))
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
            "at_least": was_stopped,
            "input_bytes": len(input),
        }
        | ({"big_ints": str(restart.place)} if restart else {})
        for shape, input, outcome, was_stopped, _, restart in results
    ]
    document = {
        "ok": _is_pass(bench, results),
        "full_size": not bench.inputs.doubt,
        "doubt": bench.inputs.doubt or None,
        "results": rows,
        "not_run": bench.untried,
    }
    print(json.dumps(document))
    return results


def _as_text(bench: Bench) -> Sequence[Measured]:
    setup, results = bench.setup, []
    print(heading(setup.build, setup.python), "", paint(view.HEADER, "dim"), sep="\n", flush=True)
    for result in progress(bench.measure(estimating=True), "Running", len(bench.shapes)):
        print(view.row(result, setup.rules.limits), flush=True)
        results.append(result)
    require_unchanged(setup.build)
    shown = worst(results)
    if not shown.outcome.passed and shown.outcome.verdict != "TLE":
        print("", *explain(shown.shape, shown.input, Result(shown.outcome)), sep="\n", flush=True)
    profile, other = bench.look_closer(shown, results)
    if profile and profile.lines:
        print("", *hot_lines(profile, shown.shape), sep="\n")
    print()
    if other:
        print(view.other_runtime(other))
    sys.stdout.flush()  # a compile may follow
    if as_cpp := bench.as_cpp(shown):
        print(cpp_view.as_cpp(as_cpp, setup.build))
    for line in cpp_view.restarts({each.shape: each.restart for each in results if each.restart}):
        print(line)
    failed = [result for result in results if not result.outcome.passed]
    if (path := bench.keep(failed or [shown]).get(shown.shape)) and failed:
        print(printable(f"The input of {shown.shape} is {short_path(path)}"))
    sys.stdout.flush()
    report(bench.warnings)
    print(view.summary(bench, results))
    return results
