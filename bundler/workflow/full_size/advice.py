"""What to write instead of a line that takes the time or holds the memory."""

import re
from collections.abc import Iterable
from typing import Literal

from bundler.base.diagnostics import Diagnostic, Place

Resource = Literal["time", "memory"]

_SLICE = r"\w+\[[^\]]*:[^\]]*\]"
_COLLIDING = "these keys collide: use SafeDict, SafeSet or SafeCounter from cplib.safe_hash"
# The first pattern that a line matches gives its advice.
_ADVICE: dict[Resource, dict[str, str]] = {
    "time": {
        r"\.pop\(0\)|\.insert\(0,": "this moves every item: use collections.deque",
        r"\binsort\w*\(|\.insert\(|\.remove\(": (
            "on a list, this moves the later items: use SortedList from cplib.sorted_list"
        ),
        rf"\bsum\({_SLICE}\)|{_SLICE}\.count\(": (
            "this walks the range: use itertools.accumulate, or FenwickTree from cplib.fenwick"
        ),
        rf"\b(min|max)\({_SLICE}\)": (
            "this walks the range: use cplib.sparse_table, or cplib.segment_tree if items change"
        ),
        r"\.(count|index)\(": "this walks every item: fill a Counter or a table of positions once",
        r"\b(if|while|and|or|return)\b((?!\bfor\b).)* in [\w.]+\s*(:|$|and\b|or\b)": (
            "if that is a list, `in` walks all of it: use a set"
        ),
        r"\b(factorial|comb)\(": "under a modulus, use Binomials from cplib.binomials",
        r"\bpow\(.*(- ?2|-1) ?,": "make all the inverses at once, with cplib.modular",
        r"\bif \w+ % \w+ == 0": "if this tries each divisor, use cplib.primes or cplib.sieve",
        r"\bdeepcopy\(": "deepcopy is slow: copy each row, as in [row[:] for row in rows]",
    },
    "memory": {
        r"\[\[.*\] ?\* ?\w.* for |\[\[.* for .* for ": (
            "keep only the rows that are still needed, or make each an array.array"
        ),
        r"\.read\(\)\.split\(\)|\.readlines\(\)": "this holds every token: read a line at a time",
        r"\.(append|add)\(\(|heappush\(.*, ?\(": "tuples are large: pack each in one int",
        r"\bsetrecursionlimit\(": "PyPy sets memory aside for this limit: lower it",
    },
}


def advise(
    place: Place, source: str, resource: Resource, warnings: Iterable[Diagnostic], collides: bool
) -> str:
    """`collides`: only keys that are made to collide were too slow. Return "" if nothing fits."""
    if trap := next((warning for warning in warnings if warning.place == place), None):
        return f"a known trap: see the warning {trap.code}"
    if collides:
        return _COLLIDING
    return next((text for form, text in _ADVICE[resource].items() if re.search(form, source)), "")
