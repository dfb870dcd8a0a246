"""`cp submit`, with a clipboard and a browser that only write to files."""

import base64
import os
import subprocess
import sys

import pytest

from bundler.archive.problem import Problem
from bundler.archive.submissions import keep_submission
from bundler.cli import clipboard
from tests.example_archive import write_archive
from tests.support import write_files

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are Linux programs")

FOLDER = "solutions/codeforces/1866L"
PAGE = "https://codeforces.com/contest/1866/submit"
FAKES = {
    "xclip": 'case $* in *-o) exec /bin/cat "$0.text" ;; *) exec /bin/cat > "$0.text" ;; esac',
    "browser": 'echo "$1" > "$0.text"',
    "tmux": 'echo "$*" > "$0.text"; exec /bin/cat >> "$0.text"',
}


@pytest.fixture
def archive(tmp_path):
    return write_archive(tmp_path / "archive")


@pytest.fixture
def seen(tmp_path, monkeypatch):
    """Make the stand-ins the only programs on PATH, and tell what each was given."""
    folder = write_files(tmp_path / "bin", {n: f"#!/bin/sh\n{text}\n" for n, text in FAKES.items()})
    for name in FAKES:
        (folder / name).chmod(0o755)
    for name in ("SSH_CONNECTION", "SSH_TTY", "TMUX", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("BROWSER", str(folder / "browser"))
    monkeypatch.setenv("DISPLAY", "stand-in")
    return lambda: {path.stem: path.read_text() for path in folder.glob("*.text")}


@pytest.fixture
def submit(cpkit, archive, seen):
    write_files(archive / FOLDER, {"solution.py": "print(input().split()[1])  # é\n"})
    return lambda *arguments: cpkit("submit", *arguments, "--python", sys.executable)


def kept(folder):
    return [path.read_text() for path in sorted(folder.glob("submissions/*"))]


def test_the_tested_text_is_copied_and_kept_and_the_page_opens(submit, archive, seen):
    result = submit("1866L")
    assert result.returncode == 0, result.stderr
    bundle = (archive / "dist/codeforces/1866L.py").read_text()
    assert "é" in bundle
    assert seen()["xclip"] == bundle
    assert seen()["browser"].startswith(PAGE)
    assert kept(archive / FOLDER) == [bundle]
    assert "Language  PyPy 3.10" in result.stdout
    assert "Copied" in result.stderr


def test_a_failing_case_stops_it_unless_forced(submit, archive, seen):
    write_files(archive / FOLDER, {"samples/1.out": "2\n"})
    result = submit("1866L")
    assert (result.returncode, seen(), kept(archive / FOLDER)) == (1, {}, [])
    assert "--force" in result.stderr

    result = submit("1866L", "--force", "--no-open", "--runtime", "cpython")
    assert (result.returncode, list(seen())) == (0, ["xclip"])
    assert "Language  Python 3.13" in result.stdout
    assert PAGE in result.stdout


def test_an_older_bundle_is_never_submitted_for_one_that_cannot_be_built(submit, archive, seen):
    write_files(archive / FOLDER, {"solution.py": "import nowhere\n"})
    result = submit("1866L", "--force")
    assert (result.returncode, seen(), kept(archive / FOLDER)) == (1, {}, [])


def test_the_page_is_that_of_the_judge_built_for(submit, archive, seen):
    assert "not known" in submit("1866L", "--judge", "atcoder").stdout
    assert "browser" not in seen()
    write_files(archive, {"loose/1866L.py": "print(1)\n"})
    submit("loose/1866L.py", "--judge", "codeforces", "--force")
    assert seen()["browser"].startswith(PAGE)


def test_a_clipboard_that_fails_in_silence_is_noticed(submit, tmp_path):
    (tmp_path / "bin/xclip").write_text("#!/bin/sh\necho an older bundle\n")
    result = submit("1866L")
    assert result.returncode == 0
    assert "Not copied" in result.stderr
    assert f"{FOLDER}/submissions/1866L-" in result.stderr


def test_the_clipboard_program_gets_no_pipe_of_ours_to_hold_open(seen, tmp_path):
    (tmp_path / "bin/xclip").write_text("#!/bin/sh\n/bin/cat > /dev/null; echo x; echo y >&2\n")
    code = "from bundler.cli.clipboard import *; copy_bundle('x', None); print('ours')"
    result = subprocess.run([sys.executable, "-c", code], input="", capture_output=True, text=True)
    assert (result.stdout, result.stderr) == (
        "ours\n",
        "Copied the bundle to the clipboard (1 bytes)\n",
    )


def test_with_no_clipboard_the_path_is_given(seen, monkeypatch):
    monkeypatch.delenv("DISPLAY")
    code = "from bundler.cli.clipboard import *; copy_bundle('x', Path('a.py'))"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stderr == "Not copied: no clipboard took the bundle; copy it from a.py\n"


def test_over_ssh_the_terminal_is_asked(seen, monkeypatch, tmp_path):
    terminal = write_files(tmp_path, {"terminal": ""}) / "terminal"
    monkeypatch.setattr(clipboard, "_TERMINAL", os.fspath(terminal))
    monkeypatch.setenv("SSH_CONNECTION", "stand-in")
    clipboard.copy_bundle("é\x07\n", None)
    assert terminal.read_bytes() == b"\x1b]52;c;" + base64.b64encode("é\x07\n".encode()) + b"\a"
    assert seen() == {}

    monkeypatch.setenv("TMUX", "stand-in")
    clipboard.copy_bundle("é\n", None)
    assert seen() == {"tmux": "load-buffer -w -\né\n"}


def test_every_change_of_text_is_kept_in_order(tmp_path):
    problem = Problem.from_file(tmp_path / "a[1].py")
    paths = [keep_submission(problem, text) for text in ("one", "two", "two", "one")]
    assert [path.read_text() for path in paths] == ["one", "two", "two", "one"]
    assert paths[1] == paths[2]
    assert len(set(paths)) == 3
