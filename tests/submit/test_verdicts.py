"""`cp mark`, the stored verdicts, and what `cp list` and `cp stats` make of them."""

import json
import re

import pytest

from bundler.archive.problem import Problem
from bundler.archive.search import index
from bundler.archive.submissions import keep_submission, record
from bundler.archive.verdicts import Submission, read_verdicts
from tests.submit.helpers import solve, statuses, stored
from tests.support import write_files


def accepted_at(*times):
    tables = (f'[[submission]]\nsent = "{time}"\nverdict = "AC"\n' for time in times)
    return {"submissions/verdicts.toml": "".join(tables)}


def test_a_verdict_decides_the_status_and_the_index_notices(cp, root, monkeypatch):
    monkeypatch.setattr(index, "SETTLING_NS", 0)
    folder = solve(root, "codeforces/4A", status="todo")
    kept = keep_submission(Problem.from_file(folder / "solution.py"), "print(1)\n")
    assert statuses(cp) == {"4A": "todo"}
    for verdict, status in [("wrong answer", "attempted"), ("ok", "solved"), ("TLE", "solved")]:
        assert cp("mark", "4a", verdict, "--time", 62).status == 0
        assert statuses(cp) == {"4A": status}
    assert stored(folder, "verdict", "time_ms", "file") == [
        ("WA", 62, kept.name),
        ("AC", 62, None),
        ("TLE", 62, None),
    ]
    (folder / "submissions/verdicts.toml").unlink()
    assert statuses(cp) == {"4A": "todo"}


@pytest.mark.parametrize("verdict", ["TL", "pending", ""])
def test_an_unknown_verdict_is_refused(cp, root, verdict):
    folder = solve(root, "codeforces/4A")
    result = cp("mark", "4A", verdict)
    assert (result.status, stored(folder), "AC, PRETESTS, WA" in result.err) == (2, [], True)


def test_lone_files_in_one_folder_keep_their_verdicts_apart(cp, root):
    write_files(root, {"a.py": "", "b.py": ""})
    cp("mark", "a.py", "AC")
    cp("mark", "b.py", "WA")
    files = (root / f"submissions/{name}-verdicts.toml" for name in "ab")
    assert [[each.verdict for each in read_verdicts(file)] for file in files] == [["AC"], ["WA"]]


def test_a_file_edited_by_hand(cp, root):
    text = '\ufeff[[submission]]\r\nsent = "2026-01-01 01:00+02:00"\r\nverdict = "accepted"\r\n'
    folder = write_files(solve(root, "cses/1"), {"submissions/verdicts.toml": text.encode()})
    path = folder / "submissions/verdicts.toml"
    assert read_verdicts(path) == [Submission("2025-12-31T23:00:00Z", "AC")]
    path.write_text('[[submission]]\nsent = "yesterday"\n')
    assert "verdicts.toml:2: warning[bad-value]" in cp("list").err
    assert cp("mark", "cses/1", "AC").status == 1
    assert "yesterday" in path.read_text()


def test_solves_over_time_count_each_problems_first_acceptance(cp, root):
    solve(root, "cses/1")
    assert "Solved by" not in cp("stats").out
    write_files(solve(root, "cses/2"), accepted_at("2026-03-01", "2025-11-30"))
    write_files(solve(root, "cses/3"), accepted_at("2026-01-05"))
    solves = json.loads(cp("stats", "--json").out)["solves"]
    assert solves == {"2025-11": 1, "2025-12": 0, "2026-01": 1}
    write_files(solve(root, "cses/4"), accepted_at("2023-06-05"))
    lines = [line.split()[:2] for line in cp("stats").out.splitlines()]
    assert all(row in lines for row in (["2023", "1"], ["2024", "0"], ["2025-11", "1"]))
    assert ["2023-06", "1"] not in lines


COMMENTED = """\
# the round
[[submission]] # first
sent = "2026-01-01T00:00:00Z"
verdict = "OK"  # after a rejudge

# the second try
[[submission]] # second
sent = "2026-01-02T00:00:00Z"
# was it slow?
verdict = "PENDING" # the queue was long
time_ms = 5 # a guess
# forgot n = 1
"""
FIRST = Submission("2026-01-01T00:00:00Z", "AC")
SECOND = Submission("2026-01-02T00:00:00Z", time_ms=5)
THIRD = Submission("2026-01-02T00:00:01Z", "WA", id="7")


