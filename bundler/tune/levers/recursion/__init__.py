"""Recursion that behaves as it would with an unlimited stack.

Two passes, the second on the text of the first: calls through a cache or `map` become plain calls,
and each cycle of calls gets a higher limit or twins.
"""

from contextlib import suppress

from bundler.program.estimates.recursion import (
    Cycle,
    find_cycles,
    needs_no_stack,
    recurses_in_handler,
)
from bundler.program.facts import Facts
from bundler.program.text.nodes import Function
from bundler.program.tree import Obstacle
from bundler.tune.helpers import Template
from bundler.tune.lever import Lever, Rewrite
from bundler.tune.levers.recursion import caches, limits, proofs
from bundler.tune.levers.recursion.maps import spelt_out_maps
from bundler.tune.levers.recursion.spelling import Words
from bundler.tune.levers.recursion.twins import Twins
from bundler.tune.levers.recursion.unsupported import Unsupported

_IN_A_MODULE = "is in a module that the bundle keeps as it is"
_FLATTEN = "move it into the solution, or remove what --explain says rules out the flat strategy"


def _make_calls_plain(rewrite: Rewrite) -> None:
    facts = rewrite.facts
    cycles = [c for c in find_cycles(facts) if c.is_deep and not proofs.catcher(rewrite, c)]
    if not cycles or proofs.observer(rewrite):
        return
    words = Words(rewrite)
    for cycle in cycles:
        with suppress(Unsupported), words.attempt():  # the next pass reports it
            functions = [proofs.plain_function(facts, each) for each in cycle.functions]
            for method in (each for each in functions if facts.calls.is_method(each)):
                proofs.fixed_method(rewrite, method)
            edits = [*spelt_out_maps(rewrite, cycle, words)]
            cached = [each for each in functions if caches.is_cached(facts, each)]
            edits += (e for each in cached for e in caches.inlined_cache(rewrite, each, words))
            rewrite.edits += edits
            rewrite.notes += [f"the cache of {_named(facts, each)} is a dict" for each in cached]


def _make_room(rewrite: Rewrite) -> None:
    facts, level = rewrite.facts, rewrite.target.runtime.level
    for library in rewrite.libraries:
        for cycle in find_cycles(library):
            place = library.source.place(cycle.functions[0])
            _record(rewrite, library, cycle, Obstacle(place, _IN_A_MODULE, _FLATTEN))
    cycles = find_cycles(facts)
    deep = [cycle for cycle in cycles if cycle.is_deep]
    if not deep:
        return
    is_caught = any(proofs.catcher(rewrite, cycle) for cycle in cycles)
    may_set_limit = not (is_caught or limits.is_watched(rewrite))
    limit_helps = may_set_limit and not rewrite.for_pypy and (level is None or level >= (3, 11))
    words, observer = Words(rewrite), proofs.observer(rewrite)
    cured, raises_limit = [], False
    for cycle in deep:
        limit_cures = limit_helps and needs_no_stack(facts, cycle)
        limit_cures &= not recurses_in_handler(facts, cycle)
        raises_limit |= limit_cures
        if limit_cures and level:
            _record(rewrite, facts, cycle, None)
            note = f"can recurse {words.depth:,} deep under a raised limit"
            rewrite.notes.append(f"{_named(facts, cycle.functions[0])} {note}")
        elif obstacle := (
            proofs.catcher(rewrite, cycle)
            or observer
            or _add_twins(rewrite, cycle, deep, words, limit_cures)
        ):
            raises_limit |= limit_helps  # it may still be enough
            _withhold(rewrite, cycle, obstacle)
            continue
        cured.append(cycle)
    if may_set_limit and (cured or raises_limit):
        spare = None if observer else limits.spare_depth(rewrite, cycles, cured)
        limits.adjust_limits(rewrite, spare, raises_limit)
    if rewrite.helpers:
        rewrite.values["depth"] = f"{words.depth:_}"


def _add_twins(
    rewrite: Rewrite, cycle: Cycle, deep: list[Cycle], words: Words, may_stay: bool
) -> Obstacle | None:
    facts = rewrite.facts
    try:
        with words.attempt():
            for function in cycle.functions:
                if caches.is_cached(facts, function):
                    caches.inlined_cache(rewrite, function, words)  # raises why it is still there
            twins = Twins(rewrite, cycle, deep, words, may_stay)
    except Unsupported as unsupported:
        return unsupported.obstacle(facts)
    except RecursionError:
        place = facts.source.place(cycle.functions[0])
        return Obstacle(place, "has too long a chain of operators or elif", "split it up")
    rewrite.edits += twins.edits
    _record(rewrite, facts, cycle, None)
    rewrite.notes.append(
        f"{_named(facts, cycle.functions[0])} can recurse {words.depth:,} deep: after"
        f" {twins.native_depth} levels it goes on as {'a loop' if twins.is_loop else 'generators'}"
    )
    return None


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
