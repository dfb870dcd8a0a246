"""Recursion that behaves as it would with an unlimited stack.

Two passes, the second on the text of the first: calls through a cache, `map` or a lambda become
plain calls, and each cycle of calls gets a higher limit or twins.
"""

from collections.abc import Sequence
from contextlib import suppress

from bundler.program.estimates.recursion import (
    Cycle,
    changes_nothing,
    find_cycles,
    needs_no_stack,
    recurses_in_handler,
)
from bundler.program.facts import Facts
from bundler.program.proofs.fixed_names import is_fixed
from bundler.program.proofs.repeatable import is_repeatable
from bundler.program.text.nodes import Function
from bundler.program.tree import Obstacle
from bundler.tune.helpers import Template
from bundler.tune.lever import Lever, Rewrite
from bundler.tune.levers.recursion import caches, limits, plain_calls, proofs
from bundler.tune.levers.recursion.dispatch import DispatchedTwins
from bundler.tune.levers.recursion.spelling import Words
from bundler.tune.levers.recursion.twins import NamedTwins
from bundler.tune.levers.recursion.unsupported import Unsupported

_IN_A_MODULE = "is in a module that the bundle keeps as it is"
_FLATTEN = "move it into the solution, or remove what --explain says rules out the flat strategy"
_TANGLED = Obstacle(
    None,
    "is too tangled to follow its calls, so any of its methods or callbacks may be the one",
    "import less, or check that none of them recurses deeply",
)


def _make_calls_plain(rewrite: Rewrite) -> None:
    facts = rewrite.facts
    cycles = [cycle for cycle in find_cycles(facts) if cycle.is_deep and not cycle.is_guessed]
    cycles = [cycle for cycle in cycles if not proofs.catcher(rewrite, cycle)]
    if not cycles or proofs.observer(rewrite):
        return
    words = Words(rewrite)
    for cycle in cycles:
        rewrite.edits += plain_calls.defined_lambdas(facts, cycle)
        rewrite.edits += plain_calls.spelt_out_maps(rewrite, cycle, words)
        for function in cycle.functions:
            if caches.is_cached(facts, function) and not _keeps_cache(rewrite, function):
                with suppress(Unsupported), words.attempt():  # the next pass reports it
                    rewrite.edits += caches.inlined_cache(rewrite, function, words)
                    rewrite.notes.append(f"the cache of {_named(facts, function)} is a dict")


def _keeps_cache(rewrite: Rewrite, function: Function) -> bool:
    """No Python code keeps a bounded cache in order as fast as CPython's own does."""
    facts = rewrite.facts
    is_watched = any(word == "cache_info" for word, _ in facts.words())
    is_faster = not rewrite.for_pypy and caches.is_bounded(facts, function)
    return is_faster and not is_watched and changes_nothing(facts, function)


def _make_room(rewrite: Rewrite) -> None:
    facts = rewrite.facts
    for library in rewrite.libraries:
        for cycle in find_cycles(library):
            place = library.source.place(cycle.functions[0])
            _record(rewrite, library, cycle, Obstacle(place, _IN_A_MODULE, _FLATTEN))
    cycles = find_cycles(facts)
    if not any(cycle.is_deep for cycle in cycles):
        return
    room = _Room(rewrite, cycles)
    can_lower = not (room.observer or rewrite.libraries or rewrite.target.stack_size)
    can_lower = can_lower and not rewrite.original.calls.nests_data
    is_modest = limits.is_modest(rewrite)
    cured = room.make(may_retry=is_modest or can_lower)
    may_lower = can_lower and cured == cycles
    if can_lower and not (is_modest or may_lower):
        for found in rewrite.edits, rewrite.notes, rewrite.helpers:  # the limit stays high
            found.clear()
        room.make(may_retry=False)
    if room.may_set_limit and (cured or room.is_unbounded):
        limits.adjust_limits(rewrite, may_lower, room.is_unbounded)
    if rewrite.helpers or rewrite.values:
        rewrite.values |= {"depth": f"{room.words.depth:_}", "frames": room.least_share}


