"""cp listen"""

import signal
from collections import Counter
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Annotated

import typer

from bundler.archive.root import require_archive
from bundler.cli.output import note, report
from bundler.cli.views.imported import describe, warnings_of
from bundler.diagnostics import UserError
from bundler.intake.listener import PORTS, Delivery, Inbox, listening
from bundler.intake.store import Store


def command(
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="P",
            help="By default, the first free one of those that the extension posts to.",
        ),
    ] = None,
) -> None:
    """Receive problems and contests from the Competitive Companion browser extension."""
    archive = require_archive(Path.cwd())
    store, inbox = Store(archive), Inbox()
    seen: Counter[str] = Counter()
    # A signal only asks to stop, so that what was already answered is still filed.
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _: signals.append(number))
    with listening(PORTS if port is None else [port], archive.judges, inbox) as port:
        note(f"listening on localhost:{port}; click Competitive Companion's button. Ctrl-C stops.")
        if port not in PORTS:
            note(f"add {port} to the custom ports in the extension's options")
        while not signals:
            with suppress(Empty):
                _handle(inbox.get(timeout=0.2), store, seen)
    while not inbox.empty():
        _handle(inbox.get(), store, seen)


def _handle(item: Delivery | UserError, store: Store, seen: Counter[str]) -> None:
    if isinstance(item, UserError):
        report(item.diagnostics)
        return
    try:
        receipt = store.file(item.arrival)
    except UserError as error:
        report(error.diagnostics)
        return
    finally:
        item.filed.set()
    seen[item.batch_id] += 1
    place = f"  [{seen[item.batch_id]}/{item.batch_size}]" if item.batch_size > 1 else ""
    print(describe(receipt, item.arrival) + place, flush=True)
    report(warnings_of(receipt, item.arrival))
