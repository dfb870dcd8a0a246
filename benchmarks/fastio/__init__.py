"""Bundles against the same source unbundled, PyRival's FastIO and an expert's read-all."""

from importlib.util import find_spec
from pathlib import Path
from random import Random

from benchmarks._bundles import bundle
from benchmarks.fastio.chart import bar_chart
from benchmarks.fastio.workloads import BASIC, SHAPED, Workload
from benchmarks.harness import Bench, Command, Failed, Measure, geomean, pythons

PLAIN, OURS, RIVAL, EXPERT = "Unbundled", "cpkit", "PyRival FastIO", "Read all, join all"
GROUPS = {"basic": BASIC, "problem-shaped": SHAPED}
GOALS: dict[str, dict[str, tuple[float, float]]] = {
    "CPython": {PLAIN: (5, 5), RIVAL: (3, 2.2), EXPERT: (1, 1)},
    "PyPy": {PLAIN: (4, 4), RIVAL: (1.2, 1.2), EXPERT: (1.3, 1.3)},
}
Results = dict[Workload, dict[str, Measure]]


def run(bench: Bench) -> None:
    results: dict[str, Results] = {runtime: {} for runtime in pythons()}
    for workload in (*BASIC, *SHAPED):
        stdin = bench.work / "input.txt"
        stdin.write_text("".join(f"{line}\n" for line in workload.lines(Random(0))))
        for runtime, python in pythons().items():
            scripts = _scripts(bench.work, workload, runtime)
            commands = {name: Command([python, script], stdin) for name, script in scripts.items()}
            results[runtime][workload] = bench.race(commands)
    title = "Speed-up over plain input() and print()"
    panels = {
        runtime: {
            workload.name: {name: row[PLAIN].cpu / row[name].cpu for name in (OURS, RIVAL, EXPERT)}
            for workload, row in rows.items()
        }
        for runtime, rows in results.items()
    }
    bench.files["fastio.svg"] = bar_chart(title, panels)
    bench.note(f"![{title}](fastio.svg)")
    for runtime, rows in results.items():
        _report(bench, runtime, rows)
    _start_up(bench, results)


def _scripts(folder: Path, workload: Workload, runtime: str) -> dict[str, Path]:
    texts = {
        PLAIN: workload.plain_program,
        RIVAL: _rival_preamble() + workload.plain_program,
        EXPERT: workload.expert_program,
    }
    scripts = {name: folder / f"program{index}.py" for index, name in enumerate(texts)}
    for name, script in scripts.items():
        script.write_text(texts[name])
    return {**scripts, OURS: bundle(scripts[PLAIN], runtime)}


def _rival_preamble() -> str:
    """Return the installed FastIO.py, switched on as contestants paste it."""
    package = find_spec("pyrival")
    if not (package and package.origin):
        raise Failed("pyrival is not installed; run: pip install -e '.[bench]'")
    text = Path(package.origin).with_name("misc").joinpath("FastIO.py").read_text()
    return f"{text}\nsys.stdin, sys.stdout = IOWrapper(sys.stdin), IOWrapper(sys.stdout)\n"


def _report(bench: Bench, runtime: str, rows: Results) -> None:
    for other, goals in GOALS[runtime].items():
        for (group, workloads), goal in zip(GROUPS.items(), goals, strict=True):
            ratio = geomean(rows[w][other].cpu / rows[w][OURS].cpu for w in workloads)
            bench.target(f"{runtime}, {group}: against {other}", ratio, at_least=goal)
    least = min(row[PLAIN].cpu / row[OURS].cpu for row in rows.values())
    bench.target(f"{runtime}: least speed-up of any workload", least, at_least=1)
    extra = max(row[OURS].memory - row[PLAIN].memory for row in rows.values())
    bench.target(f"{runtime}: most memory over unbundled", extra, at_most=15, unit=" MB")
    names = (PLAIN, OURS, RIVAL, EXPERT)
    bench.table(
        (f"{runtime}: CPU time, peak memory", *names),
        (
            (workload.name, *(f"{row[n].cpu * 1000:.0f} ms, {row[n].memory:.0f} MB" for n in names))
            for workload, row in rows.items()
        ),
    )


def _start_up(bench: Bench, results: dict[str, Results]) -> None:
    """Show how much of a bundle's time no tuning can touch."""
    empty = bench.race({name: Command([python, "-c", ""]) for name, python in pythons().items()}, 9)
    rows = []
    for runtime, start in empty.items():
        shares = [
            geomean(start.cpu / results[runtime][workload][OURS].cpu for workload in workloads)
            for workloads in GROUPS.values()
        ]
        rows.append((runtime, f"{start.cpu * 1000:.0f} ms", *(f"{share:.0%}" for share in shares)))
    bench.table(("Start-up", "Empty program", *(f"Share of a {g} bundle" for g in GROUPS)), rows)
