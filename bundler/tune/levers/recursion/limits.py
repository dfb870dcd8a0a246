"""The program's own `setrecursionlimit` and `stack_size`, once its recursion needs neither."""

import ast
from collections.abc import Collection

from bundler.program.estimates.recursion import Cycle
from bundler.program.facts import Facts
from bundler.program.text.nodes import subtrees
from bundler.tune.lever import Rewrite
from bundler.tune.levers.recursion.stack_needs import may_nest_data, may_recurse_unseen

DEPTH = 2_000_000  # where endless recursion ends, unless the program asks for more
_MOST_DEPTH = 10_000_000
_USUAL_LIMIT = 1000
_SPARE_DEPTH = 10_000  # levels kept for nested data, as in comparing tuples of tuples
_LEVELS_PER_MEGABYTE = 625  # of a thread's stack


def most_depth(facts: Facts) -> int:
    limits = [_argument(facts, call) for call in _settings(facts, "sys.setrecursionlimit")]
    return DEPTH if all(limit and limit <= DEPTH for limit in limits) else _MOST_DEPTH


def is_watched(rewrite: Rewrite) -> bool:
    """Tell whether the program reads the limit for any purpose but to set it."""
    for facts in rewrite.modules:
        setting = subtrees(facts.names.calls("sys.setrecursionlimit"))
        for node in facts.names.possible_uses("sys.getrecursionlimit"):
            if node not in setting:
                return True
    return False


def spare_depth(
    rewrite: Rewrite, cycles: Collection[Cycle], cured: Collection[Cycle]
) -> int | None:
    """Return how much depth is still worth its memory, or None if something may need it all."""
    facts = rewrite.facts
    known = {function for cycle in cycles for function in cycle.functions}
    if rewrite.libraries or rewrite.target.stack_size:
        return None
    # That a cycle is shallow is only a guess, which must not take away its stack.
    if any(cycle not in cured for cycle in cycles) or may_recurse_unseen(facts, known):
        return None
    if any(may_nest_data(facts, cycle) for cycle in cured):
        return None
    return _SPARE_DEPTH


def adjust_limits(rewrite: Rewrite, spare: int | None, raises_limit: bool) -> None:
    """Send the calls that set too much, or too little, through the template's helpers."""
    facts = rewrite.facts
    stack = spare and spare // _LEVELS_PER_MEGABYTE
    if raises_limit:
        rewrite.helper("NEEDS_NO_STACK")
        rewrite.helper("set_recursion_limit")
    for call in _settings(facts, "sys.setrecursionlimit"):
        limit = _argument(facts, call)
        if raises_limit or not limit or not _USUAL_LIMIT <= limit <= (spare or limit):
            rewrite.replace(call.func, rewrite.helper("set_recursion_limit"))
            if spare and not raises_limit:
                place = facts.source.place(call)
                rewrite.notes.append(f"on PyPy the limit set at {place} is at most {spare:,}")
    for call in _settings(facts, "threading.stack_size"):
        size = _argument(facts, call)
        if stack and not (size and size <= stack << 20):
            rewrite.replace(call.func, rewrite.helper("set_stack_size"))
            rewrite.notes.append(
                f"the stack set at {facts.source.place(call)} is at most {stack} MB"
            )
    if rewrite.helpers:
        rewrite.values |= {"spare_depth": spare, "spare_stack": stack}


def _settings(facts: Facts, path: str) -> list[ast.Call]:
    calls = (call for call in facts.names.calls(path) if facts.names.means(call.func) == path)
    return [call for call in calls if len(call.args) == 1 and call not in facts.in_fstrings]


def _argument(facts: Facts, call: ast.Call) -> float | None:
    return facts.numbers.of(call.args[0])
