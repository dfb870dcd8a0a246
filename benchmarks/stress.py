"""`cp stress` against `oj generate-input --hack`, on trivial programs."""

import shlex

from benchmarks._oj import make_problem, oj
from benchmarks.harness import Bench, Command, Failed, measure, pythons, tool

OUR_RUNS, THEIR_RUNS = 1000, 40

GENERATOR = "import random\n\nprint(random.randint(1, 10**9), random.randint(1, 10**9))\n"
SOLUTION = "a, b = map(int, input().split())\nprint(a + b)\n"
# oj stops only at a failure, so this brute force disagrees on its last run.
COUNTING_BRUTE = f"""\
with open("count", "ab") as count:
    count.write(b".")
    last = count.tell() == {THEIR_RUNS}
print(sum(map(int, input().split())) + last)
"""


def run(bench: Bench) -> None:
    files = {"gen.py": GENERATOR, "solution.py": SOLUTION, "counting.py": COUNTING_BRUTE}
    files["brute.py"] = "print(sum(map(int, input().split())))\n"
    folder = make_problem(bench.work, "1A", files)
    rows = []
    for name, python in pythons().items():
        ours = [tool("cpkit"), "stress", "--python", python, "--runs", str(OUR_RUNS)]
        gen, solution, brute = (
            shlex.join([python, script]) for script in ("gen.py", "solution.py", "counting.py")
        )
        theirs = oj("generate-input", "--hack-expected", brute, "--hack", solution, gen)
        commands = {
            "ours": Command(ours, cwd=folder),
            "one job": Command([*ours, "-j", "1"], cwd=folder),
            "oj": Command(theirs, cwd=folder, before=lambda: (folder / "count").write_bytes(b"")),
        }
        taken = bench.race(commands, rounds=2, agree=False)
        if (folder / "count").stat().st_size != THEIR_RUNS:
            raise Failed(f"oj did not stop after {THEIR_RUNS} inputs")
        start_up = min(measure(Command(oj("--version"))).wall for _ in range(3))
        peer = THEIR_RUNS / (taken["oj"].wall - start_up)
        rate, single = (OUR_RUNS / taken[key].wall for key in ("ours", "one job"))
        rows.append((name, round(rate), round(single), round(peer, 1)))
        bench.target(f"`cp stress` against `oj`, {name}", rate / peer, at_least=10)
    bench.table(("Inputs a second", "`cp stress`", "`cp stress -j 1`", "`oj`"), rows)
    bench.note(
        f"Wall time for {OUR_RUNS} inputs of A + B, start-up included, against {THEIR_RUNS} inputs "
        "of `oj generate-input --hack`, start-up excluded; each tool with its default number of "
        "jobs, which for `oj` is one. For each input both run a generator, a brute force and the "
        "solution. `cp stress` keeps the generator on CPython."
    )
