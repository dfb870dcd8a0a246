"""Whether two versions of a program disagree, or the program just varies from run to run."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from bundler.grade.model import OVER_A_LIMIT, Outcome
from bundler.run.limits import MB, Limits

Agreement = Literal["same", "different", "varies"]

_RERUNS = 8  # of each version: a coin toss is then taken for a difference once in 130,000 times
_PATIENCE = 4.0  # seconds of reruns, after the first pair


class Reruns(NamedTuple):
    original: Callable[[], Outcome]
    roomy: Callable[[], Outcome]  # the original, with room to recurse and under `roomy_limits`
    copy: Callable[[], Outcome]


def roomy_limits(limits: Limits) -> Limits:
    """A million calls take about 1 GB and a few seconds."""
    return limits._replace(time=limits.time + 5, memory=limits.memory + 1536 * MB)


def settle(
    original: Outcome, copy: Outcome | None, limits: Limits, reruns: Reruns
) -> tuple[Outcome, Agreement]:
    """Return the run of the original that counts, and whether the copy agrees with it.

    A bundle may recurse where its source cannot, so an original that needs room is given it.
    """
    rerun, needs = reruns.original, ("stack", "memory") if copy else ("stack",)
    is_worth_it = not (copy and copy.ran_out_of)
    if original.ran_out_of in needs and is_worth_it:
        roomy = reruns.roomy()
        if roomy.verdict != "RE" or not (copy and copy.passed):  # not all can run in a thread
            original, rerun = roomy, reruns.roomy
    found = agreement(original, copy, limits, rerun, reruns.copy) if copy else "same"
    # The original may have caught its own RecursionError.
    if copy and found == "different" and _behaviour(roomy := reruns.roomy()) == _behaviour(copy):
        original, found = roomy, "same"
    return _held_to(limits, original), found


def _held_to(limits: Limits, outcome: Outcome) -> Outcome:
    """Take back the extra time and memory of a roomy run."""
    if outcome.passed and (outcome.memory or 0) > limits.memory:
        return outcome._replace(verdict="MLE", cause=f"needed more than {limits.memory // MB} MB")
    if outcome.passed and outcome.time > limits.time:
        return outcome._replace(verdict="TLE", cause=f"needed more than {limits.time:g} s")
    return outcome


def agreement(
    original: Outcome,
    copy: Outcome,
    limits: Limits,
    rerun_original: Callable[[], Outcome],
    rerun_copy: Callable[[], Outcome],
) -> Agreement:
    if not _differ(original, copy, limits):
        return "same"
    spent = 0.0
    for _ in range(_RERUNS):
        for first, rerun in ((copy, rerun_copy), (original, rerun_original)):
            again = rerun()
            if _behaviour(again) != _behaviour(first):
                return "varies"
            spent += again.time
        if spent > _PATIENCE:
            break
    return "different"


def _differ(original: Outcome, copy: Outcome, limits: Limits) -> bool:
    """Being quicker is no difference, and neither is crossing a limit that was close."""
    if original.verdict in OVER_A_LIMIT or original.ran_out_of:
        return False
    if "FAIL" in (original.verdict, copy.verdict):
        return False
    if copy.verdict == "TLE" and original.time > limits.time / 2:
        return False
    if copy.verdict == "MLE" and (original.memory or 0) > limits.memory / 2:
        return False
    return _behaviour(original) != _behaviour(copy)


def _behaviour(outcome: Outcome) -> tuple[str, str]:
    return outcome.verdict, outcome.digest
