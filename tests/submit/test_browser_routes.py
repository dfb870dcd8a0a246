"""Submitting through an extension, and following the verdict on Codeforces."""

import socket
import threading
from pathlib import Path

import pytest

from bundler.archive.problem import Problem
from bundler.archive.root import find_archive
from bundler.submit import cph_submit, handover, submitter_helper
from bundler.submit.handover import Handover, serving
from bundler.submit.model import Destination, Job
from tests.submit import stand_ins
from tests.submit.helpers import PYTHON, kept_text, solve, statuses, stored
from tests.submit.stand_ins import BAD_GATEWAY, ask, cf_entry, port_and_key

CF = "https://codeforces.com"
SEND = "submit", "1866L", "--send", *PYTHON
JOB = Job("print(1)\n", "pypy", "PyPy 3", Path("kept.py"), lambda: None)
POLL = "/getSubmit", {"cph-submit": "true"}
WAIT = Handover.wait


@pytest.fixture
def folder(root):
    return solve(root, "codeforces/1866L")


@pytest.fixture
def to(root):
    archive = find_archive(root)

    def destination(judge, url):
        return Destination(Problem.in_archive(archive, judge, "X"), archive.judges[judge], url, "")

    return destination


def test_submitter_helper_gets_the_job_and_the_verdict_is_followed(cp, codeforces, folder, desktop):
    desktop.extension = stand_ins.submitter_helper
    codeforces.entries = [cf_entry(5, verdict="WRONG_ANSWER")]
    other = cf_entry(6, "1866A", "WRONG_ANSWER")
    ours = (cf_entry(7, verdict=verdict) for verdict in (None, "TESTING", "OK"))
    codeforces.news = [[], [other], *([entry, other] for entry in ours)]
    result = cp(*SEND)
    assert result.status == 0
    assert desktop.replies[0].json == {
        "site": "codeforces",
        "url": f"{CF}/contest/1866/submit/L",
        "language": "pypy",
        "source": kept_text(folder),
    }
    assert "to show\nIn the queue\nRunning on test 3\n" in result.err
    assert "Verdict   Accepted  (156 ms, 3.0 MB)" in result.out
    (kept,) = folder.glob("submissions/*.py")
    assert stored(folder, "id", "verdict", "memory_kb", "file") == [("7", "AC", 3072, kept.name)]
    assert min(codeforces.gaps()) >= 2


def test_waiting_after_a_paste_and_pretests_are_no_acceptance(cp, codeforces, folder, desktop):
    codeforces.news = [[], [], [cf_entry(7, testset="PRETESTS")]]
    result = cp("submit", "1866L", "--wait", *PYTHON)
    assert (result.status, desktop.copied) == (1, [kept_text(folder)])
    assert desktop.pages == [f"{CF}/contest/1866/submit"]
    assert "Verdict   Pretests passed" in result.out
    assert statuses(cp) == {"1866L": "attempted"}


GROUP = "/group/Ab1/contest/512345"
NOT_FOUND = "contestId: Contest with id 512345 not found"


@pytest.mark.parametrize(
    ("contest", "refusal", "most_looks"),
    [
        (GROUP, NOT_FOUND, 2),
        ("/gym/512345", NOT_FOUND, 2),
        ("/gym/512345", "You have to be authenticated", 32),
        (GROUP, "", 32),
    ],
)
def test_a_private_contest_is_not_waited_for(cp, codeforces, root, contest, refusal, most_looks):
    solve(root, "codeforces/512345A", url=f"{CF}{contest}/problem/A")
    codeforces.contest_refusal = refusal
    result = cp("submit", "512345A", "--wait", *PYTHON)
    assert result.status == 1
    assert len(codeforces.asked("/user.status")) <= most_looks
    assert f"does not show the submission; look at {CF}{contest}/my" in result.err
    assert "`cp mark codeforces/512345A VERDICT` records it\n" in result.err


