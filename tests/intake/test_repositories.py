"""People's own repositories: the right ids, every version, and no two problems merged."""

import json
import sys

import pytest

from tests.intake.helpers import CODE, cases, facts, problems, snapshot, under
from tests.support import write_files

OLD = "print(int(raw_input()))\n"
TEMPLATE = "def main():\n    pass\n\n\nmain()\n"
KATTIS = "https://open.kattis.com/problems"


def program(mark, link=""):
    return f"# {link}\nprint(input())  # {mark}\n"


def solved(mark):
    return {"main.py": program(mark), "tests/1.in": f"{mark}\n", "tests/1.out": f"{mark}\n"}


def programs(root, name):
    return {path.name: path.read_text() for path in (root / "solutions" / name).glob("*.py")}


def marks(root):
    paths = root.glob("solutions/*/*/solution.py")
    return {path.parent.name: path.read_text().split()[-1] for path in paths}


@pytest.fixture
def bring(bring, root):
    """Every import here must change nothing when it is repeated."""

    def twice(*arguments, **options):
        result, before = bring(*arguments, **options), snapshot(root)
        bring(*arguments, **options)
        assert snapshot(root) == before
        return result

    return twice


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_atcoder_clis_record_names_the_task(bring, root, encoding):
    url = "https://atcoder.jp/contests/typical90/tasks/typical90_a"
    place = {"path": "first", "testdir": "io", "submit": "mine.py"}
    task = {"label": "001", "title": "Cut", "url": url, "directory": place}
    record = json.dumps({"tasks": [None, {"url": 1}, task]}).encode(encoding)
    own = {"mine.py": CODE, "main.py": program("other"), "io/1.in": "1 2\n", "io/1.out": "3\n"}
    bring({"contest.acc.json": record} | under("first", own))
    folder = root / "solutions/atcoder/typical90_a"
    assert (facts(folder)["url"], facts(folder)["title"]) == (url, "001 - Cut")
    assert (folder / "solution.py").read_text() == CODE
    assert cases(folder) == [("1 2\n", "3\n")]


def test_atcoder_tools_record_wins_over_the_path(bring, root):
    record = {
        "problem": {"contest": {"contest_id": "atc002"}, "problem_id": "abc007_3"},
        "judge": {"judge_type": "decimal", "error_type": "absolute", "diff": 1e-6},
        "timeout_ms": 3000,
    }
    bring(under("abc999/A", {"main.py": CODE, "metadata.json": json.dumps(record)}))
    expected = {"time_limit": 3, "tolerance": 1e-6, "tolerance_kind": "absolute"}
    assert facts(root / "solutions/atcoder/abc007_3").items() >= expected.items()


def test_a_damaged_record_is_reported_and_the_path_is_used(bring, root):
    result = bring(under("abc042", {"contest.acc.json": "{", "c/main.py": CODE}))
    assert ("contest.acc.json:1" in result.err, problems(root)) == (True, ["atcoder/arc058_a"])


@pytest.mark.parametrize(
    ("names", "ids"),
    [
        ("arc058/C arc058/D", "arc058_a arc058_b"),
        ("arc058_c arc058_d", "arc058_c arc058_d"),
        ("arc058_c arc058_e", "arc058_a arc058_c"),
        ("arc058/a arc058/c", "arc058_a arc058_c"),
        ("arc058/A arc058/C arc058/E", "abc042_a arc058_a arc058_c"),
    ],
)
def test_an_old_arcs_letters_are_read_as_their_neighbours_are(bring, root, names, ids):
    bring({f"{name}.py": program(name) for name in names.split()})
    assert marks(root) == dict(zip(ids.split(), names.split(), strict=True))


def test_a_folder_with_a_made_up_id_gets_the_real_tasks_files(bring, root):
    write_files(root, {"solutions/atcoder/abc042_c/notes.md": ""})
    bring({"arc058_a.py": CODE})
    assert problems(root) == ["atcoder/abc042_c"]


@pytest.mark.parametrize("name", ["ex", "game", "001", "round/a", "kattis/x/game"])
def test_folders_that_share_a_name_stay_apart(bring, root, name):
    bring({k: v for n in "123" for k, v in under(f"year{n}/{name}", solved(n)).items()})
    folders = list(root.glob("solutions/*/*"))
    assert sorted(map(cases, folders)) == [[(f"{n}\n", f"{n}\n")] for n in "123"]
    assert sorted(marks(root).values()) == list("123")


def test_a_stray_case_does_not_make_one_problem_of_a_folder(bring, root):
    lettered = {"A.py": program("A"), "B.py": program("B"), "in1.txt": "1"}
    linked = {f"{name}.py": program(name, f"{KATTIS}/{name}") for name in ("sum", "zoom")}
    bring(under("Cup", lettered) | under("easy", linked | {"1.in": "1"}))
    assert marks(root) == {"Cup-A": "A", "Cup-B": "B", "sum": "sum", "zoom": "zoom"}


