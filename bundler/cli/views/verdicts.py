"""A problem's test on the terminal: a heading, one table, what went wrong, and the outcome."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from bundler.archive.problem import Problem
from bundler.base.diagnostics import Diagnostic, UserError, short_path
from bundler.base.judges import GENERIC, RUNTIME_TITLES
from bundler.cli.output import paint, printable, report
from bundler.cli.views.columns import one_line, pad, width
from bundler.cli.views.failures import explain, is_notable, peek, verdict_style
from bundler.cli.views.groups import group_table
from bundler.grade.model import Outcome
from bundler.run.interpreters import Interpreter, installed
from bundler.run.limits import MB
from bundler.workflow.build import Build
from bundler.workflow.test import MOST_EXPLAINED, TestRun
from bundler.workflow.unchecked import default_limits

_CELL = 24


def show_test_run(test_run: TestRun, debug: bool = False, full: bool = False) -> None:
    if test_run.python and test_run.results:
        grouped = full and len(test_run.results) > 1
        table = group_table(test_run.results) if grouped else _table(test_run)
        print(heading(test_run.build, test_run.python), *table, sep="\n")
        notable = [
            (case, result) for case, result in test_run.results if debug or is_notable(result)
        ]
        # Failures first; or last, and so still on the screen, where every case is shown.
        notable.sort(key=lambda pair: pair[1].ok != debug)
        if grouped:
            notable = [(case, result) for case, result in notable if not result.ok]
        most = 1 if grouped else len(notable) if debug else MOST_EXPLAINED
        for case, result in notable[:most]:
            input = b"" if result.ok else peek(case.input)
            print("", *explain(f"case {case.name}", input, result, debug), sep="\n")
        if rest := notable[most:]:
            option = f"{'--full ' * full}--case {one_line(rest[0][0].name)}"
            print(f"\n{len(rest)} more not shown; see one with {option}")
        for line in (*_excuses(test_run), *_way_out(test_run)):
            print(f"\n{line}")
        print()
        show_notes(test_run.unchecked)
    elif test_run.build.problem.chosen_as:
        print(_title(test_run.build.problem))
    report(diagnostics(test_run))
    if test_run.results or test_run.bundle:
        print(summary(test_run) + _bundle_note(test_run, debug), flush=True)


def _excuses(test_run: TestRun) -> Iterator[str]:
    names: dict[object, list[str]] = {}
    for case, result in test_run.results:
        if result.is_excused and result.ok:
            names.setdefault(result.modular.ran_out_of, []).append(one_line(case.name))
    for lack, (first, *rest) in names.items():
        where = f"case {first}" + (f" and {len(rest)} more" if rest else "")
        yield f"note: only the modular version runs out of {lack} ({where}); the bundle passes"


def _way_out(test_run: TestRun) -> Iterator[str]:
    """A difference means that no checker ruled. A near miss has a cause, and its own advice."""
    problem = test_run.build.problem
    outcomes = [r.deciding for _, r in test_run.results if r.agreement != "different"]
    if any(o.difference and not (o.cause or o.transcript) for o in outcomes):
        how = "write checker.py beside it"
        if problem.judge_key != GENERIC:
            how = f"`cp new {one_line(problem.name)} --with checker`"
        yield paint(f"If several answers are right: {how}", "dim")


def diagnostics(test_run: TestRun) -> tuple[Diagnostic, ...]:
    from_build = test_run.bundle.warnings if test_run.bundle else ()
    return (*from_build, *without_notes(test_run.unchecked), *test_run.errors)


def without_notes(unchecked: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [each for each in unchecked if each.severity != "note"]


def show_notes(unchecked: Iterable[Diagnostic]) -> None:
    """Notes are part of the result, and so go to stdout."""
    for each in unchecked:
        if each.severity == "note":
            print(paint(printable(f"note: {each.message}; {each.hint}"), "dim"))


def heading(build: Build, python: Interpreter) -> str:
    meta, target = build.problem.metadata, build.target
    runtime = RUNTIME_TITLES[target.python_name]
    notes = []
    if target.runtime.python and str(python) != f"{runtime} {target.runtime.python}":
        notes.append(f"{target.judge.name} has {runtime} {target.runtime.python}")
    if python.runtime != target.python_name and not build.options.python:
        here = installed(target.python_name)
        notes.append(f"{here[0]} cannot run this program" if here else f"no {runtime} was found")
    if target.is_cpp and python.runtime != "pypy":
        notes.append("the C++ keeps PyPy's order in sets, which CPython does not")
    remark = f" ({'; '.join(notes)})" if notes else ""
    limits = {"time_limit": f"{build.time_limit:g} s", "memory_limit": f"{meta.memory_limit} MB"}
    for key in default_limits(build):
        limits[key] += " (default)"
    runs = f"C++, and the source on {python}" if target.is_cpp else python
    return f"{_title(build.problem)}\n{runs}{remark}, {', '.join(limits.values())}"


def _title(problem: Problem) -> str:
    title = ""
    with suppress(UserError):  # which is reported below it
        title = one_line(problem.metadata.title)
    return f"{paint(one_line(problem.label), 'bold')}  {title}".rstrip() + choice(problem)


def choice(problem: Problem) -> str:
    """Say why this is the problem, if the user did not name it."""
    return f" ({problem.chosen_as})" if problem.chosen_as else ""


def summary(test_run: TestRun) -> str:
    counts = Counter(
        "failed" if not result.ok else "ran" if result.deciding.verdict == "RAN" else "passed"
        for _, result in test_run.results
    )
    words = {"failed": "failed", "passed": "passed", "ran": "ran with no answer to check"}
    text = ", ".join(f"{counts[key]} {word}" for key, word in words.items() if counts[key])
    if any(error.code == "inputs-changed" for error in test_run.errors):
        text = "not tested as it is now"
    elif test_run.all_errors:
        text = f"{text}, with errors" if text else "not tested"
    return paint(text, "red" if not test_run.ok else "yellow" if counts["ran"] else "green")


def _bundle_note(test_run: TestRun, debug: bool) -> str:
    if test_run.bundle:
        return (
            f"  {printable(short_path(test_run.build.dist_path))} ({test_run.bundle.size:,} bytes)"
        )
    return "  (modular only: no bundle was written)" if debug else "  (no bundle was written)"


def _table(test_run: TestRun) -> Iterator[str]:
    names = [one_line(case.name) for case, _ in test_run.results]
    cells = max(len("case"), *map(width, names))
    variants = (f"{variant:{_CELL}}" for variant in test_run.results[0][1].outcomes)
    yield ""
    yield paint("   ".join([pad("case", cells), *variants]).rstrip(), "dim")
    for name, (_, result) in zip(names, test_run.results, strict=True):
        flag = [paint("differ", "red")] if result.agreement == "different" else []
        runs = (_cell(o, result.is_excused and not o.passed) for o in result.outcomes.values())
        yield "   ".join([pad(name, cells), *runs, *flag])


def _cell(outcome: Outcome, excused: bool) -> str:
    memory = f"{outcome.memory / MB:.1f}" if outcome.memory else "?"
    verdict = paint(f"{outcome.verdict:4}", "yellow" if excused else verdict_style(outcome.verdict))
    return f"{verdict} {outcome.time * 1000:5.0f} ms {memory:>7} MB"
