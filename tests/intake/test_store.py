"""What filing promises, shown with Competitive Companion's payloads."""

import json
import os
from functools import partial

import pytest

from tests.intake.helpers import CODE, cases, facts, payload, snapshot
from tests.support import write_files


@pytest.fixture
def receive(bring):
    return lambda *options, **changes: bring({"p.json": json.dumps(payload(**changes))}, *options)


@pytest.fixture
def folder(root):
    return root / "solutions/codeforces/77A"


def test_a_payload_becomes_a_folder(receive, folder):
    receive(input={"type": "file", "fileName": "sum.in"}, interactive=True)
    assert facts(folder) == {
        "format": 1,
        "title": "A. Sum",
        "url": "https://codeforces.com/contest/77/problem/A",
        "time_limit": 1.5,
        "memory_limit": 128,
        "interactive": True,
        "input_file": "sum.in",
    }
    assert cases(folder) == [("1 2\n", "3\n")]


def test_receiving_again_keeps_all_that_the_user_wrote(receive, folder):
    receive()
    mine = {
        "solution.py": CODE,
        "notes.md": "mine",
        "problem.toml": "time_limit = 9  # mine",
        "samples/1.out": "mine",
        "samples/2.ans": "an answer whose input is yet to come",
        "samples/3.in": "5 5\r\n",
    }
    write_files(folder, mine)
    tests = [{"input": f"{text}\n", "output": "0\n"} for text in ("1 2", "5 5", "7 7")]
    result = receive(tests=tests)
    after = snapshot(folder)
    assert after.pop("problem.toml").startswith(mine.pop("problem.toml").encode() + b"\n")
    assert all(after[name] == text.encode() for name, text in mine.items())
    assert (after["samples/3.out"], after["samples/4.in"]) == (b"0\n", b"7 7\n")
    assert (facts(folder)["time_limit"], facts(folder)["memory_limit"]) == (9, 128)
    assert result.err.count("warning[kept]") == 2
    assert "1 unchanged" in receive(tests=tests).out


def test_a_broken_problem_toml_is_kept_and_the_samples_still_come(receive, folder):
    write_files(folder, {"problem.toml": "title = "})
    assert "problem.toml" in receive().err
    assert ((folder / "problem.toml").read_text(), len(cases(folder))) == ("title = ", 1)


def test_an_untouched_scaffold_gives_way(cp, bring, receive, folder):
    cp("new", "77a")
    url = "https://codeforces.com/group/g/contest/77/problem/A"
    bring({"77A.py": CODE})
    receive(url=url)
    assert ((folder / "solution.py").read_text(), facts(folder)["url"]) == (CODE, url)


@pytest.mark.parametrize("title", ['"""\\', "A/B", "Очень 和", "{{ 1 }} coding: utf-7", "'''"])
def test_titles_are_kept_whole_and_stay_out_of_the_code(receive, folder, title):
    receive(name=title)
    assert facts(folder)["title"] == title
    assert title not in (folder / "solution.py").read_text()


def test_control_characters_leave_the_title(receive, folder):
    receive(name="a\nb\x1b\ud800c")
    assert facts(folder)["title"] == "a b c"


@pytest.mark.parametrize(
    "url",
    [
        "https://x.example/../../../up",
        "https://../%2e%2e/%2Fup",
        "https://open.kattis.com/problems/..",
    ],
)
def test_no_name_leaves_its_place(receive, root, url):
    result = receive(url=url, output={"type": "file", "fileName": "../out"})
    (problem,) = root.glob("solutions/*/*/problem.toml")
    assert "output_file" not in facts(problem.parent)
    assert "warning[file-name]" in result.err


def test_problems_that_share_a_url_get_a_folder_each(receive, root):
    for name in ("One", "Two", "One", "Two"):
        receive(url="https://club.example/round", name=name)
    assert sorted(path.name for path in root.glob("solutions/*/*")) == ["round", "round-Two"]


def test_a_dry_run_says_what_the_real_one_does(receive, cp, root):
    cp("new", "77A")
    before = snapshot(root)
    rehearsed = receive("--dry-run")
    assert snapshot(root) == before
    assert rehearsed.out.replace(" (dry run: nothing was written)", "") == receive().out


@pytest.mark.parametrize("writes", range(6))
def test_a_rerun_completes_an_import_stopped_after_any_write(receive, folder, monkeypatch, writes):
    tests = [{"input": "1\n", "output": "2\n"}, {"input": "3\n", "output": "4\n"}]
    link, left = os.link, iter(range(writes))

    def write_until_stopped(draft, path):
        if next(left, None) is None:
            raise KeyboardInterrupt
        link(draft, path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "link", write_until_stopped)
        assert receive(tests=tests).status == 130
    receive(tests=tests)
    assert cases(folder) == [("1\n", "2\n"), ("3\n", "4\n")]
    assert (len(snapshot(folder)), facts(folder)["title"]) == (6, "A. Sum")


@pytest.mark.parametrize("large", ["input", "output"])
def test_a_full_disk_leaves_no_half_of_a_case(receive, cpkit, root, folder, tmp_path, large):
    resource = pytest.importorskip("resource")
    receive(tests=[{"input": "1\n", "output": "2\n"}])
    before = snapshot(folder)
    case = {"input": "3\n", "output": "4\n", large: "5 " * 5000}
    url = "https://codeforces.com/contest/77/problem/A"
    write_files(tmp_path, {"more.json": json.dumps({"url": url, "tests": [case]})})
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}  # Python would leave cut-off bytecode
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (4096, 4096))
    result = cpkit("import", tmp_path / "more.json", cwd=root, preexec_fn=limit, env=env)
    assert (result.returncode, "cannot write" in result.stderr) == (1, True)
    assert snapshot(folder) == before
