import shutil
import subprocess
import sys

import pytest

from bundler.resources import LIBRARY
from tests.support import pythons, write_files


@pytest.fixture(autouse=True, scope="session")
def caches(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each command compiles cpkit
        yield


@pytest.fixture
def archive(tmp_path):
    """The root of an archive that has the library and no problems."""
    root = write_files(tmp_path / "archive", {"pyproject.toml": "[tool.cpkit]\n"})
    ignore = shutil.ignore_patterns("__pycache__")
    shutil.copytree(LIBRARY, root / "solutions" / "cplib", ignore=ignore)
    return root


@pytest.fixture
def cpkit(archive):
    """Run the real command, by default in the `archive` fixture's root."""

    def run(*arguments, cwd=archive, stdin="", **options):
        command = [sys.executable, "-P", "-m", "bundler", *map(str, arguments)]
        options = {"capture_output": True, "text": True, "timeout": 120, **options}
        return subprocess.run(command, cwd=cwd, input=stdin, **options)

    return run


@pytest.fixture
def interpreter():
    """Look up "pypy", "3.8", ..., and skip the test if this machine lacks it."""

    def find(name):
        if name not in pythons():
            pytest.skip(f"no Python '{name}' is installed, or listed in CPKIT_TEST_PYTHONS")
        return pythons()[name]

    return find
