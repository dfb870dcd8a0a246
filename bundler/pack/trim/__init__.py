"""Trim: drop what cannot run or be noticed, such as dead branches and library docstrings."""

from typing import NamedTuple

from bundler.pack.scan.program import Program
from bundler.pack.trim.debug_calls import without_debug_calls
from bundler.pack.trim.prune import prune
from bundler.pack.trim.slim import Observed, observed, slim


class Trimmed(NamedTuple):
    program: Program
    observed: Observed


def trim(program: Program) -> Trimmed:
    program = without_debug_calls(prune(program))
    seen = observed(program)
    return Trimmed(slim(program, seen), seen)