def test_they_stay_apart_when_imported_one_by_one(bring, root):
    files = under("one/game", solved(1)) | under("two/game", solved(2))
    for name in ("one", "two", ""):
        bring(files, named=name)
    assert marks(root) == {"game": "1", "two-game": "2"}


@pytest.mark.parametrize("old", [OLD, "print 'two'\n", "print(input() / 2)\n"])
def test_python_3_wins(bring, root, old):
    result = bring(under("kattis", {"Py2/sum.py": old, "Py3/sum.py": CODE}))
    assert programs(root, "kattis/sum") == {"solution.py": CODE, "python2.py": old}
    assert result.err == ""


def test_code_for_both_pythons_is_a_solution(bring, root):
    code = "import sys\nxrange = range\nprint(len(xrange(3)))  # not raw_input\n"
    bring({"1A.py": code})
    assert programs(root, "codeforces/1A") == {"solution.py": code}


@pytest.mark.parametrize(("code", "name"), [(OLD, "python2.py"), (TEMPLATE, "unfinished.py")])
def test_what_cannot_be_the_solution_is_kept_and_leaves_room(bring, root, code, name):
    assert f"kept as {name}" in bring({"1A.py": code}).err
    bring({"later/1A.py": CODE})
    assert programs(root, "codeforces/1A") == {"solution.py": CODE, name: code}


def test_a_contests_versions_and_helpers(bring, root):
    files = {name: program(name) for name in ("D_TLE.py", "D2.py", "D_AC.py")}
    files |= {"D_sample.py": "print(5)\n"}
    result = bring(under("ABC123", files | {"test.py": CODE}))
    files["solution.py"] = files.pop("D2.py")
    assert programs(root, "atcoder/abc123_d") == files
    assert "test.py: warning[which-problem]" in result.err


def test_a_finished_review_is_preferred_to_an_untouched_main(bring, root):
    bring(under("abc300/a", {"solution.py": TEMPLATE, "review.py": CODE, "別解.py": program(1)}))
    found = programs(root, "atcoder/abc300_a")
    assert (found["solution.py"], found["old_solution.py"], len(found)) == (CODE, TEMPLATE, 3)


def test_a_version_hides_no_module(bring, root):
    bring({f"{folder}/kattis/queue.py": program(folder) for folder in "abc"})
    assert sorted(programs(root, "kattis/queue")) == ["solution.py", "v2.py", "v3.py"]


def test_a_link_left_in_from_another_solution_merges_nothing(bring, root):
    names = ("Zoom", "Two_Sum", "Two_Sum_Fast", "Social")
    files = {f"src/{name}.py": program(name, f"{KATTIS}/twosum") for name in names}
    files["src/Hi.py"] = program("Hi")
    files["README.md"] = (
        f"## [Social]({KATTIS}/social2)\n* [code](https://example.com/me/r/blob/main/src/Social.py)\n"
        f"## Others\n| [Hello]({KATTIS}/hello) | [code](src/Hi.py) |\n| ? | [code](src/Zoom.py) |\n"
    )
    result = bring(files)
    assert marks(root) == {"twosum": "Two_Sum", "zoom": "Zoom", "social2": "Social", "hello": "Hi"}
    assert "Two_Sum_Fast.py" in programs(root, "kattis/twosum")
    assert "Zoom.py: warning[same-link]" in result.err


def test_an_unknown_contest_goes_to_the_judge_of_the_rest(bring, root):
    files = {f"ABC/ABC{n}/A.py": CODE for n in range(200, 210)}
    result = bring(files | {f"Other/Cup/{name}.py": program(name) for name in ("A", "A2", "B")})
    assert problems(root)[10:] == ["atcoder/cup-a", "atcoder/cup-b"]
    assert "url" not in facts(root / "solutions/atcoder/cup-a")
    assert result.err.count("warning[which-id]") == 2


def test_files_in_folders_that_are_not_searched_are_listed(bring, root):
    files = {".mine/1A.py": CODE, "env/pyvenv.cfg": "", "env/2A.py": CODE, "3A.py": CODE}
    assert "1A.py: warning[not-searched]" in bring(files).err
    assert problems(root) == ["codeforces/3A"]


def test_cases_beside_a_file_are_its_own(cp, bring, root, tmp_path):
    files = {"a.py": CODE, "a_input0.txt": "1 2\n", "a_output0.txt": "3\n"}
    files |= {"b.py": CODE, "b_input0.txt": "1 2\r\n", "b_output0.txt": "7\r\n"}
    bring(under("77", files), named="77/b.py")
    assert cases(root / "solutions/codeforces/77B") == [("1 2\n", "7\n")]
    results = [
        cp("test", name, "--python", sys.executable, cwd=tmp_path / "old/77")
        for name in ("a.py", "b.py")
    ]
    assert [(each.status, "WA" in each.out) for each in results] == [(0, False), (1, True)]
