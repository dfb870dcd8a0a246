import os
import sys

import pytest

from bundler.base.diagnostics import UsageError
from bundler.run import interpreters
from bundler.run.interpreters import Interpreter, closest, installed, named


@pytest.mark.parametrize(
    ("runtime", "level", "needed", "chosen"),
    [
        ("pypy", (3, 10), (3, 8), "PyPy 3.9"),
        ("pypy", (3, 10), (3, 10), "CPython 3.11"),
        ("cpython", (3, 12), (3, 6), "CPython 3.11"),
        ("cpython", (3, 6), (3, 6), "CPython 3.8"),
        ("cpython", (3, 6), (3, 12), "CPython 3.13"),
        ("pypy", None, (3, 99), "CPython 3.13"),
    ],
)
def test_the_closest_that_can_run_the_program(monkeypatch, runtime, level, needed, chosen):
    minors = {"pypy": [9], "cpython": [13, 8, 11]}
    monkeypatch.setattr(
        interpreters,
        "installed",
        lambda name: [Interpreter("", name, (3, minor), ()) for minor in minors[name]],
    )
    assert str(closest(runtime, level, needed)) == chosen


def shell_script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def test_shims_are_not_run_but_looked_behind(tmp_path, monkeypatch):
    shim = shell_script(tmp_path / "shims/pypy3", f": > '{tmp_path}/ran'; exit 127")
    behind = tmp_path / "versions/pypy/bin/pypy3"
    shell_script(behind, f"echo \"['{behind}', 'pypy', [3, 10], []]\"")
    dead = shell_script(tmp_path / "bin/pypy3", "exit 1")
    monkeypatch.setenv("PATH", f"{dead.parent}{os.pathsep}{shim.parent}")
    monkeypatch.setenv("HOME", str(tmp_path))
    assert installed.__wrapped__("pypy") == (Interpreter(str(behind), "pypy", (3, 10), ()),)
    assert not (tmp_path / "ran").exists()


def test_a_named_shim_is_resolved(tmp_path):
    shim = shell_script(tmp_path / "shim", f'exec "{sys.executable}" "$@"')
    assert named(str(shim)).executable == sys.executable


def test_a_probe_is_remembered_until_the_file_changes(tmp_path):
    path = tmp_path / "python3"
    for minor in (9, 10):
        shell_script(
            path, f"echo >> '{path}.log'; echo \"['{path}', 'cpython', [3, {minor}], []]\""
        )
        assert [named.__wrapped__(str(path)).version for _ in range(2)] == [(3, minor)] * 2
    assert (tmp_path / "python3.log").read_text() == "\n\n"


@pytest.mark.parametrize("text", ["no-such-python", "3.99", "true"])
def test_what_is_not_python_is_a_wrong_call(text):
    with pytest.raises(UsageError, match=r"found here: .*CPython"):
        named(text)
