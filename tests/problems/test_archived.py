"""The archived solutions against their brute forces, on their generators' inputs."""

import io
import random
import runpy
import sys
from contextlib import redirect_stdout
from unittest.mock import patch

import pytest

from bundler.archive.problem import all_problems
from bundler.archive.root import find_archive
from bundler.workflow.build import Build
from tests.support import ROOT

PROBLEMS = {problem.name: problem for problem in all_problems(find_archive(ROOT))}
WITH_BRUTE_FORCE = [name for name, p in PROBLEMS.items() if (p.folder / "brute.py").exists()]
LIBRARY_CHECKER = [name for name in PROBLEMS if name.startswith("librarychecker/")]
WITH_CHECKER = [name for name in LIBRARY_CHECKER if (PROBLEMS[name].folder / "checker.py").exists()]
SLOW = {"cses/1726": 4, "codechef/BIGPIZA": 10}  # fewer seeds


def run(script, stdin="", *arguments):
    """Run a script in this process, where hundreds of runs take no time."""
    argv = [str(script), *map(str, arguments)]
    with patch.multiple(sys, stdin=io.StringIO(stdin), argv=argv), redirect_stdout(io.StringIO()):
        runpy.run_path(str(script), run_name="__main__")
        return sys.stdout.getvalue()


def check(checker, folder, *texts):
    """Give a checker an input, an output and an answer, and return its exit status."""
    paths = [folder / name for name in ("input", "output", "answer")]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text)
    try:
        run(checker, "", *paths)
    except SystemExit:
        return 1
    except AssertionError:  # the checker's own failure
        return 3
    return 0


@pytest.mark.parametrize("name", WITH_BRUTE_FORCE)
def test_solution_agrees_with_brute_force(name, tmp_path):
    problem = PROBLEMS[name]
    checker, tolerance = problem.folder / "checker.py", problem.metadata.tolerance
    answers = set()
    for seed in range(SLOW.get(name, 60)):
        random.seed(seed)
        case = run(problem.folder / "gen.py", "", seed)
        output, answer = run(problem.solution, case), run(problem.folder / "brute.py", case)
        answers.add(answer)
        if checker.exists():
            assert check(checker, tmp_path, case, output, answer) == 0, case
        elif tolerance:
            expected = pytest.approx([*map(float, answer.split())], rel=tolerance, abs=tolerance)
            assert [*map(float, output.split())] == expected, case
        else:
            assert output.split() == answer.split(), case
    assert len(answers) > 1, "the generator's cases are all alike"


@pytest.mark.parametrize("name", WITH_CHECKER)
def test_checker_rejects_a_spoilt_answer(name, tmp_path):
    folder = PROBLEMS[name].folder
    case, answer = ((folder / "samples" / file).read_text() for file in ("1.in", "1.out"))
    words = answer.split()
    spoilt = [[*words[:i], "99", *words[i + 1 :]] for i in range(len(words))]
    for output in [words[:-1], [*words, "0"], *spoilt]:
        status = check(folder / "checker.py", tmp_path, case, " ".join(output), answer)
        assert status == 1, output


@pytest.mark.parametrize("name", LIBRARY_CHECKER)
def test_solution_runs_on_its_generators_input(name):
    problem = PROBLEMS[name]
    outputs = set()
    for seed in range(8):
        random.seed(seed)
        outputs.add(run(problem.solution, run(problem.folder / "gen.py", "", 200)))
    assert len(outputs) > 1, "the generator's cases are all alike"


@pytest.mark.parametrize("name", PROBLEMS)
def test_bundle_is_flat_and_draws_no_warning(name):
    bundle = Build(PROBLEMS[name]).bundle
    assert (bundle.strategy, bundle.warnings) == ("flat", ())


@pytest.mark.parametrize(
    ("case", "best"),
    [("6 4", 2), ("1999 2000", 1000), ("999999937 2000", 1993), ("1000000000 2000", 1999)],
)
def test_lihmuf_balling_known_answers(case, best):
    assert run(PROBLEMS["codeforces/1866L"].solution, case) == f"{best}\n"


def test_lihmuf_balling_scores_every_k_as_the_game_does():
    folder = PROBLEMS["codeforces/1866L"].folder
    with patch.object(sys, "stdin", io.StringIO("1 1\n1 1\n")):
        formula, game = (
            runpy.run_path(str(folder / f))["score"] for f in ("solution.py", "brute.py")
        )
    assert all(formula(n, k) == game(n, k) for n in range(1, 60) for k in range(1, 130))


@pytest.mark.parametrize(
    ("output", "answer", "status"),
    [
        ("+ -", "- +", 0),
        ("+ +", "- +", 1),
        ("+", "- +", 1),
        ("+ - +", "- +", 1),
        ("+ 0", "- +", 1),
        ("", "- +", 1),
        ("IMPOSSIBLE", "- +", 1),
        ("+ +", "IMPOSSIBLE", 1),
        ("+ -", "IMPOSSIBLE", 3),
    ],
)
def test_giant_pizza_checker(output, answer, status, tmp_path):
    checker = PROBLEMS["cses/1684"].folder / "checker.py"
    assert check(checker, tmp_path, "2 2\n+ 1 + 2\n- 1 - 2\n", output, answer) == status
