"""What each lever gains by itself: a naive solution's bundle with it and without it."""

import sys
from collections import defaultdict
from pathlib import Path

from benchmarks._bundles import judges_pythons
from benchmarks.harness import Bench
from benchmarks.naive import INPUTS, judged, prepared
from bundler.base.judges import load_judges
from bundler.program.request import Request, Target
from bundler.program.text.source import Source
from bundler.tune import tune
from bundler.tune.levers import cliffs

LEVERS = [lever.name for lever in (*cliffs.LEVERS, cliffs.caches.LEVER, cliffs.extremes.LEVER)]


def run(bench: Bench) -> None:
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
    table = []
    for (lever, title), ratios in sorted(gains.items()):
        ends = (pick(ratios, key=ratios.__getitem__) for pick in (max, min))
        cells = [f"{ratios[name]:.2f}x, `{name}`" for name in ends]
        table.append((f"`{lever}`", title, len(ratios), *cells))
    bench.table(("Lever", "Runtime", "Solutions", "Most gain", "Least gain"), table)


def _tuned(script: Path, title: str, *without: str) -> Path:
    """Tune in this process: hundreds of runs of `cp build` would take longer than the races."""
    target = Target(load_judges()["codeforces"], "pypy" if title == "PyPy" else "cpython")
    result = tune(Source.of_file(script.read_text(), script), [], Request(target, without=without))
    path = script.with_name(f"without-{'-'.join(without)}.py")
    path.write_text(result.source.text)
    return path
