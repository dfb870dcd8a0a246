"""An archive that the commands of 0.2.0 wrote opens whole. Never edit the fixture.

Its cplib is cut down to the files that gen.py imports. Settings and solutions were typed in, as a
user would; `cp sync` asked a stand-in for the judge.
"""

import json
import shutil
from pathlib import Path

import pytest

from bundler.archive.dist import orphans, solutions_of
from bundler.archive.kept_texts import latest_text
from bundler.archive.library.update import plan_update
from bundler.archive.metadata import Metadata
from bundler.archive.problem import Problem, all_problems
from bundler.archive.root import Config, find_archive
from bundler.archive.search.record import read_record
from bundler.archive.verdicts import Submission

FROZEN = Path(__file__).parent / "fixtures" / "release-0.2.0"
ARCHIVE = find_archive(FROZEN)


@pytest.fixture
def moved(tmp_path):
    return shutil.copytree(FROZEN, tmp_path / "moved")


def test_every_setting_is_read():
    watermelon, hidden, packaged = all_problems(ARCHIVE)
    profile = {
        "handle": "ada",
        "send": False,
        "extension": "cph-submit",
        "api": "https://codeforces.com/api",
    }
    assert ARCHIVE.config == Config(
        author="someone",
        library_url="https://example.com/archive",
        include=("mylib",),
        allow=("unused-file",),
        local_only=("peek",),
        judges={"codeforces": profile},
    )
    assert {key: getattr(watermelon.judge, key) for key in profile} == profile
    assert watermelon.metadata == Metadata(
        title="Watermelon",
        url="https://codeforces.com/contest/4/problem/A",
        rating=800,
        tags=("math",),
        status="attempted",
        compare="tokens",
        ignore_case=True,
        tolerance=1e-6,
        tolerance_kind="absolute",
        runtime="cpython",
        stack_size=16,
        allow=("large-tolerance",),
        without=("printing",),
        local_only=("plots",),
    )
    assert hidden.metadata.interactive
    assert packaged.metadata == Metadata(
        title="Sum",
        url="https://open.kattis.com/problems/sum",
        time_limit=3.0,
        memory_limit=512,
        checker_style="kattis",
        checker_flags=("strict",),
    )


def test_verdicts_texts_notes_and_bundles_are_found():
    watermelon = Problem.in_archive(ARCHIVE, "codeforces", "4A")
    record, sent = read_record(watermelon), latest_text(watermelon).name
    assert record.submissions == [
        Submission("2023-11-14T22:13:20Z", "WA", "4711", 3, None, 62, 2000, "PyPy 3-64"),
        Submission("2026-12-29T22:23:44Z", "AC", time_ms=46, memory_kb=1200, file=sent),
    ]
    assert (record.entry.status, record.warnings) == ("solved", ())
    assert (record.notes, [*record.code]) == (
        "Split it in the middle.\n",
        ["solution.py", "fast.py", "brute.py", "checker.py", "gen.py"],
    )
    assert latest_text(Problem.from_file(watermelon.folder / "fast.py")).name.startswith("4A.fast-")
    solutions = [each for problem in all_problems(ARCHIVE) for each in solutions_of(problem)]
    assert list(orphans(ARCHIVE, solutions)) == []


def test_its_library_counts_as_unedited():
    assert plan_update(FROZEN).edited == []


@pytest.mark.parametrize(
    ("arguments", "verdicts"),
    [
        (["4A"], ["AC", "AC", "RAN", "RAN"]),
        (["4A/fast"], ["AC", "AC", "RAN", "RAN"]),
        (["cses/3112"], ["AC"] * 2),
        (["kattis/sum", "--full"], ["AC"] * 4),
    ],
)
def test_its_cases_pass_under_its_own_helpers(cpkit, moved, arguments, verdicts):
    done = cpkit("test", *arguments, "--json", cwd=moved)
    assert [run["verdict"] for run in json.loads(done.stdout)["results"]] == verdicts


@pytest.mark.slow
def test_its_generator_and_template_serve(cpkit, moved):
    assert cpkit("bench", "4A", cwd=moved).returncode == 0
    assert "brute.py is not written yet" in cpkit("stress", "4A", cwd=moved).stderr
    cpkit("new", "codeforces/5A", cwd=moved)
    assert (moved / "solutions/codeforces/5A/solution.py").read_text().startswith("# codeforces 5A")