class _Room:
    """Chooses, for each cycle, between a higher limit, twins and leaving it as it is."""

    def __init__(self, rewrite: Rewrite, cycles: Sequence[Cycle]) -> None:
        self._rewrite, self._deep = rewrite, [cycle for cycle in cycles if cycle.is_deep]
        self.words, self.observer = Words(rewrite), proofs.observer(rewrite)
        is_caught = any(proofs.catcher(rewrite, cycle) for cycle in cycles)
        self.may_set_limit = not (is_caught or limits.is_watched(rewrite))
        self._level = level = rewrite.target.runtime.level
        is_new = not rewrite.for_pypy and (level is None or level >= (3, 11))
        self._limit_helps = self.may_set_limit and is_new
        # CPython 3.12 stops calls that pass through C early, whatever the limit.
        self._is_roomy = self.may_set_limit and limits.can_keep_high(rewrite)
        self._is_roomy &= rewrite.for_pypy or level not in (None, (3, 12))
        self.least_share = self._frames = (
            limits.MANY_FRAMES if self._is_roomy else limits.FEW_FRAMES
        )
        self.is_unbounded = False

    def make(self, may_retry: bool) -> list[Cycle]:
        """Return the cycles that no longer need the machine's stack."""
        rewrite, facts, cured = self._rewrite, self._rewrite.facts, []
        for cycle in self._deep:
            limit_cures = self._limit_helps and needs_no_stack(facts, cycle, self._level)
            limit_cures &= not recurses_in_handler(facts, cycle)
            self.is_unbounded |= limit_cures
            if limit_cures and self._level:
                self._report(cycle, "under a raised limit")
            elif obstacle := (
                (_TANGLED if cycle.is_guessed else None)
                or proofs.catcher(rewrite, cycle)
                or self.observer
                or proofs.nested(facts, cycle, self._deep)
                or self._add_twins(cycle, limit_cures, may_retry)
            ):
                self.is_unbounded |= self._limit_helps  # it may still be enough
                _withhold(rewrite, cycle, obstacle)
                continue
            cured.append(cycle)
        return cured

    def _add_twins(self, cycle: Cycle, may_stay: bool, may_retry: bool) -> Obstacle | None:
        """With `may_stay`, the function never hands over on a Python that needs no stack."""
        rewrite, facts, words = self._rewrite, self._rewrite.facts, self.words
        is_named = all(is_fixed(facts, call) for call in cycle.calls)
        retries = may_retry and self._is_roomy and not self._limit_helps
        retries = retries and is_repeatable(facts, cycle.functions)
        share = self._frames // sum(_may_nest(facts, cycle, other) for other in self._deep)
        try:
            with words.attempt():
                for function in cycle.functions:
                    if caches.is_cached(facts, function) and not _keeps_cache(rewrite, function):
                        caches.inlined_cache(rewrite, function, words)  # raises why it is there
                twins = (NamedTwins if is_named else DispatchedTwins)(rewrite, cycle, words)
                levels = first = str(max(1, share // twins.frames_a_level))
                if may_stay and is_named:
                    first = f"{words.depth:_} if {words.helper('NEEDS_NO_STACK')} else {levels}"
                rewrite.edits += twins.edits(None if retries else first)
        except Unsupported as unsupported:
            return unsupported.obstacle(facts)
        except RecursionError:
            place = facts.source.place(cycle.functions[0])
            return Obstacle(place, "has too long a chain of operators or elif", "split it up")
        if not is_named:
            self.least_share = min(self.least_share, share)
        when = "where Python stops it" if retries else f"after {levels} levels"
        self._report(cycle, f"as {'a loop' if twins.is_loop else 'generators'}, {when}")
        return None

    def _report(self, cycle: Cycle, manner: str) -> None:
        rewrite, name = self._rewrite, _named(self._rewrite.facts, cycle.functions[0])
        _record(rewrite, rewrite.facts, cycle, None)
        rewrite.notes.append(f"{name} can recurse {self.words.depth:,} deep {manner}")


def _may_nest(facts: Facts, one: Cycle, other: Cycle) -> bool:
    """Tell whether two cycles can be on the stack together."""
    first, second, reached = one.functions[0], other.functions[0], facts.calls.reached_from
    return first in reached([second]) or second in reached([first])


def _record(rewrite: Rewrite, facts: Facts, cycle: Cycle, obstacle: Obstacle | None) -> None:
    places = filter(None, map(facts.source.place, cycle.functions))
    rewrite.outcomes |= dict.fromkeys(places, obstacle)


def _withhold(rewrite: Rewrite, cycle: Cycle, obstacle: Obstacle) -> None:
    _record(rewrite, rewrite.facts, cycle, obstacle)
    rewrite.withhold(f"{_named(rewrite.facts, cycle.functions[0])} recurses as written: {obstacle}")


def _named(facts: Facts, function: Function) -> str:
    return f"{getattr(function, 'name', 'the lambda')} ({facts.source.place(function)})"


_TEMPLATE = Template("recursion.py.j2")
# They share a name, so that they are withheld together. Each weighs the hazards for itself.
PLAIN_CALLS = Lever("recursion", _make_calls_plain, frozenset(), template=_TEMPLATE)
ROOM = Lever("recursion", _make_room, frozenset(), template=_TEMPLATE)
