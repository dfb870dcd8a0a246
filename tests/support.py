"""Helpers for every test folder."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest

from bundler.run.interpreters import installed, named

ROOT = Path(__file__).resolve().parent.parent


def write_files(folder, files):
    """Write {relative path: text or bytes} under a folder; text is dedented."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)
    return folder


@cache
def pythons():
    """Map "pypy", "3.8", ... to the interpreters that cpkit finds, or CPKIT_TEST_PYTHONS lists."""
    listed = filter(None, os.environ.get("CPKIT_TEST_PYTHONS", "").split(os.pathsep))
    every = [named(sys.executable), *map(named, listed), *installed("cpython"), *installed("pypy")]
    found = {}
    for python in every:
        nickname = "pypy" if python.runtime == "pypy" else f"3.{python.version[1]}"
        found.setdefault(nickname, python.executable)
    return found


def slow(*values):
    """Mark some values of a `parametrize` as slow, such as the less usual interpreters."""
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]


def run_python(python, script, stdin=b"", **options):
    """Run a script from its own folder, in an environment as bare as a judge's."""
    env = {"PATH": os.environ["PATH"], "PYTHONDONTWRITEBYTECODE": "1", "PYTHONUTF8": "1"}
    options = {"cwd": script.parent, "env": env, "timeout": 60, **options}
    return subprocess.run([python, script.name], input=stdin, capture_output=True, **options)


def git(folder, *arguments):
    """Return what git prints, and skip the test if this machine lacks it."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    done = subprocess.run(
        ["git", *arguments], cwd=folder, capture_output=True, text=True, check=True
    )
    return done.stdout
