"""Serving a job to a browser extension: once, on loopback, for a short time."""

import json
import math
import os
import re
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from email.message import Message
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import NamedTuple

PATIENCE = 20.0  # seconds for an extension to collect the job

_LOCAL_HOST = re.compile(r"(localhost|127\.0\.0\.1)(:\d+)?", re.IGNORECASE)


class Handover:
    """Lets one taker have the job, whichever extension asks, and none once its time is up."""

    def __init__(self) -> None:
        self.taker = ""
        self._closes = time.monotonic() + PATIENCE
        self._lock, self._delivered = threading.Lock(), threading.Event()

    def take(self, taker: str) -> bool:
        with self._lock:
            if is_open := not self.taker and time.monotonic() < self._closes:
                self.taker = taker
        return is_open

    def withdraw(self) -> None:
        with self._lock:
            self._closes = -math.inf

    def mark_delivered(self) -> None:
        self._delivered.set()

    def wait(self) -> None:
        self._delivered.wait(self._closes - time.monotonic())
        self.withdraw()
        if self.taker:  # perhaps at the last moment
            self._delivered.wait(1)


class Pickup(NamedTuple):
    """How one extension collects a job."""

    name: str
    port: int  # 0 for any
    is_asking: Callable[[str, Message], bool]  # from a request's path and headers
    job: Mapping[str, object]
    no_job: Mapping[str, object] | None = None  # the reply once it is gone; None for a 404
    headers: tuple[tuple[str, str], ...] = ()


@contextmanager
def serving(pickup: Pickup, handover: Handover) -> Iterator[int]:
    """Yield the port. Raises OSError if it is taken."""
    with _Server(pickup, handover) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            handover.withdraw()
            server.shutdown()


class _Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # on Windows it would let two programs share a port

    def __init__(self, pickup: Pickup, handover: Handover) -> None:
        self.pickup, self.handover = pickup, handover
        super().__init__(("127.0.0.1", pickup.port), _Handler)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 5

    def handle(self) -> None:
        with suppress(OSError):  # the browser hung up
            super().handle()

    def do_OPTIONS(self) -> None:
        self._answer(HTTPStatus.NO_CONTENT)

    def do_GET(self) -> None:
        pickup, handover = self.server.pickup, self.server.handover
        # A page whose own name resolves to this machine would come with that name as its Host.
        is_local = _LOCAL_HOST.fullmatch(self.headers["Host"] or "")
        if is_local and pickup.is_asking(self.path, self.headers) and handover.take(pickup.name):
            try:
                self._answer(HTTPStatus.OK, pickup.job)
            finally:
                handover.mark_delivered()
        else:
            self._answer(HTTPStatus.OK if pickup.no_job else HTTPStatus.NOT_FOUND, pickup.no_job)

    def _answer(self, status: HTTPStatus, reply: Mapping[str, object] | None = None) -> None:
        body = json.dumps(reply).encode() if reply else b""
        self.send_response(status)
        for name, value in self.server.pickup.headers:
            self.send_header(name, value)
        self.send_header("Cache-Control", "no-store")
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet: only the command line prints."""
