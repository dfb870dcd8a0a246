"""`cp mark`, the stored verdicts, and what `cp list` and `cp stats` make of them."""

import json

import pytest

from bundler.archive.problem import Problem
from bundler.archive.search import index
from bundler.archive.submissions import keep_submission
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
