"""cplib against ac-library-python, pyrival and sortedcontainers, piece by piece."""

import json
import os
from importlib.util import find_spec
from pathlib import Path

from benchmarks.harness import ROOT, Bench, Command, Failed, geomean, measure, pythons

PEERS = {
    "atcoder": "ac-library-python",
    "pyrival": "pyrival",
    "sortedcontainers": "sortedcontainers",
}
WORKER = Path(__file__).with_name("worker.py")
LEVEL = 1.1  # a piece may take this many times as long as its fastest peer

Times = dict[str, dict[str, float]]  # piece, library: seconds

METHOD = """\
Each piece runs one workload through cplib and through every peer that has it, and the answers
must agree (except pyrival's SCC, which is wrong on some graphs). Unless its name says otherwise,
a workload has 2*10^5 to 5*10^5 items. The figures are CPU seconds, building the structure
included, each in a fresh fork with a cold JIT. They are the best of up to {rounds} interleaved
rounds; slow pieces get fewer. The workloads are in `benchmarks/library/`."""


def run(bench: Bench) -> None:
    link_peers(bench.work)
    rounds = bench.rounds or 5
    search_path = os.pathsep.join(map(str, [ROOT / "solutions", bench.work]))

    def time_pieces(python: str) -> Times:
        command = Command([python, WORKER, str(rounds)], env={"PYTHONPATH": search_path})
        return dict(map(json.loads, measure(command).output.splitlines()))

    results = {runtime: time_pieces(python) for runtime, python in pythons().items()}
    bench.note(METHOD.format(rounds=rounds))
    for runtime, times in results.items():
        report(bench, runtime, times)


def link_peers(folder: Path) -> None:
    """PyPy cannot see this environment's packages, so put the peers where it can."""
    for package, distribution in PEERS.items():
        spec = find_spec(package)
        if not spec or not spec.origin:
            raise Failed(f"{distribution} is not installed; run: pip install -e '.[bench]'")
        (folder / package).symlink_to(Path(spec.origin).parent)


def report(bench: Bench, runtime: str, times: Times) -> None:
    gain = {
        piece: row["atcoder"] / row["cplib"] for piece, row in times.items() if "atcoder" in row
    }
    ready_made = [gain.pop(piece) for piece in times if piece.startswith("ready-made tree")]
    label = f"{runtime}: ready-made trees over ac-library-python's, the least of {len(ready_made)}"
    bench.target(label, min(ready_made), at_least=2)

    gains = list(gain.values())
    label = f"{runtime}: speed-up over ac-library-python, geometric mean of {len(gains)} others"
    bench.target(label, geomean(gains), at_least=1.3)

    trimmed = geomean(sorted(gains)[:-1])
    bench.note(f"On {runtime}, the mean speed-up without its best piece is {trimmed:.2f}x.")

    lag = {
        piece: row["cplib"] / min(row[peer] for peer in PEERS if peer in row)
        for piece, row in times.items()
    }
    missed = [piece for piece in lag if lag[piece] > LEVEL]
    for piece in missed or [max(lag, key=lag.__getitem__)]:
        label = (
            f"{runtime}: time against the fastest peer, {'for' if missed else 'at worst:'} {piece}"
        )
        bench.target(label, lag[piece], at_most=LEVEL)

    libraries = ["cplib", *PEERS]
    bench.table(
        [runtime, "cplib", *PEERS.values(), "cplib / fastest peer"],
        [
            [piece, *(f"{row[name]:.3f}" if name in row else "" for name in libraries), lag[piece]]
            for piece, row in times.items()
        ],
    )
