"""Whole solutions at full size: the source on PyPy, its PyPy bundle, and its C++."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from benchmarks._bundles import bundle
from benchmarks.harness import Bench, Command, Failed, Measure, geomean, measure, pythons, tool
from benchmarks.naive import JUDGE, judged, prepared
from benchmarks.naive.inputs import INPUTS

_SOLUTIONS = Path(__file__).with_name("solutions")
_SHORTEST = 0.15  # seconds as a bundle; below that, PyPy's start-up decides


def _numbers(random: Random, count: int, most: int) -> str:
    return f"{count}\n{' '.join(str(random.randint(1, most)) for _ in range(count))}\n"


def _digits(random: Random, count: int) -> str:
    return "".join(random.choices("123456789", k=count)) + "\n"


_INPUTS: dict[str, Callable[[Random], str]] = {
    "elevator_rides": lambda random: _numbers(random, 20, 10**9).replace("\n", " 1000000000\n", 1),
    # The others need big ints.
    "subset_sums": lambda random: _numbers(random, 3000, 2000),
    "fibonacci": lambda _: "300000\n",
    "factorial_digits": lambda _: "50000\n",
    "long_product": lambda random: _digits(random, 200_000) + _digits(random, 200_000),
    "wide_sums": lambda random: _numbers(random, 100_000, 10**10),
}


def compiled(script: Path) -> Path:
    """Build a script as C++, and compile it as a judge does."""
    if not (compiler := shutil.which("g++")):
        raise Failed("g++ is not installed")
    source, executable = script.with_suffix(".cpp"), script.with_suffix(".exe")
    build = [tool("cpkit"), "build", script, "--runtime", "cpp", "-o", source, *JUDGE]
    measure(Command(build, cwd=script.parent, env={"XDG_CACHE_HOME": str(script.parent / "cache")}))
    measure(Command([compiler, "-std=c++20", "-O2", source, "-o", executable]))
    return executable


def race(bench: Bench, script: Path, stdin: Path) -> list[Measure]:
    """Time the source, the bundle and the C++. Only the source may fail."""
    if not (pypy := pythons().get("PyPy")):
        raise Failed("pypy3 is not installed")
    commands = {
        "source": judged(pypy, script, stdin),
        "bundle": Command([pypy, bundle(script, "PyPy", *JUDGE)], stdin),
        "C++": Command([compiled(script)], stdin),
    }
    source, tuned, native = bench.race(commands, agree=False).values()
    if native.output != tuned.output:
        raise Failed(f"the C++ of {script.name} printed something else than its bundle")
    return [source, tuned, native]


def _programs(bench: Bench) -> Iterator[tuple[str, Path, Path]]:
    for name in INPUTS:
        yield name, *prepared(bench, name)
    for name, make_input in _INPUTS.items():
        stdin = bench.work / f"{name}.in"
        stdin.write_text(make_input(Random(0)))
        yield name, Path(shutil.copy(_SOLUTIONS / f"{name}.py", bench.work)), stdin


def _cell(taken: Measure) -> str:
    has_failed = taken.output.endswith(b"failed\n")
    return "**fails**" if has_failed else f"{taken.cpu:.3f} s, {taken.memory:.0f} MB"


def run(bench: Bench) -> None:
    results = {name: race(bench, script, stdin) for name, script, stdin in _programs(bench)}
    pairs = [(tuned, native) for _, tuned, native in results.values()]
    speeds = [tuned.cpu / native.cpu for tuned, native in pairs if tuned.cpu >= _SHORTEST]
    label = f"Speed over the PyPy bundle, on the {len(speeds)} that take it {_SHORTEST} s or more"
    bench.target(label, geomean(speeds), at_least=4)
    bench.target("The least, of all", min(a.cpu / b.cpu for a, b in pairs), at_least=0.9)
    bench.target(
        "Memory, of the bundle's", geomean(b.memory / a.memory for a, b in pairs), at_most=0.25
    )
    rows = [(f"`{name}`", *map(_cell, taken)) for name, taken in results.items()]
    bench.table(("Solution", "Source on PyPy", "PyPy bundle", "C++"), rows)
