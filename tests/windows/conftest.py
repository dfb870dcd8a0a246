"""These tests run on Windows. `.ci/windows` runs them under Wine."""

import sys

import pytest

collect_ignore_glob = [] if sys.platform == "win32" else ["test_*.py"]


@pytest.fixture(autouse=True)
def copy_without_copyfile2(monkeypatch):
    """Wine 8 lacks it, and the `archive` fixture copies the library."""
    monkeypatch.delattr("_winapi.CopyFile2", raising=False)
