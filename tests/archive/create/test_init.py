import subprocess
import sys
import tomllib

import pytest

from bundler.cli import COMMANDS
from tests.intake.helpers import CODE, snapshot
from tests.support import write_files


def test_from_an_empty_folder_to_a_bundle(cp, cpkit, tmp_path):
    home = tmp_path / "my archive"
    assert cp("init", home).status == 0
    assert cp("new", "1900a", cwd=home).out == "solutions/codeforces/1900A/solution.py\n"
    assert cpkit("build", "1900A", cwd=home).returncode == 0
    assert not {path.name for path in home.rglob("*")} & set(COMMANDS)
    files = {"solution.py": CODE, "samples/1.in": "1 2\n", "samples/1.out": "3\n"}
    write_files(home / "solutions/codeforces/1900A", files)
    tested = subprocess.run(
        [sys.executable, "-m", "pytest"], cwd=home, capture_output=True, text=True
    )
    assert "2 passed" in tested.stdout


def test_repeating_keeps_edits_and_restores_what_is_missing(cp, tmp_path):
    home = tmp_path / "home"
    cp("init", home)
    (home / "solutions/cplib/__init__.py").write_text("# mine")
    before = snapshot(home)
    assert "already" in cp("init", cwd=home).out
    (home / "solutions/cplib/debug.py").unlink()
    cp("init", cwd=home)
    assert snapshot(home) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_existing_files_are_only_added_to(cp, tmp_path, encoding, newline):
    mine = f"# mine{newline}[tool.ruff]{newline}line-length = 9".encode(encoding)
    home = write_files(tmp_path / "home", {"pyproject.toml": mine, ".gitignore": ".cache"})
    assert cp("init", home).status == 0
    after = (home / "pyproject.toml").read_bytes()
    assert after.startswith(mine)
    assert "\n" not in after.decode(encoding).replace(newline, "")
    assert tomllib.loads(after.decode(encoding)) == {
        "tool": {"ruff": {"line-length": 9}, "cpkit": {}}
    }
    ignored = (home / ".gitignore").read_text().split()
    assert (ignored[0], ".cache/" in ignored, "/_site/" in ignored) == (".cache", False, True)


@pytest.mark.parametrize("text", ["[broken", "tool = { ruff = {} }", "[[tool]]"])
def test_a_pyproject_that_cannot_take_the_table_is_left_alone(cp, tmp_path, text):
    home = write_files(tmp_path / "home", {"pyproject.toml": text})
    result = cp("init", home)
    assert (result.status, "pyproject.toml" in result.err) == (1, True)
    assert snapshot(home) == {"pyproject.toml": text.encode(), ".cache/cpkit-files.lock": b""}


def test_no_archive_inside_a_problem_or_a_file(cp, root):
    assert cp("init", root / "solutions/cses/1").status == 2
    assert cp("init", root / "pyproject.toml").status == 2
