"""The HTTP client. A reply is bounded in time and size, and no redirect leaves its site."""

import threading
import time
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

import httpx

_LOOPBACK = ("127.0.0.1", "::1", "localhost")


class Reply(NamedTuple):
    status: int
    reason: str
    body: bytes


@dataclass
class NoReply(Exception):
    """Only after "address" and "unreached" is it certain that a request had no effect."""

    kind: Literal["address", "unreached", "late", "broken", "unusable"]
    cause: str


@dataclass
class Client:
    """Holds the cookies of the server at `address`."""

    address: str
    timeout: float  # seconds, for everything from the name lookup to the last byte
    megabytes: int  # the largest reply
    most_redirects: int = 0  # with none, a redirect is itself the reply

    def send(self, method: str, url: str, **options: Any) -> Reply:
        """Wait on a thread, since httpx's time-outs bound each step but not their sum."""
        result: Future[Reply] = Future()

        def exchange() -> None:
            try:
                result.set_result(self._exchange(method, url, options))
            except BaseException as error:
                result.set_exception(error)

        threading.Thread(target=exchange, daemon=True).start()
        try:
            return result.result(self.timeout)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            raise NoReply("unreached", str(error)) from None
        except (httpx.TimeoutException, TimeoutError):
            raise NoReply("late", f"no full reply came in {self.timeout:g} s") from None
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, ValueError, ImportError) as error:
            raise NoReply("address", str(error)) from None  # the last two: proxy settings
        except (httpx.HTTPError, OSError) as error:
            raise NoReply("broken", str(error) or type(error).__name__) from None

    @cached_property
    def _session(self) -> httpx.Client:
        return httpx.Client(
            headers={"User-Agent": "cpkit"},
            # Connecting gives up first, so that the request is known to be unsent.
            timeout=httpx.Timeout(self.timeout, connect=0.9 * self.timeout),
            trust_env=httpx.URL(self.address).host not in _LOOPBACK,  # no proxy for this machine
            limits=httpx.Limits(max_keepalive_connections=0),  # a stale one would fail a POST
        )

    def _exchange(self, method: str, url: str, options: dict[str, Any]) -> Reply:
        deadline, body = time.monotonic() + self.timeout, bytearray()
        response = self._follow(self._session.build_request(method, url, **options))
        try:
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > self.megabytes << 20:
                    raise NoReply("unusable", f"a reply of over {self.megabytes} MB")
                if time.monotonic() > deadline:  # nobody waits any more
                    raise TimeoutError
        finally:
            response.close()
        return Reply(response.status_code, response.reason_phrase, bytes(body))

    def _follow(self, request: httpx.Request) -> httpx.Response:
        site = request.url.host.removeprefix("www.")
        for _ in range(self.most_redirects + 1):
            response = self._session.send(request, stream=True)
            if not (self.most_redirects and response.next_request):
                return response
            response.close()
            request = response.next_request
            if request.url.host.removeprefix("www.") != site:
                raise NoReply("unusable", f"a redirect to another site, {request.url.host}")
        raise NoReply("unusable", "redirects without end")
