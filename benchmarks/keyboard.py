"""The wait at the keyboard: `cp test` against `oj test`, --watch, and a 50 MB case."""

import json
import shlex
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

from benchmarks._oj import make_problem, oj
from benchmarks.harness import Bench, Command, Failed, clean_environment, measure, pythons, tool

ROUNDS = 9
SOLUTION = "a, b = map(int, input().split())\nprint(a + b + {0} - {0})\n"
CASES = {
    f"samples/{n}.{suffix}": text
    for n in (1, 2, 3)
    for suffix, text in (("in", f"{n} {n}\n"), ("out", f"{2 * n}\n"))
}

_edits = count()


def run(bench: Bench) -> None:
    folder = make_problem(bench.work, "1A", CASES)
    rows = []
    for name, python in pythons().items():
        ours = [tool("cpkit"), "test", "--python", python]
        theirs = oj("test", "-d", "samples", "-c", shlex.join([python, "solution.py"]))
        commands = {
            "edited": Command(ours, cwd=folder, before=lambda: _edit(folder)),
            "unchanged": Command(ours, cwd=folder),
            "oj": Command(theirs, cwd=folder),
        }
        taken = {key: m.wall for key, m in bench.race(commands, ROUNDS, agree=False).items()}
        taken["watch"] = _save_to_verdict(ours, folder, bench.rounds or ROUNDS)
        rows.append(
            (name, *(round(taken[k] * 1000) for k in ("edited", "unchanged", "watch", "oj")))
        )
        for key, label, goal in (
            ("edited", "`cp test` just after an edit", 1.0),
            ("unchanged", "`cp test` with nothing changed", 0.6),
            ("watch", "Save to verdict under `--watch`", 0.4),
        ):
            bench.target(f"{label}, over `oj test`, {name}", taken[key] / taken["oj"], at_most=goal)
    bench.table(("Milliseconds", "After an edit", "Unchanged", "`--watch`", "`oj test`"), rows)
    bench.note(
        "Wall time on three cases of A + B: the best round, and for `--watch` the median. "
        "`cp test` builds the bundle and runs both versions; `oj test` runs one."
    )
    _big_case(bench)


def _edit(folder: Path) -> None:
    (folder / "solution.py").write_text(SOLUTION.format(next(_edits)))


def _save_to_verdict(command: list[str], folder: Path, rounds: int) -> float:
    waits = []
    with subprocess.Popen(
        [*command, "--watch"],
        cwd=folder,
        env=clean_environment() | {"TMPDIR": str(folder.parents[2])},
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as watcher:
        assert watcher.stdout
        try:
            for round in range(rounds + 2):  # two that are not timed: the start, and lazy imports
                began = time.perf_counter()
                if round:
                    _edit(folder)
                verdict = next((line for line in watcher.stdout if b"dist/" in line), b"")
                if not verdict.startswith(b"3 passed"):
                    raise Failed(f"--watch ended with {verdict!r}")
                waits.append(time.perf_counter() - began)
                time.sleep(0.2)
        finally:
            watcher.terminate()
    return sorted(waits[2:])[rounds // 2]


def _big_case(bench: Bench) -> None:
    """Time the whole command, less what the two runs of the solution take."""
    text = "".join(f"{n} {n * 7919 % 1000003}\n" for n in range(10**6, 10**6 + 3_360_000))
    copy = "import sys\n\nsys.stdout.buffer.write(sys.stdin.buffer.read(){})\n"
    kinds = {
        "the same bytes": ("", 0),
        "a space after every line": ('.replace(b"\\n", b" \\n")', 0),
        "spaces, and a wrong last token": ('.replace(b"\\n", b" \\n")[:-3]', 1),
    }
    files = {"samples/1.in": text, "samples/1.out": text, "problem.toml": "time_limit = 20"}
    folder = make_problem(bench.work, "2A", files)
    for kind, (change, status) in kinds.items():
        (folder / "solution.py").write_text(copy.format(change))
        command = [tool("cpkit"), "test", "--json", "--python", sys.executable, "-j", "1"]
        taken = measure(Command(command, cwd=folder, status=status))
        own = sum(row["time_ms"] for row in json.loads(taken.output)["results"]) / 1000
        label = f"Judging {len(text) / 1e6:.0f} MB in and out, both versions, one job: {kind}"
        bench.target(label, taken.wall - own, at_most=2, unit=" s")
