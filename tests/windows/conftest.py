"""These tests run on Windows. `.ci/windows` runs them under Wine."""

import sys

from tests.grade.conftest import cp, grade, problem, runner, script  # noqa: F401

collect_ignore_glob = [] if sys.platform == "win32" else ["test_*.py"]
