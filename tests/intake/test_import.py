import json
import zipfile

import pytest

from bundler.intake import casefiles
from tests.intake import helpers
from tests.intake.helpers import CODE, cases, facts, payload, problems, snapshot, under, zipped

SUM = [("1 2\n", "3\n")]
OJ = {"main.py": CODE, "test/sample-1.in": "1 2\n", "test/sample-1.out": "3\n"}
PROB = json.dumps(payload(srcPath="C:\\Users\\me\\A_Sum.py"))
LOCAL_PROB = json.dumps(payload(name="Local: 77A", url="/home/me/77A.py"))


LAYOUTS = {
    "oj": ("atcoder/abc300_a", under("abc300/a", OJ)),
    "oj by judge": ("kattis/sum", under("Kattis/sum", OJ)),
    "oj with no judge": ("generic/sum", under("sum", OJ)),
    "oj by file": ("codeforces/77A", {"77a.py": CODE, "test/1.in": "1 2\n", "test/1.out": "3\n"}),
    "cf-tool": (
        "codeforces/77A",
        under(
            "cf/contest/77/a",
            {"a.py": CODE, "in1.txt": "1 2\r\n", "ans1.txt": "3\r\n", "out1.txt": "0"},
        ),
    ),
    "competitest": (
        "codeforces/77A",
        under(
            "77",
            {"a.py": CODE, "a_input0.txt": "1 2\n", "A_Output0.txt": "3\n", "b_input0.txt": "9"},
        ),
    ),
    "notepad": ("codeforces/77A", {"77A.py": CODE, "77A.in.txt": "1 2\n", "77A.out.txt": "3\n"}),
    "cph": ("codeforces/77A", {"A_Sum.py": CODE, ".cph/.A_Sum.py_0a1b.prob": PROB}),
    "cph by srcPath": ("codeforces/77A", {"A_Sum.py": CODE, ".cph/sum.prob": PROB}),
    "cph with no page": ("codeforces/77A", {"77A.py": CODE, ".cph/77A.py_0a.prob": LOCAL_PROB}),
    "kattis zip": (
        "kattis/sum",
        {"sum.py": CODE, "sum.zip": zipped({"1.in": "1 2\n", "1.ans": "3\n"})},
    ),
    "cses zip": (
        "cses/1068",
        {
            "cses/1068/a.py": CODE,
            "cses/1068/tests.zip": zipped({"1.in": "1 2\r\n", "1.out": "3\n"}),
        },
    ),
    "zipped folder": ("codeforces/77A", {"77A.zip": zipped(under("77A", OJ))}),
    "utf-16": (
        "codeforces/77A",
        under("77A", {name: text.encode("utf-16") for name, text in OJ.items()}),
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_other_tools_layouts(bring, root, layout):
    name, files = LAYOUTS[layout]
    assert bring(files).status == 0
    assert problems(root) == [name]
    assert (root / "solutions" / name / "solution.py").read_text() == CODE
    assert cases(root / "solutions" / name) == SUM
    before = snapshot(root)
    assert bring(files).out.startswith("1 unchanged")
    assert snapshot(root) == before


@pytest.mark.parametrize(
    ("solution", "other"),
    [
        ("1601A.py", "1601A-brute.py"),
        ("1601A.py", "1601A - Copy.py"),
        ("1601A.py", "1601A (1).py"),
        ("1601A_sol.py", "1601A_gen.py"),
    ],
)
def test_a_copy_or_a_helper_is_not_taken_for_the_solution(bring, root, solution, other):
    bring({solution: CODE, other: "print('other')\n"})
    assert (root / "solutions/codeforces/1601A/solution.py").read_text() == CODE


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("1866l.py", "codeforces/1866L"),
        ("CF_1866_L.py", "codeforces/1866L"),
        ("1866L - Lihmuf Balling.py", "codeforces/1866L"),
        ("1866/L_Lihmuf.py", "codeforces/1866L"),
        ("1866L/main.py", "codeforces/1866L"),
        ("abc300_a.py", "atcoder/abc300_a"),
        ("ABC/042/C.py", "atcoder/arc058_a"),
        ("ABC 1/a.py", "atcoder/abc001_1"),
        ("abc233/Ex.py", "atcoder/abc233_h"),
        ("abc150/F2.py", "atcoder/abc150_f"),
        ("arc120/F2.py", "atcoder/arc120_f2"),
        ("abc300/a/answer.py", "atcoder/abc300_a"),
        ("1900/Py3/a.py", "codeforces/1900A"),
        ("kattis/Two_Sum.py", "kattis/twosum"),
        ("kattis/Turing_Test.py", "kattis/turingtest"),
        ("kattis-solutions/src/sum.py", "kattis/sum"),
        ("my-atcoder/EDU90/001.py", "atcoder/edu90-001"),
        ("cses/1068_weird.py", "cses/1068"),
        ("kattis/2d.py", "kattis/2d"),
        ("spoj/test.py", "spoj/TEST"),
        ("2d_prefix_sums.py", None),
        ("codeforces/utils.py", None),
        ("kattis/template.py", None),
    ],
)
def test_loose_files(bring, root, path, name):
    result = bring({path: CODE})
    assert problems(root) == ([name] if name else [])
    assert ("which-problem" in result.err) == (not name)


