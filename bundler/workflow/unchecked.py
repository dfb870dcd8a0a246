"""What a run leaves unchecked.

An error fails the run, as a pass would mean too little. A warning is a likely mistake of the
user's, and a note is only a fact.
"""

from collections.abc import Iterable, Iterator, Sequence

from bundler.archive.cases import Case
from bundler.archive.problem import TESTS, Problem
from bundler.base.diagnostics import Diagnostic, Place
from bundler.workflow.build import Build
from bundler.workflow.helper_programs import helper_file
from bundler.workflow.judging_rules import TOO_MANY_SECONDS
from bundler.workflow.unused_files import unused, unused_cases, unused_helpers


def unchecked_by_test(
    build: Build, full: bool = False, is_whole: bool = True
) -> tuple[Diagnostic, ...]:
    """What is known without running anything. `is_whole` is false where cases were named."""
    problem = build.problem
    found = [*unused_cases(problem, full), *_about_judging(build)]
    if is_whole and not full and problem.has_full_set:
        message, hint = f"the cases in {TESTS}/ were not run", "`cp test --full` runs them"
        found.append(Diagnostic("full-set", message, hint, severity="note"))
    return _not_allowed(problem, found)


def unchecked_by_stress(build: Build) -> tuple[Diagnostic, ...]:
    problem = build.problem
    found = [*_about_judging(build), *unused_helpers(build, "gen")]
    if not helper_file(problem, "interactor"):
        found += unused_helpers(build, "brute")
    elif brute := helper_file(problem, "brute"):
        found.append(unused(brute, "the interactor judges, so this brute force is not used"))
    return _not_allowed(problem, found)


def missing_answers(unanswered: Sequence[Case], total: int) -> Iterator[Diagnostic]:
    """`unanswered` are those of `total` cases that ran well, with nothing to compare."""
    if not unanswered:
        return
    first, *rest = unanswered
    hint = f"save the answer as {first.name.rpartition('/')[2]}.out beside the input"
    if len(unanswered) == total:
        message = "no case that was run has an answer, so no output was checked"
        yield Diagnostic("no-answer", message, hint, Place(first.input))
    else:
        which = f"case {first.name} and {len(rest)} more have" if rest else f"case {first.name} has"
        yield Diagnostic("no-answer", f"{which} no answer", hint, severity="note")


def default_limits(build: Build) -> list[str]:
    """Name the limits that nobody has stated."""
    keys = ["memory_limit"] if build.options.time_limit else ["time_limit", "memory_limit"]
    return [key for key in keys if key not in build.problem.stated_keys]


def _about_judging(build: Build) -> Iterator[Diagnostic]:
    problem = build.problem
    yield from unused_helpers(build, "checker")
    yield from unused_helpers(build, "interactor")
    if (tolerance := problem.metadata.tolerance or 0) >= 1:
        message = f"a tolerance of {tolerance:g} is so large that wrong numbers will pass"
        hint = f"did you mean {1 / tolerance:g}?" if tolerance > 1 else "1e-6 is usual"
        yield Diagnostic("large-tolerance", message, hint, Place(problem.settings_file), "warning")
    if (seconds := build.options.time_limit or 0) >= TOO_MANY_SECONDS:
        message = f"--time-limit is in seconds, and {seconds:g} looks like milliseconds"
        yield Diagnostic(
            "large-limit", message, f"did you mean {seconds / 1000:g}?", None, "warning"
        )
    if keys := default_limits(build):
        units = {"time_limit": "time_limit (seconds)", "memory_limit": "memory_limit (MB)"}
        message = "the limits are defaults" if keys[1:] else f"{keys[0]} is a default"
        hint = f"set {' and '.join(map(units.__getitem__, keys))} in {problem.settings_file.name}"
        yield Diagnostic("default-limit", message, hint, severity="note")


def _not_allowed(problem: Problem, found: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    return tuple(each for each in found if not problem.allows(each.code))
