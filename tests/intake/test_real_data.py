"""Other people's payloads, pages and write-ups, which cannot be kept in this repository."""

import json
import os
from pathlib import Path

import pytest

from bundler.archive.ids import from_url
from bundler.base.judges import load_judges
from tests.intake.helpers import cases, facts

HOME = Path(os.environ.get("CPKIT_TEST_DATA", "")).absolute()
IS_THERE = "CPKIT_TEST_DATA" in os.environ

pytestmark = pytest.mark.skipif(
    not IS_THERE, reason="CPKIT_TEST_DATA does not name a folder with data/ and writeups/"
)


def each(pattern):
    paths = sorted(HOME.glob(pattern)) if IS_THERE else [HOME]
    assert paths, f"CPKIT_TEST_DATA holds no {pattern}"
    return pytest.mark.parametrize("path", paths, ids=lambda path: "/".join(path.parts[-2:]))


@pytest.fixture
def imported(cp, root):
    def run(path):
        result = cp("import", path)
        (folder,) = root.glob("solutions/*/*")
        assert result.status == 0
        return folder, result.err

    return run


@each("data/companion/**/*.json")
def test_payloads(imported, path):
    folder, _ = imported(path)
    sent, found = json.loads(path.read_bytes()), facts(folder)
    assert (found["title"], found["url"]) == (sent["name"], sent["url"])
    assert (found["time_limit"] * 1000, found["memory_limit"]) == (
        sent["timeLimit"],
        sent["memoryLimit"],
    )
    assert found.get("interactive", False) == sent.get("interactive", False)
    assert found.get("input_file") == sent["input"].get("fileName")
    assert cases(folder) == [(test["input"], test["output"]) for test in sent["tests"]]


@each("data/pages/*/page.*")
def test_pages(imported, path):
    folder, _ = imported(path)
    expected, found = json.loads(path.with_name("expected.json").read_bytes()), facts(folder)
    assert folder.name == from_url(expected["url"], load_judges()).id
    assert expected == {
        "url": found["url"],
        "title": found["title"],
        "time_limit_ms": found["time_limit"] * 1000,
        "memory_limit_mb": found.get("memory_limit"),
        "interactive": found.get("interactive", False),
        "samples": [{"input": input, "output": output} for input, output in cases(folder)],
    }


@pytest.mark.parametrize(
    ("file", "id", "rating", "tags", "warning"),
    [
        ("bigpiza.txt", "BIGPIZA", None, 0, "no Python solution"),
        ("chip-game.txt", "1719A", 800, 2, "lost its indentation"),
        ("lihmuf-balling.txt", "1866L", 2400, 3, "cut off"),
    ],
)
def test_writeups(imported, file, id, rating, tags, warning):
    path = HOME / "writeups" / file
    folder, warnings = imported(path)
    found = facts(folder)
    assert (folder.name, found.get("rating"), len(found.get("tags", []))) == (id, rating, tags)
    assert (warning in warnings, (folder / "solution.py").exists()) == (True, False)
    kept = iter((folder / "notes.md").read_bytes().split())
    assert all(word in kept for word in path.read_bytes().split()[-500:] if word.isalnum())
