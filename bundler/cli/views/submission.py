"""A submission on the terminal: its labelled lines, its progress and its verdict."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bundler.archive.verdicts import ACCEPTED, PRETESTS, Submission
from bundler.cli.output import Style, note, paint, printable
from bundler.cli.views.columns import one_line

_MOST_REPORT_LINES = 30
_STYLES: dict[str, Style] = {ACCEPTED: "green", PRETESTS: "yellow"}


def show_line(label: str, text: str, style: Style | None = None, aside: str = "") -> None:
    shown = paint(one_line(text), style) if style else one_line(text)
    print(f"{label:<10}{shown}{f'  ({aside})' if aside else ''}", flush=True)


def show_verdict(submission: Submission, report: str = "") -> None:
    amounts = []
    if submission.score is not None:
        amounts.append(f"score {submission.score:g}")
    if submission.time_ms is not None:
        amounts.append(f"{submission.time_ms} ms")
    if submission.memory_kb is not None:
        amounts.append(f"{submission.memory_kb / 1024:.1f} MB")
    style = _STYLES.get(submission.verdict, "red")
    show_line("Verdict", submission.title, style, ", ".join(amounts))
    for line in report.strip().splitlines()[:_MOST_REPORT_LINES]:
        print(f"  {printable(line[:300])}")


@contextmanager
def live_line() -> Iterator[Callable[[str], None]]:
    """Yield a way to say what is going on: in place on a terminal, and else a line a change."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.text import Text

        with Console(stderr=True).status("") as status:
            yield lambda text: status.update(Text(text))
        return
    last = ""

    def say(text: str) -> None:
        nonlocal last
        if text != last:
            note(last := text)

    yield say
