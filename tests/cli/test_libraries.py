"""`cp lib`, the setting `include`, and `--version`."""

import re
import subprocess
import sys
import venv

import pytest

from bundler.archive.library.contracts import read_library
from bundler.archive.library.lookup import entries, search
from bundler.base.resources import LIBRARY
from tests.example_archive import write_site
from tests.support import write_files

MINE = '''\
    """Scales."""
    from cplib.dsu import DSU

    def double(n: int) -> int:
        """Return twice n.

        Time: O(1).

        >>> double(2)
        4
        """
        return n * DSU(2).count
'''


@pytest.fixture
def mine(archive):
    (archive / "pyproject.toml").write_text('[tool.cpkit]\ninclude = ["../mylïb"]\n', "utf-8")
    return write_files(archive.parent / "mylïb", {"scales.py": MINE, ".venv/x.py": "def y(): ..."})


def test_names_are_found_as_they_are_and_by_words():
    modules = read_library([LIBRARY.parent], [])
    wanted = {"union find": "DSU", "segtree": "SegmentTree"}
    for text, name in wanted.items():
        assert search(modules, text)[0].symbol.name == name
    assert "SortedList" in [entry.symbol.name for entry in search(modules, "sorted set")[:5]]
    for entry in entries(modules)[::10]:
        assert search(modules, entry.symbol.name.upper())[0].symbol.name == entry.symbol.name


@pytest.mark.parametrize(
    ("text", "names"),
    [("union find", ["DSU", "RollbackDSU"]), ("dijkstra", ["dijkstra"]), ("lca", ["LCA"])],
)
def test_near_misses_are_left_out(text, names):
    found = search(read_library([LIBRARY.parent], []), text)
    assert [entry.symbol.name for entry in found] == names


def test_a_class_shows_its_special_and_inherited_methods(mine, cp):
    source = """\
        class _Cells:
            def __init__(self, n): ...
            def __len__(self): ...
            def _grow(self): ...

        class Ring(_Cells):
            def __getitem__(self, place): ...
            def __add__(self, other): ...
            __radd__ = __add__

        def __getattr__(name): ...
    """
    write_files(mine, {"ring.py": source})
    shown = cp("lib", "Ring").stdout.partition("Also:")[0].split()[4:]
    methods = ["__len__()", "__getitem__(place)", "__add__(other)", "__radd__(other)"]
    assert shown == ["class", "Ring(n)", *methods]
    assert re.search(r"^ring +Ring$", cp("lib").stdout, re.M)


def test_a_match_has_its_import_line_contract_and_example(mine, cp):
    out = cp("lib", "TWICE", "scales").stdout
    assert out.startswith("from scales import double\n\ndef double(n: int) -> int\n")
    assert "Time: O(1).\n\n    >>> double(2)\n    4\n" in out
    assert re.search(r"^scales +double$", cp("lib").stdout, re.M)
    missed = cp("lib", "doubel")
    assert (missed.returncode, "did you mean 'double'" in missed.stderr) == (1, True)


def test_include_counts_in_tests_and_search(mine, problem, cp):
    problem({"solution.py": "from scales import double\nprint(double(int(input())))\n"})
    assert cp("test", "1A").returncode == 0
    assert "1A" in cp("list", "--uses", "DSU", "--indirect").stdout


@pytest.mark.slow
def test_include_counts_in_pytest_and_the_site(archive, mine, problem):
    problem({"solution.py": "from scales import double\nprint(double(int(input())))\n"})
    write_site(archive)
    assert "codeforces/1A" in (archive / "_site/library/scales.html").read_text("utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "solutions/codeforces"]
    assert b"2 passed" in subprocess.run(command, cwd=archive, capture_output=True).stdout


def test_a_missing_included_folder_is_named(archive, problem, cp):
    problem()
    (archive / "pyproject.toml").write_text('[tool.cpkit]\ninclude = ["../gone"]\n')
    assert (
        "pyproject.toml:2: error[bad-value]: 'include' names '../gone'" in cp("test", "1A").stderr
    )


def test_a_linked_python_imports_the_libraries(mine, problem, cp, tmp_path):
    venv.create(tmp_path / "env", symlinks=True)
    python = tmp_path / "env/bin/python"
    folder = problem({"solution.py": "from scales import double\nprint(double(21))\n"})
    assert cp("lib", "--link", "--python", python).returncode == 0
    assert subprocess.check_output([python, "-B", folder / "solution.py"]) == b"42\n"


def test_version(cp):
    assert re.fullmatch(r"cpkit \d+\.\d+\S*\n", cp("--version").stdout)
