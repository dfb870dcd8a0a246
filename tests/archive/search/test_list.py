import json

import pytest

from bundler.archive.search.counts import count_ratings
from bundler.archive.search.record import Entry
from bundler.archive.search.used_names import imported_names
from bundler.base.diagnostics import UsageError
from bundler.cli.search_options import find
from tests.support import write_files


@pytest.fixture
def ids(archive, monkeypatch):
    monkeypatch.chdir(archive / "solutions")

    def search(*words, judge=None, tag=None, rating=None, status=None, uses=None, sort=None):
        return " ".join(e.id for e in find(list(words), judge, tag, rating, status, uses, sort))

    return search


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ([], "abc100_a 900A 1866L 2000B"),
        (["LIHMUF"], "1866L"),
        (["1866l"], "1866L"),
        (["burenka"], "900A"),
        (["floor sum"], "1866L"),
        (["sum floor"], ""),
        (["sum", "floor"], "1866L"),
        (["floor", "burenka"], ""),
        (["誕生"], "abc100_a"),
        (["STRASSE"], "2000B"),
        (["o(\\log"], "1866L"),
        ([".*"], ""),
        (["CF", "1866L"], "1866L"),
        (["CF 1866L"], "1866L"),
        (["cf/1866l"], "1866L"),
        (["cf900A"], "900A"),
        (["Codeforces 2000B"], "2000B"),
        (["cf/abc100_a"], ""),
        (["fenwick"], "900A 1866L"),  # 900A's brute force
    ],
)
def test_words(ids, words, expected):
    assert ids(*words) == expected


def test_programs_in_cpp_are_searched_and_a_named_problem_comes_first(ids, archive):
    write_files(archive, {"solutions/atcoder/abc100_a/checker.cpp": "// as in CF 1866L"})
    assert ids("CF 1866L") == ids("CF", "1866L") == "1866L abc100_a"


def test_a_match_in_the_title_comes_first(ids, archive):
    write_files(archive, {"solutions/atcoder/abc100_a/notes.md": "like a chip"})
    assert ids("chip") == "900A abc100_a 1866L"
    assert ids("chip", sort="id") == "abc100_a 900A 1866L"


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"judge": ["AtCoder"]}, "abc100_a"),
        ({"judge": ["Library Checker"]}, ""),
        ({"judge": ["atcoder", "codeforces"], "status": ["todo", "Attempted"]}, "abc100_a 2000B"),
        ({"tag": ["binary_search"]}, "1866L 2000B"),
        ({"tag": ["math", "games"]}, "900A"),
        ({"tag": ["game"]}, ""),
        ({"rating": "1600"}, "2000B"),
        ({"rating": "800-1600"}, "900A 2000B"),
        ({"rating": "800..1599"}, "900A"),
        ({"rating": "1600-"}, "1866L 2000B"),
        ({"rating": "1601+"}, "1866L"),
        ({"rating": "-800"}, "900A"),
        ({"status": ["solved"]}, "900A 1866L"),
        ({"uses": ["fenwick"]}, "1866L"),
        ({"uses": ["Fen"]}, ""),
        ({"uses": ["trees.depth"]}, "2000B"),
        ({"uses": ["toolbox.trees"]}, "1866L 2000B"),
        ({"sort": "rating"}, "900A 2000B 1866L abc100_a"),
        ({"sort": "title", "tag": ["math"]}, "900A 1866L 2000B"),
    ],
)
def test_filters(ids, filters, expected):
    assert ids(**filters) == expected


@pytest.mark.parametrize(
    ("filters", "said"),
    [
        ({"rating": "hard"}, "not a range"),
        ({"rating": "-"}, "not a range"),
        ({"rating": "1600 2000"}, "not a range"),
        ({"rating": "2000-1600"}, "write 1600-2000"),
        ({"judge": ["codeforce"]}, "did you mean 'codeforces'"),
        ({"status": ["solve"]}, "did you mean 'solved'"),
    ],
)
def test_a_bad_filter_is_a_wrong_call(ids, filters, said):
    with pytest.raises(UsageError, match=said):
        ids(**filters)


