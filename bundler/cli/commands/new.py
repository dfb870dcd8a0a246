"""cp new"""

from pathlib import Path
from typing import Annotated

import typer

from bundler.archive.ids import Address, fetch_url
from bundler.archive.root import require_archive
from bundler.cli.output import note, printable, report
from bundler.cli.views.imported import describe, warnings_of
from bundler.diagnostics import Diagnostic, UserError, short_path
from bundler.intake.arrival import Arrival
from bundler.intake.identify import typed_address, typed_url
from bundler.intake.store import Store
from bundler.judges import find_judge

_OTHER_WAYS = "run `cp listen` and click Competitive Companion, or paste a case into `cp add`"


def command(
    problems: Annotated[
        list[str], typer.Argument(metavar="ID|URL...", help="1900A, abc300_a, cses/1068 or a URL.")
    ],
    judge: Annotated[
        str | None, typer.Option(metavar="J", help="The judge, for an id that does not tell it.")
    ] = None,
) -> None:
    """Start a problem, and print the path of its solution.

    An id needs no network. A URL also fetches the samples, where the judge allows it.
    """
    archive = require_archive(Path.cwd())
    chosen = find_judge(archive.judges, judge) if judge else None
    addresses = [typed_address(text, archive.judges, chosen) for text in problems]
    store = Store(archive)
    for text, address in zip(problems, addresses, strict=True):
        arrival = Arrival(address, start_solution=True)
        receipt = store.file(arrival)  # first, so that it stands whatever the network does
        is_by_url = bool(typed_url(text, archive.judges))
        if is_by_url and (fetched := _fetch(address, store)):
            arrival, more = fetched, store.file(fetched)
            receipt.written = list(dict.fromkeys(receipt.written + more.written))
            receipt.keys, receipt.cases = more.keys, more.cases
        note(describe(receipt, arrival))
        report(warnings_of(receipt, arrival))
        if not is_by_url and not receipt.problem.cases():
            note(f"for samples, {_OTHER_WAYS}")
        print(printable(short_path(receipt.problem.solution)))


def _fetch(address: Address, store: Store) -> Arrival | None:
    judge = store.archive.judges.get(address.judge)
    if judge and (url := fetch_url(address.url, judge)):
        from bundler.intake.fetch import fetch_problem

        try:
            return fetch_problem(address, url)
        except UserError as error:
            cause = error.diagnostics[0].message
    else:
        cause = f"cpkit does not download from {judge.name if judge else address.judge}"
    message = f"no samples were fetched: {cause}"
    report([Diagnostic("fetch", message, _OTHER_WAYS, severity="warning")])
    return None
