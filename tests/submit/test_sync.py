import json
import os
import shutil
import tomllib
from pathlib import Path

import pytest

from bundler.submit import codeforces as route
from tests.submit.helpers import snapshot, solve, statuses, stored
from tests.submit.stand_ins import BAD_GATEWAY, CALL_LIMIT, CHALLENGE, HANG, ac_entry, cf_entry
from tests.support import write_files

STATUS, CATALOGUE = "/user.status", "/problemset.problems"
HISTORY = "/atcoder-api/v3/user/submissions"
DATA = Path(os.environ.get("CPKIT_TEST_DATA", "")).absolute()


def facts(root, name):
    return tomllib.loads((root / "solutions" / name / "problem.toml").read_text("utf-8-sig"))


def test_the_history_fills_the_archive(cp, codeforces, root):
    guru = {"problemsetName": "acmsguru", "index": "100", "name": "A+B"}
    codeforces.entries = [
        cf_entry(6, problem=guru),
        cf_entry(5, "102162A", "CHALLENGED"),
        cf_entry(4, "4B", "TESTING"),
        cf_entry(3, "4A", "TIME_LIMIT_EXCEEDED"),
        cf_entry(2, "4A"),
        cf_entry(1, "1866L", "WRONG_ANSWER"),
    ]
    solve(root, "codeforces/1866l")
    result = cp("sync")
    assert result.status == 0
    assert "Codeforces: 6 submissions; 4 problems added, 1 updated" in result.out
    assert statuses(cp) == {
        "4A": "solved",
        "4B": "todo",
        "1866l": "attempted",
        "99999-100": "solved",
        "102162A": "attempted",
    }
    assert facts(root, "codeforces/102162A") == {
        "format": 1,
        "title": "Title 102162A",
        "url": "https://codeforces.com/gym/102162/problem/A",
        "rating": 1500,
        "tags": ["math", "two pointers"],
    }
    keys = "id", "verdict", "test", "time_ms", "memory_kb", "sent"
    assert stored(root / "solutions/codeforces/4A", *keys) == [
        ("2", "AC", None, 156, 3072, "2023-11-15T00:13:20Z"),
        ("3", "TLE", 3, 156, 3072, "2023-11-15T01:13:20Z"),
    ]


def test_what_the_user_wrote_stays_byte_for_byte(cp, codeforces, root):
    mine = '\ufeff# mine\r\ntitle = "Mine"\r\ntags = []'.encode()
    write_files(root, {"solutions/codeforces/4A/problem.toml": mine})
    solve(root, "codeforces/5A", title="Not submitted")
    codeforces.entries = [cf_entry(1, "4A")]
    codeforces.problems = [cf_entry(0, "5A")["problem"]]
    assert cp("sync").status == 0
    now = (root / "solutions/codeforces/4A/problem.toml").read_bytes()
    assert now == mine + b"\r\nrating = 1500\r\n"
    assert facts(root, "codeforces/5A") == {
        "title": "Not submitted",
        "rating": 1500,
        "tags": ["math", "two pointers"],
    }


def test_dry_run_and_existing(cp, codeforces, root):
    codeforces.entries = [cf_entry(2, "4A"), cf_entry(1, "5A")]
    solve(root, "codeforces/5A")
    before = snapshot(root)
    result = cp("sync", "--dry-run")
    assert "new      codeforces/4A (solved): 1 submission, title, rating, tags" in result.out
    assert snapshot(root) == before
    cp("sync", "codeforces", "--existing")
    assert list(statuses(cp)) == ["5A"]


@pytest.mark.slow
def test_a_second_run_asks_only_for_what_may_be_new(cp, codeforces, root, monkeypatch):
    monkeypatch.setattr(route, "_PAGE", 150)
    unrated = {"contestId": 9, "index": "A", "name": "New"}
    codeforces.entries = [cf_entry(id, problem=unrated) for id in range(400, 0, -1)]
    cp("sync")
    assert [request.query.get("from") for request in codeforces.requests] == [
        "1",
        "151",
        "301",
        None,
    ]
    before = snapshot(root / "solutions")
    assert "400 submissions; nothing new" in cp("sync").out
    assert [request.query["count"] for request in codeforces.requests[4:]] == ["100"]
    assert snapshot(root / "solutions") == before
    assert min(codeforces.gaps()) >= 2

    shutil.rmtree(root / ".cache")
    assert "400 submissions; nothing new" in cp("sync").out
    codeforces.problems = [unrated | {"rating": 800}]
    cp("sync", "--full")
    assert facts(root, "codeforces/9A")["rating"] == 800


