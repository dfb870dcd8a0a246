"""Whether two versions of a program disagree, or the program just varies from run to run."""

from collections.abc import Callable
from typing import Literal

from bundler.grade.limits import Limits
from bundler.grade.model import OVER_A_LIMIT, Outcome

Agreement = Literal["same", "different", "varies"]

_RERUNS = 8  # of each version: a coin toss is then taken for a difference once in 130,000 times
_PATIENCE = 4.0  # seconds of reruns, after the first pair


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
    if original.verdict in OVER_A_LIMIT or "FAIL" in (original.verdict, copy.verdict):
        return False
    if copy.verdict == "TLE" and original.time > limits.time / 2:
        return False
    if copy.verdict == "MLE" and (original.memory or 0) > limits.memory / 2:
        return False
    return _behaviour(original) != _behaviour(copy)


def _behaviour(outcome: Outcome) -> tuple[str, str]:
    return outcome.verdict, outcome.digest
