"""The judges' servers and the browser extensions, played on loopback from their descriptions."""

import json
import re
import threading
from contextlib import suppress
from email import message_from_bytes
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

TOKEN = "5ecret-t0ken%41"
HANG, DROP = "hang", "drop"
BAD_GATEWAY = 502, "<html><h1>502 Bad Gateway</h1></html>"
CHALLENGE = 403, "<!DOCTYPE html><title>Just a moment...</title>"
CALL_LIMIT = 503, {"status": "FAILED", "comment": "Call limit exceeded"}


class StandIn(ThreadingHTTPServer):
    """`faults[path]` lists what the next requests for a path get; None lets one through."""

    def __init__(self, clock):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.clock, self.requests, self.faults, self.closing = clock, [], {}, threading.Event()

    def asked(self, path):
        return [request for request in self.requests if request.path == path]

    def save_while_answering(self, path):
        answer = self.answer
        self.answer = lambda request: path.write_text("print('newer')\n") and answer(request)

    def gaps(self):
        return [b.time - a.time for a, b in zip(self.requests, self.requests[1:], strict=False)]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, server = urlsplit(self.path), self.server
        request = SimpleNamespace(
            method=self.command,
            path=url.path,
            query=dict(parse_qsl(url.query, keep_blank_values=True)),
            headers=self.headers,
            body=self.rfile.read(int(self.headers["Content-Length"] or 0)),
            time=server.clock.now,
        )
        server.requests.append(request)
        faults = server.faults.get(url.path)
        reply = (faults.pop(0) if faults else None) or server.answer(request)
        if reply == HANG:
            server.closing.wait()
        if reply in (HANG, DROP):
            return
        status, body, headers = (*reply, {})[:3]
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        with suppress(OSError):
            self.end_headers()
            self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass


def step(replies):
    """Take the next reply; the last one repeats."""
    return replies.pop(0) if len(replies) > 1 else replies[0]


class Kattis(StandIn):
    statuses = ()

    def answer(self, request):
        if request.path == "/login":
            form = dict(parse_qsl(request.body.decode()))
            if form == {"user": "ada", "token": TOKEN, "script": "true"}:
                return 200, "Login successful", {"Set-Cookie": "session=ok; Path=/"}
            return 403, f"No user has the token {form['token']}"
        if request.headers["Cookie"] != "session=ok":
            return 403, ""
        if request.path == "/submit":
            return 200, "Submission received.<br />Submission ID: 4711."
        if (request.path, request.query) == ("/submissions/4711", {"json": ""}):
            return 200, step(self.statuses)
        return 404, ""

    def form(self):
        (request,) = self.asked("/submit")
        head = f"Content-Type: {request.headers['Content-Type']}\r\n\r\n".encode()
        parts = message_from_bytes(head + request.body).get_payload()
        return {
            part.get_param("name", header="Content-Disposition"): part.get_payload(decode=True)
            for part in parts
        }


class Cses(StandIn):
    states, unapproved_polls, page = (), 0, "/authorize/abc"

    def answer(self, request):
        if (request.method, request.path) == ("POST", "/login"):
            return 200, {"X-Auth-Token": TOKEN, "authentication_url": self.url + self.page}
        if request.headers["X-Auth-Token"] != TOKEN:
            return 401, {"message": "Invalid api key", "code": "invalid_api_key"}
        if request.path == "/login":
            if len(self.asked("/login")) <= 1 + self.unapproved_polls:
                return 401, {"message": "Pending", "code": "pending_api_key"}
            return 200, {"id": 1, "username": "ada"}
        if request.path == "/logout":
            return 204, ""
        if request.method == "POST":
            return 200, {"id": 99, "status": "PENDING", "pending": True}
        return (200, step(self.states)) if request.path.endswith("/99") else (404, "")


class Codeforces(StandIn):
    """`entries` is newest first. Each call of user.status puts the next of `news` on top."""

    entries, problems, news = (), (), ([],)
    contest_refusal = ""

    def answer(self, request):
        if self.gaps() and self.gaps()[-1] < 2:
            return CALL_LIMIT
        if request.path == "/problemset.problems":
            return 200, {"status": "OK", "result": {"problems": list(self.problems)}}
        if request.path == "/contest.status":
            refusal = {"status": "FAILED", "comment": self.contest_refusal}
            return (400, refusal) if self.contest_refusal else (200, {"status": "OK", "result": []})
        if (handle := request.query["handle"]) != "ada":
            comment = f"handle: User with handle {handle} not found"
            return 400, {"status": "FAILED", "comment": comment}
        start, count = int(request.query["from"]) - 1, int(request.query["count"])
        entries = [*step(self.news), *self.entries]
        return 200, {"status": "OK", "result": entries[start : start + count]}


def cf_entry(id, name="1866L", verdict="OK", **changes):
    contest, index = re.fullmatch(r"(\d+)(\w+)", name).groups()
    problem = {"contestId": int(contest), "index": index, "name": f"Title {name}"}
    entry = {
        "id": id,
        "creationTimeSeconds": 1_700_000_000 + id * 3600,
        "problem": problem | {"rating": 1500, "tags": ["math", "two pointers"]},
        "programmingLanguage": "PyPy 3-64",
        "verdict": verdict,
        "testset": "TESTS",
        "passedTestCount": 2,
        "timeConsumedMillis": 156,
        "memoryConsumedBytes": 3 << 20,
    }
    return {key: value for key, value in (entry | changes).items() if value is not None}


class AtCoderProblems(StandIn):
    entries, problems, models = (), (), None

    def answer(self, request):
        if "gzip" not in request.headers["Accept-Encoding"]:
            return 403, ""
        if request.path == "/resources/problems.json":
            return 200, list(self.problems)
        if request.path == "/resources/problem-models.json":
            return 200, self.models or {}
        since = int(request.query["from_second"])
        entries = [entry for entry in self.entries if entry["epoch_second"] >= since]
        return 200, sorted(entries, key=lambda entry: entry["epoch_second"])[:500]


def ac_entry(id, task="abc300_a", result="AC", **changes):
    return {
        "id": id,
        "epoch_second": 1_700_000_000 + id * 3600,
        "problem_id": task,
        "contest_id": task.partition("_")[0],
        "language": "Python (PyPy 3.11-v7.3.20)",
        "result": result,
        "execution_time": 80,
    } | changes


def ask(port, path, headers=None, method="GET"):
    """Make a request as an extension does."""
    connection = HTTPConnection("127.0.0.1", int(port), timeout=10)
    try:
        connection.request(method, path, headers=headers or {})
        response = connection.getresponse()
        body = json.loads(response.read() or "null")
        return SimpleNamespace(status=response.status, headers=response.headers, json=body)
    finally:
        connection.close()


def port_and_key(page):
    return re.fullmatch(r".*#submitter=(\d{1,5}):([0-9a-f]{32})", page).groups()


def submitter_helper(page):
    port, key = port_and_key(page)
    return ask(port, f"/job/{key}")