def test_a_misspelt_tag_or_symbol_gets_a_hint(ids, capsys):
    assert ids(tag=["maths"]) == ids(uses=["Fenwik"]) == ""
    assert capsys.readouterr().err.splitlines() == [
        "No problem has the tag 'maths'; did you mean 'math'?",
        "No problem has the symbol 'Fenwik'; did you mean 'Fenwick'?",
    ]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("from a.b import C as D", {"a.b.C"}),
        ("import a.b\na.b.C()", {"a.b", "a.b.C"}),
        ("import a.b as m\ndef f():\n    return m.C", {"a.b", "a.b.C"}),
        ("from a import *\nx = C(len(x))", {"a.*", "*.C"}),
        ("# import a\nprint('from b import C')", set()),
        ("from a import (\n    B,\n    C,\n)\nfor x in", {"a.B", "a.C"}),
    ],
)
def test_imported_names(source, expected):
    assert imported_names(source) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_give_the_same_result(ids, archive, encoding, capsys):
    for path in (archive / "solutions/codeforces/1866L").glob("*.*"):
        path.write_text(path.read_text(), encoding, newline="\r\n")
    assert ids("floor sum", rating="2400", uses=["Fenwick"]) == "1866L"
    assert capsys.readouterr().err == ""


def test_json(cpkit):
    assert json.loads(cpkit("list", "--json", "--uses", "Fenwick").stdout) == [
        {
            "judge": "codeforces",
            "id": "1866L",
            "title": "Lihmuf Balling",
            "url": "",
            "rating": 2400,
            "tags": ["binary search", "math"],
            "status": "solved",
            "uses": ["toolbox.trees.Fenwick"],
            "path": "solutions/codeforces/1866L",
        }
    ]
    nothing = cpkit("list", "--json", "nowhere")
    assert (nothing.returncode, nothing.stdout) == (0, "[]\n")


def test_the_table_survives_broken_problems_and_odd_titles(cpkit, archive):
    files = {
        "atcoder/abc100_a/problem.toml": 'title = "誕生\\n\\u001b[2J"\ntags = ["x"]',
        "codeforces/900A/problem.toml": "ratin = 800",
        "codeforces/2000B/notes.md": b"caf\xe9",
    }
    write_files(archive / "solutions", files)
    result = cpkit("list")
    assert result.returncode == 0
    assert result.stdout.splitlines() == [
        "atcoder/abc100_a     -  todo       誕生 \\x1b[2J    x",
        "codeforces/900A      -  unknown",
        "codeforces/1866L  2400  solved     Lihmuf Balling  binary search, math",
        "codeforces/2000B  1600  attempted  Straße          Binary-Search, math",
    ]
    assert "900A/problem.toml:1: warning[unknown-key]" in result.stderr
    assert "2000B/notes.md:1: warning[encoding]" in result.stderr


def test_stats(cpkit):
    counts = json.loads(cpkit("stats", "--json").stdout)
    assert counts["total"] == 4
    assert counts["judge"] == {"codeforces": 3, "atcoder": 1}
    assert counts["status"] == {"solved": 2, "attempted": 1, "todo": 1}
    assert counts["tag"] == {"math": 3, "Binary-Search": 2, "Games": 1}
    rated = {band: count for band, count in counts["rating"].items() if count}
    assert rated == {"800-899": 1, "1600-1699": 1, "2400-2499": 1, "unrated": 1}

    lines = cpkit("stats", "--rating", "1600-").stdout.splitlines()
    bars = {line.split()[0]: line.count("■") for line in lines if line.startswith(" ")}
    assert (bars["codeforces"], bars["1600-1699"], bars["1700-1799"]) == (40, 40, 0)
    assert "atcoder" not in bars


@pytest.mark.parametrize("ratings", [[1, 7, 7], [-900, 0, 4200], [800, 10**12], [1500]])
def test_rating_bands_are_few_and_hold_every_rating(ratings):
    bands = count_ratings(Entry("j", "i", "", "", rating, [], "todo", []) for rating in ratings)
    assert len(bands) <= 32
    assert bands == {band: sum(rating in band for rating in ratings) for band in bands}
    assert sum(bands.values()) == len(ratings)
