"""The bundle's verdict decides, and the modular version is run so that it can be compared."""

import sys

import pytest

from bundler.archive.problem import Problem
from bundler.cli.views.verdicts import show_test_run
from bundler.grade.model import Outcome
from bundler.grade.version_agreement import Reruns, settle
from bundler.run.limits import MB, Limits
from bundler.workflow.build import Build, BuildOptions
from bundler.workflow.test import Result, run_cases
from tests.support import write_files

DEEP = "def f(n):\n    return n and f(n - 1) + 1\n"


def outcome(verdict, digest="", memory=1, overflowed=False):
    return Outcome(verdict, 0.1, memory * MB, digest=digest, overflowed=overflowed)


RIGHT, WRONG = outcome("AC", "right"), outcome("WA", "wrong")
OVERFLOW, CRASH = outcome("RE", overflowed=True), outcome("RE")


@pytest.mark.parametrize(
    ("modular", "roomy", "bundled", "expected"),
    [
        (OVERFLOW, RIGHT, RIGHT, ("AC", "same", True)),
        (OVERFLOW, WRONG, RIGHT, ("WA", "different", False)),
        (OVERFLOW, WRONG, WRONG, ("WA", "same", False)),
        (OVERFLOW, OVERFLOW, RIGHT, ("RE", "same", True)),
        (OVERFLOW, CRASH, RIGHT, ("RE", "same", True)),
        (OVERFLOW, None, OVERFLOW, ("RE", "same", False)),
        (outcome("MLE"), outcome("AC", "right", 900), RIGHT, ("MLE", "same", True)),
        (outcome("MLE"), outcome("AC", "other", 900), RIGHT, ("MLE", "different", False)),
        (outcome("TLE"), None, RIGHT, ("TLE", "same", True)),
        (outcome("TLE"), None, WRONG, ("TLE", "same", False)),
        (WRONG, RIGHT, RIGHT, ("AC", "same", True)),
        (CRASH, CRASH, RIGHT, ("RE", "different", False)),
    ],
)
def test_the_bundles_verdict_decides(modular, roomy, bundled, expected):
    reruns = Reruns(lambda: modular, lambda: roomy, lambda: bundled)
    counted, agreement = settle(modular, bundled, Limits(1, 64 * MB), reruns)
    assert (counted.verdict, agreement, Result(counted, bundled, agreement).ok) == expected


def with_bundle(folder, text, python=None):
    build = Build(Problem.from_file(folder / "solution.py"), BuildOptions(python=python))
    vars(build)["bundle"] = build.bundle._replace(text=text)
    return build


@pytest.mark.parametrize(
    ("python", "levels"),
    [
        ("", 10**5),
        *(pytest.param(name, 10**6, marks=pytest.mark.slow) for name in ("pypy", "3.8")),
    ],
)
def test_a_deep_modular_version_is_still_compared(problem, runner, interpreter, python, levels):
    source = f"import sys\nsys.setrecursionlimit(2000)\n{DEEP}print(f({levels}) // {levels} * 42)"
    folder = problem({"solution.py": source}, toml="time_limit = 30")
    build = with_bundle(folder, "print(42)", interpreter(python) if python else sys.executable)
    ((_, result),) = run_cases(build, runner, write=False).results
    assert result.ok and result.modular.digest == result.bundled.digest


def test_a_limit_that_only_the_modular_version_breaks_is_a_note(problem, runner, capsys):
    folder = problem({"solution.py": "a = b'x' * 10**8\nprint(42)"}, toml="memory_limit = 64")
    test_run = run_cases(with_bundle(folder, "print(42)"), runner, write=False)
    show_test_run(test_run)
    shown = capsys.readouterr().out
    assert test_run.ok and test_run.results[0][1].modular.memory > 10**8
    assert "note: only the modular version runs out of memory (case 1)" in shown


@pytest.mark.slow
def test_a_brute_force_and_a_run_by_hand_have_room_to_recurse(cp, cpkit, problem):
    deep = f"{DEEP}print(f(5000) // 2500 * int(input()))"
    problem({"gen.py": "import sys\nprint(sys.argv[1])", "brute.py": deep})
    assert cp("stress", "1A", "--runs", "2", "-j1").returncode == 0
    problem({"solution.py": deep})
    assert cpkit("run", "1A", stdin="4").stdout == "8\n"


@pytest.mark.parametrize("target", ["1A", "solutions/codeforces/1A/solution.py"])
def test_a_linked_solution_imports_from_beside_the_link(cp, problem, archive, target):
    folder = problem({"solution.py": None, "k.py": "K = 42\n"})
    write_files(archive, {"real.py": "from k import K\nprint(K)\n"})
    (folder / "solution.py").symlink_to(archive / "real.py")
    assert cp("test", target).returncode == 0


def test_a_folder_whose_name_would_split_the_import_path(cp, problem, archive):
    problem({"solution.py": "from k import K\nprint(K)\n"})
    write_files(archive, {"a:b;c/k.py": "K = 42\n"})
    assert cp("test", "1A", "-I", "a:b;c").returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("judge", ["codeforces", "atcoder"])
def test_an_oversize_stack_works_or_is_named(cp, problem, judge):
    problem(toml="stack_size = 100000")
    done = cp("test", "1A", "--judge", judge)
    assert done.returncode == 0 or "refuses stack_size = 100000" in done.stdout
    assert "bundler's fault" not in done.stdout


@pytest.mark.parametrize("options", [{}, {"interactor": "input()"}])
@pytest.mark.parametrize(
    ("source", "lack"),
    [
        (f"{DEEP}f(-1)", "stack"),
        ("import os, signal\nos.kill(os.getpid(), signal.SIGSEGV)", "stack"),
        ("raise ValueError('recursion')", None),
    ],
)
def test_an_overflow_is_told_from_other_crashes(grade, options, source, lack):
    found = grade(source, **options)
    assert (found.verdict, found.ran_out_of) == ("RE", lack)


def test_what_the_bundle_leaves_out_is_hidden_except_when_debugging(cp, problem):
    source = "try:\n    from mine import N\nexcept ImportError:\n    N = 42\nprint(N)\n"
    problem({"solution.py": source, "mine.py": "N = 7\n"}, toml='local_only = ["mine"]')
    assert cp("test", "1A").returncode == 0
    assert " 7     <" in cp("test", "1A", "--debug").stdout
