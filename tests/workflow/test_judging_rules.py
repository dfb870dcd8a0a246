"""Limits in the wrong unit, misnamed settings, and Kattis's rules."""

import json

import pytest

from bundler.archive.problem import Problem
from bundler.base.diagnostics import UserError
from bundler.grade.compare import compare
from bundler.grade.model import Solution
from bundler.workflow.build import Build
from bundler.workflow.judging_rules import limits_of
from bundler.workflow.setup import Setup
from tests.support import write_files


def build_of(folder):
    return Build(Problem.from_file(folder / "solution.py"))


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("time_limit = 500", "(?s)toml:2.*in seconds.*milliseconds.*write time_limit = 0.5;"),
        ("memory_limit = 262144", "(?s)in MB.*like KB.*write memory_limit = 256;"),
        ("memory_limit = 268435456", "(?s)like bytes.*write memory_limit = 256;"),
    ],
)
def test_a_limit_in_the_wrong_unit_is_refused_unless_it_is_meant(problem, toml, message):
    with pytest.raises(UserError, match=message):
        limits_of(build_of(problem(toml=toml)))
    limits = limits_of(build_of(problem(toml=f'{toml}\nallow = ["large-limit"]')))
    assert limits.time == 500 or limits.memory >= 2**38


@pytest.mark.slow
def test_an_archive_with_such_a_limit_still_opens(cp, problem):
    problem(toml='title = "Slow"\ntime_limit = 2000\nmemory_limit = 262144')
    assert "large-limit" in cp("test", "1A").stderr
    for command in ("list", "stats", "site"):
        done = cp(command)
        assert (done.returncode, done.stderr) == (0, "")
    assert "Slow" in cp("list").stdout


@pytest.mark.parametrize("name", ["Problem.toml", "problem.toml.txt", "PROBLEM.TOML"])
def test_settings_are_read_under_another_spelling(problem, name):
    folder = problem({"problem.toml": None, name: "time_limit = 0.3"})
    assert limits_of(build_of(folder)).time == 0.3


@pytest.mark.parametrize("name", ["problems.toml", "problem.tml", "problem (1).toml"])
def test_what_may_be_the_settings_is_named(problem, name):
    with pytest.raises(UserError, match=r"rename it to problem\.toml") as caught:
        limits_of(build_of(problem({"problem.toml": None, "problem.html": "", name: ""})))
    assert caught.value.diagnostics[0].place.path.name == name


def test_two_settings_files_stop_the_test(problem):
    with pytest.raises(UserError, match=r"problem\.toml\.txt: error\[two-settings\]"):
        limits_of(build_of(problem({"problem.toml.txt": ""})))


@pytest.fixture
def package(cp, archive, tmp_path):
    """Import a Kattis package under another judge, whose profile then has no say."""

    def run(yaml, answer="1\n"):
        files = {"problem.yaml": yaml, "data/sample/1.in": "1\n", "data/sample/1.ans": answer}
        assert not cp("import", write_files(tmp_path / "sum", files), "--as", "cses/sum").returncode
        return Setup(build_of(archive / "solutions/cses/sum"), tmp_path)

    return run


BOTH = "float_absolute_tolerance 0.01 float_relative_tolerance 1e-6"


# The verdicts are those of problemtools' default validator.
@pytest.mark.parametrize(
    ("flags", "answer", "accepted", "rejected"),
    [
        ("space_change_sensitive", "a b\n", ["A b\n"], ["a b", "a b\n\n", "a  b\n"]),
        ("space_change_sensitive", "a", ["a"], ["a\n"]),
        ("float_tolerance 1e-6", "2000000000", ["2000000001", "2e9"], ["2000002001", "2_0e8"]),
        ("float_tolerance 1e-6", "nan 16", ["NaN 0x10"], ["inf 16", "nan nan", "nan 0x1p9999"]),
        ("float_tolerance 0", "0.3", ["0.30", ".3e"], ["0.30000000000000004"]),
        (BOTH, "1 1e6", ["1.009 1000000.9"], ["1.02 1e6", "1 1000001.1"]),
        ("float_absolute_tolerance 1 float_tolerance 1e-3", "1", ["1.0005"], ["1.5"]),
    ],
)
def test_a_package_is_compared_as_kattis_does(package, flags, answer, accepted, rejected):
    setup = package(f"validator_flags: {flags}", answer)
    wanted, rules = setup.read(*setup.build.problem.cases()).answer, setup.rules.comparison
    passing = [text for text in accepted + rejected if not compare(text.encode(), wanted, rules)]
    assert passing == accepted


def test_a_packages_output_limit_holds_to_the_byte_and_not_for_stderr(package, runner, script):
    setup = package("limits:\n  output: 1")
    trial = setup.read(*setup.build.problem.cases())
    source = "import sys\nsys.stderr.write(' ' * 2**21)\nsys.stdout.write('1'.ljust({}))"
    solutions = (Solution(script(source.format(size))) for size in (2**20, 2**20 + 1))
    assert [setup.judge(runner, each, trial).verdict for each in solutions] == ["AC", "OLE"]


def test_a_package_that_states_no_output_limit_has_8_mb(package):
    assert package("name: Sum").rules.limits.answer == 8 << 20


def test_a_kattis_problem_needs_no_keys_for_its_rules(cp, problem):
    files = {"problem.toml": "tolerance = 0.1", "solution.py": "print(43)"}
    problem(files, "kattis/double")
    assert json.loads(cp("test", "kattis/double", "--json").stdout)["ok"]
