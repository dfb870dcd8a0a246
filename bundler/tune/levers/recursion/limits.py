"""The recursion limit and the thread's stack: enough for what runs on them, and no more."""

import ast

from bundler.program.facts import Facts
from bundler.program.text.nodes import subtrees
from bundler.tune.lever import Rewrite

DEPTH = 2_000_000  # where endless recursion ends, unless the program asks for more
_MOST_DEPTH = 10_000_000
# Frames that counted functions may take. The larger number needs the limit below.
FEW_FRAMES, MANY_FRAMES = 600, 1900
_LIMIT = 2500  # on PyPy that is 1.9 MB of stack, of the 3 MB that it has on Windows
_MEGABYTES = 16
_GETTER, _SETTER = "sys.getrecursionlimit", "sys.setrecursionlimit"


def most_depth(facts: Facts) -> int:
    limits = _settings(facts, _SETTER).values()
    return DEPTH if all(limit and limit <= DEPTH for limit in limits) else _MOST_DEPTH


def is_watched(rewrite: Rewrite) -> bool:
    """Tell whether the program reads the limit for any purpose but to set it."""
    for facts in rewrite.modules:
        if {*facts.names.possible_uses(_GETTER)} - subtrees(facts.names.calls(_SETTER)):
            return True
    return False


def can_keep_high(rewrite: Rewrite) -> bool:
    """Tell whether every call that sets the limit can be edited."""
    uses = sum(len(facts.names.possible_uses(_SETTER)) for facts in rewrite.modules)
    return uses == len(_settings(rewrite.facts, _SETTER))


def is_modest(rewrite: Rewrite) -> bool:
    """Tell whether Python stops a recursion before the machine's stack runs out."""
    limits = _settings(rewrite.facts, _SETTER).values()
    return not rewrite.target.stack_size and all(each and each <= _LIMIT for each in limits)


def adjust_limits(rewrite: Rewrite, may_lower: bool, is_unbounded: bool) -> None:
    """Send the calls that set too much, or too little, through the template's helpers."""
    facts, place = rewrite.facts, rewrite.facts.source.place
    if is_unbounded:
        rewrite.helper("NEEDS_NO_STACK")
    for call, limit in _settings(facts, _SETTER).items():
        if is_unbounded or may_lower or not limit or limit < _LIMIT:
            rewrite.replace(call.func, rewrite.helper("set_recursion_limit"))
        if may_lower and not is_unbounded:
            rewrite.notes.append(f"the limit set at {place(call)} is {_LIMIT:,}")
    for call, size in _settings(facts, "threading.stack_size").items():
        if may_lower and not (size and size <= _MEGABYTES << 20):
            rewrite.replace(call.func, rewrite.helper("set_stack_size"))
            rewrite.notes.append(f"the stack set at {place(call)} is at most {_MEGABYTES} MB")
    rewrite.values |= {"least": _LIMIT, "spare_stack": _MEGABYTES, "lowers": may_lower}


def _settings(facts: Facts, path: str) -> dict[ast.Call, float | None]:
    """Find the calls that can be edited, each with its argument if that is a constant."""
    calls = (call for call in facts.names.calls(path) if facts.names.means(call.func) == path)
    editable = (call for call in calls if len(call.args) == 1 and call not in facts.in_fstrings)
    return {call: facts.numbers.of(call.args[0]) for call in editable}
