"""No command overwrites or hides a file that the user wrote."""

import pytest

from bundler.archive.new_case import add_case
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
    assert add_case(tmp_path, "1234", b"7\n", None).name == "4"
