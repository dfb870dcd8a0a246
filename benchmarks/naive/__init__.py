"""Whole solutions written with no thought of Python's cliffs: the verdict before and after."""

import shutil
import sys
from pathlib import Path
from random import Random

from benchmarks._bundles import bundle, judges_pythons
from benchmarks.harness import Bench, Command, Failed, Measure, geomean, measure
from benchmarks.naive.inputs import INPUTS

SOLUTIONS = Path(__file__).with_name("solutions")
SECONDS, MEGABYTES = 2, 256
JUDGE = ("--judge", "codeforces")
# A failure shows in the output. A run is stopped at twice the limit.
_JUDGED = ("sh", "-c", f'ulimit -c 0; ulimit -t {2 * SECONDS}; "$@" || echo failed', "sh")
# The right answer is the source's own, with no limits. The C cache has a depth limit of its own,
# and `s += x` is quadratic outside a function.
_UNLIMITED = """
import sys, textwrap, threading
sys.modules["_functools"] = None
sys.modules.pop("functools", None)
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 29)
exec("def solve():\\n" + textwrap.indent(open(sys.argv[1]).read(), " "))
threading.Thread(target=solve).start()
"""


def prepared(bench: Bench, name: str) -> tuple[Path, Path]:
    """Return a copy of a solution, and its input."""
    stdin = bench.work / f"{name}.in"
    stdin.write_text("".join(f"{line}\n" for line in INPUTS[name][1](Random(0))))
    return Path(shutil.copy(SOLUTIONS / f"{name}.py", bench.work)), stdin


def judged(python: str, script: Path, stdin: Path) -> Command:
    return Command([*_JUDGED, python, script], stdin)


def run(bench: Bench) -> None:
    results: dict[str, list[tuple[str, str, float]]] = {runtime: [] for runtime in judges_pythons()}
    table = []
    for name, (size, _) in INPUTS.items():
        script, stdin = prepared(bench, name)
        answer = measure(Command([sys.executable, "-c", _UNLIMITED, script], stdin)).output
        cells = []
        for runtime, python in judges_pythons().items():
            scripts = {"source": script, "bundle": bundle(script, runtime, *JUDGE)}
            commands = {key: judged(python, path, stdin) for key, path in scripts.items()}
            plain, ours = bench.race(commands, agree=False).values()
            before, after = _verdict(plain, answer, name), _verdict(ours, answer, name)
            results[runtime].append((before, after, plain.cpu / ours.cpu))
            cells += [_cell(plain, before), _cell(ours, after)]
        table.append((f"`{name}`", size, *cells))
    columns = [f"{runtime}, {kind}" for runtime in results for kind in ("source", "bundle")]
    header = ("Runtime", "Sources that fail", "Of those, bundles that pass", "The rest", "Speed-up")
    bench.table(header, [_summary(bench, *each) for each in results.items()])
    bench.table(("Solution", "Input", *columns), table)


def _verdict(taken: Measure, answer: bytes, name: str) -> str:
    if taken.cpu > SECONDS:
        return "TLE"
    if taken.memory > MEGABYTES:
        return "MLE"
    if taken.output.endswith(b"failed\n"):
        return "RE"
    if taken.output != answer:
        raise Failed(f"{name} printed a wrong answer")
    return "AC"


def _cell(taken: Measure, verdict: str) -> str:
    if verdict == "TLE" and not taken.output.endswith(b"failed\n"):
        return f"**TLE**, {taken.cpu:.2f} s"
    return f"{taken.cpu:.2f} s" if verdict == "AC" else f"**{verdict}**"


def _summary(bench: Bench, runtime: str, results: list[tuple[str, str, float]]) -> list[object]:
    failed = [after for before, after, _ in results if before != "AC"]
    ratios = [ratio for before, _, ratio in results if before == "AC"]
    bench.target(f"{runtime}: the least speed-up, allowing 10% noise", min(ratios), at_least=0.9)
    return [runtime, len(failed), failed.count("AC"), len(ratios), f"{geomean(ratios):.2f}x"]
