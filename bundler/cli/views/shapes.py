"""The results of `cp bench` on the terminal."""

from collections.abc import Sequence

from bundler.base.judges import RUNTIME_TITLES
from bundler.cli.output import Style, paint
from bundler.grade.model import Outcome
from bundler.run.limits import MB, Limits
from bundler.workflow.full_size.bench import Bench, Measured, OtherRuntime

HEADER = f"{'shape':14} {'input':>8}   {'':4} {'time':>8} {'':5} {'memory':>17}"


def row(result: Measured, limits: Limits) -> str:
    outcome = result.outcome
    is_close = _is_close(outcome, limits)
    style: Style = "red" if not outcome.passed else "yellow" if is_close else "green"
    time = f"{'>' * result.was_stopped}{outcome.time:.2f} s"
    share = "" if result.was_stopped else f"{outcome.time / limits.time:.0%}"
    at_least = "at least " * result.was_stopped
    memory = f"{at_least}{outcome.memory / MB:.1f} MB" if outcome.memory else "?"
    remark = "close" if is_close else _roughly(result.estimate) if result.estimate else ""
    cells = f"{paint(f'{outcome.verdict:4}', style)} {time:>8} {share:>5} {memory:>17}"
    return f"{result.shape:14} {_bytes(len(result.input)):>8}   {cells}   {remark}".rstrip()


def summary(bench: Bench, results: Sequence[Measured]) -> str:
    shapes = f"{len(results)} shape{'s' * (len(results) > 1)}"
    untried = f"; {len(bench.untried)} not run" if bench.untried else ""
    doubt = f"; {bench.inputs.doubt}" if bench.inputs.doubt else ""
    if failed := sum(not result.outcome.passed for result in results):
        how = " (--all runs every shape)" if untried else ""
        return paint(f"{failed} of {shapes} failed{untried}{how}{doubt}", "red")
    slowest = max(result.outcome.time for result in results)
    text = f"{shapes} ran within the limits, in at most {slowest:.2f} s{untried}"
    text += "; no answer was checked"
    if doubt:
        return paint(f"{text}\nNot a pass: {bench.inputs.doubt}", "yellow")
    if any(_is_close(result.outcome, bench.setup.rules.limits) for result in results):
        return paint(
            f"{text}\nThat is close: over half a limit, and this is not the judge", "yellow"
        )
    return paint(text, "green")


def other_runtime(other: OtherRuntime) -> str:
    name = other.setup.build.target.runtime_name
    return (
        f"{RUNTIME_TITLES[name]} would pass every shape, in at most {other.slowest:.2f} s "
        f'on {other.setup.python}: set runtime = "{name}" in problem.toml'
    )


def _is_close(outcome: Outcome, limits: Limits) -> bool:
    is_over_half = outcome.time > limits.time / 2 or (outcome.memory or 0) > limits.memory / 2
    return outcome.passed and is_over_half


def _roughly(seconds: float) -> str:
    return f"about {float(f'{seconds:.1g}'):,g} s"


def _bytes(count: int) -> str:
    if count < 10_000:
        return f"{count} B"
    return f"{count / 1024:.0f} KB" if count < MB else f"{count / MB:.1f} MB"
