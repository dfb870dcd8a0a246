"""A profile on the terminal."""

from collections.abc import Iterator

from bundler.base.diagnostics import Place
from bundler.cli.output import paint
from bundler.cli.views.columns import one_line, pad, width
from bundler.run.runner import Runner
from bundler.workflow.full_size.profile import Profile, profile_cases
from bundler.workflow.test import TestRun

_WIDEST_SOURCE = 70


def hot_lines(profile: Profile, subject: str) -> Iterator[str]:
    if not profile.lines:
        yield f"On {one_line(subject)}, it ends too soon to have hot lines."
        return
    title = "Hottest lines" if profile.resource == "time" else "Lines that took the memory"
    where = f"on {profile.python}" if profile.python else "in C++"
    yield paint(f"{title} on {one_line(subject)}, sampled {where}", "bold")
    cells = max(width(_label(line.place)) for line in profile.lines)
    for place, source, share, caller, advice in profile.lines:
        origin = paint(f"  (from {_label(caller)})", "dim") if caller else ""
        yield f"  {share:4.0%}  {pad(_label(place), cells)}  {_shortened(source)}{origin}"
        if advice:
            yield paint(f"        hint: {advice}", "yellow")


def case_profiles(test_run: TestRun, runner: Runner, every: bool) -> Iterator[str]:
    for case, profile in profile_cases(test_run, runner, every):
        yield ""
        yield from hot_lines(profile, f"case {case.name}")


def _label(place: Place) -> str:
    folder = "cplib/" * (place.path.parent.name == "cplib")
    return f"{folder}{one_line(place.path.name)}:{place.line}"


def _shortened(source: str) -> str:
    text = one_line(source)
    return text if len(text) <= _WIDEST_SOURCE else f"{text[:_WIDEST_SOURCE]}..."
