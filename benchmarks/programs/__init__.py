"""Whole solutions: top-level loops against the unbundled source, and other bundlers' output."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from random import Random

from benchmarks._bundles import bundle
from benchmarks.fastio.workloads import BASIC, SHAPED
from benchmarks.harness import Bench, Command, geomean, measure, pythons, tool
from bundler.base.resources import LIBRARY

FIXTURES = Path(__file__).with_name("fixtures")


def run(bench: Bench) -> None:
    shutil.copytree(FIXTURES, bench.work, dirs_exist_ok=True)
    shutil.copytree(LIBRARY, bench.work / "cplib")
    _top_level(bench)
    _other_bundlers(bench)
    _tokens(bench)


def _input(bench: Bench, name: str, lines: Iterable[object]) -> Path:
    path = bench.work / f"{name}.in"
    path.write_text("".join(f"{line}\n" for line in lines))
    return path


def _top_level(bench: Bench) -> None:
    random = Random(0)
    items = (f"{random.randint(1, 999)} {random.randint(1, 10**6)}" for _ in range(100))
    rows = (".." + "".join(random.choices("....#", k=798)) for _ in range(800))
    programs = {
        "Knapsack, 100 items and 5·10^4 sizes": ("knapsack", ["100 50000", *items]),
        "BFS on a grid of 800 by 800": ("maze", ["800 800", *rows]),
    }
    table = []
    for runtime, python in pythons().items():
        ratios = []
        rounds = 21 if runtime == "PyPy" else 3  # its runs are short, and so noisy
        for title, (name, lines) in programs.items():
            stdin, script = _input(bench, name, lines), bench.work / f"{name}.py"
            scripts = {"plain": script, "ours": bundle(script, runtime)}
            commands = {key: Command([python, path], stdin) for key, path in scripts.items()}
            plain, ours = (m.cpu for m in bench.race(commands, rounds).values())
            ratios.append(plain / ours)
            table.append((title, runtime, _ms(plain), _ms(ours), f"{plain / ours:.2f}x"))
        if runtime == "CPython":
            bench.target("CPython: top-level DP and BFS", geomean(ratios), at_least=1.7)
        else:
            # The loops are the same code in both, so only noise sets them apart.
            bench.target(
                "PyPy: the slower of the two, allowing 5% noise", min(ratios), at_least=0.95
            )
    bench.table(("No `main()`", "Runtime", "Unbundled", "cpkit", "Speed-up"), table)


def _other_bundlers(bench: Bench) -> None:
    random, n, m = Random(0), 10**5, 2 * 10**5
    pairs = (f"{random.randrange(n)} {random.randrange(n)}" for _ in range(m))
    stdin = _input(bench, "pairs", [f"{n} {m}", *pairs])
    table = []
    for name, title in {"components": "Union-find", "heap": "Heap and Fenwick tree"}.items():
        script = bench.work / f"{name}.py"
        peers = {peer: bench.work / f"{name}_{peer}.py" for peer in ("stickytape", "cribo")}
        for argv in (
            (tool("stickytape"), script, "--output-file", peers["stickytape"]),
            (tool("cribo"), "--entry", script, "--output", peers["cribo"]),
        ):
            measure(Command(argv, cwd=bench.work))
        for runtime, python in pythons().items():
            scripts = {"unbundled": script, "cpkit": bundle(script, runtime), **peers}
            times = bench.race({k: Command([python, path], stdin) for k, path in scripts.items()})
            cells = [f"{_ms(times[k].cpu)}, {p.stat().st_size:,} B" for k, p in scripts.items()]
            table.append((title, runtime, _ms(times["unbundled"].cpu), *cells[1:]))
    header = ("2·10^5 queries with `cplib`", "Runtime", "Unbundled", "cpkit", "stickytape", "cribo")
    bench.table(header, table)


def _tokens(bench: Bench) -> None:
    table = []
    for name, workload in {"sums": BASIC[1], "queries": SHAPED[4]}.items():
        stdin = _input(bench, name, workload.lines(Random(0)))
        plain = bench.work / f"{name}.py"
        plain.write_text(workload.plain_program)
        for runtime, python in pythons().items():
            scripts = [bundle(s, runtime) for s in (plain, bench.work / f"{name}_by_tokens.py")]
            times = bench.race({s.name: Command([python, s], stdin) for s in scripts})
            table.append((workload.name, runtime, *(_ms(taken.cpu) for taken in times.values())))
    bench.table(("Bundled", "Runtime", "`input()`", "`cplib.io.Tokens`"), table)


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms"
