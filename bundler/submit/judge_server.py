"""Talking to a judge's server: within its rate rule, for a bounded time, following no redirect."""

import json
import re
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from http import HTTPStatus
from typing import Any, NamedTuple, TypeVar

from bundler.archive.verdicts import timestamp
from bundler.base.cache import digest, user_cache
from bundler.base.diagnostics import UserError
from bundler.base.files import for_display
from bundler.base.http import Client, NoReply
from bundler.intake.incoming_problem import LARGEST_DATA, MB, one_line

T = TypeVar("T")

_PAUSE_AFTER_FAILURE = 2.0
_LONGEST_OUTAGE = 30.0  # seconds of failures after which polling stops
_LONGEST_TEXT = 300
_FAILED = re.compile(rb'\s*{\s*"status"\s*:\s*"FAILED"')


class Effort(NamedTuple):
    timeout: float  # seconds for one reply
    retry_pauses: tuple[float, ...] = ()  # before each new try of a GET that failed quickly


PLAIN = Effort(20)
HASTY = Effort(5, (0,))  # a submission is waiting behind it
PERSISTENT = Effort(30, (2, 5))


class Refused(UserError):
    """The server understood and said no. Asking again would not help."""

    reason = ""  # the server's own code for it, if it gave one


class Unreached(UserError):
    """The request certainly had no effect, and a later one may get through."""


class Unanswered(UserError):
    """No usable reply came, so the request may or may not have had its effect."""


class TimedOut(Unanswered):
    pass


@dataclass
class Service:
    name: str
    address: str
    effort: Effort = PLAIN
    gap: float = 0.0  # the seconds that it wants between calls
    secret: str = field(default="", repr=False)  # kept out of messages, if the server repeats it
    secret_header: str = ""  # the header that carries it, if one does
    _last_call: float = 0.0

    def get(self, path: str, **params: str | int) -> Any:
        """Return a JSON reply. Reading changes nothing, so it may be tried again."""
        for pause in self.effort.retry_pauses:
            try:
                return self.call("GET", path, params=params or None)
            except TimedOut:
                raise
            except (Unreached, Unanswered):
                time.sleep(pause)
        return self.call("GET", path, params=params or None)

    def call(self, method: str, path: str, **options: Any) -> Any:
        """Make exactly one request, and return its JSON reply."""
        body = self.request(method, self.address + path, **options)
        if (value := _parse(body)) is None:
            what = "a web page, perhaps a bot check" if _is_page(body) else "no JSON"
            raise self.unreadable(what)
        return value

    def request(self, method: str, url: str, **options: Any) -> bytes:
        """Make exactly one request, and return the body of a successful reply."""
        self._keep_pace()
        headers = {self.secret_header: self.secret} if self.secret_header and self.secret else {}
        try:
            status, _, body = self._client.send(method, url, headers=headers, **options)
        except NoReply as error:
            raise self._no_reply(error, url) from None
        finally:
            self._note_call()
        # Codeforces may give a failure any status.
        if not 200 <= status < 300 or _FAILED.match(body):
            raise self._failure(status, body)
        return body

    def _no_reply(self, error: NoReply, url: str) -> UserError:
        cause = self.quote(error.cause)
        match error.kind:
            case "unreached":
                message = f"cannot reach {self.name} at {self.address}: {cause}"
                return Unreached.of("unreachable", message, "check your connection")
            case "late":
                message = f"{self.name} gave no reply in {self.effort.timeout:g} s"
                return TimedOut.of("time-out", message)
            case "address":
                message = f"the address {url}, or a proxy setting, is wrong: {cause}"
                return Refused.of("address", message)
            case "broken":
                return Unanswered.of("no-reply", f"the connection to {self.name} broke: {cause}")
        return self.unreadable(cause)

    def _failure(self, status: int, reply: bytes) -> UserError:
        """Word an unsuccessful reply."""
        match _parse(reply):
            case {"comment": str(said)} | {"message": str(said)} as body:
                cause, reason = f": {self.quote(said)}", str(body.get("code", ""))
            case _ if _is_page(reply):
                cause, reason = " with a web page" + ", perhaps a bot check" * (status == 403), ""
            case _:
                cause, reason = f": {self.quote(for_display(reply))}" if reply.strip() else "", ""
        message = f"{self.name} answered HTTP {status}{cause}"
        if status == HTTPStatus.TOO_MANY_REQUESTS or "Call limit exceeded" in cause:
            return Unreached.of("rate-limit", message, "that is its rate limit; try again shortly")
        if status >= 500 or 300 <= status < 400:  # either may come after the request was served
            return Unanswered.of("no-reply", message)
        refusal = Refused.of("refused", message)
        refusal.reason = reason
        return refusal

    def unreadable(self, what: str) -> Unanswered:
        return Unanswered.of("bad-reply", f"{self.name} answered with {what}")

    def quote(self, text: str) -> str:
        return words(text.replace(self.secret, "[token]") if self.secret else text)

    @cached_property
    def _client(self) -> Client:
        return Client(self.address, self.effort.timeout, LARGEST_DATA // MB)

    def _keep_pace(self) -> None:
        """The last call's time is in the user's cache, since the rule spans commands."""
        stored = user_cache().get("last-call", digest(self.address)) if self.gap else None
        last = max(self._last_call, stored if isinstance(stored, float) else 0.0)
        time.sleep(min(self.gap, max(0.0, last + self.gap - time.time())))

    def _note_call(self) -> None:
        self._last_call = time.time()
        if self.gap:
            user_cache().put("last-call", digest(self.address), self._last_call)


def poll(ask: Callable[[], T], every: float, patience: float) -> Iterator[T]:
    """Yield an answer `every` few seconds until `patience` runs out, riding out short outages."""
    start = answered = time.monotonic()
    while time.monotonic() - start < patience:
        try:
            answer = ask()
        except (Unreached, Unanswered):
            if time.monotonic() - answered > _LONGEST_OUTAGE:
                raise
            time.sleep(_PAUSE_AFTER_FAILURE)
        else:
            answered = time.monotonic()
            yield answer
        time.sleep(every)


def words(value: object) -> str:
    """Read a reply's text field as one short line with no control characters."""
    return one_line(value)[:_LONGEST_TEXT] if isinstance(value, str) else ""


def whole(value: object) -> int | None:
    """Read a reply's count or amount, which may be missing."""
    return value if type(value) is int and 0 <= value < 1 << 63 else None


def unix_time(value: object) -> str:
    """Read a reply's count of seconds as a timestamp, or "" if it is none."""
    if (seconds := whole(value)) is None or seconds > 1 << 33:
        return ""
    return timestamp(datetime.fromtimestamp(seconds, UTC))


def _parse(body: bytes) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(body)
    return None


def _is_page(body: bytes) -> bool:
    return body.lstrip().startswith(b"<")
