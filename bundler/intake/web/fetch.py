"""Downloading a problem from a judge that lets scripts do so."""

import threading
from concurrent.futures import Future

import httpx

from bundler.archive.ids import Address
from bundler.base.diagnostics import UserError
from bundler.intake.incoming_problem import LARGEST_DOCUMENT, MB, Arrival
from bundler.intake.web.companion import parse_json
from bundler.intake.web.pages import read_codechef, read_page

DEADLINE = 10.0  # seconds, for everything from the name lookup to the last byte

_HEADERS = {"User-Agent": "cpkit", "Accept-Language": "en"}
_MOST_REDIRECTS = 5


def fetch_problem(address: Address, url: str, deadline: float = DEADLINE) -> Arrival:
    data = _download_in_time(url, deadline)
    if data.lstrip().startswith(b"{"):
        arrivals = read_codechef(parse_json(data), lambda *_: address)
    else:
        arrivals = read_page(data, lambda *_: address)
    if len(arrivals) != 1:
        raise _failure("the reply holds no statement; it may need a login")
    return arrivals[0]


def _download_in_time(url: str, deadline: float) -> bytes:
    """Wait on a thread, since httpx's time-outs bound each step but not their sum."""
    result: Future[bytes] = Future()

    def download() -> None:
        try:
            result.set_result(_download(url, deadline))
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=download, daemon=True).start()
    try:
        return result.result(deadline)
    except (TimeoutError, httpx.TimeoutException):
        raise _failure(f"no full reply came in {deadline:g} s") from None
    except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError, ImportError) as error:
        raise _failure(str(error) or type(error).__name__) from None  # the last two: proxy settings


def _download(url: str, timeout: float) -> bytes:
    with httpx.Client(headers=_HEADERS, timeout=timeout) as client:
        request = client.build_request("GET", url)
        site = request.url.host.removeprefix("www.")
        for _ in range(_MOST_REDIRECTS):
            response = client.send(request, stream=True)
            if not response.next_request:
                return _body(response)
            response.close()
            request = response.next_request
            if request.url.host.removeprefix("www.") != site:
                raise _failure(f"the judge redirects to another site, {request.url.host}")
    raise _failure("the judge redirects without end")


def _body(response: httpx.Response) -> bytes:
    if not response.is_success:
        raise _failure(f"the judge answered {response.status_code} {response.reason_phrase}")
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > LARGEST_DOCUMENT:
            raise _failure(f"the reply is over {LARGEST_DOCUMENT // MB} MB")
    return bytes(body)


def _failure(cause: str) -> UserError:
    return UserError.of("fetch", cause)
