"""Downloading a problem from a judge that lets scripts do so."""

from bundler.archive.ids import Address
from bundler.base.diagnostics import UserError
from bundler.base.http import Client, NoReply
from bundler.intake.incoming_problem import LARGEST_DOCUMENT, MB, Arrival
from bundler.intake.web.companion import parse_json
from bundler.intake.web.pages import read_codechef, read_page

DEADLINE = 10.0  # seconds, for everything from the name lookup to the last byte

_MOST_REDIRECTS = 4


def fetch_problem(address: Address, url: str, deadline: float = DEADLINE) -> Arrival:
    data = _download(url, deadline)
    if data.lstrip().startswith(b"{"):
        arrivals = read_codechef(parse_json(data), lambda *_: address)
    else:
        arrivals = read_page(data, lambda *_: address)
    if len(arrivals) != 1:
        raise _failure("the reply holds no statement; it may need a login")
    return arrivals[0]


def _download(url: str, deadline: float) -> bytes:
    client = Client(url, deadline, LARGEST_DOCUMENT // MB, _MOST_REDIRECTS)
    try:
        reply = client.send("GET", url, headers={"Accept-Language": "en"})
    except NoReply as error:
        lead = "the judge answered with " if error.kind == "unusable" else ""
        raise _failure(lead + error.cause) from None
    if not 200 <= reply.status < 300:
        raise _failure(f"the judge answered {reply.status} {reply.reason}")
    return reply.body


def _failure(cause: str) -> UserError:
    return UserError.of("fetch", cause)
