"""No command overwrites or hides a file that the user wrote."""

import shutil

import pytest

from bundler.archive.bundle_file import BundleFile
from bundler.archive.new_case import CaseWriter
from bundler.base.cache import Cache
from tests.support import write_files


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("old.py", "# Codeforces 1A\nprint('precious')\n"),
        ("old.py", "print('Bundled by cpkit.')\n"),
        ("old.py", "x = 1\n# Bundled by cpkit.\n"),
        ("solution.py", "# Bundled by cpkit.\nprint('pasted, then edited')\n"),
    ],
)
def test_build_replaces_no_file_that_only_resembles_a_bundle(cp, problem, archive, name, text):
    problem()
    write_files(archive, {name: text})
    assert cp("build", "1A", "-o", name).returncode == 2
    assert (archive / name).read_text() == text


@pytest.mark.parametrize("templates", [{}, {"submission.py.j2": "{{ code }}\n"}])
def test_build_replaces_a_bundle_and_writes_through_a_link(cp, problem, archive, templates):
    write_files(archive / "templates", templates)
    (archive / "link.py").symlink_to("real.py")
    for number in ("123", "456"):
        problem({"solution.py": f"print({number})\n"})
        assert cp("build", "1A", "-o", "link.py").returncode == 0
        assert (archive / "link.py").is_symlink() and number in (archive / "real.py").read_text()


def test_a_new_case_hides_none_that_has_a_txt_suffix(tmp_path):
    write_files(tmp_path, {"1.in.txt": "5", "2.OUT.TXT": "6", "3.txt": ""})
    assert CaseWriter(tmp_path).add("1234", b"7\n", None).name == "4"


@pytest.mark.parametrize(("answer", "name"), [(b"8\n", "1"), (b"9\n", "2"), (None, "2")])
def test_an_answer_left_by_a_kill_goes_only_to_its_own_input(tmp_path, answer, name):
    write_files(tmp_path, {"1.out": "8\n"})
    assert CaseWriter(tmp_path).add("12", b"7\n", answer).name == name


@pytest.mark.parametrize(("command", "has_cache"), [("test", True), ("build", False)])
def test_an_edited_bundle_is_kept_and_named(cp, problem, archive, command, has_cache):
    problem()
    cp("build", "1A")
    bundle = archive / "dist/codeforces/1A.py"
    built = bundle.read_text()
    for copy in ("1A.py.edited", "1A.py.edited-2"):
        bundle.write_text(f"{built}fix = '{copy}'\n")
        if not has_cache:
            shutil.rmtree(archive / ".cache")
        result = cp(command, "1A")
        assert result.returncode == 0 and f"the old text is in {copy}\n" in result.stderr
        assert bundle.with_name(copy).read_text() == f"{built}fix = '{copy}'\n"
        assert bundle.read_text() == built


@pytest.mark.parametrize("is_of_older_release", [False, True])
def test_a_fresh_clone_rebuilds_without_a_word(cp, problem, archive, is_of_older_release):
    problem()
    cp("build", "1A")
    shutil.rmtree(archive / ".cache")
    folder = archive / "dist/codeforces"
    for path in folder.iterdir():
        path.write_text(path.read_text(), newline="\r\n")  # as git may check them out
    if is_of_older_release:
        (folder / ".1A.py.digest").unlink()
    problem({"solution.py": "print(123)\n"})
    assert cp("build", "1A").stderr == ""
    assert sorted(path.name for path in folder.iterdir()) == [".1A.py.digest", "1A.py"]
    assert "123" in (folder / "1A.py").read_text()
    assert (archive / ".cache/cpkit/replaced/codeforces/1A.py").exists() == is_of_older_release


@pytest.mark.parametrize("is_in_dist", [False, True])
def test_an_edit_is_noticed_in_any_language(tmp_path, is_in_dist):
    file = BundleFile(tmp_path / "1A.cpp", Cache(tmp_path / "cache"), is_in_dist)
    header = "// Bundled by cpkit.\n"
    assert file.write(f"{header}int a;\n") == file.write(f"{header}int b;\n") == []
    file.path.write_text(f"{header}long b;\n")
    assert file.is_replaceable()
    assert [warning.code for warning in file.write(f"{header}int c;\n")] == ["edited-bundle"]
    assert (tmp_path / "1A.cpp.edited").read_text() == f"{header}long b;\n"
