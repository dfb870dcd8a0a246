"""A problem's proof on the terminal: a heading, one table, what went wrong, and the outcome."""

from collections import Counter
from collections.abc import Iterator

from bundler.building import Build
from bundler.cli.columns import one_line, pad, width
from bundler.cli.evidence import explain, is_notable, peek, verdict_style
from bundler.cli.output import paint, printable, report
from bundler.diagnostics import Diagnostic, short_path
from bundler.grade.interpreters import Interpreter, installed
from bundler.grade.limits import MB
from bundler.grade.model import Outcome
from bundler.judges import RUNTIME_TITLES
from bundler.proving import Proof

_MOST_EXPLAINED = 3
_CELL = 24


def show_proof(proof: Proof, debug: bool = False) -> None:
    if proof.python and proof.results:
        print(heading(proof.build, proof.python), *_table(proof), sep="\n")
        # Failures first.
        notable = sorted((r for r in proof.results if is_notable(r[1])), key=lambda r: r[1].ok)
        for case, result in notable[:_MOST_EXPLAINED]:
            input = b"" if result.ok else peek(case.input)
            print("", *explain(f"case {case.name}", input, result, debug), sep="\n")
        if rest := notable[_MOST_EXPLAINED:]:
            print(f"\n{len(rest)} more not shown; see one with --case {one_line(rest[0][0].name)}")
        print()
    report(diagnostics(proof))
    if proof.results or proof.bundle:
        print(summary(proof) + _bundle_note(proof, debug), flush=True)


def diagnostics(proof: Proof) -> tuple[Diagnostic, ...]:
    return (*(proof.bundle.warnings if proof.bundle else ()), *proof.errors)


def heading(build: Build, python: Interpreter) -> str:
    meta, target = build.problem.metadata, build.target
    title = f"{paint(one_line(build.problem.name), 'bold')}  {one_line(meta.title)}".rstrip()
    runtime = RUNTIME_TITLES[target.runtime_name]
    notes = []
    if target.runtime.python and str(python) != f"{runtime} {target.runtime.python}":
        notes.append(f"{target.judge.name} has {runtime} {target.runtime.python}")
    if python.runtime != target.runtime_name and not build.options.python:
        here = installed(target.runtime_name)
        notes.append(f"{here[0]} cannot run this program" if here else f"no {runtime} was found")
    remark = f" ({'; '.join(notes)})" if notes else ""
    return f"{title}\n{python}{remark}, {meta.time_limit:g} s, {meta.memory_limit} MB"


def summary(proof: Proof) -> str:
    counts = Counter(
        "failed" if not result.ok else "ran" if result.modular.verdict == "RAN" else "passed"
        for _, result in proof.results
    )
    words = {"failed": "failed", "passed": "passed", "ran": "ran with no answer to check"}
    text = ", ".join(f"{counts[key]} {word}" for key, word in words.items() if counts[key])
    if proof.errors:
        text = f"{text}, with errors" if text else "not tested"
    return paint(text, "red" if not proof.ok else "yellow" if counts["ran"] else "green")


def _bundle_note(proof: Proof, debug: bool) -> str:
    if proof.bundle:
        return f"  {printable(short_path(proof.build.dist_path))} ({proof.bundle.size:,} bytes)"
    return "  (modular only: no bundle was written)" if debug else "  (no bundle was written)"


def _table(proof: Proof) -> Iterator[str]:
    names = [one_line(case.name) for case, _ in proof.results]
    cells = max(len("case"), *map(width, names))
    variants = (f"{variant:{_CELL}}" for variant in proof.results[0][1].outcomes)
    yield ""
    yield paint("   ".join([pad("case", cells), *variants]).rstrip(), "dim")
    for name, (_, result) in zip(names, proof.results, strict=True):
        flag = [paint("differ", "red")] if result.agreement == "different" else []
        yield "   ".join([pad(name, cells), *map(_cell, result.outcomes.values()), *flag])


def _cell(outcome: Outcome) -> str:
    memory = f"{outcome.memory / MB:.1f}" if outcome.memory else "?"
    verdict = paint(f"{outcome.verdict:4}", verdict_style(outcome.verdict))
    return f"{verdict} {outcome.time * 1000:5.0f} ms {memory:>7} MB"
