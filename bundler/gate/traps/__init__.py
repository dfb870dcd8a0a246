"""Warnings about code that passes the samples and then fails on a large or a crafted input."""

from collections.abc import Callable, Iterator, Sequence

from bundler.gate.concern import Concern
from bundler.gate.traps import containers, infinity, quirks, recursion
from bundler.program.facts import Facts
from bundler.program.request import Target

# It is given one module, the judge, and all the modules of the submission.
Trap = Callable[[Facts, Target, Sequence[Facts]], Iterator[Concern]]

TRAPS: dict[Trap, tuple[str, ...]] = {  # with the codes of its warnings
    containers.front_pops: ("pop-front",),
    containers.hash_keys: ("hash-keys",),
    containers.string_growth: ("string-concat",),
    infinity.infinite_tables: ("float-infinity",),
    quirks.carriage_returns: ("crlf-input",),
    quirks.miscompiled: ("pypy-miscompile",),
    recursion.huge_limits: ("recursion-limit",),
}
