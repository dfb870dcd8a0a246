"""Every request here goes to a listener that the test started on a free port."""

import http.client
import json
import re
import socket
import subprocess
import sys

import pytest

from bundler.base.diagnostics import UserError
from bundler.base.judges import load_judges
from bundler.intake.web.listener import Inbox, listening
from tests.intake.helpers import cases, payload


def post(port, body, headers=(), host="127.0.0.1"):
    connection = http.client.HTTPConnection(host, port, timeout=20)
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    connection.request("POST", "/", body, {"Content-Type": "application/json", **dict(headers)})
    with connection.getresponse() as response:
        return response.status


@pytest.fixture(scope="module")
def listener():
    inbox = Inbox()
    with listening([0], load_judges(), inbox) as port:
        yield port, inbox


def test_a_contest_is_filed_even_if_the_listener_is_stopped_at_once(root):
    command = [sys.executable, "-P", "-m", "bundler", "listen", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=root, **pipes) as process:
        try:
            port = int(re.search(r"localhost:(\d+)", process.stderr.readline())[1])
            assert post(port, b"{") == 400
            for index in "ABC":
                url = f"https://codeforces.com/contest/77/problem/{index}"
                assert post(port, payload(url=url, batch={"id": "x", "size": 3})) == 200
            for index in "ab":
                url = f"https://atcoder.jp/contests/abc300/tasks/abc300_{index}"
                assert post(port, payload(url=url, batch={"id": "y", "size": 2})) == 200
        finally:
            process.terminate()
        out, err = process.communicate(timeout=60)
    assert err.count("set library_url") == 1
    assert (process.returncode, "[3/3]" in out, "not valid JSON" in err) == (0, True, True)
    for index in "ABC":
        assert cases(root / f"solutions/codeforces/77{index}") == [("1 2\n", "3\n")]


@pytest.mark.parametrize("origin", ["chrome-extension://abcdef", "moz-extension://12-ab"])
def test_an_extension_is_answered_even_while_nothing_is_filed(listener, origin):
    port, inbox = listener
    assert post(port, payload(), {"Origin": origin, "Host": f"localhost:{port}"}) == 200
    assert inbox.get_nowait().arrival.address.name == "codeforces/77A"


def test_ipv6(listener):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    port, inbox = listener
    assert post(port, payload(), host="::1") == 200
    assert inbox.get_nowait().arrival.address.id == "77A"


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        (payload(), {"Origin": "https://site.example"}, 403),
        (payload(), {"Origin": "http://localhost:3000"}, 403),
        (payload(), {"Origin": "null"}, 403),
        (payload(), {"Host": "localhost.site.example"}, 403),
        (payload(), {"Content-Type": "text/plain"}, 415),
        (b"", {"Content-Length": str((64 << 20) + 1)}, 413),
        (b"", {"Content-Length": "-1"}, 411),
        (b"[" * 100_000, {}, 400),
        (b"\xff\xff\xff", {}, 400),
        ([], {}, 400),
        (payload(url="nowhere"), {}, 400),
        (payload(tests=[{"input": 1}]), {}, 400),
    ],
    ids=lambda value: str(value)[:40] if not isinstance(value, bytes) else "bytes",
)
def test_refusals(listener, body, headers, status):
    port, inbox = listener
    assert post(port, body, headers) == status
    assert isinstance(inbox.get_nowait(), UserError)


def test_a_busy_port_is_passed_over_or_reported(listener):
    busy = listener[0]
    with listening([busy, 0], {}, Inbox()) as port:
        assert port != busy
    with pytest.raises(UserError, match=f"port {busy}"), listening([busy], {}, Inbox()):
        pass
