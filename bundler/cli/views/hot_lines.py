"""A profile on the terminal."""

from collections.abc import Iterator

from bundler.base.diagnostics import Place, UserError
from bundler.base.files import read_text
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
    yield paint(f"Hottest lines on {one_line(subject)}, sampled on {profile.python}", "bold")
    cells = max(width(_label(line.place)) for line in profile.lines)
    for place, share, caller in profile.lines:
        origin = paint(f"  (from {_label(caller)})", "dim") if caller else ""
        yield f"  {share:4.0%}  {pad(_label(place), cells)}  {_source(place)}{origin}"


def case_profiles(test_run: TestRun, runner: Runner, every: bool) -> Iterator[str]:
    for case, profile in profile_cases(test_run, runner, every):
        yield ""
        yield from hot_lines(profile, f"case {case.name}")


def _label(place: Place) -> str:
    folder = "cplib/" * (place.path.parent.name == "cplib")
    return f"{folder}{one_line(place.path.name)}:{place.line}"


def _source(place: Place) -> str:
    try:
        text = one_line(read_text(place.path).split("\n")[(place.line or 1) - 1].strip())
    except (UserError, IndexError):  # edited since the build
        return ""
    return text if len(text) <= _WIDEST_SOURCE else f"{text[:_WIDEST_SOURCE]}..."
