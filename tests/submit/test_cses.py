import base64
import json
import os

import pytest

from bundler.submit.tokens import token_path, write_private
from tests.submit.helpers import PYTHON, kept_text, snapshot, solve, stored
from tests.submit.stand_ins import TOKEN, Cses

SUBMISSIONS = "/courses/problemset/submissions"
SEND = "submit", "1068", "--send"


def judged(result, *tests, **more):
    tests = [{"number": n, "verdict": v, "time": t} for n, (v, t) in enumerate(tests, 1)]
    return {"pending": False, "status": "READY", "result": result, "tests": tests} | more


@pytest.fixture
def cses(serve, configure):
    server = serve(Cses)
    server.states = [judged("ACCEPTED", ("ACCEPTED", 50))]
    configure("cses", api=server.url)
    return server


@pytest.fixture
def folder(root, cses):
    write_private(token_path(cses.url), TOKEN)
    return solve(root, "cses/1068")


def test_login_keeps_the_approved_token_private_and_logout_ends_it(cp, cses, root, desktop):
    cses.unapproved_polls, before = 2, snapshot(root)
    result = cp("login", "CSES")
    assert (result.status, result.out) == (0, f"Logged in to {cses.url} as ada\n")
    assert desktop.pages == [cses.url + cses.page]
    path = token_path(cses.url)
    assert (path.read_text(), snapshot(root)) == (TOKEN, before)
    if os.name == "posix":
        assert (path.stat().st_mode & 0o777, path.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    assert cp("login", "cses", "--logout").status == 0
    assert (len(cses.asked("/logout")), path.exists()) == (1, False)


def test_an_address_that_holds_the_token_is_not_printed(cp, cses):
    cses.page = f"/authorize?token={TOKEN}"
    assert "in your browser" in cp("login", "cses").err
    assert ".url, which holds the token" in cp("login", "cses", "--no-open").err
    assert not token_path(cses.url).with_suffix(".url").exists()


@pytest.mark.slow
def test_a_login_that_fails_keeps_the_old_token(cp, cses, desktop):
    write_private(token_path(cses.url), "old")
    cses.faults["/login"] = [(200, {"X-Auth-Token": "t", "authentication_url": "file:///x"})]
    assert "no token" in cp("login", "cses").err
    assert desktop.pages == []
    cses.unapproved_polls = 1000
    assert "not approved" in cp("login", "cses").err
    assert token_path(cses.url).read_text() == "old"


def test_an_api_that_is_no_address(cp, configure):
    configure("cses", api="http://127.0.0.1:port")
    write_private(token_path("http://127.0.0.1:port"), TOKEN)
    assert "error[address]" in cp("login", "cses", "--logout").err


def test_other_judges_have_no_login(cp):
    result = cp("login", "kattis")
    assert (result.status, ".kattisrc" in result.err) == (2, True)


def test_the_submission_and_its_verdict(cp, cses, folder):
    progress = {"pending": True, "test_progress": {"finished_tests": 1, "total_tests": 3}}
    tests = ("ACCEPTED", 70), ("TIME LIMIT EXCEEDED", None), ("ACCEPTED", 20)
    cses.states = [{"pending": True}, progress, judged("TIME LIMIT EXCEEDED", *tests)]
    result = cp(*SEND, *PYTHON)
    assert result.status == 1
    assert "1 of 3 tests done" in result.err
    assert "Time limit exceeded on test 2  (70 ms)" in result.out
    (request,) = cses.asked(SUBMISSIONS)
    body = json.loads(request.body)
    assert (request.query, body["filename"]) == ({"task": "1068"}, "1068.py")
    assert base64.b64decode(body["content"]).decode() == kept_text(folder)
    assert stored(folder, "id", "verdict", "test") == [("99", "TLE", 2)]


@pytest.mark.parametrize(
    ("python", "options", "option"),
    [("pypy", [], "PyPy3"), (None, [], "CPython3"), (None, ["--runtime", "pypy"], "PyPy3")],
)
@pytest.mark.slow
def test_the_language_is_the_tested_one_unless_chosen(
    cp, cses, folder, interpreter, python, options, option
):
    result = cp(*SEND, *(("--python", interpreter(python)) if python else PYTHON), *options)
    assert result.status == 0
    (request,) = cses.asked(SUBMISSIONS)
    assert json.loads(request.body)["language"] == {"name": "Python3", "option": option}
    assert f"Language  Python3 ({option})" in result.out
    if options:
        assert "differs from the test, which ran on CPython" in result.out


@pytest.mark.slow
def test_a_contest_gives_a_score(cp, cses, folder, root):
    folder = solve(root, "cses/345-B")
    cses.states = [{"pending": False, "status": "READY", "score": 35}]
    assert cp("submit", "345-B", "--send", *PYTHON).status == 1
    assert cses.asked("/contests/345/submissions")[0].query == {"task": "B"}
    assert stored(folder, "verdict", "score") == [("PARTIAL", 35)]


def test_a_cloned_archive_cannot_redirect_the_token(cp, cses, folder, serve, configure):
    other = serve(Cses)
    configure("cses", api=other.url, send=True)
    result = cp("submit", "1068", *PYTHON)
    assert (result.status, other.requests, cses.requests) == (1, [], [])
    assert f"not logged in to {other.url}" in result.err


@pytest.mark.parametrize(
    ("fault", "said", "left"),
    [
        ((401, {"message": f"Bad key {TOKEN}", "code": "invalid_api_key"}), "cp login cses", []),
        ((400, {"message": "No\x1b[2J task", "code": "client_error"}), "400: No [2J task", []),
        ((200, {"pending": True}), "may have arrived", [("PENDING",)]),
    ],
)
def test_failures_to_submit(cp, cses, folder, fault, said, left):
    cses.faults[SUBMISSIONS] = [fault]
    result = cp(*SEND, *PYTHON)
    assert (result.status, stored(folder, "verdict"), len(cses.requests)) == (1, left, 1)
    assert said in result.err
