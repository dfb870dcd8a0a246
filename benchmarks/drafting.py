"""How often `cp gen` drafts a valid generator: python -m benchmarks.drafting FOLDER...

Each FOLDER is a problem, and nothing in it is changed. It holds notes.md with the statement,
samples/, and perhaps solution.py. The drafter sees only those. To judge the draft, it also holds
`validate`, a program that exits with 0 if the file that it is given is a valid input, and
largest.in, the largest official input.
"""

import argparse
import shutil
import subprocess
from collections import Counter
from dataclasses import replace
from pathlib import Path

from bundler.archive.problem import NOTES, SAMPLES, SOLUTION, Problem
from bundler.base.diagnostics import UserError
from bundler.run.runner import Runner, open_runner
from bundler.workflow.build import Build, BuildOptions
from bundler.workflow.full_size.gen import draft_generator
from bundler.workflow.full_size.shaped_inputs import ShapedInputs
from bundler.workflow.setup import Setup
from bundler.workflow.stress import generator_of

GOOD = "valid and of full size"
SEEDS = (201, 202, 203, 500, 900)  # `cp gen` tries none of these
_DIVISOR = 100  # of the sizes in the other shapes, once one was of full size
_FEW_TOKENS, _LONG_TOKEN = 10, 25


def assess(source: Path, runner: Runner) -> tuple[str, bool, str]:
    """Return how the draft did, whether it said that it was unsure, and its text."""
    with runner.folder() as folder, runner.folder() as scratch:
        shutil.copytree(source / SAMPLES, folder / SAMPLES)
        for name in (NOTES, SOLUTION):
            if (source / name).exists():
                shutil.copy(source / name, folder)
        setup = Setup(
            Build(Problem.from_file(folder / SOLUTION), BuildOptions(judge="kattis")), scratch
        )
        try:
            drafted = draft_generator(setup, runner, [])
        except UserError as error:
            return "no draft", True, str(error)
        is_unsure = any(warning.code != "not-tried" for warning in drafted.warnings)
        try:
            result = _check(source, setup, runner)
        except UserError as error:
            return "invalid", is_unsure, f"{drafted.draft.text}{error}"
        return result, is_unsure, drafted.draft.text


def _check(source: Path, setup: Setup, runner: Runner) -> str:
    generator = generator_of(setup, replace(runner, warm=True))
    for seed in SEEDS:
        _validate(source, generator.generate(seed), setup.folder, f"seed {seed}")
    inputs = ShapedInputs(generator, runner, hacks=True, likely=())
    wanted, is_full = _sizes((source / "largest.in").read_bytes()), False
    for shape in inputs.shapes:
        input = inputs.smaller(shape, _DIVISOR) if is_full else next(inputs.every(first=shape))
        _validate(source, input, setup.folder, shape)
        is_full = is_full or _is_full(_sizes(input), wanted)
    if any(warning.code == "shape-skipped" for warning in inputs.warnings):
        return "invalid"
    return GOOD if is_full else "valid, but too small"


def _validate(source: Path, input: bytes, folder: Path, name: str) -> None:
    (path := folder / "input").write_bytes(input)
    try:
        subprocess.run([source / "validate", path], capture_output=True, check=True, timeout=120)
    except subprocess.SubprocessError as error:
        raise UserError.of("invalid", f"{name}, {input[:60]!r}: {error}") from None


def _sizes(input: bytes) -> tuple[int, int, int]:
    """Count the tokens, the longest one's letters, and the largest of the first numbers."""
    tokens = input.split()
    numbers = [
        abs(int(t)) for t in tokens[:_FEW_TOKENS] if t.lstrip(b"-").isdigit() and len(t) < 99
    ]
    return len(tokens), max(map(len, tokens), default=0), max(numbers, default=0)


def _is_full(made: tuple[int, int, int], official: tuple[int, int, int]) -> bool:
    """Half of the official input is asked for, in each measure that says anything of it."""
    matters = (True, official[1] > _LONG_TOKEN, official[0] <= _FEW_TOKENS)
    return all(2 * a >= b for a, b, counts in zip(made, official, matters, strict=True) if counts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--show", action="store_true", help="print each draft that falls short")
    options = parser.parse_args()
    results: Counter[str] = Counter()
    for source in options.folders:
        with open_runner(1) as runner:
            result, is_unsure, text = assess(source.resolve(), runner)
        results[label := f"{result}; {'says it is unsure' if is_unsure else 'no doubt'}"] += 1
        print(f"## {source.name}: {label}", flush=True)
        if options.show and result != GOOD:
            print(text)
    for result, count in results.most_common():
        print(f"{result:45}{count:5}{count / results.total():6.0%}")


if __name__ == "__main__":
    main()
