"""cp listen"""

import signal
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from bundler.archive.recent_work import Saves, mark_received
from bundler.archive.root import Archive, require_archive
from bundler.base.diagnostics import UserError
from bundler.cli.output import note, report
from bundler.cli.views.imported import describe, warnings_of
from bundler.intake.store import Store
from bundler.intake.web.listener import PORTS, Delivery, Inbox, listening
from bundler.submit.attribution import warnings_for_contest

_INTERVAL = 0.02  # seconds between looks into the inbox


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
    watch: Annotated[
        bool, typer.Option("--watch", help="Also test whichever solution is saved.")
    ] = False,
) -> None:
    """Receive problems and contests from the Competitive Companion browser extension."""
    archive = require_archive(Path.cwd())
    clerk = _Clerk(Store(archive))
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, clerk.stop)
    with (
        suppress(KeyboardInterrupt),
        listening(PORTS if port is None else [port], archive.judges, clerk.inbox) as port,
    ):
        note(f"listening on localhost:{port}; click Competitive Companion's button. Ctrl-C stops.")
        if port not in PORTS:
            note(f"add {port} to the custom ports in the extension's options")
        if watch:
            _watch(archive, clerk.file_waiting)
        while True:
            clerk.file_waiting()
            time.sleep(_INTERVAL)
    with suppress(KeyboardInterrupt):
        clerk.file_waiting()  # what was already answered


def _watch(archive: Archive, meanwhile: Callable[[], None]) -> NoReturn:
    from bundler.cli.testing import Session, ready_runner
    from bundler.cli.watch import keep_testing

    saves = Saves(archive)
    with ready_runner() as runner:
        keep_testing(Session(runner).one, None, saves, clear=True, meanwhile=meanwhile)


class _Clerk:
    """Files what the server has received. A signal waits until that is done."""

    def __init__(self, store: Store) -> None:
        self.inbox, self._store = Inbox(), store
        self._seen: Counter[str] = Counter()
        self._is_filing = self._is_stopped = False

    def stop(self, *_: object) -> None:
        is_first, self._is_stopped = not self._is_stopped, True
        if is_first and not self._is_filing:
            raise KeyboardInterrupt

    def file_waiting(self) -> None:
        self._is_filing = True
        while not self.inbox.empty():
            self._handle(self.inbox.get())
        self._is_filing = False
        if self._is_stopped:
            raise KeyboardInterrupt

    def _handle(self, item: Delivery | UserError) -> None:
        if isinstance(item, UserError):
            report(item.diagnostics)
            return
        try:
            receipt = self._store.file(item.arrival)
            mark_received(receipt.problem)
        except UserError as error:
            report(error.diagnostics)
            return
        finally:
            item.filed.set()
        self._seen[item.batch_id] += 1
        place = f"  [{self._seen[item.batch_id]}/{item.batch_size}]" * (item.batch_size > 1)
        print(describe(receipt, item.arrival) + place, flush=True)
        report(warnings_of(receipt, item.arrival))
        if self._seen[item.batch_id] >= item.batch_size:  # once, under the contest's last line
            report(warnings_for_contest(self._store.archive, receipt.problem.judge_key))
