"""Kattis packages and Library Checker folders."""

import shutil
import stat
import sys
import tracemalloc
import zipfile

import pytest

from bundler.intake.packages import cases_and_headers
from tests.intake.helpers import CODE, cases, facts, problems, snapshot, under, zipped
from tests.support import write_files

NEW = "problem_format_version: 2025-09\n"
VALIDATOR = '#include "validate.h"\nint main() { return 42; }\n'
PACKAGE = {
    "problem.yaml": "name: No\nlimits:\n  time_limit: 1.5\n  memory: 512\n",
    "data/sample/1.in": "1 2\n",
    "data/sample/1.ans": "3\n",
    "data/secret/small/1.in": "2 2\n",
    "data/secret/small/1.ans": "4\n",
    "data/secret/large/1.in": "9 9\n",
    "data/secret/large/1.ans": "18\n",
    "data/invalid_input/1.in": "x\n",
    "data/invalid_output/1.in": "0 0\n",
    "input_validators/validate.py": "exit(42)\n",
    "submissions/accepted/a.cpp": "int main() {}\n",
    "submissions/accepted/b.py": "#!/usr/bin/python2\nprint(raw_input())\n",
    "submissions/accepted/c.py": CODE,
    "submissions/wrong_answer/solution.py": "print(0)\n",
}
GENERATED = {
    "common/testlib.h": '#include "random.h"\n',
    "common/random.h": "// needed\n",
    "common/fastio.h": "// not needed\n",
    "sample/sum/info.toml": "title = 'A + B'\ntimelimit = 5.0\n",
    "sample/sum/checker.cpp": '#include "testlib.h"\n#include "params.h"\n',
    "sample/sum/params.h": "#define N 9\n",
    "sample/sum/gen/example_00.in": "1 2\n",
    "sample/sum/in/example_00.in": "1 2\n",
    "sample/sum/out/example_00.out": "3\n",
    "sample/sum/in/random_00.in": "4 5\n",
    "sample/sum/out/random_00.out": "9\n",
}


@pytest.fixture
def take(bring, root):
    """Import PACKAGE with some files changed. The result has the problem's `folder`."""

    def run(changes=(), *options):
        result = bring(under("sum", PACKAGE | dict(changes)), *options)
        result.folder = root / "solutions/kattis/sum"
        return result

    return run


@pytest.mark.parametrize(
    "files",
    [
        under("sum", PACKAGE),
        {"sum.zip": zipped(PACKAGE)},
        {"sum.kpp": zipped(under("sum", PACKAGE))},
        under(
            "sum",
            {n: b"\xef\xbb\xbf" + t.encode() for n, t in PACKAGE.items() if "secret" not in n},
        )
        | under("sum", {name: text for name, text in PACKAGE.items() if "secret" in name}),
    ],
    ids=["folder", "zip", "zipped folder", "marks"],
)
def test_a_package_is_one_problem(bring, root, files):
    result = bring(files)
    assert (result.err, result.out.splitlines()[-1]) == ("", "1 new")
    (folder,) = root.glob("solutions/*/*")
    stored = snapshot(folder)
    del stored["problem.toml"], stored[".gitignore"]
    assert stored == {
        "solution.py": CODE.encode(),
        "samples/1.in": b"1 2\n",
        "samples/1.out": b"3\n",
        "tests/.gitignore": b"*\n",
        "tests/secret/small/1.in": b"2 2\n",
        "tests/secret/small/1.out": b"4\n",
        "tests/secret/large/1.in": b"9 9\n",
        "tests/secret/large/1.out": b"18\n",
    }
    assert facts(folder).items() >= {"title": "No", "time_limit": 1.5, "memory_limit": 512}.items()
    assert bring({}).out == "1 unchanged\n"


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, {"ignore_case": True}),
        (
            {"problem.yaml": "validator_flags: case_sensitive space_change_sensitive"},
            {"ignore_case": False, "compare": "exact"},
        ),
        (
            {"data/secret/test_group.yaml": "output_validator_args: [float_tolerance, 1e-4]"},
            {"ignore_case": True, "tolerance": 1e-4},
        ),
        (
            {"data/testdata.yaml": "output_validator_flags: float_absolute_tolerance 0.5"},
            {"ignore_case": True, "tolerance": 0.5, "tolerance_kind": "absolute"},
        ),
        ({"output_validators/unused.py": "exit(43)"}, {"ignore_case": True}),
        (
            {
                "problem.yaml": "validation: custom\nvalidator_flags: a 1",
                "output_validators/v.py": "1",
            },
            {"checker_style": "kattis", "checker_flags": ["a", "1"]},
        ),
    ],
)
def test_validator_flags(take, changes, expected):
    plain = ("format", "title", "url", "time_limit", "memory_limit")
    plain += ("output_limit", "compare_style")
    assert {k: v for k, v in facts(take(changes).folder).items() if k not in plain} == expected


