"""The server that Competitive Companion posts to. It takes nothing from web pages."""

import errno
import os
import re
import socket
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from queue import SimpleQueue
from socketserver import ThreadingTCPServer

from bundler.base.diagnostics import UserError
from bundler.base.judges import Judge
from bundler.intake.incoming_problem import LARGEST_DATA, MB, Arrival
from bundler.intake.web.companion import parse_json, payload_address, read_payload

# The extension posts to all of these. Last is CPH's, which its editor may want later.
PORTS = (10043, 10045, 10042, 6174, 4244, 1327, 27121)

_LOOPBACK = {socket.AF_INET: "127.0.0.1", socket.AF_INET6: "::1"}
_LOCAL_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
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
    for port in ports:
        try:
            servers = _bind(port, judges, inbox)
            break
        except OSError as error:
            cause = error.strerror
    else:
        message = f"cannot listen on port {', '.join(map(str, ports))}: {cause}"
        hint = "stop the program that has it, or pick another with --port"
        raise UserError.of("port", message, hint)
    with ExitStack() as stack:
        for server in servers:
            stack.enter_context(server)
            threading.Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
            stack.callback(server.shutdown)
        yield servers[0].server_address[1]


def _bind(port: int, judges: Mapping[str, Judge], inbox: Inbox) -> list["_Server"]:
    """Take a port for both IPv4 and IPv6, since `localhost` may mean either."""
    first = _Server(socket.AF_INET, port, judges, inbox)
    try:
        return [first, _Server(socket.AF_INET6, first.server_address[1], judges, inbox)]
    except OSError as error:
        if error.errno != errno.EADDRINUSE:  # this machine has no IPv6
            return [first]
        first.server_close()
        raise


class _Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # on Windows it would let two programs share a port
    request_queue_size = 64

    def __init__(
        self, family: socket.AddressFamily, port: int, judges: Mapping[str, Judge], inbox: Inbox
    ) -> None:
        self.address_family, self.judges, self.inbox = family, judges, inbox
        super().__init__((_LOOPBACK[family], port), _Handler)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 10

    def handle(self) -> None:
        with suppress(OSError):  # the sender hung up
            super().handle()

    def do_POST(self) -> None:
        if objection := self._objection():
            self._refuse(*objection)
            return
        try:
            delivery = self._delivery(self.rfile.read(int(self.headers["Content-Length"])))
        except UserError as error:
            self._refuse(HTTPStatus.BAD_REQUEST, error.diagnostics[0].message)
            return
        self.server.inbox.put(delivery)
        delivery.filed.wait(_PATIENCE)
        self._answer(HTTPStatus.OK, "received")

    def _objection(self) -> tuple[HTTPStatus, str] | None:
        origin, length = self.headers["Origin"], self.headers["Content-Length"] or ""
        if origin is not None and not _EXTENSION.fullmatch(origin):
            return HTTPStatus.FORBIDDEN, f"it came from a web page, {origin[:100]}"
        if not _LOCAL_HOST.fullmatch(self.headers["Host"] or ""):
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
        if not (address := payload_address(payload, self.server.judges)):
            raise UserError.of("payload", "'url' must be the problem's http(s) URL")
        arrival = read_payload(payload, address, None)
        match payload.get("batch"):
            case {"id": str(batch_id), "size": int(size)}:
                return Delivery(arrival, batch_id, size)
        return Delivery(arrival, "", 1)

    def _refuse(self, status: HTTPStatus, cause: str) -> None:
        self.server.inbox.put(UserError.of("refused", f"a request was refused: {cause}"))
        self._answer(status, cause)

    def _answer(self, status: HTTPStatus, text: str) -> None:
        body = f"{text}\n".encode(errors="replace")
        self.send_response(status)
        self.send_header("Content-Type", "text/plain; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet: only the command line prints."""
