"""Serving a job to a browser extension: once, on loopback, for a short time."""

import json
import math
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from email.message import Message
from functools import partial
from http import HTTPStatus
from typing import Any, NamedTuple

from bundler.base.loopback import Request, serve

PATIENCE = 20.0  # seconds for an extension to collect the job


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
    with serve(pickup.port, partial(_Ask, pickup, handover)) as port:
        try:
            yield port
        finally:
            handover.withdraw()


class _Ask(Request):
    def __init__(self, pickup: Pickup, handover: Handover, *connection: Any) -> None:
        self._pickup, self._handover = pickup, handover
        super().__init__(*connection)

    def do_OPTIONS(self) -> None:
        self._answer(HTTPStatus.NO_CONTENT)

    def do_GET(self) -> None:
        pickup, handover = self._pickup, self._handover
        is_asking = self.is_for_localhost and pickup.is_asking(self.path, self.headers)
        if is_asking and handover.take(pickup.name):
            try:
                self._answer(HTTPStatus.OK, pickup.job)
            finally:
                handover.mark_delivered()
        else:
            self._answer(HTTPStatus.OK if pickup.no_job else HTTPStatus.NOT_FOUND, pickup.no_job)

    def _answer(self, status: HTTPStatus, reply: Mapping[str, object] | None = None) -> None:
        body = json.dumps(reply).encode() if reply else b""
        headers = {"Cache-Control": "no-store", "Content-Type": "application/json"}
        self.answer(status, body, dict(self._pickup.headers) | headers)
