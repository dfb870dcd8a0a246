"""Kattis, and through it what every direct route does when things go wrong."""

import pytest

from bundler.submit import kattis as route
from bundler.submit.judge_server import Service
from tests.submit.helpers import PYTHON, kept_text, solve, statuses, stored
from tests.submit.stand_ins import BAD_GATEWAY, CHALLENGE, DROP, HANG, TOKEN, Kattis
from tests.support import write_files

ROW = '<td data-type="status">Accepted (40)</td><td data-type="cpu">0.12&nbsp;s</td>'
ACCEPTED = {"status_id": 16, "testcase_index": 9, "row_html": ROW}
SEND = "submit", "hello", "--send", *PYTHON


@pytest.fixture
def kattis(serve, tmp_path):
    server = serve(Kattis)
    server.statuses = [ACCEPTED]
    server.settings = f"""\
        # Please save this file as .kattisrc
        [user]
        username: ada
        token: {TOKEN}

        [kattis]
        hostname: 127.0.0.1
        loginurl: {server.url}/login
        submissionurl: {server.url}/submit
        submissionsurl: {server.url}/submissions
        """
    server.file = write_files(tmp_path, {"home/.kattisrc": server.settings}) / "home/.kattisrc"
    return server


@pytest.fixture(autouse=True)
def folder(root):
    return solve(root, "kattis/hello")


def test_the_tested_text_is_sent_and_its_verdict_shown_and_stored(cp, kattis, folder, desktop):
    kattis.statuses = [{"status_id": 1}, {"status_id": 5, "testcase_index": 4}, ACCEPTED]
    result = cp(*SEND)
    assert result.status == 0
    assert "In the queue\nRunning on test 4\n" in result.err
    assert "Verdict   Accepted  (score 40, 120 ms)" in result.out
    assert kattis.form() == {
        "submit": b"true",
        "submit_ctr": b"2",
        "language": b"Python 3",
        "mainclass": b"",
        "problem": b"hello",
        "tag": b"",
        "script": b"true",
        "sub_file[]": kept_text(folder).encode(),
    }
    ((id, verdict, time, file),) = stored(folder, "id", "verdict", "time_ms", "file")
    assert (id, verdict, time) == ("4711", "AC", 120)
    assert (folder / "submissions" / file).is_file()
    assert (desktop.copied, desktop.pages) == ([], [])


def test_the_assignment_and_the_profiles_language_are_sent(cp, kattis, root, configure):
    page = f"{kattis.url}/courses/ALG/ALG26/assignments/ab12cd/problems/hello"
    solve(root, "kattis/hello", url=page)
    configure("kattis", **{"runtimes.pypy.language": "Python 3 with NumPy"})
    assert cp(*SEND).status == 0
    form = kattis.form()
    assert (form["assignment"], form["language"]) == (b"ab12cd", b"Python 3 with NumPy")
    assert "contest" not in form


def test_nothing_is_sent_unless_asked_and_tested(cp, kattis, configure, folder):
    assert cp("submit", "hello", *PYTHON).status == 0
    configure("kattis", send=True)
    assert cp("submit", "hello", "--no-send", *PYTHON).status == 0
    write_files(folder, {"samples/1.out": "2\n"})
    assert cp("submit", "hello", *PYTHON).status == 1
    assert (kattis.requests, stored(folder)) == ([], [])
    assert cp("submit", "hello", "--force", *PYTHON).status == 0
    assert len(kattis.asked("/submit")) == 1


def test_a_rejection_and_the_judges_words_stay_text(cp, kattis, root):
    solve(root, "kattis/hello", url="https://open.kattis.com/contests/nwerc26/problems/hello")
    kattis.statuses = [{"status_id": 8, "feedback_html": "<pre>a &lt; b\x1b[2J</pre>"}]
    result = cp(*SEND)
    assert result.status == 1
    assert "Compilation error\n  a < b\\x1b[2J" in result.out
    assert kattis.form()["contest"] == b"nwerc26"
    assert statuses(cp) == {"hello": "attempted"}


@pytest.mark.parametrize("fault", [HANG, DROP, BAD_GATEWAY], ids=str)
def test_what_may_have_arrived_is_not_sent_twice(cp, kattis, folder, fault):
    kattis.faults["/submit"] = [fault]
    result = cp(*SEND)
    assert result.status == 1
    assert f"may have arrived: look at {kattis.url}/submissions" in result.err
    assert stored(folder, "verdict") == [("PENDING",)]
    if fault == DROP:
        assert "--again" in cp(*SEND).err
        assert len(kattis.asked("/submit")) == 1
        assert cp(*SEND, "--again").status == 0
        assert stored(folder, "verdict") == [("PENDING",), ("AC",)]


