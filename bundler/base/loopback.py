"""The HTTP server for browser extensions. Only this machine can reach it."""

import errno
import os
import re
import socket
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

_LOCAL_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)


class Request(BaseHTTPRequestHandler):
    """Subclass it with a `do_GET` or the like for each method that is served."""

    timeout = 10

    @property
    def is_for_localhost(self) -> bool:
        """A page whose own name resolves to this machine would come with that name as its Host."""
        return _LOCAL_HOST.fullmatch(self.headers["Host"] or "") is not None

    def answer(self, status: HTTPStatus, body: bytes, headers: Mapping[str, str]) -> None:
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def handle(self) -> None:
        with suppress(OSError):  # the sender hung up
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet: only the command line prints."""


@contextmanager
def serve(port: int, handler: Callable[..., Request]) -> Iterator[int]:
    """Yield the port, which is any free one for 0. Raises OSError if it is taken."""
    with ExitStack() as stack:
        servers = [stack.enter_context(_Server(("127.0.0.1", port), handler))]
        port = servers[0].server_address[1]
        try:  # `localhost` may mean either address
            servers.append(stack.enter_context(_Server6(("::1", port), handler)))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:  # any other: this machine has no IPv6
                raise
        for server in servers:
            threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
            stack.callback(server.shutdown)
        yield port


class _Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # on Windows it would let two programs share a port
    request_queue_size = 64


class _Server6(_Server):
    address_family = socket.AF_INET6
