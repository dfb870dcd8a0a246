"""`cp gen`, with a solution to watch and to try the draft on."""

import io
import subprocess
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
        pytest.param("input", "pypy", marks=pytest.mark.slow),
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


def test_the_statement_is_pasted_once_and_what_was_understood_is_shown(cp, problem, monkeypatch):
    folder = problem({"solution.py": None, "samples/1.in": "3\n5 50 7\n"})
    pasted = (
        "Input\r\nThe first line contains an integer n\r\n (1≤n≤2⋅105\r\n).\r\n\r\n"
        "The second line contains n\r\n integers a1,a2,…,an\r\n (0≤ai≤109\r\n). "
        "It is guaranteed that an answer exists.\r\nOutput\r\nPrint it."
    )
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(pasted.encode("utf-8-sig"))))
    done = cp("gen", "1A", "--paste", "a<=99")
    assert done.returncode == 0 and "105 as 10^5" in done.stdout
    assert "n  1 .. 2 * 10**5  statement\n  a  0 .. 99         typed\n" in done.stdout
    assert 'not understood: "It is guaranteed that an answer exists."' in done.stderr
    (folder / "gen.py").unlink()
    assert "random_array(n, 0, 10**9)" in cp("gen", "1A").stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sample", "solution", "bounds", "expected"),
    [
        (
            "3 3\n1 2\n2 3\n1 3\n",
            "n, m = map(int, input().split())\nedges = [input() for _ in range(m)]\n",
            "n=500 m=20",
            "random_graph(n, m, first=1",
        ),
        (
            "5 3\n1 2\n1 3\n3 4\n3 5\n2 4\n4 5\n1 5\n",
            "n, q = map(int, input().split())\nfor _ in range(n - 1): input()\n"
            "for _ in range(q): input()\n",
            "n=300 q=200",
            "random_tree(n, first=1)",
        ),
        (
            "4 5\n10 4\n25 7\n13 9\n8 8\n1 3 50\n2 3 80\n1 4 20\n2 2 15\n3 4 60\n",
            "n, m = map(int, input().split())\nitems = [input() for _ in range(n)]\n"
            "offers = [input() for _ in range(m)]\n",
            "n=300 m=200",
            "for _ in range(m):\n    l, r = random_interval(1, n)",
        ),
        (
            "3\n0.50 1.0 0.25\n",
            "data = open(0).read().split()\nn = int(data[0])\np = list(map(float, data[1:]))\n",
            "n=200 p=0..1",
            "p = [random_decimal(0, 1, places=2) for",
        ),
        (
            "10 12\n71 8\n5 5\n",
            "import sys\nfor line in sys.stdin:\n    a, b = map(int, line.split())\n",
            "lines=1000",
            "lines = size(1, 1000)\nfor _ in range(lines):\n    a = ",
        ),
    ],
    ids=["equal sizes", "tree and queries", "two blocks", "decimals", "to the end"],
)
def test_the_reads_are_followed_on_pypy(
    cp, problem, interpreter, sample, solution, bounds, expected
):
    problem({"solution.py": solution, "samples/1.in": sample})
    done = cp("gen", "1A", *bounds.split(), "--python", interpreter("pypy"))
    assert done.returncode == 0 and expected in done.stdout


@pytest.mark.slow
def test_an_imported_page_gives_the_bounds_and_stays_private(cp, archive, tmp_path):
    (page := tmp_path / "page.html").write_text(
        '<title>Problem - 9001A - Codeforces</title><div class="problem-statement">'
        '<div class="header"><div class="title">A. Shelves</div></div>'
        '<div class="section-title">Input</div>'
        "<p>A line has the zebras, n ($$$1 \\le n \\le 10^5$$$).</p>"
        '<div class="sample-test"><pre>3</pre><pre>6</pre></div></div>'
    )
    cp("import", page)
    assert "n = lone_int(1, 10**5)\n" in cp("gen", "9001A").stdout
    assert cp("site").returncode == 0
    subprocess.run(["git", "init", "-q"], cwd=archive, check=True)
    listed = subprocess.check_output(["git", "ls-files", "-o", "--exclude-standard"], cwd=archive)
    assert b"gen.py" in listed and b".statement" not in listed
    published = [path for path in (archive / "_site").rglob("*") if path.is_file()]
    assert published and not any(b"zebras" in path.read_bytes() for path in published)