@pytest.mark.parametrize(
    ("settings", "folder", "name"),
    [
        ("validation: custom", "output_validators/v", "checker.cpp"),
        ("validation: custom interactive", "output_validators/v", "interactor.cpp"),
        (NEW, "output_validator", "checker.cpp"),
        (f"{NEW}type: [scoring, interactive]", "output_validator/v", "interactor.cpp"),
    ],
)
def test_the_validator_comes_with_its_headers(take, settings, folder, name):
    files = under(folder, {"validate.cc": VALIDATOR, "validate.h": "// h\n"})
    result = take({"problem.yaml": settings, **files})
    assert (
        snapshot(result.folder).items()
        >= {name: VALIDATOR.encode(), "validate.h": b"// h\n"}.items()
    )
    assert facts(result.folder).get("interactive", False) == (name == "interactor.cpp")
    assert "warning[interactive]" not in result.err


def test_constants_and_included_files(take):
    folder = take(
        {
            "problem.yaml": NEW + "constants:\n  k: 7\n  m: {value: 9, tex: nine}",
            "output_validator/__main__.py": "exit({{k}} * 6)  # {{m.tex}} {{other}}\n",
            "output_validator/rules.py": "",
            "include/python3/given.py": "M = {{m}}\n",
        }
    ).folder
    expected = {
        "checker.py": b"exit(7 * 6)  # nine {{other}}\n",
        "given.py": b"M = 9\n",
        "rules.py": b"",
    }
    assert snapshot(folder).items() >= expected.items()


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"problem.yaml": NEW, "output_validator/V.java": ""}, "no-checker"),
        ({"problem.yaml": "validation: custom"}, "no-checker"),
        ({"problem.yaml": f"{NEW}type: multi-pass", "output_validator/v.py": "1"}, "unsupported"),
        ({"data/secret/large/1.yaml": "output_validator_args: [case_sensitive]"}, "flags"),
        ({"submissions/accepted/c.py": "print 1"}, "no-solution"),
        ({"problem.yaml": ""}, "no-limit"),
    ],
)
def test_what_cannot_be_taken_is_said(take, changes, code):
    result = take(changes)
    assert f"warning[{code}]" in result.err and not list(result.folder.glob("checker.*"))
    assert b"print(0)" not in (result.folder / "solution.py").read_bytes()


def test_older_packages_keep_the_title_and_time_limit_elsewhere(take):
    old = {".timelimit": "3\n", "problem_statement/problem.tex": r"\problemname{Old Sum}"}
    found = facts(take({"problem.yaml": "", **old}).folder)
    assert (found["title"], found["time_limit"]) == ("Old Sum", 3)


def test_refused_packages_leave_nothing(take, monkeypatch):
    result = take({"problem.yaml": "name: a\nlimits: [1"})
    assert (result.status, "problem.yaml:2: error[yaml]" in result.err) == (1, True)
    monkeypatch.setattr(cases_and_headers, "LARGEST_TEST_SET", 5)
    result = take()
    assert ("too-large" in result.err, result.folder.exists()) == (True, False)


def test_links_are_followed_only_inside_the_package(take, cp, root, tmp_path):
    secret = write_files(tmp_path / "old/sum/data/secret", {"../../../private.txt": "mine"})
    targets = {"again.in": "small/1.in", "away.in": "../../../private.txt"}
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as archive:
        for name, text in PACKAGE.items():
            archive.writestr(name, text)
        for name, target in targets.items():
            (secret / name).symlink_to(target)
            link = zipfile.ZipInfo(f"data/secret/{name}")
            link.external_attr = stat.S_IFLNK << 16
            archive.writestr(link, target)
    for name, result in {"sum": take(), "other": cp("import", tmp_path / "other.zip")}.items():
        stored = snapshot(root / f"solutions/kattis/{name}/tests/secret")
        assert (stored["again.in"], "away.in" in stored) == (b"2 2\n", False)
        assert "away.in is a link" in result.err


def test_a_contests_zip_holds_several_problems(bring, root):
    files = {"all.zip": zipped(under("all/one", PACKAGE) | under("all/two", PACKAGE))}
    assert "several-problems" in bring(files, "--as", "kattis/x").err
    bring(files)
    assert sorted(path.name for path in root.glob("solutions/kattis/*")) == ["one", "two"]