def test_ctrl_c_says_where_to_look(cp, kattis, folder, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(route.Kattis, "send", interrupt)
    result = cp(*SEND)
    assert result.status == 130
    assert f"may have arrived: look at {kattis.url}/submissions" in result.err
    assert stored(folder, "verdict") == [("PENDING",)]


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ((200, "<b>Problem not found.</b>"), "Kattis did not take it: Problem not found."),
        ((429, "Out of submission tokens"), "rate limit"),
        (CHALLENGE, "HTTP 403 with a web page, perhaps a bot check"),
    ],
)
@pytest.mark.slow
def test_a_refusal_is_not_a_submission(cp, kattis, folder, fault, said):
    kattis.faults["/submit"] = [fault]
    result = cp(*SEND)
    assert (result.status, stored(folder), len(kattis.asked("/submit"))) == (1, [], 1)
    assert said in result.err
    assert "may have arrived" not in result.err
    assert kept_text(folder)


@pytest.mark.slow
def test_a_short_outage_is_ridden_out_and_a_long_one_keeps_the_id(cp, kattis, folder):
    kattis.faults["/submissions/4711"] = [BAD_GATEWAY, (200, {}), (200, "<html>")]
    assert cp(*SEND).status == 0
    (folder / "submissions/verdicts.toml").unlink()
    kattis.faults["/submissions/4711"] = [BAD_GATEWAY] * 100
    result = cp(*SEND)
    assert result.status == 1
    assert f"it has arrived: look at {kattis.url}/submissions/4711" in result.err
    assert stored(folder, "id", "verdict") == [("4711", "PENDING")]


@pytest.mark.slow
def test_a_verdict_that_never_comes(cp, kattis, monkeypatch):
    monkeypatch.setattr(route, "PATIENCE", 2)
    kattis.statuses = [{"status_id": 1}]
    result = cp(*SEND)
    assert (result.status, "no verdict came" in result.err) == (1, True)


def test_a_save_during_the_login_stops_it_whatever_force_says(cp, kattis, folder):
    kattis.save_while_answering(folder / "solution.py")
    result = cp(*SEND, "--force")
    assert (result.status, kattis.asked("/submit"), stored(folder)) == (1, [], [])
    assert "inputs-changed" in result.err


def test_refused_credentials(cp, kattis):
    kattis.file.write_text(kattis.file.read_text().replace("ada", "bob"))
    result = cp(*SEND)
    assert (result.status, kattis.asked("/submit")) == (1, [])
    assert ".kattisrc: error[credentials]" in result.err


def test_the_token_follows_no_redirect_and_no_setting_of_the_archive(cp, kattis, serve, configure):
    other = serve(Kattis)
    configure("kattis", api=other.url)
    kattis.faults["/login"] = [(307, "", {"Location": f"{other.url}/login"})]
    assert cp(*SEND).status == 1
    assert (len(kattis.requests), other.requests) == (1, [])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("token:", "password:", "takes no password"),
        ("token:", "token", "it is damaged"),
        ("[user]", "[other]", "no 'username'"),
    ],
)
def test_a_bad_kattisrc_stops_it_before_the_test(cp, kattis, old, new, said):
    kattis.file.write_text(kattis.file.read_text().replace(old, new))
    result = cp(*SEND)
    assert (result.status, result.out, kattis.requests) == (1, "", [])
    assert said in result.err


def test_a_kattisrc_as_windows_saves_it(kattis):
    clean = route._read_account(kattis.file)
    text = kattis.file.read_text().replace("ada", "ada  # me").replace("\n", "\r\n")
    kattis.file.write_bytes(text.encode("utf-16"))
    assert route._read_account(kattis.file) == clean


def test_a_problem_of_another_kattis_is_refused(cp, root, tmp_path, monkeypatch):
    monkeypatch.setattr(Service, "request", lambda *_, **__: pytest.fail("it made a request"))
    assert "download/kattisrc" in cp(*SEND).err
    settings = f"[user]\nusername: ada\ntoken: {TOKEN}\n[kattis]\nhostname: open.kattis.com\n"
    write_files(tmp_path, {"home/.kattisrc": settings})
    solve(root, "kattis/hello", url="https://nus.kattis.com/problems/hello")
    assert "but the problem is on nus.kattis.com" in cp(*SEND).err
