"""Whatever the system refuses, the user gets a message and no traceback of ours."""

import os
import subprocess
import sys

import pyperclip
import pytest

from bundler.cli import clipboard, main
from tests.support import write_files

FULL = "error[system]: cannot write to standard output: No space left on device\n"


@pytest.fixture
def shell(archive):
    """Run a line of shell in an archive with one problem."""
    files = {"solution.py": "print(1)", "samples/1.in": "", "samples/1.out": "1"}
    write_files(archive / "solutions/cses/1", files | {"problem.toml": 'runtime = "cpython"'})

    def run(line, **options):
        script = f'cpkit() {{ "$0" -m bundler "$@"; }}; {line}'
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        env = os.environ | {"PYTHONUNBUFFERED": ""}
        command = ["sh", "-c", script, sys.executable]
        done = subprocess.run(command, cwd=archive, env=env, text=True, **options)
        return done.returncode, done.stderr

    return run


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("cpkit build 1 -o - >/dev/full", (1, FULL)),
        ("cpkit list >/dev/full", (1, FULL)),
        ("cpkit build absent 2>/dev/full", (2, "")),
        ("cpkit test 1 <&- >&- 2>&-", (0, "")),
    ],
)
def test_closed_and_full_streams(shell, line, expected):
    assert shell(line) == expected


def test_a_reader_that_has_left_is_passed_over_in_silence(shell):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        assert shell("cpkit list", stdout=pipe) == (1, "")


def test_a_deleted_working_folder(shell):
    status, errors = shell("mkdir gone; cd gone; rmdir ../gone; cpkit list")
    assert status == 1
    assert errors.startswith("error[no-folder]: the working folder has been deleted")


@pytest.mark.parametrize("fault", ["unreadable", "loop"])
def test_a_folder_that_cannot_be_used_is_named(tmp_path, monkeypatch, capsys, fault):
    def refuse(path, *_, **__):  # as root, which runs CI, no folder is unreadable
        raise PermissionError(13, "Permission denied", str(path))

    monkeypatch.chdir(tmp_path)
    if fault == "loop":
        (tmp_path / "mine").symlink_to("mine")
    else:
        monkeypatch.setattr("pathlib.Path.resolve", refuse)
    monkeypatch.setattr(sys, "argv", ["cpkit", "init", "mine"])
    with pytest.raises(SystemExit) as stop:
        main()
    monkeypatch.undo()
    assert stop.value.code == 1
    assert capsys.readouterr().err.startswith("mine")


def test_a_clipboard_helper_may_fail_in_any_way(monkeypatch, capsys):
    def fail(text):
        raise Exception("Error pasting from clipboard")

    monkeypatch.setattr(clipboard, "is_remote", lambda: False)
    monkeypatch.setattr(pyperclip, "copy", fail)
    clipboard.copy_bundle("print(1)\n", None)
    assert capsys.readouterr().err.startswith("Not copied")