@pytest.mark.slow
def test_an_old_pretest_pass_is_asked_about_until_it_is_decided(cp, codeforces):
    later = [cf_entry(id, "5A") for id in range(130, 1, -1)]
    codeforces.entries = [*later, cf_entry(1, "4A", testset="PRETESTS")]
    cp("sync")
    assert statuses(cp)["4A"] == "attempted"
    codeforces.entries[-1] = cf_entry(1, "4A")
    assert "0 problems added, 1 updated" in cp("sync").out
    assert statuses(cp)["4A"] == "solved"


def test_a_sent_text_gets_its_verdict_from_the_nearest_entry(cp, atcoder, root):
    pending = '[[submission]]\nsent = "2023-11-14T22:15:00Z"\nfile = "abc300_a-1.py"\n'
    folder = write_files(solve(root, "atcoder/abc300_a"), {"submissions/verdicts.toml": pending})
    atcoder.entries = [
        ac_entry(1, result="WA", epoch_second=1_700_000_000),
        ac_entry(2, epoch_second=1_700_000_105),
    ]
    cp("sync")
    assert stored(folder, "verdict", "file") == [("AC", "abc300_a-1.py"), ("WA", None)]


def test_atcoder_is_paged_by_time_and_a_late_entry_is_found(cp, atcoder, root):
    atcoder.entries = [ac_entry(id, epoch_second=10**9 + id // 3 * 10**4) for id in range(1, 601)]
    atcoder.problems = [{"id": "abc300_a", "name": "Easy"}, {"id": "arc101_b", "name": "Median"}]
    atcoder.models = {"abc300_a": {"difficulty": -848}, "arc101_b": {"is_experimental": True}}
    assert "600 submissions" in cp("sync").out
    assert facts(root, "atcoder/abc300_a")["rating"] == 18
    late = ac_entry(900, "arc101_b", "WA", contest_id="abc107", execution_time=None)
    atcoder.entries.append(late | {"epoch_second": atcoder.entries[-30]["epoch_second"]})
    assert "601 submissions; 1 problem added, 0 updated" in cp("sync").out
    assert len(atcoder.asked(HISTORY)) == 3
    assert facts(root, "atcoder/arc101_b") == {
        "format": 1,
        "title": "Median",
        "url": "https://atcoder.jp/contests/abc107/tasks/arc101_b",
    }
    assert min(atcoder.gaps()) > 1


@pytest.mark.parametrize(
    ("fault", "tries", "said"),
    [
        (BAD_GATEWAY, 3, "HTTP 502 with a web page"),
        (CHALLENGE, 1, "perhaps a bot check"),
        ((200, CHALLENGE[1]), 3, "perhaps a bot check"),
        (CALL_LIMIT, 3, "rate limit"),
        ((200, CALL_LIMIT[1]), 3, "rate limit"),
        ((200, {"status": "OK"}), 1, "no list of submissions"),
        (HANG, 1, "no reply in"),
    ],
)
def test_a_failure_is_clear_and_spares_the_other_judge(cp, codeforces, atcoder, fault, tries, said):
    codeforces.faults[STATUS], atcoder.entries = [fault] * 9, [ac_entry(1)]
    result = cp("sync")
    assert (result.status, said in result.err) == (1, True)
    assert (len(codeforces.requests), statuses(cp)) == (tries, {"abc300_a": "solved"})


def test_a_page_that_fails_leaves_no_gap(cp, codeforces, monkeypatch):
    monkeypatch.setattr(route, "_PAGE", 2)
    codeforces.entries = [cf_entry(id * 1000, f"{id}A") for id in (3, 2, 1)]
    codeforces.faults[STATUS] = [CALL_LIMIT, None, CHALLENGE]
    assert cp("sync").status == 1
    assert cp("sync").status == 0
    assert list(statuses(cp)) == ["1A", "2A", "3A"]


def test_verdicts_are_filed_though_the_catalogue_is_down(cp, codeforces):
    codeforces.entries = [cf_entry(1, problem={"contestId": 4, "index": "A"})]
    codeforces.faults[CATALOGUE] = [BAD_GATEWAY] * 3
    result = cp("sync")
    assert (result.status, statuses(cp)) == (1, {"4A": "solved"})
    assert "missing for now" in result.err


def test_missing_fields_and_odd_text(cp, codeforces, root):
    title = '"""\nstatus = "todo" \\ <b>\x1b[2J\ud800'
    odd = {"contestId": 5, "index": "A", "name": title, "rating": "x", "tags": [3, "a\x7f"]}
    bare = {"id": 1, "creationTimeSeconds": 5, "problem": {"contestId": 4, "index": "A"}}
    broken = [None, cf_entry(3, problem={"contestId": 4, "index": "../x"}), {"id": 4}]
    codeforces.entries = [*broken, cf_entry(2, verdict=title, problem=odd), bare]
    result = cp("sync")
    assert (result.status, statuses(cp)) == (0, {"4A": "todo", "5A": "attempted"})
    assert "left out 3 submissions" in result.err
    cleaned, now = '""" status = "todo" \\ <b> [2J', facts(root, "codeforces/5A")
    assert (now["title"], now["tags"], "rating" in now) == (cleaned, ["a"], False)
    assert stored(root / "solutions/codeforces/5A", "verdict") == [(cleaned,)]


@pytest.mark.parametrize("name", ["problem.toml", "submissions/verdicts.toml"])
def test_a_damaged_file_is_left_alone(cp, codeforces, root, name):
    folder = write_files(solve(root, "codeforces/4A"), {name: "<<<<<<< HEAD\n"})
    codeforces.entries, before = [cf_entry(2, "5A"), cf_entry(1, "4A")], snapshot(folder)
    result = cp("sync")
    assert (result.status, snapshot(folder), statuses(cp)["5A"]) == (1, before, "solved")
    assert f"{Path(name)}:1: error[toml]" in result.err


def test_wrong_calls_and_settings(cp, configure, serve, codeforces):
    assert "no way to sync with CSES" in cp("sync", "cses").err
    assert "[tool.cpkit.judges.atcoder]" in cp("sync", "atcoder").err
    configure("codeforces", handle="nobody")
    assert "User with handle nobody not found\n  hint: correct `handle`" in cp("sync").err
    configure("codeforces", api="codeforces.example")
    assert "'tool.cpkit.judges.codeforces.api' must be an address" in cp("sync").err
    configure("codeforces", handle="", api=codeforces.url)
    assert cp("sync").status == 2


@pytest.mark.slow
def test_ten_thousand_submissions(cp, codeforces):
    names = (f"{id % 1000 + 1}{'AB'[id % 2000 // 1000]}" for id in range(10_000))
    codeforces.entries = [cf_entry(10_000 - number, name) for number, name in enumerate(names)]
    assert "10,000 submissions; 2,000 problems added" in cp("sync").out
    assert "nothing new" in cp("sync").out
    assert len(codeforces.requests) == 6 + 1
    assert min(codeforces.gaps()) >= 2


@pytest.mark.skipif("CPKIT_TEST_DATA" not in os.environ, reason="CPKIT_TEST_DATA is not set")
def test_recorded_replies(cp, codeforces, atcoder, root):
    def recorded(name):
        return json.loads((DATA / f"data/api/{name}.json").read_bytes())

    codeforces.faults[STATUS] = [
        (200, recorded("codeforces-user-status")),
        (400, recorded("codeforces-unknown-handle")),
    ]
    codeforces.faults[CATALOGUE] = [(200, recorded("codeforces-problemset-problems"))]
    atcoder.entries = recorded("atcoder-user-submissions")
    atcoder.models = recorded("atcoder-problem-models")
    for name in ("codeforces/2245D2", "atcoder/abc138_d", "atcoder/abc053_b"):
        solve(root, name)
    assert cp("sync").status == 0
    assert stored(root / "solutions/codeforces/1401F", "verdict", "test") == [
        ("WA", 3),
        ("AC", None),
    ]
    listed = {entry["id"]: entry for entry in json.loads(cp("list", "--json").out)}
    ratings = [listed[id]["rating"] for id in ("1401F", "2245D2", "abc138_d", "abc053_b")]
    assert ratings == [2400, 2400, 920, 164]
    assert (listed["abc018_4"]["status"], listed["arc101_b"]["status"]) == ("attempted", "solved")
    assert "not found" in cp("sync", "codeforces").err


def test_a_folder_with_a_made_up_id_gets_its_tasks_verdicts(cp, atcoder, root):
    folder = solve(root, "atcoder/abc042_c")
    atcoder.entries = [ac_entry(1, "arc058_a", contest_id="abc042")]
    assert cp("sync").status == 0
    assert (stored(folder, "verdict"), list(folder.parent.iterdir())) == ([("AC",)], [folder])
