"""The stage that hands the solution to `tune`."""

from bundler.pack.assembled import Assembled
from bundler.program.request import Request
from bundler.tune import tune


def tune_solution(assembled: Assembled, request: Request) -> Assembled:
    tuned = tune(assembled.main, assembled.library_sources, request, assembled.served_packages)
    return assembled._replace(
        main=tuned.source,
        fast_io=tuned.level,
        levers=tuned.notes,
        outcomes=tuned.outcomes,
        added_code=("the tuning helpers",) if tuned.has_helpers else (),
    )
