import os
import sys
from types import SimpleNamespace

import pytest

from bundler.cli import main
from tests.support import write_files


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    """Requests go straight to the test's own server."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("NO_PROXY", "*")


@pytest.fixture
def root(tmp_path):
    """An archive with nothing in it."""
    return write_files(tmp_path / "archive", {"pyproject.toml": "[tool.cpkit]\n"})


@pytest.fixture
def cp(root, monkeypatch, capsys):
    """Run a command in this process, which is far quicker than starting one."""

    def run(*arguments, cwd=root):
        monkeypatch.chdir(cwd)
        monkeypatch.setattr(sys, "argv", ["cpkit", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stop.value.code, out=out, err=err)

    return run


@pytest.fixture
def bring(cp, tmp_path):
    """Write files into a folder outside the archive, and import it or the one named."""

    def run(files, *options, named=""):
        return cp("import", write_files(tmp_path / "old", files) / named, *options)

    return run
