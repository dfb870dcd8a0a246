"""Make a program faster on the judge, wherever the change is provably invisible.

Invisible means the same standard output and exit status. Time, memory, standard error and the
last two or three levels of the recursion limit are not part of that.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bundler.pack.facts.calls import Calls
from bundler.pack.facts.hazards import exported_hazards, hazards, replaced_streams
from bundler.pack.facts.stdlib import is_stdlib
from bundler.pack.model import Request
from bundler.pack.text.edits import after_imports
from bundler.pack.text.source import Source
from bundler.pack.tune.helpers import Layer, one_statement_a_line
from bundler.pack.tune.levers.launcher import launched
from bundler.pack.tune.levers.main_function import enclose
from bundler.pack.tune.levers.stdio.printing import tune_printing
from bundler.pack.tune.levers.stdio.reading import tune_reading
from bundler.pack.tune.plan import Plan
from bundler.pack.tune.survey import Obstacle, Survey


class Tuned(NamedTuple):
    source: Source
    level: str  # of fast IO: "full", "partial", "none", or "off" by request
    levers: tuple[str, ...]  # each tuning applied or withheld, as a sentence


def tune(
    main: Source, libraries: Sequence[Source], request: Request, *, opaque: bool = False
) -> Tuned:
    """Tune `main`. `libraries` are the modules that run beside it; they are only read."""
    main = one_statement_a_line(main)
    tuned = (
        _sped_up(main, libraries, request, opaque) if request.fast_io else Tuned(main, "off", ())
    )
    source, levers = launched(tuned.source, request)
    return Tuned(source, tuned.level, (*tuned.levers, *levers))


def _sped_up(main: Source, sources: Sequence[Source], request: Request, opaque: bool) -> Tuned:
    survey, libraries = Survey(main), [Survey(source) for source in sources]
    fallback = Obstacle(None, "reaches its namespaces by reflection") if opaque else None
    if hazard := next(_hazards(survey, libraries), fallback):
        return Tuned(main, "none", (f"nothing is tuned: {hazard}",))

    calls, position = Calls(survey), _layer_position(survey)
    enclosed = request.target.runtime_name == "cpython" and enclose(
        survey, calls, position, request
    )
    if enclosed and enclosed.source is not main:
        survey = Survey(enclosed.source)
        calls = Calls(survey)

    layer = Layer(survey, request)
    first_line = (survey.body[position - 1].end_lineno or 0) + 1 if position else 1
    plan = Plan(survey, calls, libraries, request.target, layer, first_line)
    tune_reading(plan)
    tune_printing(plan)
    if layer.wanted:
        source = layer.inserted(
            "fastio.py.j2",
            position,
            plan.edits,
            pypy=plan.for_pypy,
            windows=request.target.judge.os == "windows",
            reopened=any(stream.path == "sys.stdin" for stream in replaced_streams(survey)),
        )
    else:
        source = survey.source.edited(plan.edits)
    level = ("partial" if plan.weakened else "full") if layer.wanted or plan.edits else "none"
    levers = plan.levers or ["no fast IO is needed: no call that it speeds up can run many times"]
    return Tuned(source, level, (*levers, *([enclosed.lever] if enclosed else ())))


def _hazards(survey: Survey, libraries: Sequence[Survey]) -> Iterator[Obstacle]:
    places = (next(filter(None, library.source.origins), None) for library in libraries)
    names = {part for place in places if place for part in place.path.with_suffix("").parts}
    local = {name for name in names if not is_stdlib(name)}
    yield from hazards(survey, local)
    yield from _unsettled_streams(survey)
    for library in libraries:
        yield from hazards(library, local)
        yield from exported_hazards(library, local)
        for stream in replaced_streams(library):
            yield library.obstacle(stream.node, f"replaces {stream.path}")


def _unsettled_streams(survey: Survey) -> Iterator[Obstacle]:
    """A layer can follow `sys.stdin = open(...)` only by coming after it."""
    has_old_name = any(path.startswith(("sys.std", "sys.*")) for path in survey.imports.values())
    for stream in replaced_streams(survey):
        if has_old_name or survey.scopes.scope_of[stream.node] is not survey.scopes.module:
            yield survey.obstacle(stream.node, f"replaces {stream.path}")


def _layer_position(survey: Survey) -> int:
    """Count the top-level statements that come before the layer."""
    body = survey.body
    last = max((stream.node.lineno for stream in replaced_streams(survey)), default=0)
    position = after_imports(body)
    while position < len(body) and body[position].lineno <= last:
        last = max(last, body[position].end_lineno or 0)
        position += 1
    return position
