"""What solutions use through the library."""

import json

import pytest

from bundler.archive.root import require_archive
from bundler.archive.search.library_uses import LibraryUses
from bundler.archive.search.used_names import imported_names
from tests.example_archive import write_site
from tests.site.test_site import parse, texts
from tests.support import write_files

FILES = {
    "toolbox/__init__.py": "from . import trees\nfrom .paths import route\n",
    "toolbox/paths.py": """\
        import heapq
        from toolbox.rings import *
        from .trees import Fenwick as Sums

        def _count(): return Sums(1)
        def route(): return _count(), heapq.heappop
        def plain(Sums): return Sums
        def turn(): return ring()
    """,
    "toolbox/rings.py": "from toolbox.paths import *\ndef ring(): return turn(), len\n",
    "cses/1/solution.py": "import sys\nfrom toolbox.paths import (\n    route as go,\n)\n",
}


@pytest.fixture
def archive(archive):
    write_files(archive / "solutions", FILES)
    return archive


@pytest.mark.parametrize(
    ("code", "name", "is_reached"),
    [
        ("from toolbox.paths import route", "toolbox.trees.Fenwick", True),
        ("from toolbox.paths import route", "heapq.heappop", True),
        ("from toolbox import route", "toolbox.trees.Fenwick", True),
        ("import toolbox.paths as p\np.route()", "toolbox.trees.Fenwick", True),
        ("from toolbox.paths import *\nroute()", "toolbox.trees.Fenwick", True),
        ("from toolbox.paths import turn", "toolbox.rings.ring", True),
        ("from toolbox.paths import plain, turn", "toolbox.trees.Fenwick", False),
        ("from toolbox.paths import route", "toolbox.trees.depth", False),
    ],
)
def test_names_are_followed_one_by_one(archive, code, name, is_reached):
    library = LibraryUses(require_archive(archive))
    assert (name in library.through(imported_names(code))) == is_reached


def test_list_counts_indirect_use_when_asked(cpkit):
    found = json.loads(cpkit("list", "--uses", "Fenwick", "--indirect", "--json").stdout)
    assert [entry["id"] for entry in found] == ["1866L", "1"]


def test_the_site_shows_indirect_use_and_links_imports(archive):
    write_site(archive)
    module = parse(archive / "_site/library/toolbox.trees.html")
    assert texts(module, ".users .names")[-1] == "through route"
    assert texts(module, "[href='#used-by']") == ["3 problems"]
    links = parse(archive / "_site/problems/cses/1.html").css("pre a")
    assert {link.text(): link.attributes["href"] for link in links} == {
        "toolbox.paths": "../../library/toolbox.paths.html",
        "route": "../../library/toolbox.paths.html#route",
    }
    source = parse(archive / "_site/library/toolbox.paths.html")
    assert texts(source, "pre a") == ["toolbox.rings", ".trees", "Fenwick"]
