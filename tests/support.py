"""Helpers for every test folder."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).resolve().parent.parent
_PROBE = "import sys; print(sys.implementation.name, '%d.%d' % sys.version_info[:2])"


def write_files(folder, files):
    """Write {relative path: text or bytes} under a folder; text is dedented."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)
    return folder


@cache
def pythons():
    """Map "pypy", "3.8", "3.13", ... to the interpreters on PATH or in CPKIT_TEST_PYTHONS."""
    listed = os.environ.get("CPKIT_TEST_PYTHONS", "").split(os.pathsep)
    usual = ["pypy3", *(f"python3.{minor}" for minor in (6, 8, 13))]
    found = {}
    for path in filter(None, [sys.executable, *listed, *map(shutil.which, usual)]):
        probe = subprocess.run([path, "-c", _PROBE], capture_output=True, text=True)
        if probe.returncode == 0:  # a version manager's shim may lead nowhere
            implementation, version = probe.stdout.split()
            found.setdefault("pypy" if implementation == "pypy" else version, path)
    return found


def run_python(python, script, stdin=b"", **options):
    """Run a script from its own folder, in an environment as bare as a judge's."""
    env = {"PATH": os.environ["PATH"], "PYTHONDONTWRITEBYTECODE": "1", "PYTHONUTF8": "1"}
    options = {"cwd": script.parent, "env": env, "timeout": 60, **options}
    return subprocess.run([python, script.name], input=stdin, capture_output=True, **options)
