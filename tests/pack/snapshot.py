"""The text, levers and warnings of a test program's bundles, kept as a file to review.

After a change that is meant to alter them: CPKIT_TEST_UPDATE=1 pytest tests/pack -k snapshot
"""

import difflib
import os
import sys
from pathlib import Path

import pytest

SNAPSHOTS = Path(__file__).with_name("snapshots")


def summary(built):
    lines = [f"strategy: {built.strategy}", f"fast IO: {built.fast_io}"]
    lines += [f"lever: {lever}" for lever in built.levers]
    lines += [f"warning: {each.place} {each.code}: {each.message}" for each in built.warnings]
    return "\n".join([*lines, "", built.text])


def assert_as_in_snapshot(name, pypy, cpython):
    """The file holds the summary for PyPy, and then how the one for CPython differs."""
    if sys.version_info >= (3, 12):
        pytest.skip("the snapshots are made on Python 3.11, where f-strings have other positions")
    changes = difflib.unified_diff(pypy.split("\n"), cpython.split("\n"), "pypy", "cpython", n=0)
    # With line numbers, one new line in a helper would change every hunk below it.
    lines = ("@@" if line.startswith("@@") else line.rstrip() for line in changes)
    found = "\n".join([pypy, *lines])
    path = SNAPSHOTS / f"{name}.txt"
    if os.environ.get("CPKIT_TEST_UPDATE"):
        path.write_bytes(found.encode())
    assert found == path.read_bytes().decode()
