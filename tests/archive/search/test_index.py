"""Whatever happens to the files or to the index, the answer is that of the files."""

import os
import shutil
import time

import pytest

from bundler.archive.root import require_archive
from bundler.archive.search import index
from tests.support import write_files

ALL = ["1866L", "2000B", "900A", "abc100_a"]


def search(root, word="", warn=lambda _: None):
    shards = index.Index(require_archive(root), warn).shards()
    return sorted(entry.id for shard in shards for entry, text in shard if word.encode() in text)


@pytest.fixture
def reads(monkeypatch):
    """The ids of the problems whose files are read."""
    ids, read_record = [], index.read_record
    monkeypatch.setattr(index, "read_record", lambda p: ids.append(p.id) or read_record(p))
    return ids


@pytest.fixture
def indexed(archive, monkeypatch, reads):
    monkeypatch.setattr(index, "SETTLING_NS", 0)
    search(archive)
    reads.clear()
    time.sleep(0.02)  # longer than a tick of the file system's clock
    return archive


def test_only_what_changed_is_read_again(indexed, reads):
    assert (search(indexed), reads) == (ALL, [])
    write_files(indexed, {"solutions/codeforces/900A/solution.py": "print('Tonya')"})
    assert (search(indexed, "tonya"), search(indexed, "burenka")) == (["900A"], [])
    assert reads == ["900A"]


def test_a_file_that_has_just_changed_is_not_trusted(archive, reads, monkeypatch):
    monkeypatch.setattr(index, "SETTLING_NS", 3600 * 10**9)
    search(archive)
    search(archive)
    assert sorted(reads) == sorted(ALL * 2)


def test_an_edit_that_keeps_size_and_time_is_seen(indexed):
    path = indexed / "solutions/codeforces/900A/solution.py"
    before = path.stat()
    path.write_text(path.read_text().replace("Burenka", "Tonyaaa"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert search(indexed, "tonya") == ["900A"]


def test_files_and_problems_that_come_and_go_are_seen(indexed):
    judge = indexed / "solutions/codeforces"
    write_files(judge, {"900A/helper.py": "# parity", "5A/notes.md": "parity", "junk/x.txt": ""})
    (judge / "1866L/notes.md").unlink()
    (judge / "2000B").rename(judge / "2000C")
    shutil.rmtree(indexed / "solutions/atcoder")
    assert search(indexed) == ["1866L", "2000C", "5A", "900A"]
    assert (search(indexed, "parity"), search(indexed, "floor")) == (["5A", "900A"], [])


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-9],
        lambda data: b"\xff" * 99,
        lambda data: data.replace(b"burenka", b"bureXka"),
    ],
)
def test_a_damaged_index_is_rebuilt(indexed, reads, damage):
    for shard in (indexed / ".cache/cpkit/index").iterdir():
        shard.write_bytes(damage(shard.read_bytes()))
    assert (search(indexed, "burenka"), search(indexed)) == (["900A"], ALL)
    assert reads.count("900A") == 1


def test_an_index_that_cannot_be_written_is_done_without(indexed):
    shutil.rmtree(indexed / ".cache")
    (indexed / ".cache").write_text("a file where the folder should be")
    assert search(indexed, "burenka") == ["900A"]


def test_an_interrupted_run_keeps_what_it_finished(indexed, reads):
    shutil.rmtree(indexed / ".cache")
    next(filter(None, index.Index(require_archive(indexed), print).shards()))
    assert 0 < len(reads) < len(ALL)
    assert search(indexed) == sorted(reads) == ALL


def test_a_moved_archive_keeps_its_index_and_a_copy_does_not_follow_the_original(indexed, reads):
    moved = indexed.rename(indexed.with_name("moved"))
    assert (search(moved), reads) == (ALL, [])
    copy = shutil.copytree(moved, indexed.with_name("copy"))
    write_files(copy, {"solutions/codeforces/900A/solution.py": "print('Tonya')"})
    assert (search(copy, "tonya"), search(moved, "tonya")) == (["900A"], [])


def test_a_broken_problem_warns_every_time_and_is_still_searched(indexed):
    files = {"900A/problem.toml": "title = ", "1866L/notes.md": b"x" * (6 << 20)}
    write_files(indexed / "solutions/codeforces", files)
    for _ in range(2):
        warnings = []
        assert search(indexed, "burenka", warnings.extend) == ["900A"]
        assert sorted(warning.code for warning in warnings) == ["toml", "too-large"]
