"""How often `cp gen` drafts a generator that works: python -m benchmarks.drafting FOLDER

Each subfolder of FOLDER is a problem, with a solution.py and samples/. Nothing in it is changed.
A draft counts if it has no gap, and on seeds that `cp gen` did not try, its inputs are varied and
the solution runs on every one.
"""

import argparse
import shutil
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from bundler.archive.problem import SAMPLES, SOLUTION, Problem
from bundler.base.diagnostics import UserError
from bundler.grade.judge import Trial
from bundler.run.runner import Runner, open_runner
from bundler.workflow.build import Build, BuildOptions
from bundler.workflow.full_size.gen import draft_generator
from bundler.workflow.setup import Setup
from bundler.workflow.stress import generator_of

SEEDS = range(201, 221)


def assess(source: Path, hide_solution: bool, runner: Runner) -> tuple[str, str]:
    """Return how the draft did, and its text."""
    with runner.folder() as folder, runner.folder() as scratch:
        shutil.copytree(source / SAMPLES, folder / SAMPLES)
        if not hide_solution:
            shutil.copy(source / SOLUTION, folder)
        build = Build(Problem.from_file(folder / SOLUTION), BuildOptions(python=sys.executable))
        drafted = draft_generator(Setup(build, scratch), runner, {})
        text = drafted.draft.text
        if drafted.has_gaps:
            return "marked gap", text
        shutil.copy(source / SOLUTION, folder)
        setup, warm = (
            Setup(Build(build.problem, build.options), scratch),
            replace(runner, warm=True),
        )
        generator = generator_of(setup, warm)
        try:
            inputs = {generator.generate(seed) for seed in SEEDS}
        except UserError as error:
            return "the draft fails", f"{text}{error}\n"
        if len(inputs) < len(SEEDS) / 2:
            return "not varied", text
        for input in inputs:
            if not (outcome := setup.judge(warm, setup.modular, Trial(input, None))).passed:
                return "the solution fails", f"{text}{outcome.cause} {outcome.stderr[-200:]!r}\n"
        return "works", text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--samples-only", action="store_true", help="draft without the solution")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take one problem in N")
    parser.add_argument("--show", action="store_true", help="print each draft")
    options = parser.parse_args()
    results: Counter[str] = Counter()
    for source in sorted(options.folder.iterdir())[:: options.every]:
        with open_runner(1) as runner:
            result, text = assess(source, options.samples_only, runner)
        results[result] += 1
        if options.show:
            print(f"## {source.name}: {result}\n{text}", flush=True)
    for result, count in results.most_common():
        print(f"{result:20}{count:5}{count / results.total():6.0%}")


if __name__ == "__main__":
    main()
