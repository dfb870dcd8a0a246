"""`cp init` on an archive whose library is from an older release."""

import json

import pytest

from bundler.archive.library import update
from scripts import record_release
from tests.support import write_files

OLD = {
    "a.py": "def f(x): ...\ndef _helper(): ...\n",
    "b.py": "class B:\n    def old(self): ...\n",
}
NEW = {
    "a.py": "def f(x, y=0): ...\n",
    "b.py": "class B:\n    def old(self): ...\n    def new(self): ...\n",
    "c.py": "from cplib.b import B\ndef g(): ...\n",
    "d.py": "from cplib.c import g\n",
}


@pytest.fixture
def init(cp, root, tmp_path, monkeypatch):
    """Release OLD, ship NEW, and update an archive that has OLD with some changes."""
    table = tmp_path / "releases.json"
    table.write_text("{}")
    monkeypatch.setattr(update, "RELEASES", table)
    monkeypatch.setattr(update, "LIBRARY", write_files(tmp_path / "cplib", OLD))
    record_release.main(["1.0"], table)
    write_files(tmp_path / "cplib", NEW)

    def run(changes):
        folder = write_files(root / "solutions/cplib", OLD | changes)
        done = cp("init")
        assert done.status == 0
        return done.out, {path.name: path.read_text() for path in folder.iterdir()}

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unedited_files_are_updated_however_they_were_saved(init, encoding):
    said, files = init({"a.py": OLD["a.py"].replace("\n", "\r\n").encode(encoding)})
    assert files == NEW
    assert "updated in cplib: a.py, b.py" in said and "added in cplib: c.py, d.py" in said


def test_an_edited_file_is_kept_and_what_needs_its_new_version_waits(init):
    mine = OLD["b.py"] + "# mine\n"
    said, files = init({"b.py": mine})
    assert files == {"a.py": NEW["a.py"], "b.py": mine}
    assert "diff -u solutions/cplib/b.py " in said
    assert "held back c.py: it needs B.new from b.py" in said and "held back d.py" in said


def test_nothing_waits_for_an_edited_file_that_has_all_it_needs(init):
    mine = NEW["b.py"] + "# mine\n"
    assert init({"b.py": mine})[1] == NEW | {"b.py": mine}


def test_a_file_stays_old_while_an_edited_one_needs_what_it_would_lose(init):
    said, files = init({"b.py": "from cplib.a import _helper\n" + NEW["b.py"]})
    assert files["a.py"] == OLD["a.py"] and "held back a.py: b.py needs its _helper" in said


def test_a_release_is_recorded_once(init, tmp_path):
    with pytest.raises(SystemExit):
        record_release.main(["1.0"], tmp_path / "releases.json")


def test_the_first_release_is_known():
    files = json.loads(update.RELEASES.read_bytes())["0.1.0"]
    assert len(files) == 42 and set(files) - set(update.shipped_library()) == {"recursion.py"}
