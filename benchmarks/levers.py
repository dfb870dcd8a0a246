"""What each lever gains by itself on naive solutions, and what it loses on its weak spots."""

import sys
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from textwrap import indent

from benchmarks._bundles import judges_pythons
from benchmarks.harness import Bench, Command, geomean
from benchmarks.naive import INPUTS, judged, prepared
from bundler.base.judges import load_judges
from bundler.program.request import Request, Target
from bundler.program.text.source import Source
from bundler.tune import tune
from bundler.tune.levers import cliffs

LEVERS = [lever.name for lever in (*cliffs.LEVERS, cliffs.caches.LEVER, cliffs.extremes.LEVER)]
WEAK_SPOTS = Path(__file__).with_name("weak_spots.toml")


def run(bench: Bench) -> None:
    race_weak_spots(bench)
    race_each_lever(bench)


def race_weak_spots(bench: Bench) -> None:
    """Race each program against its tuned form, unless tuning leaves it as it is."""
    ratios: dict[str, dict[str, float]] = defaultdict(dict)
    cells: dict[str, dict[str, object]] = defaultdict(dict)
    pythons = judges_pythons()
    for runtime, python in pythons.items():
        for name, script, stdin in weak_spots(bench.work, runtime):
            tuned = _tuned(script, runtime)
            if tuned.read_text() == script.read_text():
                cells[name][runtime] = "unchanged"
                continue
            commands = {path.name: Command([python, path], stdin) for path in (script, tuned)}
            plain, ours = bench.race(commands, rounds=7).values()
            cells[name][runtime] = ratios[runtime][name] = plain.cpu / ours.cpu
    for runtime, found in ratios.items():
        bench.target(f"{runtime}: the worst weak spot", min(found.values()), at_least=0.9)
    summaries = [(runtime, *_summary(found)) for runtime, found in ratios.items()]
    bench.table(("Runtime", "Weak spots tuned", "Mean", "Best", "Worst"), summaries)
    rows = [(f"`{name}`", *(cells[name].get(r, "") for r in pythons)) for name in sorted(cells)]
    bench.table(("Weak spot", *pythons), rows)


def weak_spots(folder: Path, runtime: str) -> Iterator[tuple[str, Path, Path]]:
    """Write each program for "CPython" or "PyPy". Yield its name, its script and its input."""
    for name, spot in tomllib.loads(WEAK_SPOTS.read_text("utf-8")).items():
        if size := spot["size"].get(runtime.lower()):
            code = spot["program"]
            if not spot.get("top_level"):
                code = f"def solve():\n{indent(code, '    ')}solve()\n"
            script, stdin = folder / f"{name}.py", folder / f"{name}.in"
            script.write_text(f"N = int('{size}')\n{code}")  # as unknown as if it were read
            line = f"{spot['line'] * spot.get('width', 1)}\n" if "line" in spot else ""
            stdin.write_text(line * size)
            yield name, script, stdin


def race_each_lever(bench: Bench) -> None:
    """Race a naive solution's bundle with one lever against its bundle without it."""
    # `min` and `max` cost more before 3.13, so that lever also runs on this Python.
    trials = [("CPython {}.{}".format(*sys.version_info), sys.executable, ["min-max"])]
    for runtime, python in judges_pythons().items():
        trials.append(("CPython 3.13" if runtime == "CPython" else runtime, python, LEVERS))
    gains: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for name in INPUTS:
        script, stdin = prepared(bench, name)
        for title, python, levers in trials:
            whole = _tuned(script, title)
            for lever in levers:
                lacking = _tuned(script, title, lever)
                if lacking.read_text() != whole.read_text():
                    commands = {path.name: judged(python, path, stdin) for path in (whole, lacking)}
                    ours, other = bench.race(commands, agree=False).values()
                    gains[lever, title][name] = other.cpu / ours.cpu
    table = [(f"`{key[0]}`", key[1], *_summary(ratios)) for key, ratios in sorted(gains.items())]
    bench.table(("Lever", "Runtime", "Solutions", "Mean", "Best", "Worst"), table)


def _summary(ratios: Mapping[str, float]) -> list[object]:
    ends = (pick(ratios, key=ratios.__getitem__) for pick in (max, min))
    named = [f"{ratios[name]:.2f}x, `{name}`" for name in ends]
    return [len(ratios), f"{geomean(ratios.values()):.2f}x", *named]


def _tuned(script: Path, title: str, *without: str) -> Path:
    """Tune in this process: hundreds of runs of `cp build` would take longer than the races."""
    # A bundle for Windows would translate line ends here, which its source does only there.
    target = Target(load_judges()["luogu"], "pypy" if title == "PyPy" else "cpython")
    result = tune(Source.of_file(script.read_text(), script), [], Request(target, without=without))
    path = script.with_name(f"without-{'-'.join(without)}.py")
    path.write_text(result.source.text)
    return path
