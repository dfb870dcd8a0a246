"""The server that Competitive Companion posts to. It takes nothing from web pages."""

import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from queue import SimpleQueue
from typing import Any

from bundler.base.diagnostics import UserError
from bundler.base.judges import Judge
from bundler.base.loopback import Request, serve
from bundler.intake.incoming_problem import LARGEST_DATA, MB, Arrival
from bundler.intake.web.companion import parse_json, payload_address, read_payload

# The extension posts to all of these. Last is CPH's, which its editor may want later.
PORTS = (10043, 10045, 10042, 6174, 4244, 1327, 27121)

_EXTENSION = re.compile(r"[a-z-]+-extension://[\w.{}-]+/?", re.IGNORECASE)
_PATIENCE = 0.2  # seconds to hold the answer while the problem is filed; the extension waits 0.5


@dataclass
class Delivery:
    arrival: Arrival
    batch_id: str
    batch_size: int
    filed: threading.Event = field(default_factory=threading.Event)


Inbox = SimpleQueue[Delivery | UserError]


@contextmanager
def listening(ports: Sequence[int], judges: Mapping[str, Judge], inbox: Inbox) -> Iterator[int]:
    """Serve on the first free port, which is yielded. Problems and refusals go to the inbox."""
    with ExitStack() as stack:
        for port in ports:
            try:
                taken = stack.enter_context(serve(port, partial(_Post, judges, inbox)))
                break
            except OSError as error:
                cause = error.strerror
        else:
            message = f"cannot listen on port {', '.join(map(str, ports))}: {cause}"
            hint = "stop the program that has it, or pick another with --port"
            raise UserError.of("port", message, hint)
        yield taken


class _Post(Request):
    def __init__(self, judges: Mapping[str, Judge], inbox: Inbox, *connection: Any) -> None:
        self._judges, self._inbox = judges, inbox
        super().__init__(*connection)

    def do_POST(self) -> None:
        if objection := self._objection():
            self._refuse(*objection)
            return
        try:
            delivery = self._delivery(self.rfile.read(int(self.headers["Content-Length"])))
        except UserError as error:
            self._refuse(HTTPStatus.BAD_REQUEST, error.diagnostics[0].message)
            return
        self._inbox.put(delivery)
        delivery.filed.wait(_PATIENCE)
        self._answer(HTTPStatus.OK, "received")

    def _objection(self) -> tuple[HTTPStatus, str] | None:
        origin, length = self.headers["Origin"], self.headers["Content-Length"] or ""
        if origin is not None and not _EXTENSION.fullmatch(origin):
            return HTTPStatus.FORBIDDEN, f"it came from a web page, {origin[:100]}"
        if not self.is_for_localhost:
            return HTTPStatus.FORBIDDEN, "its Host is not localhost"
        if self.headers.get_content_type() != "application/json":
            return HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "its Content-Type is not application/json"
        if not re.fullmatch("[0-9]{1,30}", length):
            return HTTPStatus.LENGTH_REQUIRED, "it has no Content-Length"
        if int(length) > LARGEST_DATA:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"it is over {LARGEST_DATA // MB} MB"
        return None

    def _delivery(self, body: bytes) -> Delivery:
        payload = parse_json(body)
        if not isinstance(payload, dict):
            raise UserError.of("payload", "it is not a JSON object")
        if not (address := payload_address(payload, self._judges)):
            raise UserError.of("payload", "'url' must be the problem's http(s) URL")
        arrival = read_payload(payload, address, None)
        match payload.get("batch"):
            case {"id": str(batch_id), "size": int(size)}:
                return Delivery(arrival, batch_id, size)
        return Delivery(arrival, "", 1)

    def _refuse(self, status: HTTPStatus, cause: str) -> None:
        self._inbox.put(UserError.of("refused", f"a request was refused: {cause}"))
        self._answer(status, cause)

    def _answer(self, status: HTTPStatus, text: str) -> None:
        body = f"{text}\n".encode(errors="replace")
        self.answer(status, body, {"Content-Type": "text/plain; charset=utf-8"})