@pytest.mark.parametrize(("contest", "looks"), [(GROUP, 3), ("/gym/512345", 40)])
def test_a_public_group_or_gym_is_followed(cp, codeforces, root, contest, looks):
    solve(root, "codeforces/512345A", url=f"{CF}{contest}/problem/A")
    codeforces.news = [*[[]] * looks, [cf_entry(7, "512345A")]]
    assert cp("submit", "512345A", "--wait", *PYTHON).status == 0


def test_with_no_extension_it_falls_back_to_the_clipboard(cp, codeforces, folder, desktop):
    result = cp(*SEND)
    assert (result.status, desktop.copied, stored(folder)) == (1, [kept_text(folder)], [])
    assert "Nothing was sent, as no extension collected it" in result.err


def test_an_api_that_is_down_does_not_hold_up_the_submission(cp, codeforces, folder, desktop):
    desktop.extension = stand_ins.submitter_helper
    codeforces.faults["/user.status"] = [BAD_GATEWAY] * 2
    result = cp(*SEND)
    assert (result.status, desktop.replies[0].status) == (1, 200)
    assert "the verdict cannot be followed: Codeforces answered HTTP 502" in result.err
    assert f"look at {CF}/submissions/ada" in result.err
    assert "--again" in cp(*SEND).err
    assert len(desktop.pages) == 1


def test_a_save_while_the_api_is_asked_stops_it(cp, codeforces, folder, desktop):
    codeforces.save_while_answering(folder / "solution.py")
    result = cp(*SEND)
    assert (result.status, desktop.copied, desktop.pages) == (1, [], [])
    assert "inputs-changed" in result.err


def test_atcoder_has_no_verdict_until_it_is_marked(cp, root, desktop):
    folder, desktop.extension = solve(root, "atcoder/abc300_a"), stand_ins.submitter_helper
    result = cp("submit", "abc300_a", "--send", "--runtime", "cpython", *PYTHON)
    assert (result.status, desktop.replies[0].json["language"]) == (1, "cpython")
    assert "cp mark atcoder/abc300_a VERDICT" in result.err
    ((sent, file),) = stored(folder, "sent", "file")
    cp("mark", "atcoder/abc300_a", "ac")
    assert stored(folder, "sent", "file", "verdict") == [(sent, file, "AC")]


def test_a_mark_goes_to_the_text_of_the_solution_that_it_names(cp, root, desktop):
    folder = solve(root, "atcoder/abc300_a")
    (folder / "fast.py").write_text((folder / "solution.py").read_text() + "pass\n")
    for target in ("abc300_a", "abc300_a/fast"):
        assert cp("submit", target, *PYTHON).status == 0
    cp("mark", "abc300_a/solution", "tle")
    cp("mark", "abc300_a/fast", "ac")
    marks = {verdict: file.partition("-")[0] for verdict, file in stored(folder, "verdict", "file")}
    assert marks == {"TLE": "abc300_a", "AC": "abc300_a.fast"}


@pytest.mark.parametrize("collected", [False, True])
def test_ctrl_c_tells_whether_the_job_was_collected(cp, folder, desktop, collected):
    def interrupt(page):
        if collected:
            stand_ins.submitter_helper(page)
        raise KeyboardInterrupt

    desktop.extension = interrupt
    result = cp(*SEND)
    assert (result.status, len(stored(folder))) == (130, collected)
    assert ("may have arrived" if collected else "nothing was sent") in result.err


def test_a_busy_port_is_named(cp, configure, folder, desktop, monkeypatch):
    configure("codeforces", extension="cph-submit")
    with socket.create_server(("127.0.0.1", 0)) as holder:
        monkeypatch.setattr(cph_submit, "PORT", holder.getsockname()[1])
        result = cp(*SEND)
    assert "cph-submit cannot be served on port" in result.err
    assert (result.status, desktop.pages) == (1, [f"{CF}/contest/1866/submit"])


