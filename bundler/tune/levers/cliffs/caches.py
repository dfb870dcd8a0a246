"""`lru_cache` as a dict that the function looks in. PyPy's own is slow, and written in Python.

The recursion lever has already done this for the functions that may go deep.
"""

import ast
from contextlib import suppress

from bundler.program.estimates.recursion import find_cycles
from bundler.program.proofs.hazards import UNSEEN_WRITES, Hazard
from bundler.tune.lever import Lever, Rewrite
from bundler.tune.levers import recursion
from bundler.tune.levers.recursion import proofs
from bundler.tune.levers.recursion.caches import inlined_cache, is_cached
from bundler.tune.levers.recursion.spelling import Words
from bundler.tune.levers.recursion.unsupported import Unsupported


def apply(rewrite: Rewrite) -> None:
    facts = rewrite.facts
    cached = [
        function
        for function in facts.nodes(ast.FunctionDef)
        if is_cached(facts, function) and len(function.decorator_list) == 1
        if any(map(facts.calls.repeats, facts.calls.reads_of(function)))
    ]
    if not cached:
        return
    # With no wrapper, a recursion would fail at another depth.
    watched = {f for c in find_cycles(facts) if proofs.catcher(rewrite, c) for f in c.functions}
    words, count = Words(rewrite), 0
    for function in (each for each in cached if each not in watched):
        with suppress(Unsupported), words.attempt():
            rewrite.edits += inlined_cache(rewrite, function, words)
            count += 1
    rewrite.report("a function's cache is a dict", count)


_BLOCKED_BY = UNSEEN_WRITES | {Hazard.SHUTDOWN}
LEVER = Lever("caches", apply, _BLOCKED_BY, ("pypy",), recursion.PLAIN_CALLS.template)
