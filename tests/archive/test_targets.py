import os

import pytest

from bundler.archive.targets import resolve_one, resolve_target
from bundler.base.diagnostics import UsageError
from tests.support import write_files

NAMES = """codeforces/1866A codeforces/1866L codeforces/18660A codeforces/1133F1 codeforces/1133F2
atcoder/abc300_a atcoder/abc300_b cses/1068 dmoj/aplusb librarychecker/aplusb club/MixedCase"""


@pytest.fixture
def root(tmp_path):
    files = {f"solutions/{name}/solution.py": "" for name in NAMES.split()}
    files |= {"pyproject.toml": "[tool.cpkit]", "solutions/cplib/__init__.py": "", "a.py": ""}
    files |= {"solutions/kattis/later/notes.md": "", "solutions/cses/1068/samples/1.in": ""}
    return write_files(tmp_path / "archive", files)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("1866L", "codeforces/1866L"),
        ("1866l", "codeforces/1866L"),
        ("CF 1866L", "codeforces/1866L"),
        ("cf/1866l", "codeforces/1866L"),
        ("CF1866L", "codeforces/1866L"),
        ("cf 1866", "codeforces/1866A codeforces/1866L"),
        ("yosupo/aplusb", "librarychecker/aplusb"),
        ("1866/l", "codeforces/1866L"),
        ("CodeForces/1866l/", "codeforces/1866L"),
        ("codeforces/1866/L", "codeforces/1866L"),
        ("https://codeforces.com/problemset/problem/1866/L", "codeforces/1866L"),
        ("codeforces.com/contest/1866/problem/L", "codeforces/1866L"),
        ("solutions/codeforces/1866L", "codeforces/1866L"),
        ("solutions/codeforces/1866L/solution.py", "codeforces/1866L"),
        ("1866", "codeforces/1866A codeforces/1866L"),
        ("1133f", "codeforces/1133F1 codeforces/1133F2"),
        ("ABC300", "atcoder/abc300_a atcoder/abc300_b"),
        ("abc300/A", "atcoder/abc300_a"),
        ("abc300a", "atcoder/abc300_a"),
        ("solutions/atcoder", "atcoder/abc300_a atcoder/abc300_b"),
        ("atcoder", "atcoder/abc300_a atcoder/abc300_b"),
        ("1068", "cses/1068"),
        ("dmoj/aplusb", "dmoj/aplusb"),
        ("mixedcase", "club/MixedCase"),
        ("later", "kattis/later"),
        ("a.py", "generic/a"),
    ],
)
def test_targets(root, text, names):
    assert [problem.name for problem in resolve_target(text, root)] == names.split()


def test_nothing_means_the_folder_that_we_are_in(root):
    assert resolve_one(None, root / "solutions/cses/1068/samples").name == "cses/1068"
    for folder in (root, root / "solutions/cplib"):
        with pytest.raises(UsageError, match="no problem was named"):
            resolve_one(None, folder, guess="contest")


def test_outside_an_archive(tmp_path):
    write_files(tmp_path, {"x/solution.py": "", "y/b.py": ""})
    assert resolve_one("x", tmp_path).name == resolve_one(None, tmp_path / "x").name == "generic/x"
    assert resolve_one("y/b.py", tmp_path).archive is None
    with pytest.raises(UsageError, match="cp init"):
        resolve_one("1866L", tmp_path)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("aplusb", "dmoj/aplusb, librarychecker/aplusb"),
        ("1866", "codeforces/1866A, codeforces/1866L"),
        ("1866Z", "codeforces/1866A, codeforces/1866L"),
        ("CF 1866Z", "`cp new codeforces/1866Z` starts it"),
        ("186", "no problem '186'"),
        ("b.py", "are a.py"),
        ("cplib", "no problem 'cplib'"),
        ("cses/../dmoj", "no problem"),
        ("x" * 5000, "no problem"),
    ],
    ids=lambda text: text[:20],
)
def test_errors_list_the_candidates(root, text, words):
    with pytest.raises(UsageError, match=words):
        resolve_one(text, root)


@pytest.mark.parametrize("text", ["1866L", "1866l", "1866/l", "codeforces/1866L", "ABC300_A"])
def test_an_id_is_found_without_listing_any_judge(root, text, monkeypatch):
    listed, scandir = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: listed.append(path) or scandir(path))
    resolve_one(text, root)
    assert listed == [root / "solutions"]