@pytest.mark.parametrize(
    ("name", "option", "said"),
    [
        ("codechef/X", "--send", "no way to send to CodeChef"),
        ("atcoder/abc300_a", "--wait", "cannot follow a verdict on AtCoder"),
        ("codeforces/1A", "--wait", "[tool.cpkit.judges.codeforces]"),
    ],
)
def test_what_cannot_work_is_said_before_the_test(cp, root, name, option, said):
    solve(root, name)
    result = cp("submit", name, option)
    assert (result.status, result.out, said in result.err) == (2, "", True)


def test_the_job_is_served_once_and_only_to_an_extension(to):
    destination, state = to("codeforces", f"{CF}/contest/1866/problem/L"), Handover()
    key = submitter_helper.new_key()
    with (
        serving(submitter_helper.pickup(destination, JOB, key), state) as helper,
        serving(cph_submit.pickup(destination, JOB), state) as cph,
    ):
        page = submitter_helper.page_with_job(destination, helper, key)
        assert port_and_key(page) == (str(helper), key)
        preflight = ask(helper, f"/job/{key}", method="OPTIONS")
        assert preflight.status == 204
        assert preflight.headers["Access-Control-Allow-Private-Network"] == "true"
        assert ask(helper, f"/job/{'0' * 32}").status == 404
        assert "Access-Control-Allow-Origin" not in ask(cph, *POLL, method="OPTIONS").headers
        assert ask(cph, POLL[0]).json == {"empty": True}
        assert ask(cph, POLL[0], POLL[1] | {"Host": "page.example"}).json == {"empty": True}

        waiter = threading.Thread(target=WAIT, args=[state])
        waiter.start()
        assert ask(cph, *POLL).json == {
            "empty": False,
            "problemName": "X",
            "url": destination.statement,
            "sourceCode": JOB.text,
            "languageId": 70,
        }
        waiter.join()
        assert ask(cph, *POLL).json == {"empty": True}
        assert (stand_ins.submitter_helper(page).status, state.taker) == (404, "cph-submit")


def test_a_late_extension_gets_nothing(to, monkeypatch):
    monkeypatch.setattr(handover, "PATIENCE", 0)
    state = Handover()
    with serving(cph_submit.pickup(to("codeforces", f"{CF}/gym/1/problem/A"), JOB), state) as port:
        assert ask(port, *POLL).json == {"empty": True}
        WAIT(state)
    assert not state.taker


@pytest.mark.parametrize(
    ("path", "for_helper", "for_cph"),
    [
        ("/contest/1/problem/f2?locale=ru", "/contest/1/submit/F2", "/contest/1/problem/F2"),
        ("/problemset/problem/4/A", "/problemset/submit/4/A", "/problemset/problem/4/A"),
        ("/gym/102162/problem/1", "/gym/102162/submit/1", "/gym/102162/problem/1"),
        ("/problemset/gymProblem/100001/B", "/gym/100001/submit/B", "/gym/100001/problem/B"),
        ("/group/Ab1/contest/2/problem/C", None, "/group/Ab1/contest/2/problem/C"),
        (
            "/problemsets/acmsguru/problem/99999/100",
            None,
            "/problemsets/acmsguru/problem/99999/100",
        ),
        ("/contest/1/standings", None, None),
    ],
)
def test_codeforces_addresses_name_the_problem_and_never_a_mirror(to, path, for_helper, for_cph):
    destination = to("codeforces", f"https://m1.codeforces.com{path}")
    assert submitter_helper.submit_page(destination) == (CF + for_helper if for_helper else "")
    assert cph_submit.statement(destination) == (CF + for_cph if for_cph else "")


def test_other_judges_are_for_submitter_helper_alone(to):
    atcoder = to("atcoder", "https://atcoder.jp/contests/abc107/tasks/arc101_b")
    luogu = to("luogu", "https://www.luogu.com/problem/P1001")
    assert [submitter_helper.submit_page(each) for each in (atcoder, luogu)] == [
        "https://atcoder.jp/contests/abc107/submit?taskScreenName=arc101_b",
        "https://www.luogu.com.cn/problem/P1001",
    ]
    assert cph_submit.statement(to("luogu", f"{CF}/contest/1/problem/A")) == ""
