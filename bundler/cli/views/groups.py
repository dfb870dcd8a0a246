"""A full test set on the terminal: a row for each group, then the slowest and the largest run."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bundler.archive.cases import Case
from bundler.archive.problem import SAMPLES
from bundler.cli.output import paint
from bundler.cli.views.columns import one_line, pad, width
from bundler.cli.views.failures import verdict_style
from bundler.grade.model import Outcome
from bundler.run.limits import MB
from bundler.workflow.test import Result


def group_table(results: Sequence[tuple[Case, Result]]) -> Iterator[str]:
    """The figures are the bundle's, since that is what the judge gets."""
    outcomes = {one_line(case.name): result.deciding for case, result in results}
    groups: dict[str, list[Outcome]] = {}
    for name, outcome in outcomes.items():
        groups.setdefault(name.rpartition("/")[0] or SAMPLES, []).append(outcome)
    cells = max(len("group"), *map(width, groups))
    yield ""
    yield paint(f"{pad('group', cells)}   cases    slowest       memory   verdicts", "dim")
    for name, members in groups.items():
        yield f"{pad(name, cells)}   {_row(members)}"
    if len(groups) > 1:
        yield f"{pad('all', cells)}   {_row(list(outcomes.values()))}"
    slowest = max(outcomes, key=lambda name: outcomes[name].time)
    largest = max(outcomes, key=lambda name: outcomes[name].memory or 0)
    yield ""
    yield f"slowest      {_time(outcomes[slowest].time):>10}   {slowest}"
    yield f"peak memory  {_memory(outcomes[largest].memory):>10}   {largest}"


def _row(outcomes: Sequence[Outcome]) -> str:
    counts = Counter(outcome.verdict for outcome in outcomes).most_common()
    verdicts = (paint(f"{count} {verdict}", verdict_style(verdict)) for verdict, count in counts)
    time = _time(max(outcome.time for outcome in outcomes))
    memory = _memory(max(outcome.memory or 0 for outcome in outcomes))
    return f"{len(outcomes):5} {time:>10} {memory:>12}   {', '.join(verdicts)}"


def _time(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms"


def _memory(size: int | None) -> str:
    return f"{size / MB:.1f} MB" if size else "? MB"
