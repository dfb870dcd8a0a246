"""cp new"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from bundler.archive.ids import Address, fetch_url
from bundler.archive.recent_work import mark_received
from bundler.archive.root import require_archive
from bundler.archive.targets import resolve_one
from bundler.base.diagnostics import Diagnostic, UsageError, UserError, short_path
from bundler.base.judges import GENERIC, find_judge
from bundler.cli.output import note, printable, report
from bundler.cli.views.imported import describe, warnings_of
from bundler.intake.identify import typed_address, typed_url
from bundler.intake.incoming_problem import Arrival
from bundler.intake.store import Store
from bundler.workflow.skeletons import add_skeleton, named_roles

_OTHER_WAYS = "run `cp listen` and click Competitive Companion, or paste a case into `cp add`"


def command(
    problems: Annotated[
        list[str], typer.Argument(metavar="ID|URL...", help="1900A, abc300_a, cses/1068 or a URL.")
    ],
    judge: Annotated[
        str | None, typer.Option(metavar="J", help="The judge, for an id that does not tell it.")
    ] = None,
    helpers: Annotated[
        list[str] | None,
        typer.Option("--with", metavar="NAMES", help="Add skeletons: brute,checker,interactor."),
    ] = None,
) -> None:
    """Start a problem, and print the paths of its solution and skeletons.

    An id needs no network. A URL also fetches the samples, where the judge allows it.
    """
    archive = require_archive(Path.cwd())
    chosen = find_judge(archive.judges, judge) if judge else None
    roles = named_roles(helpers or ())
    addresses = [
        (roles and not chosen and _present(text)) or typed_address(text, archive.judges, chosen)
        for text in problems
    ]
    store = Store(archive)
    for text, address in zip(problems, addresses, strict=True):
        arrival = Arrival(address, start_solution=True)
        receipt = store.file(arrival)  # first, so that it stands whatever the network does
        is_by_url = bool(typed_url(text, archive.judges))
        if is_by_url and (fetched := _fetch(address, store)):
            arrival, more = fetched, store.file(fetched)
            receipt.written = list(dict.fromkeys(receipt.written + more.written))
            receipt.keys, receipt.cases = more.keys, more.cases
        mark_received(receipt.problem)
        skeletons = dict(add_skeleton(receipt.problem, role) for role in roles)
        receipt.written += (path.name for path, is_new in skeletons.items() if is_new)
        note(describe(receipt, arrival))
        for path in (path for path, is_new in skeletons.items() if not is_new):
            note(printable(f"{path.name} is there already, and was kept"))
        report(warnings_of(receipt, arrival))
        if not is_by_url and not receipt.problem.cases():
            note(f"for samples, {_OTHER_WAYS}")
        for path in (receipt.problem.solution, *skeletons):
            print(printable(short_path(path)))


def _present(text: str) -> Address | None:
    """Find the archived problem that a target such as `b` or `.` names."""
    with suppress(UsageError):
        problem = resolve_one(text, Path.cwd(), guess="contest")
        if problem.judge_key != GENERIC and "://" not in text:
            return Address(problem.judge_key, problem.id)
    return None


def _fetch(address: Address, store: Store) -> Arrival | None:
    judge = store.archive.judges.get(address.judge)
    if judge and (url := fetch_url(address.url, judge)):
        from bundler.intake.web.fetch import fetch_problem

        try:
            return fetch_problem(address, url)
        except UserError as error:
            cause = error.diagnostics[0].message
    else:
        cause = f"cpkit does not download from {judge.name if judge else address.judge}"
    message = f"no samples were fetched: {cause}"
    report([Diagnostic("fetch", message, _OTHER_WAYS, severity="warning")])
    return None