def test_a_link_or_an_option_names_what_a_file_name_does_not(bring, root):
    bring({"x.py": f"# https://cses.fi/problemset/task/5\n{CODE}"}, named="x.py")
    bring({"bus.py": CODE}, "--judge", "codechef", named="bus.py")
    tests = {"tests.zip": zipped({"1.in": "1"})}
    assert "--as" in bring(tests, named="tests.zip").err
    bring(tests, "--as", "cses/6", named="tests.zip")
    assert bring({"a/1A.py": CODE}, "--as", "cses/7").status == 2
    assert problems(root) == ["codechef/BUS", "cses/5", "cses/6"]


def test_a_crowded_folder_is_not_one_problem(bring, root):
    files = {"main.py": CODE, "1A.py": CODE, "2B.py": CODE, "2B.in": "1 2\n", "2B.out": "3\n"}
    bring(files | under("kattis", {"main.py": CODE, "hello.py": CODE, "sum.py": CODE}))
    assert problems(root) == ["codeforces/1A", "codeforces/2B", "kattis/hello", "kattis/sum"]
    assert (cases(root / "solutions/codeforces/1A"), cases(root / "solutions/codeforces/2B")) == (
        [],
        SUM,
    )


def test_a_problems_other_files_come_along(bring, root):
    more = {"gen.py": "", "helper.py": "", "notes.md": "mine", "problem.toml": "rating = 9"}
    bring(under("77A", OJ | more))
    folder = root / "solutions/codeforces/77A"
    assert set(more) < set(snapshot(folder))
    assert facts(folder)["rating"] == 9


def test_it_carries_on_past_bad_files_and_runs_nothing(bring, root, tmp_path):
    files = {
        "1A.py": "print((",
        "2A.json": "{",
        "3A.zip": "not a zip",
        "4A.py": f"open({str(tmp_path / 'ran')!r}, 'w')",
        "5A.py": b"#" * (9 << 20),
        "6A.cpp": "",
        "binary.txt": b"\xff\x00",
    }
    result = bring(files)
    assert (result.status, result.out.splitlines()[-1]) == (1, "1 new, 2 skipped, 4 failed")
    assert all(name in result.err for name in ("1A.py:1", "2A.json:1", "3A.zip", "5A.py"))
    assert (problems(root), (tmp_path / "ran").exists()) == (["codeforces/4A"], False)


def test_an_empty_program_is_no_solution(bring, root):
    result = bring({"1A.py": "\n"} | under("2A", OJ | {"main.py": ""}))
    assert (result.err.count("is empty"), list(root.rglob("solution.py"))) == (2, [])


