"""The promise that an archive of format 1 opens in every later release."""

import json
import shutil
from pathlib import Path

import pytest

from bundler.archive.ids import submit_url
from bundler.archive.metadata import Metadata, read_metadata
from bundler.archive.problem import all_problems
from bundler.archive.root import find_archive
from bundler.base.diagnostics import UserError

FROZEN = Path(__file__).parent / "fixtures" / "format1"


def test_the_frozen_archive_reads_as_it_did():
    archive = find_archive(FROZEN)
    pairs, watermelon, unsolved = all_problems(archive)
    assert (archive.config.author, archive.judges["codeforces"].source_limit) == ("someone", 60000)
    assert [(p.name, p.status) for p in (pairs, watermelon, unsolved)] == [
        ("club/pairs", "attempted"),
        ("codeforces/4A", "unjudged"),
        ("cses/1068", "todo"),
    ]
    url = "https://codeforces.com/contest/4/problem/A"
    assert watermelon.metadata == Metadata(
        format=1,
        title="Watermelon",
        url=url,
        time_limit=1.0,
        memory_limit=64,
        rating=800,
        tags=("math",),
    )
    assert [(c.name, c.answer.name) for c in watermelon.cases()] == [
        ("1", "1.out"),
        ("two", "two.ans"),
    ]
    assert (pairs.metadata.input_file, pairs.metadata.tolerance) == ("pairs.in", 1e-6)
    assert (pairs.judge.name, submit_url(pairs)) == (
        "The Club",
        "https://club.example/task/pairs/send",
    )
    assert (unsolved.metadata.time_limit, unsolved.metadata.memory_limit) == (2.0, 256)


def test_the_frozen_archive_passes_its_cases_when_moved(cpkit, tmp_path):
    moved = shutil.copytree(FROZEN, tmp_path / "moved")
    result = cpkit("test", "4a", "--json", cwd=moved)
    assert [run["verdict"] for run in json.loads(result.stdout)["results"]] == ["AC"] * 4


def test_a_later_format_asks_for_an_upgrade(tmp_path):
    (tmp_path / "problem.toml").write_text("format = 2\nnovelty = true\n")
    with pytest.raises(UserError, match="upgrade cpkit"):
        read_metadata(tmp_path / "problem.toml")