def test_the_users_files_stay(take, root):
    mine = {
        "solution.py": "print(1)\n",
        "checker.py": "exit(0)\n",
        "tests/secret/small/1.in": "7\n",
    }
    write_files(root / "solutions/kattis/sum", mine)
    result = take({"problem.yaml": NEW, "output_validator/v.cpp": "int main() {}"})
    stored = snapshot(result.folder)
    assert result.err.count("warning[kept]") == 3
    assert {name: stored[name].decode() for name in mine} == mine
    assert not {"checker.cpp", "tests/secret/small/1.out"} & set(stored)
    assert "checker_style" not in facts(result.folder)


def test_a_dry_run_counts_the_tests_and_copies_none(take):
    result = take({}, "--dry-run")
    assert ("2 cases in tests/" in result.out, result.folder.exists()) == (True, False)


def test_library_checker_joins_the_problem_that_is_there(bring, root):
    folder = write_files(root / "solutions/librarychecker/sum", {"solution.py": CODE})
    result = bring(GENERATED, named="sample/sum")
    assert (result.status, result.err, cases(folder)) == (0, "", [("1 2\n", "3\n")])
    assert sorted(name for name in snapshot(folder) if "samples" not in name) == [
        ".gitignore",
        *("checker.cpp", "params.h", "problem.toml", "random.h", "solution.py", "testlib.h"),
        *("tests/.gitignore", "tests/random_00.in", "tests/random_00.out"),
    ]
    assert ((folder / "solution.py").read_text(), facts(folder)["time_limit"]) == (CODE, 5)


@pytest.mark.parametrize("missing", [("/in/", "/out/"), ("/out/random",)])
def test_a_folder_that_is_not_generated_says_how_to(bring, missing):
    files = {name: t for name, t in GENERATED.items() if not any(m in name for m in missing)}
    result = bring(files, named="sample/sum")
    assert (result.status, "generate.py -p sum" in result.err) == (1, True)


def test_a_large_case_is_never_in_memory(bring, cp, tmp_path):
    bring(GENERATED)  # loads the modules
    large = write_files(tmp_path / "old/sample/sum", {"in/big.in": b"1" * 2**24, "out/big.out": ""})
    tracemalloc.start()
    try:
        assert "1 case in tests/" in cp("import", large).out
        assert tracemalloc.get_traced_memory()[1] < 2**23
    finally:
        tracemalloc.stop()


def test_a_problem_moves_whole_to_another_archive(bring, cp, root, tmp_path):
    bring(GENERATED)
    other = write_files(tmp_path / "other", {"pyproject.toml": "[tool.cpkit]\n"})
    assert cp("import", root / "solutions/librarychecker", cwd=other).err == ""
    assert snapshot(other / "solutions") == snapshot(root / "solutions")


def test_python_2_is_told_by_its_code(take):
    folder = take({"submissions/accepted/b.py": "print(int(raw_input()))\n"}).folder
    assert (folder / "solution.py").read_text() == CODE


def test_a_languages_included_files_replace_the_default_ones(take):
    default = {"include/default/given.py": "A = 1", "include/default/table.txt": ""}
    result = take(default)
    assert (result.folder / "given.py").read_text() == "A = 1"
    assert "include/default/ were left out: table.txt" in result.err
    assert "included" not in take({"include/python3/given.py": "A = 1"}).err


def test_an_included_driver_can_be_tested(take, cp):
    result = take(
        {
            "submissions/accepted/c.py": "def total(line):\n    return sum(map(int, line))\n",
            "include/python3/__main__.py": "from c import total\nprint(total(input().split()))\n",
        }
    )
    assert "`cp test kattis/sum/driver`" in result.err
    assert cp("test", "kattis/sum/driver", "--python", sys.executable).status == 0


@pytest.mark.skipif(not shutil.which("g++"), reason="there is no g++")
def test_a_validator_in_c_judges(take, cp):
    validator = """#include <stdio.h>
    #include <stdlib.h>
    int main(void) { int *new = malloc(4); return scanf("%d", new) == 1 && *new == 3 ? 42 : 43; }"""
    changes = {"problem.yaml": "validation: custom", "output_validators/v/v.c": validator}
    folder = take(changes).folder
    assert cp("test", "sum", "--python", sys.executable).status == 0
    write_files(folder, {"solution.py": "print(4)"})
    assert "WA" in cp("test", "sum", "--python", sys.executable).out


def test_two_contests_packages_of_one_name_stay_apart(bring, root):
    other = PACKAGE | {"problem.yaml": "name: Other", "data/sample/1.in": "0 3\n"}
    files = {"all.zip": zipped(under("2023/sum", PACKAGE) | under("2024/sum", other))}
    bring(files)
    assert bring(files).out.startswith("2 unchanged")
    assert problems(root) == ["kattis/2024-sum", "kattis/sum"]
