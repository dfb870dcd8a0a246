import os
import subprocess
import sys

import pytest

from tests.support import write_files


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-p", "bundler.pytest_plugin", "-v", *arguments]
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True).stdout


def test_every_problem_case_and_version_is_a_test(problem, archive):
    problem({"samples/2.in": "1", "samples/2.out": "3", "samples/3.in": "1"})
    problem({"problem.toml": "titel = 'x'"}, "cses/1")
    problem({"samples/1.in": None}, "cses/2")
    shown = run_pytest(archive)
    for version in ("modular", "bundled"):
        for case, result in ((1, "PASSED"), (2, "FAILED"), (3, "SKIPPED")):
            assert f"codeforces/1A/solution.py::{case}-{version} {result}" in shown
    assert "5 failed, 2 passed, 2 skipped" in shown
    assert all(text in shown for text in ("first difference", "'title'?", "there are no cases"))
    assert not (archive / "dist").exists()


def test_a_solution_named_on_the_command_line_is_not_imported(problem, archive):
    assert "= 2 passed in" in run_pytest(archive, problem() / "solution.py")


def test_outside_an_archive_it_does_nothing(tmp_path):
    files = {"solutions/a/b/solution.py": "1 / 0", "test_a.py": "def test(): assert 1 + 1 == 2"}
    assert "= 1 passed in" in run_pytest(write_files(tmp_path, files))


@pytest.mark.slow
def test_a_limit_that_only_the_modular_version_breaks_is_no_failure(problem, archive, cp):
    source = "import sys\na = b'x' * (10**8 * sys.argv[0].endswith('solution.py'))\nprint(42)\n"
    problem({"solution.py": source}, toml="memory_limit = 64")
    assert "= 1 passed, 1 skipped in" in run_pytest(archive)
    assert cp("test", "1A").returncode == 0
