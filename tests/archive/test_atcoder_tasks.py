"""AtCoder's old and shared tasks, under their real ids and under those of release 0.2.0."""

import pytest

from bundler.archive.ids import from_id, page_url
from bundler.archive.targets import resolve_one, resolve_target
from bundler.base.diagnostics import UsageError
from bundler.base.judges import load_judges
from tests.support import write_files

REAL = "abc001_1 abc042_a arc058_a arc058_c abc233_h"
MADE_UP = "abc001_a abc042_a abc042_c arc058_e abc233_h"


def archive_of(folder, ids):
    files = {f"solutions/atcoder/{id}/solution.py": "" for id in ids.split()}
    return write_files(folder, files | {"pyproject.toml": "[tool.cpkit]"})


@pytest.mark.parametrize(
    ("typed", "page"),
    [
        ("abc019d", "abc019/tasks/abc019_4"),
        ("abc020d", "abc020/tasks/abc020_d"),
        ("arc034_a", "arc034/tasks/arc034_1"),
        ("arc035a", "arc035/tasks/arc035_a"),
        ("ABC042 C", "abc042/tasks/arc058_a"),
        ("abc051c", "abc051/tasks/abc051_c"),
        ("abc077_d", "abc077/tasks/arc084_b"),
        ("abc111d", "abc111/tasks/arc103_b"),
        ("arc058c", "arc058/tasks/arc058_a"),
        ("arc058_c", "arc058/tasks/arc058_c"),
        ("arc103/f", "arc103/tasks/arc103_d"),
        ("arc104c", "arc104/tasks/arc104_c"),
        ("abc233ex", "abc233/tasks/abc233_h"),
    ],
)
def test_a_letter_leads_to_the_real_task(typed, page):
    address = from_id(typed, load_judges())
    assert (address.id, address.url) == (page.split("/")[2], f"https://atcoder.jp/contests/{page}")


@pytest.mark.parametrize("ids", [REAL, MADE_UP])
def test_targets(tmp_path, ids):
    root = archive_of(tmp_path, ids)
    first, a, c, e, ex = ids.split()
    expected = {
        "abc001a abc001_1 abc001_a abc001": [first],
        "abc042c abc042_c arc058c ARC058/C arc058_a atcoder.jp/contests/abc042/tasks/arc058_a": [c],
        "arc058e arc058_c arc058_e": [e],
        "abc233ex abc233h": [ex],
        "abc042": [a, c],
        "arc058": [c, e],
    }
    for texts, wanted in expected.items():
        for text in texts.split():
            assert [problem.id for problem in resolve_target(text, root)] == wanted, text
    for inside in (a, c, e):
        folder = root / "solutions/atcoder" / inside
        assert [resolve_one(letter, folder).id for letter in "ace"] == [a, c, e]


def test_c_is_never_e(tmp_path):
    with pytest.raises(UsageError, match="no problem 'arc058c'"):
        resolve_one("arc058c", archive_of(tmp_path, "arc058_c"))


def test_an_archive_with_both_folders_reaches_each(tmp_path):
    root = archive_of(tmp_path, "abc042_c arc058_a")
    found = [resolve_one(text, root).id for text in ("abc042c", "abc042_c", "arc058_a")]
    assert found == ["abc042_c", "abc042_c", "arc058_a"]


def test_a_made_up_url_is_corrected(tmp_path):
    root, tasks = archive_of(tmp_path, "abc042_c"), "https://atcoder.jp/contests/abc042/tasks"
    write_files(root, {"solutions/atcoder/abc042_c/problem.toml": f"url = '{tasks}/abc042_c'"})
    assert page_url(resolve_one("abc042c", root)) == f"{tasks}/arc058_a"
