"""`cp submit --send` and `--wait`: what is said while a submission is on its way."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bundler.archive.submissions import record
from bundler.archive.verdicts import PENDING, Submission
from bundler.base.diagnostics import UserError, short_path
from bundler.base.judges import GENERIC
from bundler.cli.browser import show_page
from bundler.cli.clipboard import copy_bundle
from bundler.cli.output import note, printable, report
from bundler.cli.views.submission import live_line, show_line, show_verdict
from bundler.submit.browser import Browser
from bundler.submit.codeforces import Unseen, Watch
from bundler.submit.handover import Handover
from bundler.submit.judge_server import Unanswered
from bundler.submit.model import PATIENCE, Destination, DirectRoute, Job, Update
from bundler.submit.routes import Routes, refuse_repeat, send_once


@dataclass(frozen=True)
class Sending:
    destination: Destination
    job: Job
    wait: bool
    again: bool
    no_open: bool

    def run(self, routes: Routes) -> Submission | None:
        """Return the submission if its verdict was learnt."""
        if routes.direct:
            return self._directly(routes.direct)
        problem, judge = self.destination.problem, self.destination.judge
        link = routes.watch.link if routes.watch else f"your submissions on {judge.name}"
        if routes.browser and not self.again:
            refuse_repeat(problem, self.job, link)
        watch = self._start(routes.watch) if routes.watch else None
        self.job.require_unchanged()
        copy_bundle(self.job.text, self.job.kept)  # an extension that fails asks for a paste
        pending = None
        if routes.browser:
            pending = self._by_browser(routes.browser, link)
        else:
            show_page(self.destination.page, self.no_open)
        if watch and (pending or self.wait):
            return self._watch(watch, pending)
        if pending or self.wait:
            note(printable(f"The verdict is not known here; look at {link}"))
            note(self._how_to_learn(can_sync=bool(judge.handle)))
        return None

    def _watch(self, watch: Watch, pending: Submission | None) -> Submission | None:
        if watch.caveat:
            note(watch.caveat)
        try:
            return self._follow(watch.follow(self.job), pending, watch.link)
        except Unseen:
            note(printable(f"The API does not show the submission; look at {watch.link}"))
            note(self._how_to_learn(can_sync=False))
            return None

    def _directly(self, route: DirectRoute) -> Submission:
        problem, link = self.destination.problem, route.link(self.job.pending())
        if not self.again:
            refuse_repeat(problem, self.job, link)
        route.sign_in()
        self.job.require_unchanged()
        with _if_cut_short(_may_have_arrived(link), Unanswered):
            sent = send_once(route, problem, self.job)
        show_line("Sent", route.link(sent))
        return self._follow(route.follow(sent), sent, route.link(sent))

    def _by_browser(self, browser: Browser, link: str) -> Submission | None:
        """Return the submission if an extension collected it."""
        handover, pending = Handover(), self.job.pending()
        try:
            with browser.offering(self.job, handover) as offer:
                report(offer.warnings)
                if offer.page:
                    show_page(offer.page, self.no_open)
                if offer.takers:
                    note(f"Waiting for {' or '.join(offer.takers)} to collect it")
                    handover.wait()
        except KeyboardInterrupt:
            outcome = _may_have_arrived(link) if handover.taker else "nothing was sent"
            note(printable(f"Stopped; {outcome}"))
            raise
        finally:
            if handover.taker:
                record(self.destination.problem, pending)
        if handover.taker:
            show_line("Sent", f"by {handover.taker}", aside="finish in the browser if it asks")
            return pending
        note("Nothing was sent, as no extension collected it")
        note(printable(f"Paste it yourself; it is kept in {short_path(self.job.kept)}"))
        if not offer.page:
            show_page(self.destination.page, self.no_open)
        return None

    def _start(self, watch: Watch) -> Watch | None:
        """The API is often down during a round, which must not hold up the submission."""
        try:
            watch.start()
        except UserError as error:
            cause = error.diagnostics[0]
            message = f"the verdict cannot be followed: {cause.message}"
            report([cause._replace(message=message, severity="warning")])
            return None
        return watch

    def _follow(
        self, updates: Iterable[Update | None], stored: Submission | None, link: str
    ) -> Submission:
        """Show and store each step up to the verdict. `stored` is what the archive has so far."""
        has_arrived = stored and stored.id
        advice = f"it has arrived: look at {link}" if has_arrived else _may_have_arrived(link)
        with _if_cut_short(advice, UserError), live_line() as say:
            for update in updates:
                if not update:
                    say("Waiting for the submission to show")
                    continue
                if update.submission != stored:
                    record(self.destination.problem, update.submission, stored)
                    stored = update.submission
                if update.submission.verdict != PENDING:
                    break
                say(update.progress or "In the queue")
            else:
                raise UserError.of("no-verdict", f"no verdict came in {PATIENCE / 60:g} minutes")
        show_verdict(update.submission, update.report)
        return update.submission

    def _how_to_learn(self, can_sync: bool) -> str:
        problem, judge = self.destination.problem, self.destination.judge
        if judge.key == "codeforces" and not judge.handle:
            return f"To see it here next time, {judge.handle_hint}"
        target = short_path(problem.solution) if problem.judge_key == GENERIC else problem.name
        also = ", as does `cp sync`" if can_sync else ""
        return printable(f"`cp mark {target} VERDICT` records it{also}")


def _may_have_arrived(link: str) -> str:
    return f"it may have arrived: look at {link} before you send it again"


@contextmanager
def _if_cut_short(advice: str, failure: type[UserError]) -> Iterator[None]:
    """Say where the submission stands after a failure or Ctrl-C."""
    try:
        yield
    except KeyboardInterrupt:
        note(printable(f"Stopped; {advice}"))
        raise
    except failure as error:
        raise UserError(*(each._replace(hint=advice) for each in error.diagnostics)) from None