def test_a_second_solution_does_not_replace_the_first(bring, root):
    bring({"a/1A.py": CODE, "b/1A.py": "print(2)"})
    assert (root / "solutions/codeforces/1A/solution.py").read_text() == CODE
    assert (root / "solutions/codeforces/1A/1A.py").read_text() == "print(2)"


def test_links_and_the_archive_itself_are_not_entered(cp, bring, root, tmp_path):
    bring({"1A.py": CODE})
    (root / "loop").symlink_to(root)
    (root / "2A.py").symlink_to(tmp_path / "old/1A.py")
    result = cp("import", ".")
    assert (problems(root), result.err.count("warning[link]")) == (["codeforces/1A"], 2)


def test_a_zips_names_are_never_paths(bring, root, tmp_path):
    members = {
        "../../up.in": "",
        f"{tmp_path}/up.in": "",
        "..\\up.py": "",
        "1.in": "1 2\n",
        "1.ans": "3\n",
    }
    assert bring({"sum.zip": zipped(members)}).err.count("leads out of the zip") == 3
    assert (cases(root / "solutions/kattis/sum"), list(tmp_path.rglob("up.*"))) == (SUM, [])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (zipped({"1.in": "0" * 101}), "a file in it is over"),
        (zipped({f"{n}.in": "0" * 99 for n in range(3)}), "together are over"),
        (zipped({f"{n}.in": "" for n in range(9)}), "more than 4 cases"),
        (zipped({"a/1.in": "", "b/1.in": ""}), "several folders"),
        (zipped({"1.in": "0"}, zipfile.ZIP_BZIP2), "unusual way"),
        (zipped({"1.in": "12345"}, zipfile.ZIP_STORED).replace(b"12345", b"54321"), "CRC"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refused_zips(bring, root, monkeypatch, content, words):
    for limit, value in {"LARGEST_DATA": 100, "LARGEST_PROBLEM": 200, "MOST_CASES": 4}.items():
        monkeypatch.setattr(casefiles, limit, value)
    result = bring({"1A.zip": content})
    assert (result.status, words in result.err, problems(root)) == (1, True, [])


PAGES = {
    "codeforces/100001B": (
        helpers.CODEFORCES,
        {
            "title": 'B. "Q" & A',
            "time_limit": 0.5,
            "memory_limit": 64,
            "input_file": "quiz.in",
            "rating": 1500,
            "tags": ["dp"],
        },
        [("1\n<2\n", " 3\n"), ("a\n\nb\n", "c\n")],
    ),
    "atcoder/abc001_c": (
        helpers.ATCODER,
        {"title": "C - 和", "time_limit": 2.5, "memory_limit": 1024},
        SUM,
    ),
    "cses/9": (
        helpers.CSES,
        {"title": "Sum", "time_limit": 1, "memory_limit": 512},
        [("1\n2\n", "3\n")],
    ),
    "kattis/sum": (
        helpers.KATTIS,
        {"title": "Problem D - Sum", "time_limit": 3, "memory_limit": 2048},
        [("", "3 \n")],
    ),
    "codechef/SUM": (helpers.CODECHEF, {"title": "Sum", "time_limit": 0.5}, SUM),
}


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_saved_pages(bring, root, name, encoding):
    text, expected, samples = PAGES[name]
    file = "page.json" if text.startswith("{") else "page.html"
    result = bring({file: text.replace("\n", "\r\n").encode(encoding)})
    found = facts(root / "solutions" / name)
    assert (result.err, found.pop("format"), found.pop("url")[:8]) == ("", 1, "https://")
    assert (found, cases(root / "solutions" / name)) == (expected, samples)


def test_a_page_of_a_whole_contest(bring, root):
    bring({"all.html": helpers.CODEFORCES + helpers.CODEFORCES.replace("B. ", "C. ")})
    assert problems(root) == ["codeforces/100001B", "codeforces/100001C"]
