"""Whose work an import brings: the user's counts as solved, and git ignores other people's."""

import pytest

from bundler.archive.problem import PLACEHOLDER
from tests.intake.helpers import CODE, facts
from tests.intake.test_packages import GENERATED, PACKAGE
from tests.submit.helpers import statuses
from tests.support import git, write_files

KATTIS = {f"sum/{name}": text for name, text in PACKAGE.items()}


def tracked(root, under):
    git(root, "init")
    return (
        git(root, "ls-files", "--others", "--exclude-standard", under)
        .replace(f"{under}/", "")
        .split()
    )


@pytest.mark.parametrize(
    ("files", "status"),
    [
        ({"77A.py": CODE}, "solved"),
        ({"77A.py": f"{PLACEHOLDER}\n"}, "todo"),
        (KATTIS, "unjudged"),
        (KATTIS | {"sum/solution.py": "print(3)\n"}, "solved"),
        ({"77A/solution.py": CODE, "77A/problem.toml": ""}, "unjudged"),
        (
            {
                "77A/solution.py": CODE,
                "77A/problem.toml": "",
                "77A/submissions/verdicts.toml": '[[submission]]\nsent="2026-01-01"\nverdict="AC"',
            },
            "solved",
        ),
    ],
)
def test_only_finished_work_of_the_users_is_stated_to_be_solved(bring, cp, files, status):
    bring(files)
    assert list(statuses(cp).values()) == [status]


def test_a_solution_that_was_not_taken_solves_nothing(bring, root):
    folder = write_files(root / "solutions/codeforces/77A", {"solution.py": "print(0)\n"})
    bring({"77A.py": CODE})
    assert "status" not in facts(folder)


def test_a_packages_code_is_ignored_here_and_in_the_next_archive(bring, cp, root, tmp_path):
    name = "solutions/librarychecker/sum"
    write_files(root / name, {"solution.py": CODE})
    bring(GENERATED)
    other = write_files(tmp_path / "other", {"pyproject.toml": "[tool.cpkit]\n"})
    cp("import", root / name, cwd=other)
    (root / name / ".gitignore").unlink()  # as an older release left it
    bring({})
    samples = ["samples/example_00.in", "samples/example_00.out"]
    expected = [".gitignore", "problem.toml", *samples, "solution.py"]
    assert tracked(root, name) == tracked(other, name) == expected


def test_a_packages_solution_and_its_bundle_are_ignored_until_it_is_yours(bring, cp, root):
    bring(KATTIS)
    name = "solutions/kattis/sum"
    assert cp("build", "kattis/sum").err == ""
    assert not {"solution.py", "sum.py"} & {*tracked(root, name), *tracked(root, "dist/kattis")}
    write_files(root / name, {"solution.py": "print(3)\n"})
    assert "delete the line /solution.py" in cp("build", "kattis/sum").err
    rules = root / name / ".gitignore"
    rules.write_text(rules.read_text().replace("/solution.py\n", ""))
    assert cp("build", "kattis/sum").err == ""
    assert {"solution.py", "sum.py"} <= {*tracked(root, name), *tracked(root, "dist/kattis")}


def test_a_full_set_filled_by_hand_is_ignored_but_not_a_librarys_tests(cp, root):
    write_files(root, {".gitignore": "mine\n"})
    write_files(root / "solutions", {"cses/1/tests/1.in": "", "mylib/tests/test_it.py": ""})
    cp("init")
    assert (tracked(root, "solutions/cses"), tracked(root, "solutions/mylib")) == (
        [],
        ["tests/test_it.py"],
    )
