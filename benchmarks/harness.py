"""What every suite shares: fair races between commands, and a report of ratios against targets.

A suite is a module or package in this folder that defines `run(bench: Bench) -> None`.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import geometric_mean as geomean

__all__ = ["ROOT", "Bench", "Command", "Failed", "Measure", "geomean", "measure", "pythons", "tool"]

ROOT = Path(__file__).resolve().parent.parent
_LAUNCHER = Path(__file__).with_name("_launcher.py")


class Failed(Exception):
    """A suite cannot give fair figures: a peer is missing, a command failed, or outputs differ."""


@dataclass(frozen=True, slots=True)
class Command:
    argv: Sequence[str | Path]
    stdin: Path | None = None
    cwd: Path | None = None
    env: Mapping[str, str] = field(default_factory=dict)  # added to the clean environment
    before: Callable[[], object] | None = None  # called before each run, and not timed
    status: int = 0  # the exit status to expect


@dataclass(frozen=True, slots=True)
class Measure:
    cpu: float  # seconds, with the children that it waited for
    wall: float  # seconds
    memory: float  # peak resident MB
    output: bytes = field(repr=False)


def clean_environment() -> dict[str, str]:
    """An inherited PYTHONUNBUFFERED or PYTHONDONTWRITEBYTECODE would ruin every timing."""
    kept = {name: os.environ[name] for name in ("PATH", "HOME", "TMPDIR") if name in os.environ}
    return {**kept, "LANG": "C.UTF-8"}


def pythons() -> dict[str, str]:
    """Map "CPython", and "PyPy" if it is installed, to an executable."""
    pypy = shutil.which("pypy3")
    return {"CPython": sys.executable, **({"PyPy": pypy} if pypy else {})}


def tool(name: str) -> str:
    """Find a command of this environment, such as `cpkit` or a peer."""
    path = shutil.which(name, path=Path(sys.executable).parent)
    if not path:
        raise Failed(f"{name} is not installed; run: pip install -e '.[bench]'")
    return path


def measure(command: Command) -> Measure:
    """Run a command once, with files for its standard streams as on a judge."""
    if command.before:
        command.before()
    argv = [str(argument) for argument in command.argv]
    with tempfile.TemporaryDirectory() as folder:
        report, output = Path(folder, "report"), Path(folder, "output")
        with open(command.stdin or os.devnull, "rb") as stdin, output.open("wb") as stdout:
            errors = subprocess.run(
                [sys.executable, "-IS", _LAUNCHER, report, *argv],
                stdin=stdin,
                stdout=stdout,
                stderr=subprocess.PIPE,
                cwd=command.cwd,
                env={**clean_environment(), **command.env},
                check=True,
            ).stderr.decode(errors="replace")
        status, cpu, wall, memory = map(float, report.read_text().split())
        if status != command.status:
            raise Failed(f"{' '.join(argv)} exited with {status:.0f}\n{errors[-2000:]}")
        return Measure(cpu, wall, memory, output.read_bytes())


@dataclass
class Bench:
    """One suite's scratch folder and its report, which is Markdown."""

    work: Path
    rounds: int | None = None  # from the command line; overrides every race's own
    blocks: list[str] = field(default_factory=list)
    targets: list[tuple[str, str, str, bool]] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)  # to save beside the page, such as a chart

    def race(
        self, commands: Mapping[str, Command], rounds: int = 3, *, agree: bool = True
    ) -> dict[str, Measure]:
        """Run the commands in turn, round after round, and keep each one's least figures.

        Noise only ever adds time. With `agree`, every run must print the same bytes.
        """
        runs: dict[str, list[Measure]] = {name: [] for name in commands}
        printed: dict[bytes, str] = {}
        for _ in range(self.rounds or rounds):
            for name, command in commands.items():
                runs[name].append(measure(command))
                printed.setdefault(hashlib.sha256(runs[name][-1].output).digest(), name)
                if agree and len(printed) > 1:
                    first, second = printed.values()
                    raise Failed(f"'{first}' and '{second}' printed different output")
        return {
            name: Measure(
                min(run.cpu for run in taken),
                min(run.wall for run in taken),
                min(run.memory for run in taken),
                taken[-1].output,
            )
            for name, taken in runs.items()
        }

    def note(self, text: str) -> None:
        self.blocks.append(text)

    def table(self, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """Add a table. A float is shown with two decimals."""
        self.blocks.append(_markdown_table(header, rows))

    def target(
        self,
        label: str,
        value: float,
        *,
        at_least: float | None = None,
        at_most: float | None = None,
        unit: str = "x",
    ) -> None:
        """Hold a figure against its goal."""
        assert (at_least is None) != (at_most is None), "give one bound"
        goal = f"at least {at_least}" if at_most is None else f"at most {at_most}"
        met = (at_least is None or value >= at_least) and (at_most is None or value <= at_most)
        digits = 3 if not met and round(value, 2) in (at_least, at_most) else 2
        self.targets.append((label, f"{value:.{digits}f}{unit}", goal + unit, met))

    def report(self) -> str:
        rows = [(*cells, "met" if met else "**missed**") for *cells, met in self.targets]
        verdicts = [_markdown_table(("Measure", "Result", "Target", "Verdict"), rows)]
        return "\n\n".join([*(verdicts if rows else ()), *self.blocks])


def _markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = [[f"{c:.2f}" if isinstance(c, float) else str(c) for c in r] for r in (header, *rows)]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)
