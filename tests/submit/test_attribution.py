"""Model-written code in a bundle: its licence notice, and AtCoder's rule about its URL."""

import pytest

from bundler.base.resources import LIBRARY
from tests.submit.helpers import PYTHON, kept_text, solve
from tests.support import ROOT, write_files

PLAIN = "print(int(input()) ** 2)\n"
WITH_CPLIB = "from cplib.dsu import DSU\nprint(DSU(1).count)\n"
WITH_HELPERS = "for _ in range(int(input())):\n    print(1)\n"
URL = "https://example.com/mine"


@pytest.fixture
def submit(cp, root):
    """Submit a program. The result has the `text` that was kept."""
    dsu = (LIBRARY / "dsu.py").read_bytes()
    write_files(root / "solutions/cplib", {"__init__.py": "", "dsu.py": dsu, "own.py": "ONE = 1"})

    def run(code, name="atcoder/abc300_a", settings=""):
        folder = write_files(solve(root, name), {"solution.py": code})
        write_files(root, {"pyproject.toml": f"[tool.cpkit]\n{settings}"})
        result = cp("submit", name, *PYTHON)
        assert result.status == 0
        result.text = kept_text(folder)
        return result

    return run


@pytest.mark.parametrize(
    ("code", "part"), [(WITH_CPLIB, "(cplib)"), (WITH_HELPERS, "(the tuning helpers)")]
)
def test_atcoder_is_told_what_lacks_a_url(submit, code, part):
    for result in (submit(code), submit(code)):  # the second is from the cache
        assert f"model-written code {part} and no library_url" in result.err
        assert "under [tool.cpkit] in pyproject.toml" in result.err


@pytest.mark.parametrize(
    ("code", "name", "settings"),
    [
        (PLAIN, "atcoder/abc300_a", ""),
        (WITH_CPLIB, "codeforces/1A", ""),
        (WITH_CPLIB, "atcoder/abc300_a", f"library_url = '{URL}'"),
        (WITH_CPLIB, "atcoder/abc300_a", "allow = ['library-url']"),
    ],
)
def test_nothing_is_said_where_the_rule_is_kept(submit, code, name, settings):
    assert "library-url" not in submit(code, name, settings).err


def test_a_header_that_drops_the_url_is_named(submit, root):
    write_files(root, {"templates/submission.py.j2": "{{ code }}\n"})
    assert "add {{ library_url }}" in submit(WITH_CPLIB, settings=f"library_url = '{URL}'").err


def test_cplib_carries_the_projects_licence(submit):
    title, _, claim = (ROOT / "LICENSE").read_text().splitlines()[:3]
    line = f"# Includes cplib. {claim}. Licence: {title.split()[0]}."
    assert submit(WITH_CPLIB).text.splitlines().count(line) == 1


@pytest.mark.parametrize(
    "code", ["from cplib.own import ONE\nprint(ONE)\n", f"from cplib.dsu import DSU\n{PLAIN}"]
)
def test_the_users_own_module_and_an_unused_import_are_not_credited(submit, code):
    result = submit(code)
    assert ("Includes" in result.text, "library-url" in result.err) == (False, False)