@pytest.mark.parametrize(("start", "line_end"), [("", "\n"), ("\ufeff", "\r\n")])
@pytest.mark.parametrize(
    ("new", "old", "expected"),
    [
        (THIRD, None, [FIRST, SECOND, THIRD]),
        (THIRD, SECOND, [FIRST, THIRD]),
        (None, SECOND, [FIRST]),
        (None, FIRST, [SECOND]),
    ],
)
def test_comments_outlive_every_change(root, new, old, expected, start, line_end):
    folder = solve(root, "cses/1")
    saved = (start + COMMENTED.replace("\n", line_end)).encode()
    path = write_files(folder / "submissions", {"verdicts.toml": saved}) / "verdicts.toml"
    record(Problem.from_file(folder / "solution.py"), new, old)
    text = path.read_bytes().decode()
    assert read_verdicts(path) == expected
    assert sorted(re.findall("#[^\r\n]*", text)) == sorted(re.findall("#.*", COMMENTED))
    assert text.startswith(f"{start}# the round") and text.count(line_end) == text.count("\n")


@pytest.mark.parametrize("text", ["", "submission = []", 'submission = [{sent = "2026-01-01"}]'])
def test_other_ways_to_write_the_file(cp, root, text):
    folder = write_files(solve(root, "cses/1"), {"submissions/verdicts.toml": text})
    cp("mark", "cses/1", "WA")
    assert stored(folder, "verdict") == [(None,)] * text.count("sent") + [("WA",)]


@pytest.mark.parametrize(
    ("order", "target", "credited"),
    [
        (["solution", "fast"], "4A", 1),
        (["fast", "solution"], "4A", 1),
        (["solution", "fast", "solution"], "4A", 2),
        (["solution", "fast"], "4A/solution.py", 0),
        (["fast", "solution"], "4A/fast", 0),
    ],
)
def test_the_text_submitted_last_is_credited(cp, root, order, target, credited):
    folder = write_files(solve(root, "codeforces/4A"), {"fast.py": ""})
    kept = [keep_submission(Problem.from_file(folder / f"{name}.py"), name) for name in order]
    cp("mark", target, "AC")
    assert stored(folder, "file") == [(kept[credited].name,)]


def test_a_text_submitted_again_gets_the_next_verdict_too(cp, root):
    folder = solve(root, "codeforces/4A")
    for verdict in ("TLE", "AC"):
        keep_submission(Problem.from_file(folder / "solution.py"), "print(1)\n")
        cp("mark", "4A", verdict)
    texts = [(folder / "submissions" / name).read_text() for (name,) in stored(folder, "file")]
    assert texts == ["print(1)\n"] * 2


def test_one_command_states_that_every_unjudged_problem_is_solved(cp, root):
    settings = write_files(solve(root, "cses/1"), {"problem.toml": b"rating = 3 # hard\r\n"})
    (solve(root, "cses/2") / "problem.toml").unlink()
    solve(root, "cses/3", status="attempted")
    (solve(root, "cses/4") / "solution.py").unlink()
    solve(root, "cses/5")
    cp("mark", "cses/5", "WA")
    others = {"3": "attempted", "4": "todo", "5": "attempted"}
    assert statuses(cp) == {"1": "unjudged", "2": "unjudged", **others}
    assert len(cp("list", "--status", "unjudged").out.splitlines()) == 2
    assert cp("mark", "--all", "solved").out == "2 unjudged problems marked as solved\n"
    assert statuses(cp) == {"1": "solved", "2": "solved", **others}
    assert (settings / "problem.toml").read_bytes() == b'rating = 3 # hard\r\nstatus = "solved"\r\n'
    assert "`cp mark cses/5 AC`" in cp("mark", "cses/5", "solved").err
    assert cp("mark", "cses/3", "solved").status == 0
    assert (statuses(cp)["3"], json.loads(cp("stats", "--json").out)["solves"]) == ("solved", {})


@pytest.mark.parametrize("arguments", [["--all", "AC"], ["--all", "4A", "solved"], ["4A"]])
def test_a_wrong_call_marks_nothing(cp, root, arguments):
    solve(root, "codeforces/4A")
    assert (cp("mark", *arguments).status, statuses(cp)) == (2, {"4A": "unjudged"})
