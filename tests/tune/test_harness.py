"""The benchmark harness measures fairly and reports honestly."""

import sys

import pytest

from benchmarks.__main__ import PAGES, suites, write_section
from benchmarks.harness import Bench, Command, Failed, measure


def python(code):
    return Command([sys.executable, "-S", "-c", code])


@pytest.mark.parametrize("other", ["print(2)", "print(1); raise SystemExit(1)"])
def test_a_race_fails_unless_all_print_the_same_and_succeed(other, tmp_path):
    with pytest.raises(Failed):
        Bench(tmp_path).race({"one": python("print(1)"), "other": python(other)})


def test_memory_and_environment_are_the_commands_own(monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    small = measure(python("import os; print('PYTHONUNBUFFERED' in os.environ)"))
    large = measure(python("data = b'x' * (50 << 20)"))
    assert small.output == b"False\n"
    assert small.memory < 25 < 50 < large.memory


def test_targets_are_met_or_missed(tmp_path):
    bench = Bench(tmp_path)
    bench.target("a", 2.0, at_least=2)
    bench.target("b", 1.9, at_least=2)
    bench.target("c", 1.1, at_most=1)
    assert ["missed" in row for row in bench.report().splitlines()[2:]] == [False, True, True]


def test_writing_replaces_one_section(tmp_path, monkeypatch):
    monkeypatch.setattr("benchmarks.__main__.PAGES", tmp_path)
    page = "<!-- a -->\nold\n<!-- /a -->\n<!-- b -->\nkept\n<!-- /b -->\n"
    (tmp_path / "page.md").write_text(page)
    write_section("a", "new")
    assert (tmp_path / "page.md").read_text() == page.replace("old", "new")


def test_the_pages_have_a_place_for_every_suite():
    pages = "".join(path.read_text("utf-8") for path in PAGES.glob("*.md"))
    assert [name for name in suites() if f"<!-- {name} -->" not in pages] == []
