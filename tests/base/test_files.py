"""Bytes become text with no loss, or else the file is named."""

import errno

import pytest

from bundler.base.append import append_lines
from bundler.base.diagnostics import UserError
from bundler.base.files import clean, decode_python, read_text, write_together


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_mark_and_line_ends_make_no_difference(tmp_path, encoding, newline):
    (path := tmp_path / "1.in").write_bytes(f"\ufeffé{newline}2{newline}".encode(encoding))
    assert read_text(path) == "é\n2\n"


@pytest.mark.parametrize("data", [b"1\ncaf\xe9", "1\n2".encode("utf-16")[:-1]])
def test_what_cannot_be_decoded_is_named(tmp_path, data):
    (path := tmp_path / "notes.md").write_bytes(data)
    with pytest.raises(UserError, match="this is not UTF") as refusal:
        read_text(path)
    assert refusal.value.diagnostics[0].place[:2] == (path, 2)


def test_stray_bytes_are_stored_as_they_came(tmp_path):
    (path := tmp_path / ".gitignore").write_bytes(b"caf\xe9\r\n")
    append_lines(path, "x\n")
    assert path.read_bytes() == b"caf\xe9\r\nx\r\n"
    assert clean(b"\xef\xbb\xbf1\0\xe9\r\n", path) == b"1\0\xe9\n"


def test_source_may_declare_its_encoding(tmp_path):
    text = "# coding: latin-1\ns = 'é'\n"
    assert decode_python(text.encode("latin-1"), tmp_path) == text


def test_files_written_together_arrive_together_or_not_at_all(tmp_path):
    def until_the_disk_is_full():
        yield b"1"
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(UserError, match=r"1\.in: .*No space"):
        write_together({tmp_path / "1.out": b"2", tmp_path / "1.in": until_the_disk_is_full()})
    assert list(tmp_path.iterdir()) == []

    def while_another_takes_the_name():
        (tmp_path / "1.in").write_text("theirs")
        yield b"1"

    files = {tmp_path / "1.out": b"2", tmp_path / "1.in": while_another_takes_the_name()}
    assert not write_together(files)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"1.in": "theirs"}
