"""`cp gen`, with a solution to watch and to try the draft on."""

import sys

import pytest

OURS = f"3.{sys.version_info.minor}"
SAMPLE = "2\n2 2\n5 70\n9 8\n1 1\n4\n6\n"  # only the solution tells the two lengths apart
READERS = {
    "input": """
        for _ in range(int(input())):
            rows, width = map(int, input().split())
            cost = [int(word) for word in input().split()]
            gain = sorted(map(int, input().split()))
    """,
    "helpers": """
        import io, os
        input = io.BytesIO(os.read(0, 1 << 20)).readline
        def ints():
            line = input()
            return list(map(int, line.split()))
        for _ in range(ints()[0]):
            rows, width = ints(); cost = ints()
            gain = ints()
    """,
    "all at once": """
        import sys
        data, at = sys.stdin.read().split(), 1
        for _ in range(int(data[0])):
            rows = int(data[at])
            width = int(data[at + 1])
            cost = list(map(int, data[at + 2 : at + 2 + rows]))
            gain = list(map(int, data[at + 2 + rows : at + 2 + rows + width]))
            at += 2 + rows + width
    """,
}


@pytest.mark.parametrize(
    ("reader", "python"),
    [
        ("input", OURS),
        pytest.param("helpers", "pypy", marks=pytest.mark.slow),
        pytest.param("all at once", OURS, marks=pytest.mark.slow),
    ],
)
def test_the_draft_has_the_solutions_names(cp, problem, interpreter, reader, python):
    sample = SAMPLE.replace("\n", "\r\n").encode("utf-8-sig")
    folder = problem({"solution.py": READERS[reader], "samples/1.in": sample})
    bounds = ["t=10", "rows=100", "WIDTH=0..50", "a=1e9", "gain=0..99"]
    done = cp("gen", "1A", *bounds, "--python", interpreter(python))
    assert done.stderr.startswith("next:")
    text = (folder / "gen.py").read_text()
    assert (done.returncode, text in done.stdout, "guess" in text) == (0, True, False)
    assert "for rows in sizes:\n    width = size(0, 50)\n" in text
    assert "cost = random_array(rows, 1, 10**9)" in text
    assert "gain = random_array(width, 0, 99)" in text
    assert "ran on 20 of its inputs" in done.stdout


@pytest.mark.slow
def test_a_draft_on_which_the_solution_fails_is_narrowed_and_says_so(cp, problem):
    solution = "n = int(input())\na = input().split()\nprint(a[1])\n"
    folder = problem({"solution.py": solution, "samples/1.in": "2\n50 7\n"})
    done = cp("gen", "1A")
    assert done.returncode == 0 and "n = size(2, " in (folder / "gen.py").read_text()
    assert "IndexError: list index out of range at solution.py:3" in done.stderr


@pytest.mark.slow
def test_a_constraint_that_cannot_be_found_is_a_marked_gap(cp, problem):
    folder = problem({"solution.py": "assert int(input()) % 7 == 0\n"})
    done = cp("gen", "1A")
    assert done.returncode == 1 and "generator-gap" in done.stderr
    assert (folder / "gen.py").read_text().startswith("# TODO: a constraint is missing")


@pytest.mark.slow
@pytest.mark.parametrize("solution", [None, "pass  # your solution goes here\n", "def (\n"])
def test_without_a_solution_that_runs_the_samples_are_enough(cp, problem, solution):
    folder = problem({"solution.py": solution, "samples/1.in": "3\n5 50 7\n"})
    done = cp("gen", "1A", "n=10", "a=20")
    assert done.returncode == 0 and "random_array(n, 1, 20)" in (folder / "gen.py").read_text()
    assert "ran on" not in done.stdout and "a sample has 50 for a" in done.stderr
    assert ("not-tried" in done.stderr) == (solution == "def (\n")


@pytest.mark.parametrize("name", ["gen.py", "gen.cpp"])
def test_a_generator_is_never_overwritten(cp, problem, name):
    folder = problem({name: "mine"})
    done = cp("gen", "1A")
    assert done.returncode == 1 and "generator-exists" in done.stderr
    assert [path.read_text() for path in folder.glob("gen.*")] == ["mine"]


def test_a_mistake_writes_nothing(cp, problem, archive):
    folder = problem({"solution.py": None})
    assert [cp("gen", "1A", word).returncode for word in ("zz=5", "n=x.y", "2e5")] == [2, 2, 2]
    (folder / "samples/1.in").write_text("\n")
    assert "no-cases" in cp("gen", "1A").stderr
    (folder / "samples/1.in").write_text("2\n5 7\n")
    (archive / "solutions/cplib/generate.py").write_text("")
    assert "`cp init`" in cp("gen", "1A").stderr
    assert not (folder / "gen.py").exists()
