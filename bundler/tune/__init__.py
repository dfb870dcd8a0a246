"""Tune: make a program faster on the judge, wherever the change is provably invisible.

Invisible means the same standard output and exit status. Time, memory, standard error and the
limits on the stack and on an int's digits are not part of that.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from bundler.base.diagnostics import Place
from bundler.program.facts import Facts
from bundler.program.proofs import digit_limit
from bundler.program.proofs.hazards import Hazard, find_hazards
from bundler.program.request import Request
from bundler.program.text.edits import one_statement_a_line
from bundler.program.text.source import OverlappingEdits, Source
from bundler.program.tree import Obstacle
from bundler.tune.helpers import FreshNames, Helpers, Template, with_helpers
from bundler.tune.lever import Lever, Rewrite
from bundler.tune.levers import cliffs, launcher, main_function, recursion
from bundler.tune.levers.stdio import FAST_IO, printing, reading

# In the order in which they run. Each sees the edits of those before it, but no helper's code.
LEVERS = (
    *cliffs.LEVERS,  # first, as they follow values, which a call of a helper would hide
    recursion.PLAIN_CALLS,
    cliffs.caches.LEVER,
    main_function.LEVER,
    cliffs.extremes.LEVER,  # once the top level has locals
    reading.LEVER,
    printing.LEVER,
    recursion.ROOM,  # after those whose edits belong in a function's twin too
    launcher.LEVER,
)
OPTIONAL = sorted({lever.name for lever in LEVERS if lever.is_optional})  # what `without` can name


class Tuned(NamedTuple):
    source: Source
    level: str  # of fast IO: "full", "partial", "none", or "off" by request
    notes: tuple[str, ...]  # each rewrite applied or withheld, after the name of its lever
    outcomes: Mapping[Place, Obstacle | None]  # see Rewrite
    has_helpers: bool


def tune(
    main: Source, libraries: Sequence[Source], request: Request, inlined: Collection[str] = ()
) -> Tuned:
    """Tune `main`. `libraries` run beside it, and `inlined` names their top-level modules."""
    facts = original = Facts(one_statement_a_line(main))
    others = [Facts(source) for source in libraries]
    hazards = find_hazards(facts, others, inlined) if request.fast_io else {}
    levers, notes = _usable_levers(request, hazards)
    names = FreshNames(facts)
    helpers: dict[Template, Helpers] = {}
    outcomes: dict[Place, Obstacle | None] = {}
    io_rewrites = []
    for lever in levers:
        rewrite = Rewrite(facts, original, others, request.target, names, hazards)
        lever.apply(rewrite)
        try:
            facts = Facts(facts.source.edited(rewrite.edits)) if rewrite.edits else facts
        except OverlappingEdits as error:  # a slip in one lever should cost speed, not the build
            rewrite = Rewrite(facts, original, others, request.target, names, hazards)
            rewrite.withhold(f"withheld, as two of its edits meet at {error}")
        if lever.template and (rewrite.helpers or rewrite.values):
            before = helpers.get(lever.template) or Helpers(lever.template, request)
            helpers[lever.template] = before.extended(rewrite.helpers, rewrite.values)
        notes += (f"{lever.name}: {note}" for note in rewrite.notes)
        outcomes |= rewrite.outcomes
        if lever.template == FAST_IO:
            io_rewrites.append(rewrite)
    has_helpers = bool(helpers)  # lifting the digit limit is a setting, and no library code
    if request.fast_io and digit_limit.may_strike([original, *others]):
        template = Template("digit_limit.py.j2", before_imports=bool(others))
        values = {"reflects": Hazard.REFLECTION in hazards}
        helpers[template] = Helpers(template, request, values=values)
    source = with_helpers(facts.source, helpers.values(), names)
    if io_rewrites and not any(rewrite.notes for rewrite in io_rewrites):
        notes.append("no fast IO is needed: no call that it speeds up can run many times")
    level = _io_level(io_rewrites) if request.fast_io else "off"
    return Tuned(source, level, tuple(notes), outcomes, has_helpers)


def _usable_levers(
    request: Request, hazards: Mapping[Hazard, Obstacle]
) -> tuple[list[Lever], list[str]]:
    """Return the levers to try, and a sentence for each hazard that rules some out."""
    usable = []
    blocked: dict[Obstacle, list[str]] = defaultdict(list)
    for lever in LEVERS:
        is_off = lever.is_optional and (not request.fast_io or lever.name in request.without)
        if is_off or request.target.runtime_name not in lever.runtimes:
            continue
        obstacles = [found for hazard, found in hazards.items() if hazard in lever.blocked_by]
        if obstacles:
            blocked[obstacles[0]].append(lever.name)
        else:
            usable.append(lever)
    return usable, [f"not tried ({', '.join(names)}): {why}" for why, names in blocked.items()]


def _io_level(rewrites: Sequence[Rewrite]) -> str:
    if not any(r.edits or r.helpers or (r.notes and not r.is_partial) for r in rewrites):
        return "none"
    all_were_tried = len(rewrites) == sum(lever.template == FAST_IO for lever in LEVERS)
    is_partial = any(rewrite.is_partial for rewrite in rewrites)
    return "full" if all_were_tried and not is_partial else "partial"
