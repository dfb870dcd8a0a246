"""Every URL here is the test's own server, or one that is refused before any request."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from bundler.archive.ids import Address
from bundler.archive.targets import resolve_one
from bundler.base.diagnostics import UserError
from bundler.intake.web.fetch import fetch_problem
from tests.intake.helpers import ATCODER, CODE, CODECHEF, CSES, KATTIS, cases, facts, snapshot
from tests.support import write_files


@pytest.fixture
def judge():
    """A local server. Put path: (status, body) in `.pages`; a redirect's body is its target."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            status, body = server.pages.get(self.path, (403, "Just a moment..."))
            self.send_response(status)
            if status == 302:
                self.send_header("Location", body)
            self.end_headers()
            with suppress(OSError):
                self.wfile.write(body.encode())
                while self.path == "/drip" and not done.wait(0.02):
                    self.wfile.write(b" ")

        def log_message(self, *_):
            pass

    done = threading.Event()
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages, server.asked = {}, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        done.set()
        server.shutdown()


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        ("1900a", "codeforces/1900A"),
        ("1900/A", "codeforces/1900A"),
        ("abc300a", "atcoder/abc300_a"),
        ("CSES/1068", "cses/1068"),
        ("bigpiza --judge CodeChef", "codechef/BIGPIZA"),
        ("generic/warm-up", "generic/warm-up"),
        ("judge.example/7", "judge.example/7"),
    ],
)
def test_an_id_scaffolds_with_no_network(cp, root, arguments, name, monkeypatch):
    monkeypatch.setattr("socket.socket", None)
    assert cp("new", *arguments.split()).out == f"solutions/{name}/solution.py\n"
    assert resolve_one(name, root).status == "todo"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("1068", "does not tell its judge"),
        ("codefroces/1A", "did you mean 'codeforces'"),
        ("cses/../../x", "is not an id"),
        ("cplib/dsu", "no judge 'cplib'"),
        ("cses/1 --judge kattis", "different judges"),
        ("codeforces/1900", "contest"),
        ("1900A http://", "not a problem's URL"),
    ],
)
def test_a_wrong_call_writes_nothing(cp, root, arguments, words):
    result = cp("new", *arguments.split())
    assert (result.status, list(snapshot(root))) == (2, ["pyproject.toml"])
    assert words in result.err


def test_the_archives_own_template_and_a_written_solution_win(cp, root):
    write_files(root, {"templates/new_solution.py.j2": "# {{ judge }} {{ id }} {{ url }}\n"})
    cp("new", "4a")
    solution = root / "solutions/codeforces/4A/solution.py"
    assert solution.read_text() == "# codeforces 4A https://codeforces.com/contest/4/problem/A\n"
    solution.write_text(CODE)
    assert "unchanged" in cp("new", "4A").err
    assert solution.read_text() == CODE


@pytest.mark.parametrize(
    ("name", "path", "served", "page", "sample"),
    [
        ("atcoder/abc001_c", "/contests/abc001/tasks/abc001_c", "", ATCODER, ("1 2\n", "3\n")),
        ("cses/9", "/problemset/task/9", "", CSES, ("1\n2\n", "3\n")),
        ("kattis/sum", "/problems/sum", "", KATTIS, ("", "3 \n")),
        (
            "codechef/SUM",
            "/problems/SUM",
            "/api/contests/PRACTICE/problems/SUM",
            CODECHEF,
            ("1 2\n", "3\n"),
        ),
    ],
    ids=["atcoder", "cses", "kattis", "codechef"],
)
def test_a_url_fetches_the_samples(cp, root, judge, name, path, served, page, sample):
    judge.pages = {served or path: (302, "/moved"), "/moved": (200, page)}
    result = cp("new", judge.url + path, "--judge", name.partition("/")[0])
    assert (result.status, "warning" in result.err) == (0, False)
    assert cases(root / "solutions" / name) == [sample]
    assert facts(root / "solutions" / name)["url"] == judge.url + path


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ((403, ""), "403"),
        ((200, "<h1>Sign in</h1>"), "no statement"),
        ((200, "{"), "not valid JSON"),
        ((200, " " * (9 << 20)), "over 8 MB"),
        ((302, "/problems/sum"), "without end"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_blocked_fetch_keeps_the_scaffold(cp, root, judge, reply, words):
    judge.pages["/problems/sum"] = reply
    result = cp("new", f"{judge.url}/problems/sum", "--judge", "kattis")
    assert (result.status, words in result.err, "cp listen" in result.err) == (0, True, True)
    assert (root / "solutions/kattis/sum/solution.py").is_file()


def test_a_judge_that_allows_no_scripts_is_not_asked(cp, root, judge):
    write_files(root, {"pyproject.toml": "[tool.cpkit.judges.codeforces]\nhosts = ['127.0.0.1']"})
    result = cp("new", f"{judge.url}/contest/4/problem/A")
    assert (result.out, judge.asked) == ("solutions/codeforces/4A/solution.py\n", [])
    assert "cp listen" in result.err


def test_a_redirect_to_another_host_is_not_followed(cp, judge):
    judge.pages["/problems/sum"] = (302, f"http://localhost:{judge.server_port}/other")
    assert "another site" in cp("new", f"{judge.url}/problems/sum", "--judge", "kattis").err
    assert judge.asked == ["/problems/sum"]


def test_a_reply_that_never_ends_times_out(judge):
    judge.pages["/drip"] = (200, "")
    with pytest.raises(UserError, match="no full reply"):
        fetch_problem(Address("kattis", "sum"), f"{judge.url}/drip", deadline=0.2)


def test_cf_and_an_id_may_be_two_words(cp):
    assert cp("new", "CF", "1866L", "cf 1866M").out.split() == [
        f"solutions/codeforces/1866{letter}/solution.py" for letter in "LM"
    ]
    assert cp("mark", "CF", "1866L", "AC").status == 0
