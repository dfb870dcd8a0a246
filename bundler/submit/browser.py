"""The route through the user's own browser: one job, offered to each extension that can take it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from bundler.base.diagnostics import Diagnostic, UserError
from bundler.submit import cph_submit, submitter_helper
from bundler.submit.handover import Handover, serving
from bundler.submit.model import Destination, Job

BROWSER_JUDGES = ("codeforces", "atcoder", "luogu")


class Offer(NamedTuple):
    takers: list[str]  # the extensions that can collect it
    page: str  # Submitter Helper starts when this is opened; "" if it is not among them
    warnings: list[Diagnostic]


class Browser:
    def __init__(self, destination: Destination) -> None:
        self._destination, chosen = destination, destination.judge.extension
        by_helper = bool(submitter_helper.submit_page(destination))
        by_cph = bool(cph_submit.statement(destination))
        if not (by_helper or by_cph):
            raise destination.unknown_address()
        self._by_helper = by_helper and chosen != "cph-submit"
        self._by_cph = by_cph and chosen != "submitter-helper"
        if not (self._by_helper or self._by_cph):
            message = f"{chosen} cannot submit to {destination.statement}"
            hint = f"remove `extension` under [tool.cpkit.judges.{destination.judge.key}]"
            raise UserError.of("no-route", message, hint)

    @contextmanager
    def offering(self, job: Job, handover: Handover) -> Iterator[Offer]:
        destination, key = self._destination, submitter_helper.new_key()
        pickups = [submitter_helper.pickup(destination, job, key)] if self._by_helper else []
        pickups += [cph_submit.pickup(destination, job)] if self._by_cph else []
        ports, warnings = {}, []
        with ExitStack() as stack:
            for pickup in pickups:
                try:
                    ports[pickup.name] = stack.enter_context(serving(pickup, handover))
                except OSError as error:
                    message = f"{pickup.name} cannot be served on port {pickup.port}"
                    hint = "VS Code's CPH holds that port while it runs" if pickup.port else ""
                    warnings.append(
                        Diagnostic("port", f"{message}: {error.strerror}", hint, severity="warning")
                    )
            port = ports.get(submitter_helper.NAME)
            page = submitter_helper.page_with_job(destination, port, key) if port else ""
            yield Offer(list(ports), page, warnings)
